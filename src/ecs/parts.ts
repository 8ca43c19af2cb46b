import { EventLog } from './events/event-log.ts';
import type { Editions, Ruleset } from './loading/editions.ts';
import { createEditions } from './loading/editions.ts';
import type { Lanes } from './loading/lanes.ts';
import { createLanes } from './loading/lanes.ts';
import type { Catalog } from './mods/catalog.ts';
import type { Schedule } from './schedule/schedule.ts';
import { createSchedule } from './schedule/schedule.ts';
import type { ListPool } from './storage/entity-list.ts';
import { createListPool } from './storage/entity-list.ts';
import type { Registry } from './storage/registry.ts';
import { createRegistry } from './storage/registry.ts';
import type { Storage } from './storage/storage.ts';

/** The parts of a world that know no game rule. Mods see none of them directly. */
export interface EcsParts {
  readonly catalog: Catalog;
  readonly storage: Storage;
  readonly registry: Registry;
  readonly lanes: Lanes;
  readonly editions: Editions;
  readonly log: EventLog;
  readonly lists: ListPool;
  readonly schedule: Schedule;
  /** Each battle's seed. */
  readonly seed: Int32Array;
  /** The constants of the batch being run. */
  constants: Float64Array;
  /** Set while a live battle is fought: it hears what `world.interrupt` is told. */
  onInterrupt: ((note: unknown) => void) | undefined;
  /** False once a system has kept the tables themselves while setting up, so that no other tables can use this world. */
  isShareable: boolean;
}

/** The columns of battles that the log, the streams and `only` need. */
export interface KeyColumns {
  readonly seed: Int32Array;
  readonly round: Int32Array;
  readonly source: Int32Array;
  readonly target: Int32Array;
}

/** Room for the lists of whatever drives the schedule, counted in lists of every entity. */
const SPARE_LISTS = 4;

export function createEcsParts(
  ruleset: Ruleset,
  storage: Storage,
  { seed, round, source, target }: KeyColumns,
): EcsParts {
  const { catalog } = ruleset;
  const registry = createRegistry(storage);
  const lanes = createLanes(catalog, storage, registry);
  const events = catalog.mods.flatMap((mod) => mod.definition.events ?? []);
  const systems = catalog.mods.flatMap((mod) => mod.definition.systems ?? []);
  const lists = createListPool((storage.entities + 1) * (2 * systems.length + SPARE_LISTS));
  return {
    catalog,
    storage,
    registry,
    lanes,
    editions: createEditions(storage, lanes, ruleset),
    log: new EventLog(events, round),
    lists,
    schedule: createSchedule(storage, lanes, lists, { source, target }),
    seed,
    constants: new Float64Array(1),
    onInterrupt: undefined,
    isShareable: true,
  };
}
