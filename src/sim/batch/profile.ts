import { Battle } from '../../combat/components.ts';
import type { Simulator } from '../../combat/simulator.ts';
import { seedOfRun } from '../../ecs/math.ts';
import type { Moment } from '../../ecs/schedule/moments.ts';
import { type Clock, Profiler } from '../../ecs/schedule/profiler.ts';
import type { Batch } from './batch.ts';
import { runBatchIn } from './runner.ts';

export interface ProfileOptions {
  /** How many battles to fight, going round the batch. Its size by default. */
  readonly runs?: number;
  /** With a base seed, run `k` gets `seedOfRun(seed, k)` in place of its battle's own seed. */
  readonly seed?: number;
  /** Also keep the first calls one by one, as a trace. */
  readonly trace?: boolean;
  readonly clock?: Clock;
}

export interface SystemProfile {
  readonly name: string;
  readonly mod: string;
  readonly moment: Moment;
  /** Its part of the time that all systems took. The shares sum to 1. */
  readonly share: number;
  readonly milliseconds: number;
  readonly calls: number;
  readonly entities: number;
  readonly nsPerEntity: number;
}

/** The Trace Event Format, which Perfetto and Chrome DevTools open. */
export interface Trace {
  readonly displayTimeUnit: 'ns';
  readonly traceEvents: readonly Readonly<Record<string, unknown>>[];
}

export interface Profile {
  readonly runs: number;
  /** From the first load to the last result. */
  readonly milliseconds: number;
  readonly battlesPerSecond: number;
  /** Time outside every system: loading battles, and moving them between moments. */
  readonly engine: { readonly loadingMilliseconds: number; readonly schedulingMilliseconds: number };
  /** Every installed system, hottest first. */
  readonly systems: readonly SystemProfile[];
  /** Of the outcomes and rounds, to show that two runs did the same work. */
  readonly checksum: number;
  readonly trace?: Trace;
}

const SPANS_IN_TRACE = 20_000;

function traceOf({ parts }: Simulator, { spans }: Profiler): Trace {
  const thread = { pid: 1, tid: 1 };
  const origin = spans.reduce((first, span) => Math.min(first, span.start), Number.POSITIVE_INFINITY);
  const calls = spans.map(({ meter, start, duration, entities }) => {
    const system = parts.ecs.schedule.systems[meter]?.placed;
    return {
      name: system?.definition.name ?? 'load battles',
      cat: system?.mod.name ?? 'engine',
      ph: 'X',
      ts: (start - origin) * 1000,
      dur: duration * 1000,
      ...thread,
      args: { entities, moment: system?.moment },
    };
  });
  const label = (name: string, text: string): Record<string, unknown> => ({
    name,
    cat: '__metadata',
    ph: 'M',
    ts: 0,
    ...thread,
    args: { name: text },
  });
  return {
    displayTimeUnit: 'ns',
    traceEvents: [
      label('process_name', 'Ninefold'),
      label('thread_name', 'systems'),
      ...calls.sort((a, b) => a.ts - b.ts),
    ],
  };
}

export function profileBatch(simulator: Simulator, batch: Batch, options: ProfileOptions, clock: Clock): Profile {
  const { runs = batch.size, seed, trace = false } = options;
  const { outcome, round } = simulator.world.use(Battle);
  const profiler = new Profiler(simulator.loadMeter + 1, clock, trace ? SPANS_IN_TRACE : 0);
  let checksum = 0;
  const start = clock();
  runBatchIn(simulator, batch, {
    log: 'none',
    profiler,
    runs,
    seedOf: seed === undefined ? undefined : (run) => seedOfRun(seed, run),
    finish(battle) {
      checksum = (checksum + round[battle] * 4 + outcome[battle]) | 0;
    },
  });
  const milliseconds = clock() - start;

  for (const meter of profiler.meters) meter.milliseconds = Math.max(0, meter.milliseconds);
  const meters = profiler.meters.slice(0, simulator.loadMeter);
  const inSystems = meters.reduce((sum, meter) => sum + meter.milliseconds, 0);
  const handled = meters.reduce((sum, meter) => sum + meter.entities, 0);
  const systems = simulator.parts.ecs.schedule.systems.map(({ placed, index }): SystemProfile => {
    const meter = meters[index];
    return {
      name: placed.definition.name,
      mod: placed.mod.name,
      moment: placed.moment,
      // A browser's coarse clock may not tick at all in a short run.
      share: inSystems > 0 ? meter.milliseconds / inSystems : meter.entities / handled,
      ...meter,
      nsPerEntity: meter.entities === 0 ? 0 : (meter.milliseconds * 1e6) / meter.entities,
    };
  });
  const loadingMilliseconds = profiler.meters[simulator.loadMeter].milliseconds;
  return {
    runs,
    milliseconds,
    battlesPerSecond: milliseconds > 0 ? (runs * 1000) / milliseconds : 0,
    engine: {
      loadingMilliseconds,
      schedulingMilliseconds: Math.max(0, milliseconds - inSystems - loadingMilliseconds),
    },
    systems: systems.sort((a, b) => b.share - a.share),
    checksum: checksum >>> 0,
    ...(trace ? { trace: traceOf(simulator, profiler) } : {}),
  };
}
