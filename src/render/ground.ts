import type { Content } from '../content/content.ts';
import type { TerrainPatch } from '../mods/terrain/table.ts';
import { terrainTable } from '../mods/terrain/table.ts';
import type { Replay } from '../sim/replay/replay-format.ts';
import type { BattleState } from './battle-state.ts';
import type { Mark } from './contracts.ts';
import { placesIn } from './diorama/layout.ts';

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
export function warningsIn(state: BattleState): Mark[] {
  const casters = [...state.units.values()].filter(({ isStanding }) => isStanding);
  return casters
    .flatMap(({ combatant, marked }) => placesIn(combatant.side === 'heroes' ? 'enemies' : 'heroes', marked))
    .map((place) => ({ ...place, kind: 'warning' }));
}
