import type { Change, Mean, Rate } from './answers.ts';

/** 95% of a normal distribution lies within this many standard deviations. */
export const Z_95 = 1.959963984540054;

export function rateOf(count: number, runs: number, certain = false): Rate {
  const rate = count / runs;
  if (certain) return { rate, low: rate, high: rate, runs, certain };
  const pull = (Z_95 * Z_95) / runs;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * rate * (1 - rate) + (pull * pull) / 4) / (1 + pull);
  return { rate, low: count === 0 ? 0 : centre - reach, high: count === runs ? 1 : centre + reach, runs, certain };
}

/** Whether every run of them all was lost, or every one was won, so that only margins can tell them apart. */
export function isOneSided(rates: readonly Pick<Rate, 'rate'>[]): boolean {
  return rates.length > 0 && [0, 1].some((end) => rates.every(({ rate }) => rate === end));
}

/** A mean margin in percent, from a sum in hundredths. */
export function marginOf(sum: number | undefined, runs: number): { margin?: number } {
  return sum === undefined ? {} : { margin: sum / runs / 100 };
}

/** How far two outcomes go together over the same seeds, from -1 to 1. `shared` runs were won by both. */
export function correlationOf({ rate: first, runs }: Rate, { rate: second }: Rate, shared: number): number {
  const spread = Math.sqrt(first * (1 - first) * second * (1 - second));
  const excess = shared / runs - first * second;
  // Newcombe's correction, without which a few runs that all agree would give an interval of no width.
  return spread === 0 ? 0 : (excess > 0 ? Math.max(0, excess - 0.5 / runs) : excess) / spread;
}

/** Newcombe's interval. Without a correlation it errs wide for outcomes that go together. */
export function changeOf(before: Rate, after: Rate, correlation = 0): Change {
  const change = after.rate - before.rate;
  const together = (a: number, b: number): number => Math.sqrt(Math.max(0, a * a + b * b - 2 * correlation * a * b));
  return {
    change,
    low: change - together(after.rate - after.low, before.high - before.rate),
    high: change + together(after.high - after.rate, before.rate - before.low),
  };
}

/** The chance of a normal value at least `z` from 0, by Simpson's rule. */
export function twoSidedTail(z: number): number {
  const [steps, width] = [400, 0.02];
  let sum = 0;
  for (let step = 0; step <= steps; step++) {
    const weight = step === 0 || step === steps ? 1 : 2 + 2 * (step % 2);
    sum += weight * Math.exp(-((z + step * width) ** 2) / 2);
  }
  return (2 * sum * width) / 3 / Math.sqrt(2 * Math.PI);
}

/** McNemar's test: the chance that the runs which changed would lean so far one way, if the rate had not. */
export function chanceOfNoise(before: Rate, after: Rate, shared: number): number {
  if (before.rate === after.rate) return 1;
  const [lost, gained] = [before, after].map(({ rate, runs }) => Math.round(rate * runs) - shared);
  // An outcome that was certain and now sometimes fails has changed, however seldom it does.
  if (before.certain || after.certain) return 0;
  // Edwards's correction: without it, a handful of changed runs would pass for a change.
  return twoSidedTail((Math.abs(gained - lost) - 1) / Math.sqrt(gained + lost));
}

/** Holm's method: which tests stand, with a 5% chance that any of them is false. */
export function standingTests(chances: readonly number[]): boolean[] {
  const sorted = chances.toSorted((a, b) => a - b);
  const firstToFall = sorted.find((chance, rank) => chance > 0.05 / (sorted.length - rank));
  return chances.map((chance) => firstToFall === undefined || chance < firstToFall);
}

/** A mean with its 95% interval, from a sum and a sum of squares. It takes two values or more. */
export function meanOf(sum: number, squares: number, count: number): Mean | null {
  if (count < 2) return null;
  const mean = sum / count;
  const reach = Z_95 * Math.sqrt(Math.max(0, squares - sum * mean) / (count - 1) / count);
  return { mean, low: mean - reach, high: mean + reach };
}
