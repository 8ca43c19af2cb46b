import { Summoned } from '../../combat/events.ts';
import type { SideName } from '../../combat/sides.ts';
import { SIDE_NAMES, sideOfSlot } from '../../combat/sides.ts';
import type { Simulator } from '../../combat/simulator.ts';
import { inProportion, type ResolvedUnit } from '../../combat/summons.ts';
import type { Row } from '../../content/table.ts';
import { NONE } from '../../ecs/entity.ts';
import type { BattleEvent, EventFieldKind } from '../../ecs/events/events.ts';
import { nameOfSpot } from '../../modes/grid/cells.ts';
import { claimId } from '../input/line-up.ts';
import type { Setup } from '../input/read-battle.ts';

/** Anyone who appears in a battle, as they were on arrival. */
export interface Combatant {
  readonly id: string;
  readonly name: string;
  /** The table row that it was made from. */
  readonly unit?: string;
  readonly side: SideName;
  readonly kind: 'listed' | 'summon' | 'obstacle';
  /** In a mode other than the grid: its place in its side's line, from 1. */
  readonly cell: number;
  readonly hp: number;
  readonly maxHp: number;
  /** Its other fields, by the keys of the battle file. */
  readonly fields: Row;
}

/** All that happened in a battle: enough to show it without the engine. */
export interface Recording {
  readonly combatants: readonly Combatant[];
  readonly events: readonly BattleEvent[];
}

interface DecodedLog extends Recording {
  /** As the slots stand at the end of the log. */
  readonly idInSlot: ReadonlyMap<number, string>;
  readField(kind: EventFieldKind, value: number): BattleEvent[string];
}

function combatantOf(unit: ResolvedUnit, id: string, side: number, cell: number, kind: Combatant['kind']): Combatant {
  const { cell: _, hp, maxHp, ...others } = unit.fields;
  const fields = Object.fromEntries(Object.entries(others).filter(([, value]) => value !== undefined));
  const row = unit.row === undefined ? {} : { unit: unit.row };
  return {
    id,
    name: unit.name,
    ...row,
    side: SIDE_NAMES[side],
    kind,
    cell,
    hp: Number(hp),
    maxHp: Number(maxHp),
    fields,
  };
}

/** Turns a lane's numbers into events that name their units. */
export function decodeEvents({ parts, summonedUnit }: Simulator, setup: Setup, numbers: readonly number[]): DecodedLog {
  const { log, storage, catalog } = parts.ecs;
  const combatants = setup.units.map((unit) => combatantOf(unit, unit.id, unit.side, unit.cell, 'listed'));
  const taken = new Set(combatants.map(({ id }) => id));
  const idInSlot = new Map(setup.units.map(({ slot, id }) => [slot, id]));

  function decode(kind: EventFieldKind, value: number): BattleEvent[string] {
    if (kind === 'unit') return value === NONE ? null : (idInSlot.get(storage.slotOf[value]) ?? null);
    if (kind === 'spot') return nameOfSpot(value);
    if (kind === 'label') return log.labels[value] ?? '';
    return kind === 'flag' ? Boolean(value) : Number(value);
  }

  function introduce([unit, template, cell, hp, maxHp, attack, defense]: readonly number[]): void {
    const { unit: resolved, isObstacle } = summonedUnit(template);
    const slot = storage.slotOf[unit];
    const id = claimId(resolved.id, taken);
    const fields: Record<string, unknown> = { ...resolved.fields, hp, maxHp, attack, defense };
    for (const { key, scalesWith } of catalog.unitFields.values()) {
      if (scalesWith === undefined || fields[key] === undefined) continue;
      fields[key] = inProportion(Number(fields[key]), Number(resolved.fields[scalesWith]), Number(fields[scalesWith]));
    }
    const arrived = { ...resolved, fields };
    idInSlot.set(slot, id);
    combatants.push(combatantOf(arrived, id, sideOfSlot(slot), cell, isObstacle ? 'obstacle' : 'summon'));
  }

  const events: BattleEvent[] = [];
  for (let next = 0; next < numbers.length; ) {
    const { name, fields } = log.types[numbers[next++]];
    const event: Record<string, BattleEvent[string]> = { type: name, round: numbers[next++] };
    if (name === Summoned.name) introduce(numbers.slice(next, next + Object.keys(fields).length));
    for (const field in fields) event[field] = decode(fields[field], numbers[next++]);
    // Template numbers depend on the mods installed; the combatant says all that they stood for.
    if (name === Summoned.name) delete event.template;
    events.push(event as BattleEvent);
  }
  return { combatants, events, idInSlot, readField: decode };
}
