import { messageOf } from '../content/problems.ts';
import type { LogLevel } from '../ecs/events/event-log.ts';
import type { Edition, Ruleset } from '../ecs/loading/editions.ts';
import type { Records } from '../ecs/loading/lanes.ts';
import type { LoadPlans } from '../ecs/loading/load-plan.ts';
import type { InstalledMod } from '../ecs/mods/catalog.ts';
import type { World } from '../ecs/mods/world.ts';
import { DAMAGE_STAGES, type Moment } from '../ecs/schedule/moments.ts';
import type { Profiler } from '../ecs/schedule/profiler.ts';
import type { Schedule } from '../ecs/schedule/schedule.ts';
import type { PlacedSystem } from '../ecs/schedule/system-order.ts';
import { clear } from '../ecs/storage/entity-list.ts';
import { ModeError } from './checked-space.ts';
import { Battle, Hit, Turn } from './components.ts';
import { createFlow, type Pause } from './flow/flow.ts';
import { MomentError } from './flow/steps.ts';
import type { Parts } from './parts.ts';
import type { Template } from './summons.ts';
import type { CoreRules } from './world.ts';
import { buildWorld } from './world.ts';

/** A series of battles to fight. */
export interface Job {
  readonly count: number;
  readonly records: Records;
  readonly constants: Float64Array;
  readonly log: LogLevel;
  readonly profiler?: Profiler;
  /** Checks the hit after every system. Slow, so only for finding the system behind a failure. */
  readonly isCareful?: boolean;
  /** Called after each system. */
  readonly inspect?: Schedule['inspect'];
  /** Where the record of the job's `n`th battle starts. */
  startOf(n: number): number;
  /** A seed to use in place of the record's. */
  seedOf?(n: number): number;
  /** Adjusts the `n`th battle once it is loaded, before it starts. */
  prepare?(battle: number, n: number): void;
  /** Reads the `n`th battle's results from its lane, just before the lane is reused. */
  finish(battle: number, n: number): void;
}

export const SOLO_LANE = 1;

/** A stretch of one battle, fought alone in SOLO_LANE with every event kept. */
export interface Stretch {
  readonly constants: Float64Array;
  readonly from: Pause;
  /** Puts the battle into its lane. */
  enter(): void;
  /** Asked between turns. */
  shouldPause(): boolean;
  /** Hears what systems pass to `world.interrupt`. */
  onInterrupt?(note: unknown): void;
}

/** A system, or one of a mode's functions. */
interface Culprit {
  readonly mod: InstalledMod;
  readonly definition: { readonly name: string };
}

/** A system threw. It was handed several battles, so the one at fault is among `suspects`. */
export class SystemFailure extends Error {
  constructor(
    readonly system: Culprit,
    readonly suspects: readonly { readonly n: number; readonly seed: number }[],
    cause: unknown,
  ) {
    super(messageOf(cause), { cause });
  }
}

/** One world with its systems installed, under one set of tables. It fights many battles at once, one to a lane. */
export interface Simulator {
  readonly ruleset: Ruleset;
  readonly parts: Parts;
  readonly plans: LoadPlans;
  /** The core's view of the world. */
  readonly world: World;
  /** The profiler's meter for loading battles and collecting results. It follows those of the systems. */
  readonly loadMeter: number;
  /** True while the world is fighting for another simulator that shares it. */
  isLentOut(): boolean;
  summonedUnit(template: number): Omit<Template, 'index'>;
  /** Puts a battle into a lane. */
  load(battle: number, records: Records, start: number): void;
  run(job: Job): void;
  /** Returns where the battle stopped. It stays in its lane until the world is next used. */
  steer(stretch: Stretch): Pause;
  /** A simulator for other tables under the same mods. It shares this one's world where it can. */
  withTables(ruleset: Ruleset): Simulator;
}

/** Battles with mods touch several times as many columns, and more of them would overflow the cache. */
const MOST_LANES_WITH_MODS = 128;

