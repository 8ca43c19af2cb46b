import type { Change, MarginChange, Rate } from './answers.ts';
import { chanceOfNoise, changeOf, correlationOf, meanOf, rateOf, twoSidedTail, Z_95 } from './statistics.ts';
import type { Pairing } from './tasks.ts';

/** Two scenarios on the same seeds. */
export interface Comparison {
  readonly before: Rate;
  readonly after: Rate;
  readonly change: Change;
  readonly margin: MarginChange;
  /** The chance that luck alone would move the win rate so far, and that it would move the margin so far. */
  readonly chance: number;
  readonly marginChance: number;
}

export function comparisonOf(pairing: Pairing): Comparison {
  const [runs, wonBefore, wonAfter, shared, certainBefore, certainAfter, marginsBefore, marginsAfter, squares] =
    pairing;
  const before = rateOf(wonBefore, runs, certainBefore > 0);
  const after = rateOf(wonAfter, runs, certainAfter > 0);
  const moved = (marginsAfter - marginsBefore) / 100;
  const change = moved / runs;
  // One run says nothing of the spread, unless no roll has a part.
  const reach = before.certain && after.certain ? 0 : (meanOf(moved, squares / 100 ** 2, runs)?.high ?? 200) - change;
  return {
    before,
    after,
    change: changeOf(before, after, correlationOf(before, after, shared)),
    margin: {
      before: marginsBefore / runs / 100,
      after: marginsAfter / runs / 100,
      change,
      low: change - reach,
      high: change + reach,
    },
    chance: chanceOfNoise(before, after, shared),
    marginChance: change === 0 ? 1 : twoSidedTail((Z_95 * Math.abs(change)) / reach),
  };
}
