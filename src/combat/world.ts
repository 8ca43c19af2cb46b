import { quote, settingUp } from '../content/problems.ts';
import type { Row } from '../content/table.ts';
import type { HitEntity, UnitEntity } from '../ecs/entity.ts';
import type { Ruleset } from '../ecs/loading/editions.ts';
import type { RunList } from '../ecs/mods/mod.ts';
import type { World } from '../ecs/mods/world.ts';
import { createWorldViews } from '../ecs/mods/world.ts';
import { createEcsParts } from '../ecs/parts.ts';
import type { PlacedSystem } from '../ecs/schedule/system-order.ts';
import type { Storage } from '../ecs/storage/storage.ts';
import { createStorage } from '../ecs/storage/storage.ts';
import type { BattleActions } from './actions.ts';
import { createActions } from './actions.ts';
import { Battle, Hit } from './components.ts';
import { createHitQueue } from './hit-queue.ts';
import type { ImmediateHits } from './immediate-hits.ts';
import { createImmediateHits } from './immediate-hits.ts';
import type { Area } from './mode.ts';
import type { Parts, Referee } from './parts.ts';
import type { RosterQueries } from './roster.ts';
import { createRosterChanges, createRosterQueries } from './roster.ts';
import { EVERYONE } from './sides.ts';
import type { Spaces } from './spaces.ts';
import { createSpaces } from './spaces.ts';
import type { ResolvedUnit, Summoning, Template } from './summons.ts';
import { createSummoning } from './summons.ts';
import type { TurnActions } from './turns.ts';
import { createTurnActions } from './turns.ts';

/** What the battle's mode says about reach. */
export interface ReachQueries {
  /** Whom the unit attacks unless something turns it aside, or NONE. `among` narrows the choice to a mask of slots. */
  usualTarget(unit: UnitEntity, among?: number): number;
  /** The same for a hit's source, and quicker. */
  usualTargetOfHit(hit: HitEntity): number;
  /** The slots of the others on its side in that area around it. */
  around(unit: UnitEntity, area: Area): number;
  /** 0 in front, 1 in the middle, 2 at the back. */
  depthOf(unit: UnitEntity): number;
}

declare module '../ecs/mods/world.ts' {
  interface World extends RosterQueries, ReachQueries, BattleActions, ImmediateHits, TurnActions, Summoning {}
}

/** What the layers above give to a world. */
export interface CoreRules {
  createReferee(storage: Storage, spaces: Spaces): Referee;
  /** The default mode's own members of the world. */
  createMembers(world: World): Partial<World>;
  /** Checks a unit, written as in a battle file, against one set of tables. */
  resolveUnit(ruleset: Ruleset, unit: Row): ResolvedUnit;
}

export interface BuiltWorld {
  readonly parts: Parts;
  /** The core's view. */
  readonly world: World;
  readonly summonedUnit: (template: number) => Template;
}

function forEach({ handed }: World, handle: (entity: number) => void): RunList {
  return (start, end) => {
    for (let index = start; index < end; index++) handle(handed[index]);
  };
}

function setUp({ definition, mod }: PlacedSystem, world: World): RunList {
  return settingUp(`mod ${mod.name}, system ${quote(definition.name)}`, () => {
    for (const component of Object.values(definition.only ?? {})) world.use(component);
    const handler = definition.each ? definition.each(world) : definition.run(world);
    if (typeof handler !== 'function') {
      throw new Error(`"${definition.each ? 'each' : 'run'}" takes the world and must return the function to call`);
    }
    if (handler.constructor.name === 'AsyncFunction') throw new Error('a system cannot be async: a battle never waits');
    return definition.each ? forEach(world, handler as (entity: number) => void) : (handler as RunList);
  });
}

/** Allocates a world, gives it its members layer by layer, and sets up every mode and system. */
export function buildWorld(ruleset: Ruleset, laneCount: number, core: CoreRules): BuiltWorld {
  const { catalog } = ruleset;
  const slots = 2 * Math.max(...catalog.modes.map(({ definition }) => definition.unitsPerSide));
  const storage = createStorage(catalog, laneCount, slots);
  const ecs = createEcsParts(ruleset, storage, { ...storage.storeOf(Battle), ...storage.storeOf(Hit) });
  const views = createWorldViews(ecs);
  views.add(createRosterQueries(storage));

  const spaces = createSpaces(ecs, views);
  const { targetOf, around, depthOf } = spaces;
  const parts: Parts = {
    ecs,
    spaces,
    roster: createRosterChanges(storage, spaces),
    queue: createHitQueue(storage),
    referee: core.createReferee(storage, spaces),
    isInHit: false,
    isPastHits: false,
  };
  const { summonedUnit, ...summoning } = createSummoning(parts, core.resolveUnit);
  const { battleOf } = storage;
  const { source } = storage.storeOf(Hit);
  views.add({
    usualTarget: (unit, among = EVERYONE) => targetOf(unit, among, battleOf[unit]),
    usualTargetOfHit: (hit) => targetOf(source[hit], EVERYONE, hit),
    around,
    depthOf,
  });
  views.add({ ...createActions(parts), ...createImmediateHits(parts), ...createTurnActions(storage), ...summoning });
  views.add(core.createMembers(views.of(catalog.mods[0])));

  spaces.finishSetUp();
  for (const placed of catalog.systems) ecs.schedule.install(placed, (system) => setUp(system, views.of(system.mod)));
  views.finishSetUp();
  return { parts, world: views.of(catalog.mods[0]), summonedUnit };
}
