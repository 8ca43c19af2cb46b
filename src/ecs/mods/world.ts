import type { World as EcsWorld } from 'bitecs';
import type { Content } from '../../content/content.ts';
import { unknownName } from '../../content/problems.ts';
import type { Emit, EventDefinition, EventFields } from '../events/events.ts';
import type { Derived } from '../loading/editions.ts';
import type { EcsParts } from '../parts.ts';
import { DAMAGE_STAGES, type DamageStage } from '../schedule/moments.ts';
import type { Columns, ComponentDefinition, Store } from '../storage/component.ts';
import type { UnitQuery } from '../storage/query.ts';
import { createUnitQuery } from '../storage/query.ts';
import type { InstalledMod } from './catalog.ts';
import type { ActionsDefinition, CommandDefinition, EffectDefinition, RunList } from './mod.ts';
import { createStream, type Stream, type StreamDefinition } from './random.ts';

/** A skill effect, with the world that its own mod sees. */
export interface InstalledEffect {
  readonly definition: EffectDefinition;
  readonly mod: string;
  readonly world: World;
}

/**
 * Everything that a system may read or do. Take what is needed once, while setting up. These members know no game rule;
 * the combat layer and the grid each add theirs to this interface.
 */
export interface World {
  /** The bitECS world, for `query` and `hasComponent`. Its components are what `use` returns. */
  readonly ecs: EcsWorld;
  /** The tables. Reading them while setting up makes each edited engine build a slower world of its own: see `derive`. */
  readonly content: Content;
  /** While setting up: works something out from the tables, and again for each engine that is an edit of this one. */
  derive<T>(build: (content: Content) => T): Derived<T>;
  /** While setting up: finds the units of one battle that have all of these components. */
  query(...components: ComponentDefinition[]): UnitQuery;
  battleOf(unit: number): number;
  /** Its bit in a mask of slots. */
  slotOf(unit: number): number;
  unitInSlot(battle: number, slot: number): number;
  /** Hands a note to whoever steers the battle, if anyone does. Questions are built on it. */
  interrupt(note: unknown): void;
  /** Where a `run` system finds its entities. Write only to a stretch from `reserveList`. */
  readonly handed: Int32Array;
  /** While setting up: the start of a stretch of `handed` with room for every battle. */
  reserveList(): number;
  /** The numbers that fields stored with `constants` while the running batch was packed. */
  constants(): Float64Array;
  /** How many rolls a battle has made, in all its streams. */
  rollsMade(battle: number): number;
  /** Whether events are being kept. Checking it saves preparing an event that nobody reads. */
  isLogging(): boolean;
  /** Gets something that this mod, the core or a required mod declares. */
  use<C extends Columns>(component: ComponentDefinition<C>): Store<C>;
  use<F extends EventFields>(event: EventDefinition<F>): Emit<F>;
  use(stream: StreamDefinition): Stream;
  use<T>(actions: ActionsDefinition<T> | CommandDefinition<T>): T;
  /** 1 for each entity that has the component. Read only. */
  presence(component: ComponentDefinition): Readonly<Uint8Array>;
  /** Adding or removing a component costs about twenty attacks: prefer a column's value. */
  attach(entity: number, component: ComponentDefinition): void;
  detach(entity: number, component: ComponentDefinition): void;
  /** The number that stands for this text in events and as the cause of a hit. */
  label(text: string): number;
  /** Returns a function that switches a mod on in a battle that has not used its fields. */
  activator(mod: string): (battle: number) => void;
  /** The skill effects of every installed mod. */
  effects(): InstalledEffect[];
  /** For the damage system: runs the systems at one of its stages. */
  stage(stage: DamageStage): RunList;
  /** For the damage system: false while no battle in play has a mod active, so no stage has work. */
  isModded(): boolean;
}

type Usable = ComponentDefinition | EventDefinition | StreamDefinition | ActionsDefinition | CommandDefinition;

const DECLARED_IN = {
  component: 'components',
  event: 'events',
  stream: 'streams',
  actions: 'actions',
  command: 'commands',
} as const;

export interface WorldViews {
  /** A mod's view of the world, with the members added so far. The views differ only in what `use` allows. */
  of(mod: InstalledMod): World;
  add(members: Partial<World>): void;
  /** Every system has been made. */
  finishSetUp(): void;
}

