import { lowestBit, withoutLowestBit } from '../bits.ts';
import type { Catalog } from '../mods/catalog.ts';
import type { Registry } from '../storage/registry.ts';
import type { Storage } from '../storage/storage.ts';
import type { LoadPlan, LoadPlans } from './load-plan.ts';
import { createLoader, type Shape } from './loader.ts';

/** Encoded battles. A record in `ints` is the number of its shape, where it starts in `reals`, and its values. */
export interface Records {
  readonly ints: Int32Array;
  readonly reals: Float64Array;
  readonly shapes: readonly Shape[];
}

/** Where one mod is active. */
export interface ModActivity {
  /** 1 for each battle in which it is. */
  readonly isActive: Uint8Array;
  battles: number;
}

/** What a lane holds, beside its columns. */
export interface Occupancy {
  readonly mods: readonly number[];
  /** A mask of the slots in use. */
  readonly slots: number;
}

/** Puts battles into lanes, and keeps track of the mods that they use. */
export interface Lanes {
  /** By mod. The core is active in every battle, so `activity[0]` tells which lanes are in use. */
  readonly activity: readonly ModActivity[];
  /** Whether any battle in play has a mod active. While none has, no hit is ever queued. */
  isModded(): boolean;
  /** Returns the mask of the battle's listed slots. */
  load(battle: number, records: Records, start: number): number;
  /** Adds a unit in the middle of a battle. Its plan must be for the battle's `modsOf`. */
  loadUnit(unit: number, plan: LoadPlan, ints: Int32Array, reals: Float64Array): void;
  /** The mods that are active in a battle. Battles of one plan get the very same list. */
  modsOf(battle: number): readonly number[];
  /** Takes a lane out of play. Its entities keep their components for the next battle, unless a mod can see them in bitECS. */
  vacate(battle: number): void;
  /** Hands out the bitECS world, in which lanes that are out of play have no components. */
  openRegistry(): ReturnType<Registry['open']>;
  occupancyOf(battle: number): Occupancy;
  /** Takes a lane for a battle whose every column and component the caller then writes. */
  occupy(battle: number, occupancy: Occupancy): void;
  /** Switches a mod on in the middle of a battle. */
  activate(battle: number, mod: number): void;
  /** Makes the entity's next load start from nothing, because it no longer matches its plan. */
  forget(entity: number): void;
  /** The same for every entity, because columns have other initial values under these plans. */
  usePlans(plans: LoadPlans): void;
}

const NO_COMPONENTS: LoadPlan['attached'] = [];

const NO_MODS: readonly number[] = [];

