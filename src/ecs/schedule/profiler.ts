import { randomBits } from '../math.ts';

/** Milliseconds since any fixed point. The engine has no clock of its own. */
export type Clock = () => number;

/** What is known about one system, or one job of the engine itself. */
export interface Meter {
  calls: number;
  entities: number;
  /** An estimate of its own time, without that of the systems that ran inside it. */
  milliseconds: number;
}

export interface Span {
  readonly meter: number;
  readonly start: number;
  readonly duration: number;
  readonly entities: number;
}

/** Reading the clock costs as much as a few attacks, so a short call is timed only now and then. */
const SAMPLE_ONE_IN = 16;
const CALLS_ALWAYS_TIMED = 32;
const LONG_CALL_MILLISECONDS = 0.02;
const SPIKE_MILLISECONDS = 0.1;
const SPIKE_FACTOR = 20;
const CALLS_TIMED_AFTER_SPIKE = 256;
const DEEPEST_NESTING = 64;

const READINGS_AT_A_TIME = 1000;
const TICKS_TO_CALIBRATE = 20;
const MOST_CALIBRATION_READINGS = 1_000_000;

/** What one reading costs, and the smallest step that the clock shows. A browser's steps by 0.1 ms or more. */
function calibrate(clock: Clock): { cost: number; tick: number } {
  const start = clock();
  let last = start;
  let tick = Number.POSITIVE_INFINITY;
  let least = Number.POSITIVE_INFINITY;
  let readings = 0;
  for (
    let round = 0;
    round < 8 || (last - start < TICKS_TO_CALIBRATE * tick && readings < MOST_CALIBRATION_READINGS);
    round++
  ) {
    const roundStart = last;
    for (let reading = 0; reading < READINGS_AT_A_TIME; reading++) {
      const now = clock();
      if (now > last) tick = Math.min(tick, now - last);
      last = now;
    }
    readings += READINGS_AT_A_TIME;
    least = Math.min(least, last - roundStart);
  }
  if (last === start) return { cost: 0, tick: 0 };
  // The quickest round is the one least disturbed, but a coarse clock cannot time a single round.
  const cost = least > TICKS_TO_CALIBRATE * tick ? least / READINGS_AT_A_TIME : (last - start) / readings;
  return { cost, tick };
}

/** Counts every call, and times a random sample of them. */
export class Profiler {
  readonly meters: Meter[];
  readonly spans: Span[] = [];
  private readonly clockCost: number;
  private readonly shortestSpike: number;
  private readonly started = new Float64Array(DEEPEST_NESTING);
  private readonly spentInside = new Float64Array(DEEPEST_NESTING);
  private readonly timedUntil: Float64Array;
  private depth = 0;
  private draws = 0;
  /** How many calls the outermost open call stands for; 0 when it is not being timed. */
  private weight = 0;

  constructor(
    meters: number,
    private readonly clock: Clock,
    private readonly mostSpans: number,
  ) {
    this.meters = Array.from({ length: meters }, () => ({ calls: 0, entities: 0, milliseconds: 0 }));
    this.timedUntil = new Float64Array(meters).fill(CALLS_ALWAYS_TIMED);
    const { cost, tick } = calibrate(clock);
    this.clockCost = cost;
    this.shortestSpike = Math.max(SPIKE_MILLISECONDS, 2.5 * tick);
  }

  begin(meter: number): void {
    if (this.depth === 0) this.weight = this.weightOfNextCall(meter);
    const depth = this.depth++;
    if (this.weight === 0) return;
    this.spentInside[depth] = 0;
    this.started[depth] = this.clock();
  }

  end(meter: number, entities: number): void {
    const depth = --this.depth;
    const totals = this.meters[meter];
    totals.calls++;
    totals.entities += entities;
    if (this.weight === 0) return;
    const start = this.started[depth];
    const duration = this.clock() - start;
    // It may be negative. On a coarse clock most calls seem to take no time, and only the mean of them all is right.
    const own = duration - this.spentInside[depth] - this.clockCost;
    // One pause of the whole process must not count sixteen times. If the system itself has such
    // spikes, timing all of its next calls will catch them.
    const isSpike = own > this.shortestSpike && own * totals.calls > SPIKE_FACTOR * totals.milliseconds;
    if (isSpike) this.timedUntil[meter] = totals.calls + CALLS_TIMED_AFTER_SPIKE;
    totals.milliseconds += isSpike ? own : own * this.weight;
    if (depth > 0) this.spentInside[depth - 1] += duration + this.clockCost;
    if (this.spans.length < this.mostSpans) this.spans.push({ meter, start, duration, entities });
  }

  private weightOfNextCall(meter: number): number {
    const { calls, milliseconds } = this.meters[meter];
    const isLong = milliseconds > calls * LONG_CALL_MILLISECONDS;
    if (isLong || calls < this.timedUntil[meter] || this.spans.length < this.mostSpans) return 1;
    // A random sample, because battles in lock-step repeat with a period that a fixed one could match.
    return (randomBits(0, this.draws++) >>> 0) % SAMPLE_ONE_IN === 0 ? SAMPLE_ONE_IN : 0;
  }
}
