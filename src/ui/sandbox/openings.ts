import { ATTACK } from '../../combat/components.ts';
import { Struck } from '../../combat/events.ts';
import type { SideName } from '../../combat/sides.ts';
import { SIDE_NAMES } from '../../combat/sides.ts';
import { isEvent } from '../../ecs/events/events.ts';
import { CELLS } from '../../modes/grid/cells.ts';
import { terrainTable } from '../../mods/terrain/table.ts';
import { roundOfTurns } from '../../render/turn-bar.ts';
import type { Engine } from '../../sim/engine.ts';
import type { BattleFile, RuleSettings, UnitFile } from '../../sim/input/battle-file.ts';
import type { Combatant, Recording } from '../../sim/results/recording.ts';
import { advantageOf } from '../../systems/matchups.ts';
import { isSameSpot, patchesOf, type Spot } from './edits.ts';

/** A unit as the battle would open. */
export interface Opening extends Spot {
  readonly combatant: Combatant;
  /** From 1. Those who do not act in the first round have none. */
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

/** The battle's first round, unless the engine refuses it. */
function firstRoundOf(engine: Engine, battle: BattleFile): Recording | undefined {
  const opening = { ...battle, rules: { ...battle.rules, ...ONE_ROUND } };
  return problemWith(engine, opening) === undefined ? engine.record(opening) : undefined;
}

/** A round among harmless copies, in which nobody falls or is stopped before their attack. */
function rehearsalOf(engine: Engine, living: readonly Combatant[], obstacles: readonly Spot[]): Recording | undefined {
  const [heroes, enemies] = SIDE_NAMES.map((side) => {
    const copies = living.filter((unit) => unit.side === side).map(({ cell }) => standIn(`${side} ${cell}`, cell));
    return copies.length > 0 ? copies : [standIn(side, CELLS)];
  });
  return firstRoundOf(engine, { heroes, enemies, terrain: obstacles }) ?? firstRoundOf(engine, { heroes, enemies });
}

const idOn = ({ combatants }: Recording, spot: Spot): string | undefined =>
  combatants.find((unit) => isSameSpot(unit, spot))?.id;

/** Where the first attack of the unit on a spot lands. */
function firstTargetIn(round: Recording, spot: Spot): Spot | undefined {
  const id = idOn(round, spot);
  const attack = round.events.find((event) => isEvent(event, Struck) && event.kind === ATTACK && event.source === id);
  return round.combatants.find((unit) => unit.id === attack?.target);
}

export function openingsOf(engine: Engine, battle: BattleFile): Opening[] {
  const { content } = engine;
  const units = resolveUnits(engine, battle);
  const living = units.filter(({ hp }) => hp > 0);
  const obstacleTypes = content.rows(terrainTable).filter(({ obstacleHp }) => obstacleHp > 0);
  const obstacles = patchesOf(battle).filter(({ type }) => obstacleTypes.some(({ id }) => id === type));
  const rounds = [firstRoundOf(engine, battle), rehearsalOf(engine, living, obstacles)].filter((round) => !!round);
  const turns = [...new Set(roundOfTurns(rounds[0], 0).turns)];
  const order = turns.flatMap((id) => living.find((unit) => idOn(rounds[0], unit) === id) ?? []);

  function targetOf(unit: Combatant): Spot | undefined {
    const opponents = [...living, ...obstacles].filter(({ side }) => side !== unit.side);
    const targets = rounds.map((round) => firstTargetIn(round, unit));
    return targets.flatMap((target) => opponents.find((opponent) => isSameSpot(opponent, target)) ?? [])[0];
  }

  return units.map((combatant) => {
    const { side, cell, hp, fields } = combatant;
    if (hp === 0) return { side, cell, combatant, advantage: 0 };
    const target = targetOf(combatant);
    const victim = living.find((unit) => isSameSpot(unit, target));
    const advantage = victim ? advantageOf(content, String(fields.element), String(victim.fields.element)) : 0;
    return { side, cell, combatant, turn: order.indexOf(combatant) + 1 || undefined, target, advantage };
  });
}