export function createWorldViews(parts: EcsParts): WorldViews {
  const { catalog, storage, registry, lanes, editions, log, lists, schedule } = parts;
  const { battleOf, slotOf } = storage;
  const made = new Map<string, unknown>();
  const rollCounts = catalog.mods
    .flatMap(({ definition }) => definition.streams ?? [])
    .map(({ counter }) => storage.storeOf(counter).rolls);
  let isSettingUp = true;

  function setPresence(entity: number, component: ComponentDefinition, isPresent: number): void {
    registry.set(entity, storage.find(component), isPresent);
    lanes.forget(entity);
  }

  const members: Partial<World> = {
    derive: editions.derive,
    query: (...components) => createUnitQuery(storage, components),
    battleOf: (unit) => battleOf[unit],
    slotOf: (unit) => slotOf[unit],
    unitInSlot: storage.unitInSlot,
    interrupt: (note) => parts.onInterrupt?.(note),
    handed: lists.ids,
    reserveList: () => lists.create(storage.lanes).start,
    constants: () => parts.constants,
    rollsMade: (battle) => rollCounts.reduce((sum, rolls) => sum + rolls[battle], 0),
    isLogging: () => log.keepsAll,
    isModded: lanes.isModded,
    presence: (component) => storage.find(component).presence,
    attach: (entity, component) => setPresence(entity, component, 1),
    detach: (entity, component) => setPresence(entity, component, 0),
    label: (text) => log.label(text),
    activator(name) {
      const names = catalog.mods.map((mod) => mod.name);
      const index = names.indexOf(name);
      if (index < 0) throw new Error(unknownName('mod', name, names));
      return (battle) => lanes.activate(battle, index);
    },
    effects: () =>
      catalog.mods.flatMap((mod) =>
        (mod.definition.effects ?? []).map((definition) => ({ definition, mod: mod.name, world: worldOf(mod) })),
      ),
    stage(stage) {
      if (!DAMAGE_STAGES.includes(stage)) throw new Error(unknownName('stage', stage, DAMAGE_STAGES));
      const systems = schedule.at[stage];
      return (start, end) => schedule.run(systems, start, end);
    },
  };

  function ownerOf(usable: Usable, user: InstalledMod): InstalledMod {
    const list = DECLARED_IN[usable?.kind];
    if (!list) throw new Error('world.use takes a component, an event, a stream, a question or actions');
    const what = `${usable.kind} "${usable.name}"`;
    const owner = catalog.mods.find((mod) => mod.definition[list]?.some(({ name }) => name === usable.name));
    // A question's counter is installed with the question.
    const installer = owner ?? catalog.components.find(({ definition }) => definition === usable)?.mod;
    if (!installer) throw new Error(`${what} is not in the "${list}" of any installed mod`);
    if (!user.activates.includes(installer.index))
      throw new Error(`${what} belongs to mod ${installer.name}: add it to "requires"`);
    return installer;
  }

  function make(usable: Usable, owner: InstalledMod): unknown {
    switch (usable.kind) {
      case 'component':
        return storage.storeOf(usable);
      case 'event':
        return log.emitter(usable);
      case 'stream':
        return createStream((usable.original ?? usable).name, parts.seed, storage.storeOf(usable.counter).rolls);
      default: {
        // As it is installed, which may be a wrapping of what the caller holds.
        const installed = owner.definition[DECLARED_IN[usable.kind]]?.find(({ name }) => name === usable.name);
        return (installed ?? usable).create(worldOf(owner));
      }
    }
  }

  /** Shared by the views, because objects that each have getters of their own are slow to read. */
  const onDemand: Pick<World, 'ecs' | 'content'> = {
    get ecs() {
      return lanes.openRegistry();
    },
    get content() {
      if (isSettingUp) parts.isShareable = false;
      return editions.current.ruleset.content;
    },
  };

  function worldOf(mod: InstalledMod): World {
    function use(usable: Usable): unknown {
      const owner = ownerOf(usable, mod);
      const key = `${usable.kind} ${usable.name}`;
      if (!made.has(key)) made.set(key, make(usable, owner));
      return made.get(key);
    }
    return Object.defineProperties({ ...members, use }, Object.getOwnPropertyDescriptors(onDemand)) as World;
  }

  return {
    of: worldOf,
    add: (more) => void Object.assign(members, more),
    finishSetUp() {
      isSettingUp = false;
    },
  };
}
