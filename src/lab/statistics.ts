import type { Change, Rate } from './answers.ts';

/** 95% of a normal distribution lies within this many standard deviations. */
export const Z_95 = 1.959963984540054;

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

export function rateOf(count: number, runs: number, certain = false): Rate {
  const rate = count / runs;
  if (certain) return { rate, low: rate, high: rate, runs, certain };
  const pull = (Z_95 * Z_95) / runs;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * rate * (1 - rate) + (pull * pull) / 4) / (1 + pull);
  return { rate, low: count === 0 ? 0 : centre - reach, high: count === runs ? 1 : centre + reach, runs, certain };
}

/** Newcombe's interval. It takes the two rates as independent, which errs wide when they share seeds. */
export function changeOf(before: Rate, after: Rate): Change {
  const change = after.rate - before.rate;
  const together = (a: number, b: number): number => Math.sqrt(a * a + b * b);
  return {
    change,
    low: change - together(after.rate - after.low, before.high - before.rate),
    high: change + together(after.high - after.rate, before.rate - before.low),
  };
}

/** The chance of a normal value at least `z` from 0, by Simpson's rule. */
function twoSidedTail(z: number): number {
  const [steps, width] = [400, 0.02];
  let sum = 0;
  for (let step = 0; step <= steps; step++) {
    const weight = step === 0 || step === steps ? 1 : 2 + 2 * (step % 2);
    sum += weight * Math.exp(-((z + step * width) ** 2) / 2);
  }
  return (2 * sum * width) / 3 / Math.sqrt(2 * Math.PI);
}

/** The chance of so large a difference if nothing had changed. */
export function chanceOfNoise(before: Rate, after: Rate): number {
  if (before.rate === after.rate) return 1;
  // An outcome that was certain and now sometimes fails has changed, however seldom it does.
  if (before.certain || after.certain) return 0;
  const pooled = (before.rate * before.runs + after.rate * after.runs) / (before.runs + after.runs);
  const grain = 1 / before.runs + 1 / after.runs;
  // Yates's correction: without it, a handful of rare wins would pass for a change.
  const gap = Math.max(0, Math.abs(after.rate - before.rate) - grain / 2);
  return twoSidedTail(gap / Math.sqrt(pooled * (1 - pooled) * grain));
}

/** Holm's method: which tests stand, with a 5% chance that any of them is false. */
export function standingTests(chances: readonly number[]): boolean[] {
  const sorted = chances.toSorted((a, b) => a - b);
  const firstToFall = sorted.find((chance, rank) => chance > 0.05 / (sorted.length - rank));
  return chances.map((chance) => firstToFall === undefined || chance < firstToFall);
}
