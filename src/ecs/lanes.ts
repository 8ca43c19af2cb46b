import type { BoardState } from './board.ts';
import type { Catalog } from './catalog.ts';
import { Health } from './components.ts';
import { lowestBit, SLOTS, withoutLowestBit } from './grid.ts';
import { FROM_RECORD, type LoadPlan, type LoadPlans, type Writes } from './load-plan.ts';
import type { Registry } from './registry.ts';
import type { Storage } from './storage.ts';

/**
 * Encoded battles. A record in `ints` is: where its values start in `reals`; its listed slots as a
 * mask; and then, for the battle and each unit by slot, the number of its plan and its values.
 */
export interface Records {
  readonly ints: Int32Array;
  readonly reals: Float64Array;
  readonly plans: readonly LoadPlan[];
}

/** Where one mod is active. */
export interface ModActivity {
  /** 1 for each battle in which it is. */
  readonly isActive: Uint8Array;
  battles: number;
}

/** Puts battles into lanes, and keeps track of the mods that they use. */
export interface Lanes {
  /** By mod. The core is active in every battle, so `activity[0]` tells which lanes are in use. */
  readonly activity: readonly ModActivity[];
  /** Whether any battle in play has a mod active. While none has, no hit is ever queued. */
  isModded(): boolean;
  load(battle: number, records: Records, start: number): void;
  loadUnit(unit: number, plan: LoadPlan, ints: Int32Array, reals: Float64Array): void;
  vacate(battle: number): void;
  /** Switches a mod on in the middle of a battle. */
  activate(battle: number, mod: number): void;
  /** Makes the entity's next load start from nothing, because it no longer matches its plan. */
  forget(entity: number): void;
}

const NO_COMPONENTS: LoadPlan['attached'] = [];