export function createLanes(catalog: Catalog, storage: Storage, registry: Registry): Lanes {
  const { writeBattle, writeEntity } = createLoader(storage);
  const { stride, battleOf, slotOf, unitInSlot } = storage;
  const activity = catalog.mods.map((): ModActivity => ({ isActive: new Uint8Array(stride), battles: 0 }));
  let unknown: LoadPlans['unknown'];
  const unknownPlan = (entity: number): LoadPlan => (entity < stride ? unknown.battle : unknown.unit);
  /** What each entity was last loaded with; undefined once it has been wiped. */
  const planOf = Array.from({ length: storage.entities }, (): LoadPlan | undefined => undefined);
  const slotsInUse = new Int32Array(stride);
  const shapeOf = Array.from({ length: stride }, (): Shape | undefined => undefined);
  let activations = 0;
  const isInPlay = (battle: number): boolean => activity[0].isActive[battle] === 1;

  function setActive(battle: number, mod: number, isActive: number): void {
    const change = isActive - activity[mod].isActive[battle];
    activity[mod].isActive[battle] = isActive;
    activity[mod].battles += change;
    if (mod !== 0) activations += change;
  }

  function setMods(battle: number, mods: readonly number[]): void {
    for (let mod = 0; mod < activity.length; mod++) setActive(battle, mod, 0);
    for (let index = 0; index < mods.length; index++) setActive(battle, mods[index], 1);
  }

  /** Leaves nothing of the entity's last plan behind. Without a new plan, the entity is out of play. */
  function changePlan(entity: number, plan: LoadPlan | undefined): void {
    const last = planOf[entity];
    const isOverwritten = plan !== undefined && plan.mods === last?.mods && plan.mods.length > 1;
    if (last && !isOverwritten) writeEntity(entity, last.wipe);
    registry.swap(entity, last?.attached ?? NO_COMPONENTS, plan?.attached ?? NO_COMPONENTS);
    planOf[entity] = plan;
    if (entity < stride) setMods(entity, plan?.mods ?? NO_MODS);
  }

  function keepOnlySlots(battle: number, kept: number): void {
    for (let rest = slotsInUse[battle] & ~kept; rest !== 0; rest = withoutLowestBit(rest)) {
      changePlan(unitInSlot(battle, lowestBit(rest)), undefined);
    }
    slotsInUse[battle] = kept;
  }

  function changeShape(battle: number, shape: Shape): void {
    keepOnlySlots(battle, shape.slots);
    if (planOf[battle] !== shape.plans[0]) changePlan(battle, shape.plans[0]);
    for (let rest = shape.slots, index = 1; rest !== 0; rest = withoutLowestBit(rest), index++) {
      const unit = unitInSlot(battle, lowestBit(rest));
      if (planOf[unit] !== shape.plans[index]) changePlan(unit, shape.plans[index]);
    }
    shapeOf[battle] = shape;
  }

  function load(battle: number, { ints, reals, shapes }: Records, start: number): number {
    const shape = shapes[ints[start]];
    if (shapeOf[battle] !== shape) changeShape(battle, shape);
    if (!isInPlay(battle)) setMods(battle, shape.plans[0].mods);
    writeBattle(battle, shape, ints, start + 2, reals, ints[start + 1]);
    return shape.slots;
  }

  function loadUnit(unit: number, plan: LoadPlan, unitInts: Int32Array, unitReals: Float64Array): void {
    slotsInUse[battleOf[unit]] |= 1 << slotOf[unit];
    changePlan(unit, plan);
    writeEntity(unit, plan, unitInts, unitReals);
    shapeOf[battleOf[unit]] = undefined;
  }

  function strip(battle: number): void {
    keepOnlySlots(battle, 0);
    changePlan(battle, undefined);
    shapeOf[battle] = undefined;
  }

  function vacate(battle: number): void {
    if (!isInPlay(battle)) return;
    if (registry.isOpen()) strip(battle);
    else setMods(battle, NO_MODS);
  }

  function openRegistry(): ReturnType<Registry['open']> {
    for (let battle = 1; !registry.isOpen() && battle < stride; battle++) if (!isInPlay(battle)) strip(battle);
    return registry.open(forget);
  }

  function forget(entity: number): void {
    planOf[entity] = unknownPlan(entity);
    shapeOf[battleOf[entity]] = undefined;
  }

  function usePlans(plans: LoadPlans): void {
    unknown = plans.unknown;
    planOf.fill(unknown.unit).fill(unknown.battle, 0, stride);
    shapeOf.fill(undefined);
  }

  function modsOf(battle: number): readonly number[] {
    const plan = planOf[battle];
    if (plan !== undefined && plan !== unknown.battle) return plan.mods;
    return [...activity.keys()].filter((mod) => activity[mod].isActive[battle]);
  }

  function occupy(battle: number, { mods, slots }: Occupancy): void {
    keepOnlySlots(battle, slots);
    setMods(battle, mods);
    forget(battle);
    for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) forget(unitInSlot(battle, lowestBit(rest)));
  }

  function activate(battle: number, mod: number): void {
    if (activity[mod].isActive[battle] === 1) return;
    for (const index of catalog.mods[mod].activates) setActive(battle, index, 1);
    for (let slot = -1; slot < storage.slots; slot++) forget(unitInSlot(battle, slot));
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

  return {
    activity,
    isModded: () => activations > 0,
    load,
    loadUnit,
    vacate,
    openRegistry,
    modsOf,
    occupancyOf: (battle) => ({ mods: modsOf(battle), slots: slotsInUse[battle] }),
    occupy,
    activate,
    forget,
    usePlans,
  };
}
