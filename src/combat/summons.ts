import type { Row } from '../content/table.ts';
import { lowestBit } from '../ecs/bits.ts';
import { NONE } from '../ecs/entity.ts';
import { encodeComponents, modsActivatedBy } from '../ecs/loading/encode.ts';
import type { LoadPlan } from '../ecs/loading/load-plan.ts';
import type { Field, InstalledComponent } from '../ecs/mods/catalog.ts';
import { CELLS, isCell, SLOTS, slotsOfSide } from '../modes/grid/cells.ts';
import { Board, Health, Hit, MOST_HP, MOST_STAT, Position, Stats } from './components.ts';
import { Summoned } from './events.ts';
import type { Parts } from './parts.ts';

/** A unit that has been checked, with its fields by key. */
export interface ResolvedUnit {
  readonly id: string;
  readonly name: string;
  /** The table row that it was made from. */
  readonly row?: string;
  readonly fields: Row;
  readonly filled: readonly InstalledComponent[];
}

/** A unit made ready to be summoned. */
export interface Template {
  readonly index: number;
  readonly unit: ResolvedUnit;
  readonly isObstacle: boolean;
}

/** Without a cell, a summon takes the lowest free one. The stats are the template's by default. */
export interface SummonOptions {
  readonly cell?: number;
  readonly maxHp?: number;
  readonly attack?: number;
  readonly defense?: number;
}

export interface Summoning {
  /**
   * Checks a unit, written as in a battle file but without a cell, for `summon`. Call it while
   * setting up. An obstacle takes no turns.
   */
  template(unit: Row, options?: { readonly obstacle?: boolean }): Template;
  /** Returns the new unit, or NONE when there is no room. */
  summon(battle: number, side: number, template: Template, options?: SummonOptions): number;
}

interface EncodedTemplate {
  readonly plan: LoadPlan;
  readonly ints: Int32Array;
  readonly reals: Float64Array;
}

/** What a field that `scalesWith` another becomes when the other goes from `before` to `after`. */
export function inProportion(value: number, before: number, after: number): number {
  return Math.min(MOST_STAT, before === 0 ? value + after : Math.floor((value * after) / before));
}

export function createSummoning(parts: Parts, resolve: (unit: Row) => ResolvedUnit, templates: Template[]): Summoning {
  const { catalog, content, rules, storage, board, lanes, plans, log, schedule, registry, queue } = parts;
  const { unitAt, unitInSlot, occupiedCells } = board.queries;
  const { listed, living, summoned } = storage.storeOf(Board);
  const { cell: cellOf } = storage.storeOf(Position);
  const { hp, maxHp } = storage.storeOf(Health);
  const { attack, defense } = storage.storeOf(Stats);
  const emitSummoned = log.emitter(Summoned);
  const encoded: EncodedTemplate[] = [];
  const everyUnitHas = storage.components.filter(
    ({ definition, fields }) => definition.scope === 'unit' && (fields.length === 0 || definition.always),
  );

  const hit = storage.storeOf(Hit);
  const unitColumns = storage.components.flatMap(({ definition: { scope }, places }) =>
    places.filter(({ definition }) => definition.holdsUnit).map(({ start }) => ({ scope, start })),
  );
  const scaling = [...catalog.unitFields.values()].filter(({ scalesWith }) => scalesWith !== undefined);
  const columnOf = ({ component, column }: Field): Int32Array =>
    storage.storeOf(component.definition)[column] as Int32Array;

  function template(input: Row, options: { readonly obstacle?: boolean } = {}): Template {
    const unit = resolve(input);
    const out = { ints: [] as number[], reals: [] as number[] };
    encodeComponents(unit.filled, unit.fields, rules, { indexOf: content.indexOf, constants: [] }, out);
    const filled = unit.filled.map(({ index }) => index);
    encoded.push({
      plan: plans.of({ scope: 'unit', mods: modsActivatedBy(catalog, unit.filled), filled }),
      ints: Int32Array.from(out.ints),
      reals: Float64Array.from(out.reals),
    });
    const made = { index: templates.length, unit, isObstacle: options.obstacle ?? false };
    templates.push(made);
    return made;
  }

  /** Systems still look at the two units of a hit after one of them has fallen. */
  function slotsInHit(battle: number): number {
    const bitOf = (unit: number): number => (unit === NONE ? 0 : 1 << storage.slotOf[unit]);
    return parts.isInHit ? bitOf(hit.source[battle]) | bitOf(hit.target[battle]) : 0;
  }

  function forget(battle: number, fallen: number): void {
    queue.forget(fallen);
    for (const { scope, start } of unitColumns) {
      const holders =
        scope === 'battle' ? [battle] : Array.from({ length: SLOTS }, (_, slot) => unitInSlot(battle, slot));
      for (const holder of holders) if (storage.ints[start + holder] === fallen) storage.ints[start + holder] = NONE;
    }
  }

  function scaleAlike(unit: number, { unit: { fields } }: Template): void {
    for (const field of scaling) {
      const leader = catalog.unitFields.get(field.scalesWith as string) as Field;
      if (fields[field.key] === undefined) continue;
      columnOf(field)[unit] = inProportion(
        Number(fields[field.key]),
        Number(fields[leader.key]),
        columnOf(leader)[unit],
      );
    }
  }

  function summon(battle: number, side: number, made: Template, options: SummonOptions = {}): number {
    if (templates[made?.index] !== made) throw new RangeError('summon: expected what world.template() returned');
    const { index, isObstacle } = made;
    const { cell: wanted } = options;
    if (wanted !== undefined && !isCell(wanted))
      throw new RangeError(`summon: expected a cell from 1 to 9, got ${wanted}`);
    if (!(battle >= 1 && battle <= storage.lanes)) throw new RangeError(`summon: ${battle} is not a battle`);
    const cell = wanted ?? lowestBit(~occupiedCells(battle, side)) + 1;
    const freeSlots = slotsOfSide(side) & ~listed[battle] & ~living[battle] & ~slotsInHit(battle);
    if (cell > CELLS || freeSlots === 0 || unitAt(battle, side, cell) !== NONE) return NONE;

    // A fresh slot keeps the newcomer last in line, and clear of hits meant for one that has just died.
    const slot = lowestBit(freeSlots & ~summoned[battle] || freeSlots);
    const unit = unitInSlot(battle, slot);
    if (summoned[battle] & (1 << slot)) forget(battle, unit);
    summoned[battle] |= 1 << slot;
    const { plan, ints, reals } = encoded[index];
    for (const mod of plan.archetype.mods) lanes.activate(battle, mod);
    lanes.loadUnit(unit, plan, ints, reals);
    // The template knows its own mods, but not the others that are active in this battle.
    for (const component of everyUnitHas)
      registry.set(unit, component, lanes.activity[component.mod.index].isActive[battle]);
    cellOf[unit] = cell;
    if (options.maxHp !== undefined) {
      maxHp[unit] = Math.min(MOST_HP, Math.max(1, options.maxHp));
      hp[unit] = maxHp[unit];
    }
    attack[unit] = Math.min(MOST_STAT, options.attack ?? attack[unit]);
    defense[unit] = Math.min(MOST_STAT, options.defense ?? defense[unit]);
    scaleAlike(unit, made);
    board.add(unit, isObstacle);
    emitSummoned(battle, {
      unit,
      template: index,
      cell,
      hp: hp[unit],
      maxHp: maxHp[unit],
      attack: attack[unit],
      defense: defense[unit],
    });
    if (!isObstacle) schedule.runNow(schedule.at.enter, unit);
    return unit;
  }

  return { template, summon };
}
