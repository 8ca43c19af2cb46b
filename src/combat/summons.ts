import type { Row } from '../content/table.ts';
import { hasBit, lowestBit } from '../ecs/bits.ts';
import { NONE, notABattle } from '../ecs/entity.ts';
import type { Ruleset } from '../ecs/loading/editions.ts';
import { encodeComponents } from '../ecs/loading/encode.ts';
import type { LoadPlan } from '../ecs/loading/load-plan.ts';
import type { Field, InstalledComponent } from '../ecs/mods/catalog.ts';
import { ModSet } from '../ecs/mods/mod-set.ts';
import { unitsIn } from '../ecs/storage/query.ts';
import { Cell, Health, Hit, MOST_HP, MOST_STAT, Presence, Roster, Stats } from './components.ts';
import { Summoned } from './events.ts';
import type { Parts } from './parts.ts';
import { checkSide, EVERYONE, MOST_UNITS_A_SIDE, sideMask } from './sides.ts';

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
   * Checks a unit, written as in a battle file but without its place, for `summon`. Call it while
   * setting up. An obstacle takes no turns.
   */
  template(unit: Row, options?: { readonly obstacle?: boolean }): Template;
  /** Whether `summon` would find room on that side. */
  hasRoom(battle: number, side: number): boolean;
  /** Returns the new unit, or NONE when there is no room. */
  summon(battle: number, side: number, template: Template, options?: SummonOptions): number;
}

/** A template under one set of tables. */
interface PreparedTemplate {
  readonly unit: ResolvedUnit;
  /** Those that its fields switch on. */
  readonly mods: readonly number[];
  /** The plan that it was last summoned with, and the battle's mods at the time. */
  last: { readonly mods: readonly number[]; readonly plan: LoadPlan } | undefined;
  readonly ints: Int32Array;
  readonly reals: Float64Array;
}

/** What a field that `scalesWith` another becomes when the other goes from `before` to `after`. */
export function inProportion(value: number, before: number, after: number): number {
  return Math.min(MOST_STAT, before === 0 ? value + after : Math.floor((value * after) / before));
}

