import type { Content } from '../content/content.ts';
import { EventLog } from '../ecs/events/event-log.ts';
import type { RuleValues } from '../ecs/loading/encode.ts';
import { createLanes, type Lanes } from '../ecs/loading/lanes.ts';
import { createLoadPlans, type LoadPlans } from '../ecs/loading/load-plan.ts';
import type { Catalog } from '../ecs/mods/catalog.ts';
import { createSchedule, type Schedule } from '../ecs/schedule/schedule.ts';
import { createListPool, type ListPool } from '../ecs/storage/entity-list.ts';
import { createRegistry, type Registry } from '../ecs/storage/registry.ts';
import { createStorage, type Storage } from '../ecs/storage/storage.ts';
import { Battle } from './components.ts';
import { createHitQueue, type HitQueue } from './hit-queue.ts';
import { type BoardState, createBoard } from './roster.ts';

/** The installed mods, and the content that has been checked against them. */
export interface Ruleset {
  readonly catalog: Catalog;
  readonly content: Content;
  readonly rules: RuleValues;
}

/** The parts of a world that mods do not see. */
export interface Parts extends Ruleset {
  readonly storage: Storage;
  readonly registry: Registry;
  readonly board: BoardState;
  readonly plans: LoadPlans;
  readonly lanes: Lanes;
  readonly queue: HitQueue;
  readonly log: EventLog;
  readonly lists: ListPool;
  readonly schedule: Schedule;
  /** The constants of the batch being run. */
  constants: Float64Array;
  /** True from `target` to `afterHit`, while `Hit` holds a hit that is under way. */
  isInHit: boolean;
}

/** Room for the flow's lists, counted in lists of every entity. */
const LISTS_OF_THE_FLOW = 4;

export function createParts(ruleset: Ruleset, laneCount: number): Parts {
  const { catalog, content, rules } = ruleset;
  const storage = createStorage(catalog, laneCount);
  const registry = createRegistry(storage);
  const board = createBoard(storage);
  const plans = createLoadPlans(storage, content, rules);
  const lanes = createLanes(catalog, storage, registry, board, plans);
  const events = catalog.mods.flatMap((mod) => mod.definition.events ?? []);
  const systems = catalog.mods.flatMap((mod) => mod.definition.systems ?? []);
  const lists = createListPool((storage.entities + 1) * (2 * systems.length + LISTS_OF_THE_FLOW));
  return {
    catalog,
    content,
    rules,
    storage,
    registry,
    board,
    plans,
    lanes,
    queue: createHitQueue(storage),
    log: new EventLog(events, storage.storeOf(Battle).round),
    lists,
    schedule: createSchedule(storage, lanes, lists),
    isInHit: false,
    constants: new Float64Array(1),
  };
}
