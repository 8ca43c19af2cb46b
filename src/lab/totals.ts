import { mergeTallies, type Tally } from '../sim/trials/tally.ts';
import type { Rate } from './answers.ts';
import type { Scenario } from './scenarios.ts';
import type { Job, Session } from './spread.ts';
import { marginOf, rateOf } from './statistics.ts';
import type { Odds, Sums, Work } from './tasks.ts';

/** What one piece of work has added up to. Nothing until it has a run. */
export type Total = Tally | Sums | undefined;

/** A question whose work is fixed beforehand, and so can be split between machines. */
export interface Plan<Outline> {
  /** Plain data that, with the totals, makes the answer. */
  readonly outline: Outline;
  /** Each gets the outline's runs. */
  readonly works: readonly Work[];
}

export function addTotals(a: Total, b: Total): Total {
  if (!a || !b) return a ?? b;
  return 'runs' in a ? mergeTallies(a, b as Tally) : a.map((value, place) => value + (b as Sums)[place]);
}

/** Jobs that add runs `from` up to `to` of each piece of work into `totals`. */
export function jobsOf(works: readonly Work[], totals: Total[], seed: number, from: number, to: number): Job[] {
  return works.map((work, index) => ({
    size: to - from,
    taskOf: (start, runs) => ({ ...work, seed, from: from + start, runs }),
    take(result) {
      totals[index] = addTotals(totals[index], result as Total);
    },
  }));
}

function winRateOf(total: Total): Rate | undefined {
  if (!total) return undefined;
  const [runs, victories, , certainRuns] = total as Odds;
  return rateOf(victories, runs, certainRuns > 0);
}

/** A win rate, and the mean margin beside it. */
export interface Reading {
  readonly win: Rate;
  readonly margin?: number;
}

export function readingOf(total: Total): Reading | undefined {
  const win = winRateOf(total);
  return win && { win, ...marginOf((total as Odds)[4], win.runs) };
}

export const oddsOf = (scenario: Scenario): Work => ({ kind: 'odds', scenario });

interface Measuring {
  readonly seed: number;
  readonly runs: number;
  readonly share: number;
}

/** Each scenario on the same seeds, or nothing if it was cancelled. */
export async function takeReadings(
  session: Session,
  scenarios: readonly Scenario[],
  { seed, runs, share }: Measuring,
): Promise<Reading[] | undefined> {
  const totals: Total[] = [];
  const isDone = await session.spread(jobsOf(scenarios.map(oddsOf), totals, seed, 0, runs), share);
  return isDone ? (totals.map(readingOf) as Reading[]) : undefined;
}

/** Only the win rates. */
export async function measure(
  session: Session,
  scenarios: readonly Scenario[],
  measuring: Measuring,
): Promise<Rate[] | undefined> {
  return (await takeReadings(session, scenarios, measuring))?.map(({ win }) => win);
}
