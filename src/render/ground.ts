import type { Content } from '../content/content.ts';
import { CELLS } from '../modes/grid/cells.ts';
import type { TerrainPatch } from '../mods/terrain/table.ts';
import { terrainTable } from '../mods/terrain/table.ts';
import type { Replay } from '../sim/replay/replay-format.ts';
import type { BattleState } from './battle-state.ts';
import type { Place } from './diorama/layout.ts';

/** The terrain that the player may see: a trap stays hidden until it has sprung. */
export function visibleTerrain(content: Content, replay: Replay, state: BattleState): TerrainPatch[] {
  const patches = (replay.battle.terrain ?? []) as readonly TerrainPatch[];
  const isTrap = ({ type }: TerrainPatch): boolean =>
    content.rows(terrainTable).some(({ id, trap }) => id === type && trap > 0);
  const isSprung = ({ side, cell }: TerrainPatch): boolean =>
    [...state.units.values()].some((unit) => unit.combatant.side === side && unit.sprungCell === cell);
  return patches.filter((patch) => !isTrap(patch) || isSprung(patch));
}

/** The cells that a boss is about to hit. */
export function markedCells(state: BattleState): Place[] {
  const casters = [...state.units.values()].filter(({ marked, isStanding }) => marked !== 0 && isStanding);
  return casters.flatMap(({ combatant, marked }) => {
    const side = combatant.side === 'heroes' ? 'enemies' : 'heroes';
    return Array.from({ length: CELLS }, (_, bit): Place => ({ side, cell: bit + 1 })).filter(
      ({ cell }) => (marked >> (cell - 1)) & 1,
    );
  });
}