export function createSimulator(ruleset: Ruleset, laneCount: number, core: CoreRules): Simulator {
  const { parts, world, summonedUnit } = buildWorld(ruleset, laneCount, core);
  const { ecs } = parts;
  const { storage, lanes, editions, schedule, log, lists } = ecs;
  const { lineUp } = parts.roster;
  const flow = createFlow(parts);
  const { starting, ended } = flow;
  const { seed } = storage.storeOf(Battle);
  const { isPostponed } = storage.storeOf(Turn);
  const loadMeter = schedule.systems.length;
  // Not a Float64Array, whose numbers would make every `%` on them a slow floating-point one.
  const numberIn = Array.from({ length: storage.stride }, () => 0);
  const progress = { loaded: 0, finished: 0 };
  let isRunning = false;

  function load(job: Job, battle: number): void {
    const n = progress.loaded++;
    lineUp(battle, lanes.load(battle, job.records, job.startOf(n)));
    if (job.seedOf) seed[battle] = job.seedOf(n);
    job.prepare?.(battle, n);
    numberIn[battle] = n;
    lists.push(starting, battle);
  }

  /** Collects the battles that have ended, and gives each of their lanes the next battle. */
  function refill(job: Job): void {
    const { start, end } = ended;
    job.profiler?.begin(loadMeter);
    for (let index = start; index < end; index++) {
      const battle = lists.ids[index];
      job.finish(battle, numberIn[battle]);
      progress.finished++;
      // The last battle stays, so that a run of one after another has no components to attach.
      if (progress.loaded < job.count) load(job, battle);
      else if (progress.finished < job.count) lanes.vacate(battle);
    }
    job.profiler?.end(loadMeter, end - start);
    clear(ended);
  }

  function advance(job: Job): void {
    flow.tick();
    if (ended.end > ended.start) refill(job);
  }

  function fight(job: Job): void {
    progress.loaded = 0;
    progress.finished = 0;
    const hasMods = job.records.shapes.some(({ plans }) => plans[0].archetype.mods.length > 1);
    const lanesToUse = hasMods ? MOST_LANES_WITH_MODS : laneCount;
    for (let battle = 1; battle <= laneCount; battle++) {
      if (progress.loaded < job.count && battle <= lanesToUse) load(job, battle);
      else lanes.vacate(battle);
    }
    while (progress.finished < job.count) advance(job);
  }

  function checkHits({ moment }: PlacedSystem, start: number, end: number): void {
    if (!(DAMAGE_STAGES as readonly Moment[]).includes(moment)) return;
    const hit = storage.storeOf(Hit);
    const columns =
      moment === 'attack' || moment === 'defense'
        ? (['attack', 'defense'] as const)
        : (['damage', 'absorbed'] as const);
    for (const battle of lists.ids.subarray(start, end)) {
      const spoilt = columns.find((column) => !Number.isFinite(hit[column][battle]));
      if (spoilt) throw new RangeError(`Hit.${spoilt} is ${hit[spoilt][battle]}`);
    }
  }

  function blame(error: unknown): unknown {
    let system: Culprit | undefined = schedule.systems[schedule.current]?.placed;
    if (error instanceof MomentError) {
      const candidates = schedule.systems.filter(
        ({ placed, activity }) => placed.moment === error.moment && activity.battles > 0,
      );
      system = candidates.toSorted((a, b) => a.placed.mod.index - b.placed.mod.index).at(-1)?.placed;
    }
    if (error instanceof ModeError) {
      system = { mod: error.mode.mod, definition: { name: `${error.mode.definition.name}.${error.member}` } };
    }
    if (!system) return error;
    const { isActive } = lanes.activity[system.mod.index];
    const suspects = [...numberIn.keys()]
      .filter((battle) => isActive[battle] === 1)
      .map((battle) => ({ n: numberIn[battle], seed: seed[battle] >>> 0 }));
    return new SystemFailure(system, suspects, error instanceof ModeError ? error.cause : error);
  }

  function fightStretch({ from, enter, shouldPause }: Stretch): Pause {
    const isAt = (pause: Pause): boolean => flow.pausedAt[pause].end > flow.pausedAt[pause].start;
    for (let battle = SOLO_LANE + 1; battle <= laneCount; battle++) lanes.vacate(battle);
    enter();
    lists.push(flow.pausedAt[from], SOLO_LANE);
    flow.startBattles();
    while (!isAt('end')) {
      const isBetweenTurns = (isAt('round') || isAt('turn')) && isPostponed[SOLO_LANE] === 0;
      if (isBetweenTurns && shouldPause()) return isAt('round') ? 'round' : 'turn';
      flow.tick();
    }
    return 'end';
  }

  type Settings = Pick<Job, 'constants' | 'log' | 'profiler' | 'isCareful' | 'inspect'> & Pick<Stretch, 'onInterrupt'>;

  function withWorld<T>(edition: Edition, settings: Settings, work: () => T): T {
    if (isRunning) throw new Error('this engine is already running battles; use a second engine inside a system');
    editions.select(edition);
    isRunning = true;
    ecs.constants = settings.constants;
    ecs.onInterrupt = settings.onInterrupt;
    schedule.profiler = settings.profiler;
    schedule.inspect = settings.isCareful ? checkHits : settings.inspect;
    schedule.current = -1;
    log.begin(settings.log);
    flow.reset();
    try {
      return work();
    } catch (error) {
      throw blame(error);
    } finally {
      isRunning = false;
    }
  }

  function simulatorFor(edition: Edition): Simulator {
    editions.select(edition);
    return {
      ruleset: edition.ruleset,
      parts,
      plans: edition.plans,
      world,
      loadMeter,
      isLentOut: () => isRunning && editions.current !== edition,
      summonedUnit(template) {
        if (!isRunning) editions.select(edition);
        const { unit, isObstacle } = summonedUnit(template);
        return { unit, isObstacle };
      },
      load: (battle, records, start) => lineUp(battle, lanes.load(battle, records, start)),
      run: (job) => withWorld(edition, job, () => fight(job)),
      steer: (stretch) => withWorld(edition, { ...stretch, log: 'all' }, () => fightStretch(stretch)),
      withTables: (other) =>
        ecs.isShareable && !isRunning ? simulatorFor(editions.create(other)) : createSimulator(other, laneCount, core),
    };
  }

  return simulatorFor(editions.current);
}
