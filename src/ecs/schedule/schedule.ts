import type { Lanes, ModActivity } from '../loading/lanes.ts';
import type { RunList } from '../mods/mod.ts';
import { clear, type EntityList, type ListPool } from '../storage/entity-list.ts';
import type { Storage, StoredComponent } from '../storage/storage.ts';
import { MOMENT_NAMES, MOMENTS, type Moment } from './moments.ts';
import type { Profiler } from './profiler.ts';
import type { PlacedSystem } from './system-order.ts';

/** Lets through the entities that lead, by way of `subjectOf`, to a 1 in `marks`. */
interface Filter {
  readonly subjectOf: Int32Array;
  readonly marks: Uint8Array;
}

export interface ScheduledSystem {
  readonly placed: PlacedSystem;
  /** Its position in `Schedule.systems`, and its meter in a profile. */
  readonly index: number;
  readonly run: RunList;
  readonly activity: ModActivity;
  readonly inActiveBattle: Filter;
  readonly only: readonly (Filter & { readonly component: StoredComponent })[];
  readonly replacement: ScheduledSystem | undefined;
  readonly handed: EntityList;
  readonly declined: EntityList;
}

/** Hands each moment's entities to the systems that want them. */
export interface Schedule {
  readonly systems: readonly ScheduledSystem[];
  readonly at: Readonly<Record<Moment, readonly ScheduledSystem[]>>;
  profiler: Profiler | undefined;
  /** While a failure is being traced, or a battle explained: called after each system. */
  inspect: ((system: PlacedSystem, start: number, end: number) => void) | undefined;
  /** The position of the system that is running, or -1. After a throw, of the one that threw. */
  current: number;
  install(placed: PlacedSystem, create: (system: PlacedSystem) => RunList): void;
  /** Whether any battle in play has one of these systems. */
  isUsed(systems: readonly ScheduledSystem[]): boolean;
  run(systems: readonly ScheduledSystem[], start: number, end: number): void;
  /** Runs a moment for one unit at once, from inside another system. */
  runNow(systems: readonly ScheduledSystem[], unit: number): void;
}

/** By battle: the two units of its hit. */
interface HitColumns {
  readonly source: Int32Array;
  readonly target: Int32Array;
}

export function createSchedule(
  storage: Storage,
  lanes: Lanes,
  lists: ListPool,
  { source, target }: HitColumns,
): Schedule {
  const { ids } = lists;
  const battleOf = Int32Array.from(storage.battleOf);
  const subjects = { unit: battleOf.map((_, entity) => entity), source, target };
  const single = lists.create(1).start;
  const inPlay = lanes.activity[0];
  const systems: ScheduledSystem[] = [];
  const at = Object.fromEntries(MOMENT_NAMES.map((moment) => [moment, [] as ScheduledSystem[]]));

  function prepare(placed: PlacedSystem, create: (system: PlacedSystem) => RunList): ScheduledSystem {
    const activity = lanes.activity[placed.mod.index];
    const replacement = placed.replacement && prepare(placed.replacement, create);
    const capacity = MOMENTS[placed.moment] === 'unit' ? storage.entities : storage.lanes;
    const system: ScheduledSystem = {
      placed,
      index: systems.length,
      run: create(placed),
      activity,
      inActiveBattle: { subjectOf: battleOf, marks: activity.isActive },
      only: Object.entries(placed.definition.only ?? {}).map(([role, component]) => ({
        subjectOf: subjects[role as keyof typeof subjects],
        marks: storage.find(component).presence,
        component: storage.find(component),
      })),
      replacement,
      handed: lists.create(capacity),
      declined: lists.create(placed.definition.replaces === undefined ? 0 : capacity),
    };
    systems.push(system);
    return system;
  }

  function invoke(system: ScheduledSystem, start: number, end: number): void {
    if (start === end) return;
    const { profiler, current: outer } = schedule;
    schedule.current = system.index;
    profiler?.begin(system.index);
    system.run(start, end);
    profiler?.end(system.index, end - start);
    schedule.inspect?.(system.placed, start, end);
    schedule.current = outer;
  }

  /** Always writes, and advances only past what it keeps: no branch for the processor to guess. */
  function keepMarked({ subjectOf, marks }: Filter, start: number, end: number, keptStart: number): number {
    let keptEnd = keptStart;
    for (let index = start; index < end; index++) {
      const entity = ids[index];
      ids[keptEnd] = entity;
      keptEnd += marks[subjectOf[entity]];
    }
    return keptEnd;
  }

  function offer(system: ScheduledSystem, offeredStart: number, offeredEnd: number): void {
    const { handed, only, activity } = system;
    if (activity.battles === 0) return;
    for (let index = 0; index < only.length; index++) if (only[index].component.count === 0) return;
    let start = offeredStart;
    let end = offeredEnd;
    if (activity.battles < inPlay.battles) {
      end = keepMarked(system.inActiveBattle, start, end, handed.start);
      start = handed.start;
    }
    for (let index = 0; index < only.length; index++) {
      end = keepMarked(only[index], start, end, handed.start);
      start = handed.start;
    }
    invoke(system, start, end);
  }

  /** Runs a replacement, after any replacement of its own, and returns the entities that neither took. */
  function leftBy(system: ScheduledSystem, start: number, end: number): EntityList {
    const { handed, declined, inActiveBattle, only, replacement } = system;
    const left = replacement && leftBy(replacement, start, end);
    clear(handed);
    clear(declined);
    for (let index = left?.start ?? start; index < (left?.end ?? end); index++) {
      const entity = ids[index];
      let isWanted = inActiveBattle.marks[battleOf[entity]];
      for (let filter = 0; filter < only.length; filter++)
        isWanted &= only[filter].marks[only[filter].subjectOf[entity]];
      lists.push(isWanted ? handed : declined, entity);
    }
    invoke(system, handed.start, handed.end);
    return declined;
  }

  /** A replacement whose mod has no battle in play would only hand every entity back. */
  function isReplacedNow({ replacement }: ScheduledSystem): boolean {
    for (let next = replacement; next; next = next.replacement) if (next.activity.battles > 0) return true;
    return false;
  }

  const schedule: Schedule = {
    systems,
    at: at as Record<Moment, ScheduledSystem[]>,
    profiler: undefined,
    inspect: undefined,
    current: -1,

    install(placed, create) {
      at[placed.moment].push(prepare(placed, create));
    },

    isUsed(candidates) {
      for (let index = 0; index < candidates.length; index++) {
        if (candidates[index].activity.battles > 0 || isReplacedNow(candidates[index])) return true;
      }
      return false;
    },

    runNow(candidates, unit) {
      // One of these systems may cause the same moment again, for another unit.
      const outer = ids[single];
      ids[single] = unit;
      schedule.run(candidates, single, single + 1);
      ids[single] = outer;
    },

    run(candidates, start, end) {
      if (start === end) return;
      for (let index = 0; index < candidates.length; index++) {
        const system = candidates[index];
        if (system.replacement && isReplacedNow(system)) {
          const left = leftBy(system.replacement, start, end);
          offer(system, left.start, left.end);
        } else if (system.activity.battles > 0) {
          offer(system, start, end);
        }
      }
    },
  };
  return schedule;
}