export function createLanes(
  catalog: Catalog,
  storage: Storage,
  registry: Registry,
  board: BoardState,
  { unknown, initial }: LoadPlans,
): Lanes {
  const { ints: initialInts, reals: initialReals } = initial;
  const { ints, reals, stride, battleOf, slotOf } = storage;
  const { unitInSlot } = board.queries;
  const { alive } = storage.storeOf(Health);
  const activity = catalog.mods.map((): ModActivity => ({ isActive: new Uint8Array(stride), battles: 0 }));
  const unknownPlan = (entity: number): LoadPlan => (entity < stride ? unknown.battle : unknown.unit);
  /** What each entity was last loaded with; undefined once it has been wiped. */
  const planOf = Array.from({ length: storage.entities }, (_, entity): LoadPlan | undefined => unknownPlan(entity));
  const slotsInUse = new Int32Array(stride);
  const noInts = new Int32Array(0);
  const noReals = new Float64Array(0);
  let activations = 0;

  function setActive(battle: number, mod: number, isActive: number): void {
    const change = isActive - activity[mod].isActive[battle];
    activity[mod].isActive[battle] = isActive;
    activity[mod].battles += change;
    if (mod !== 0) activations += change;
  }

  /** Four columns to a pass, because a pass's own checks cost more than a copy. */
  function copyInts(source: Int32Array, from: number, to: number, step: number, columns: number): void {
    const end = from + columns;
    let next = from;
    let at = to;
    for (; next + 4 <= end; next += 4, at += 4 * step) {
      const first = source[next];
      const second = source[next + 1];
      const third = source[next + 2];
      const fourth = source[next + 3];
      ints[at] = first;
      ints[(at + step) | 0] = second;
      ints[(at + 2 * step) | 0] = third;
      ints[(at + 3 * step) | 0] = fourth;
    }
    for (; next < end; next++, at += step) ints[at] = source[next];
  }

  /** Returns where the next entity's values start in `source`. */
  function writeInts(entity: number, { ints: runs, step }: Writes, source: Int32Array, start: number): number {
    let next = start;
    for (let index = 0; index < runs.length; index++) {
      const { start: first, columns, from } = runs[index];
      const isLoaded = from === FROM_RECORD;
      copyInts(isLoaded ? source : initialInts, isLoaded ? next : from, first + entity, step, columns);
      if (isLoaded) next += columns;
    }
    return next;
  }

  // A twin of writeInts: one function for both kinds of array would be polymorphic, and slower for both.
  function writeReals(entity: number, { reals: runs, step }: Writes, source: Float64Array, start: number): number {
    let next = start;
    for (let index = 0; index < runs.length; index++) {
      const { start: first, columns, from } = runs[index];
      for (let column = 0; column < columns; column++) {
        reals[first + entity + column * step] = from === FROM_RECORD ? source[next++] : initialReals[from + column];
      }
    }
    return next;
  }

  /** Leaves nothing of the entity's last plan behind. Without a new plan, the entity is out of play. */
  function changePlan(entity: number, plan: LoadPlan | undefined): void {
    const last = planOf[entity];
    if (last) {
      writeInts(entity, last.wipe, noInts, 0);
      writeReals(entity, last.wipe, noReals, 0);
    }
    registry.swap(entity, last?.attached ?? NO_COMPONENTS, plan?.attached ?? NO_COMPONENTS);
    planOf[entity] = plan;
    if (entity > stride) {
      alive[entity] = 0;
      return;
    }
    for (let mod = 0; mod < activity.length; mod++) setActive(entity, mod, plan?.archetype.mods.includes(mod) ? 1 : 0);
  }

  function keepOnlySlots(battle: number, kept: number): void {
    for (let rest = slotsInUse[battle] & ~kept; rest !== 0; rest = withoutLowestBit(rest)) {
      changePlan(unitInSlot(battle, lowestBit(rest)), undefined);
    }
    slotsInUse[battle] = kept;
  }

  function load(battle: number, records: Records, start: number): void {
    const source = records.ints;
    const slots = source[start + 1];
    let nextReal = source[start];
    let nextInt = start + 2;
    keepOnlySlots(battle, slots);
    // Bit 0 stands for the battle itself, whose entity comes one stride before slot 0.
    for (let rest = (slots << 1) | 1; rest !== 0; rest = withoutLowestBit(rest)) {
      const entity = battle + lowestBit(rest) * stride;
      const plan = records.plans[source[nextInt]];
      if (planOf[entity] !== plan) changePlan(entity, plan);
      nextInt = writeInts(entity, plan, source, nextInt + 1);
      if (plan.reals.length > 0) nextReal = writeReals(entity, plan, records.reals, nextReal);
    }
    board.lineUp(battle, slots);
  }

  function loadUnit(unit: number, plan: LoadPlan, unitInts: Int32Array, unitReals: Float64Array): void {
    slotsInUse[battleOf[unit]] |= 1 << slotOf[unit];
    changePlan(unit, plan);
    writeInts(unit, plan, unitInts, 0);
    writeReals(unit, plan, unitReals, 0);
  }

  function vacate(battle: number): void {
    if (activity[0].isActive[battle] === 0) return;
    keepOnlySlots(battle, 0);
    changePlan(battle, undefined);
  }

  function forget(entity: number): void {
    planOf[entity] = unknownPlan(entity);
  }

  function activate(battle: number, mod: number): void {
    if (activity[mod].isActive[battle] === 1) return;
    for (const index of catalog.mods[mod].activates) setActive(battle, index, 1);
    for (let slot = -1; slot < SLOTS; slot++) forget(unitInSlot(battle, slot));
    for (const component of storage.components) {
      if (activity[component.mod.index].isActive[battle] === 0) continue;
      if (component.definition.scope === 'battle') {
        registry.set(battle, component, 1);
      } else if (component.fields.length === 0 || component.definition.always) {
        for (let rest = slotsInUse[battle]; rest !== 0; rest = withoutLowestBit(rest)) {
          registry.set(unitInSlot(battle, lowestBit(rest)), component, 1);
        }
      }
    }
  }

  return { activity, isModded: () => activations > 0, load, loadUnit, vacate, activate, forget };
}
