import { ATTACK } from '../../combat/components.ts';
import { Struck, TurnStarted } from '../../combat/events.ts';
import type { SideName } from '../../combat/sides.ts';
import { SIDE_NAMES } from '../../combat/sides.ts';
import { isEvent } from '../../ecs/events/events.ts';
import { CELLS } from '../../modes/grid/cells.ts';
import { targetCell } from '../../modes/grid/reach.ts';
import { terrainTable } from '../../mods/terrain/table.ts';
import type { Engine } from '../../sim/engine.ts';
import type { BattleFile, RuleSettings, UnitFile } from '../../sim/input/battle-file.ts';
import type { Combatant } from '../../sim/results/recording.ts';
import { advantageOf } from '../../systems/matchups.ts';
import { isSameSpot, patchesOf, type Spot } from './edits.ts';

/** A unit as the battle would open. */
export interface Forecast extends Spot {
  readonly combatant: Combatant;
  /** From 1. The dead have none. */
  readonly turn?: number;
  readonly target?: Spot;
  /** Of its element over its target's: 1, 0 or -1. */
  readonly advantage: number;
}

const ONE_ROUND: RuleSettings = { maxParty: CELLS, roundLimit: 1, atRoundLimit: 'draw' };

function standIn(id: string, cell: number): UnitFile {
  return { id, cell, maxHp: 1_000_000, attack: 0, defense: 0 };
}

/** The engine's reason for refusing a battle, if it has one. */
export function problemWith(engine: Engine, battle: BattleFile): string | undefined {
  const [outcome] = engine.runAll([battle]);
  return outcome instanceof Error ? outcome.message : undefined;
}

function listedIn(engine: Engine, sides: Pick<BattleFile, SideName>): Combatant[] {
  const battle = { rules: ONE_ROUND, heroes: sides.heroes, enemies: sides.enemies };
  if (problemWith(engine, battle) !== undefined) return [];
  return engine.record(battle).combatants.filter(({ kind }) => kind === 'listed');
}

function resolveAlone(engine: Engine, side: SideName, unit: UnitFile): Combatant[] {
  const otherCell = (unit.cell % CELLS) + 1;
  const sides = { heroes: [standIn('stand-in hero', otherCell)], enemies: [standIn('stand-in enemy', otherCell)] };
  sides[side].push(unit);
  return listedIn(engine, sides).filter(({ cell }) => cell === unit.cell);
}

/** A setup passes through invalid states, such as an empty side. Its sound units still show then. */
function resolveUnits(engine: Engine, battle: BattleFile): Combatant[] {
  const together = listedIn(engine, battle);
  if (together.length > 0) return together;
  return SIDE_NAMES.flatMap((side) => battle[side].flatMap((unit) => resolveAlone(engine, side, unit)));
}

/** Asks the engine with harmless copies, so that no one falls before their turn. */
function inTurnOrder(engine: Engine, living: readonly Combatant[]): Combatant[] {
  const byId = new Map(living.map((unit, index) => [String(index), unit]));
  const [heroes, enemies] = SIDE_NAMES.map((side) => {
    const copies = [...byId].filter(([, unit]) => unit.side === side).map(([id, unit]) => standIn(id, unit.cell));
    return copies.length > 0 ? copies : [standIn(side, 1)];
  });
  const turns = engine
    .record({ rules: ONE_ROUND, heroes, enemies })
    .events.filter(({ type }) => type === TurnStarted.name);
  return turns.flatMap(({ unit }) => byId.get(String(unit)) ?? []);
}

/** Whom each unit attacks in the real first round, where skills may turn it from its usual target. By id. */
function firstAttacks(engine: Engine, battle: BattleFile): Map<string | null, Spot | undefined> {
  const opening = { ...battle, rules: { ...battle.rules, ...ONE_ROUND } };
  if (problemWith(engine, opening) !== undefined) return new Map();
  const { combatants, events } = engine.record(opening);
  const attacks = events.flatMap((event) => (isEvent(event, Struck) && event.kind === ATTACK ? [event] : []));
  return new Map(attacks.reverse().map(({ source, target }) => [source, combatants.find(({ id }) => id === target)]));
}

export function forecastOf(engine: Engine, battle: BattleFile): Forecast[] {
  const { content } = engine;
  const units = resolveUnits(engine, battle);
  const living = units.filter(({ hp }) => hp > 0);
  const order = inTurnOrder(engine, living);
  const obstacleTypes = content.rows(terrainTable).filter(({ obstacleHp }) => obstacleHp > 0);
  const obstacles = patchesOf(battle).filter(({ type }) => obstacleTypes.some(({ id }) => id === type));
  const attacked = firstAttacks(engine, battle);

  function targetOf(unit: Combatant): Spot | undefined {
    const opponents = [...living, ...obstacles].filter(({ side }) => side !== unit.side);
    const real = opponents.find((opponent) => isSameSpot(opponent, attacked.get(unit.id)));
    if (real) return real;
    const occupiedCells = opponents.reduce((mask, { cell }) => mask | (1 << (cell - 1)), 0);
    return opponents.find(({ cell }) => cell === targetCell(unit.cell, occupiedCells));
  }

  return units.map((combatant) => {
    const { side, cell, hp, fields } = combatant;
    if (hp === 0) return { side, cell, combatant, advantage: 0 };
    const target = targetOf(combatant);
    const victim = living.find((unit) => isSameSpot(unit, target));
    const advantage = victim ? advantageOf(content, String(fields.element), String(victim.fields.element)) : 0;
    return { side, cell, combatant, turn: order.indexOf(combatant) + 1, target, advantage };
  });
}