export function createSummoning(
  parts: Parts,
  resolve: (ruleset: Ruleset, unit: Row) => ResolvedUnit,
): Summoning & { summonedUnit(template: number): Template } {
  const { ecs, spaces, roster, queue } = parts;
  const { catalog, storage, lanes, editions, log, schedule, registry } = ecs;
  const { unitInSlot } = storage;
  const { listed, living, summoned, arrivals } = storage.storeOf(Roster);
  const { arrival } = storage.storeOf(Presence);
  const { cell: cellOf } = storage.storeOf(Cell);
  const { hp, maxHp } = storage.storeOf(Health);
  const { attack, defense } = storage.storeOf(Stats);
  const hit = storage.storeOf(Hit);
  const emitSummoned = log.emitter(Summoned);
  const templates: Template[] = [];
  const inputs: Row[] = [];
  const templatesByText = new Map<string, Template>();
  const prepared = editions.derive((): PreparedTemplate[] => []);
  const unitColumns = storage.components.flatMap(({ definition: { scope }, places }) =>
    places.filter(({ definition }) => definition.holdsUnit).map(({ start }) => ({ scope, start })),
  );
  const scratchColumns = storage.components.flatMap(({ definition: { scope }, places }) =>
    places.filter(({ definition }) => scope === 'unit' && definition.isScratch),
  );
  const scaling = [...catalog.unitFields.values()].filter(({ scalesWith }) => scalesWith !== undefined);
  const columnOf = ({ component, column }: Field): Int32Array =>
    storage.storeOf(component.definition)[column] as Int32Array;

  function prepare(input: Row): PreparedTemplate {
    const { ruleset } = editions.current;
    const unit = resolve(ruleset, input);
    const out = { ints: [] as number[], reals: [] as number[] };
    encodeComponents(unit.filled, unit.fields, ruleset.rules, { indexOf: ruleset.content.indexOf, constants: [] }, out);
    const mods = unit.filled.reduce((set, { mod }) => set.with(mod), ModSet.first()).indexes;
    return { unit, mods, last: undefined, ints: Int32Array.from(out.ints), reals: Float64Array.from(out.reals) };
  }

  /** The template knows its own mods, but the unit needs the columns of all that are active in its battle. */
  function planIn(battle: number, made: PreparedTemplate): LoadPlan {
    const mods = lanes.modsOf(battle);
    if (made.last?.mods !== mods) {
      const filled = made.unit.filled.map(({ index }) => index);
      made.last = { mods, plan: editions.current.plans.of({ scope: 'unit', mods, filled }) };
    }
    return made.last.plan;
  }

  function preparedAt(index: number): PreparedTemplate {
    prepared.current[index] ??= prepare(inputs[index]);
    return prepared.current[index];
  }

  function template(input: Row, { obstacle: isObstacle = false } = {}): Template {
    const text = JSON.stringify([input, isObstacle]);
    if (!templatesByText.has(text)) {
      const index = inputs.push(structuredClone(input)) - 1;
      templates[index] = {
        index,
        isObstacle,
        get unit() {
          return preparedAt(index).unit;
        },
      };
      templatesByText.set(text, templates[index]);
      // So that tables which break it are refused when their engine is made.
      editions.derive(() => preparedAt(index));
    }
    const made = templatesByText.get(text) as Template;
    preparedAt(made.index);
    return made;
  }

  function freeSlots(battle: number, side: number): number {
    const bitOf = (unit: number): number => (unit === NONE ? 0 : 1 << storage.slotOf[unit]);
    // Systems still look at the two units of a hit after one of them has fallen.
    const inHit = parts.isInHit ? bitOf(hit.source[battle]) | bitOf(hit.target[battle]) : 0;
    const ofMode = EVERYONE >>> (2 * (MOST_UNITS_A_SIDE - spaces.modeOf(battle).unitsPerSide));
    return sideMask(side) & ofMode & ~listed[battle] & ~living[battle] & ~inHit;
  }

  /** Nothing that remembered a slot's last occupant may take the newcomer for it. */
  function forget(battle: number, fallen: number): void {
    queue.forget(fallen);
    const holders = { battle: [battle], unit: unitsIn(storage, battle, listed[battle] | summoned[battle]) };
    for (const { scope, start } of unitColumns) {
      for (const holder of holders[scope])
        if (storage.ints[start + holder] === fallen) storage.ints[start + holder] = NONE;
    }
  }

  function setStats(unit: number, { fields }: ResolvedUnit, options: SummonOptions): void {
    if (options.maxHp !== undefined) {
      maxHp[unit] = Math.min(MOST_HP, Math.max(1, options.maxHp));
      hp[unit] = maxHp[unit];
    }
    attack[unit] = Math.min(MOST_STAT, options.attack ?? attack[unit]);
    defense[unit] = Math.min(MOST_STAT, options.defense ?? defense[unit]);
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
    if (!(battle >= 1 && battle <= storage.lanes)) throw notABattle('summon', battle);
    checkSide(side);
    const { index, isObstacle } = made;
    const { cell: wanted } = options;
    const lastCell = spaces.modeOf(battle).unitsPerSide;
    if (wanted !== undefined && !(Number.isInteger(wanted) && wanted >= 1 && wanted <= lastCell))
      throw new RangeError(`summon: expected a cell from 1 to ${lastCell}, got ${wanted}`);
    const cell = spaces.cellForSummon(battle, side, wanted);
    const free = freeSlots(battle, side);
    if (cell === 0 || free === 0) return NONE;

    // A fresh slot keeps the newcomer last in line.
    const slot = lowestBit(free & ~summoned[battle] || free);
    const unit = unitInSlot(battle, slot);
    if (hasBit(summoned[battle], slot)) forget(battle, unit);
    summoned[battle] |= 1 << slot;
    const ready = preparedAt(index);
    for (const mod of ready.mods) lanes.activate(battle, mod);
    lanes.loadUnit(unit, planIn(battle, ready), ready.ints, ready.reals);
    // No rule reads what another battle left there, but an inspector would show it.
    for (const { definition, start } of log.keepsAll ? scratchColumns : [])
      (definition.isReal ? storage.reals : storage.ints)[start + unit] = 0;
    const { placement } = spaces.modeOf(battle);
    if (placement && storage.find(placement).presence[unit] === 0) {
      registry.set(unit, storage.find(placement), 1);
      lanes.forget(unit);
    }
    cellOf[unit] = cell;
    arrival[unit] = ++arrivals[battle];
    setStats(unit, ready.unit, options);
    roster.add(unit, isObstacle);
    if (log.keepsAll) {
      const stats = { hp: hp[unit], maxHp: maxHp[unit], attack: attack[unit], defense: defense[unit] };
      emitSummoned(battle, { unit, template: index, cell, ...stats });
    }
    if (!isObstacle) schedule.runNow(schedule.at.enter, unit);
    return unit;
  }

  return {
    template,
    summon,
    hasRoom: (battle, side) => freeSlots(battle, side) !== 0 && spaces.cellForSummon(battle, side, undefined) !== 0,
    summonedUnit: (index) => templates[index],
  };
}
