import type { Simulator } from '../../combat/simulator.ts';
import type { Course } from './course.ts';

export const MEASURES = ['dealt', 'taken', 'healed', 'turns', 'turnsLost', 'firstFall'] as const;
export type Measure = (typeof MEASURES)[number];

/** How often one thing happened to one unit for one cause, and how much it came to. */
export interface AccountLine {
  readonly measure: Measure;
  /** A position in `Trials.units`. The two after its last stand for the heroes' summons and the enemies'. */
  readonly unit: number;
  /** Such as `skills:cleave`. It is empty for the turn's own attack. */
  readonly cause: string;
  /** From 0, for a first fall. It is 0 in all other lines. */
  readonly wave: number;
  readonly times: number;
  readonly amount: number;
}

/** What the logs of some runs add up to. The lines are sorted, so accounts merge alike in any order. */
export interface Account {
  readonly runs: number;
  readonly lines: readonly AccountLine[];
}

/** Reads the logs of one block of runs. */
export interface Accountant {
  read(numbers: readonly number[], run: number, wave: number, heroSlots: Uint8Array): void;
  close(): Account;
}

/** It is handed to the engine by whoever wants accounts, so that the game's page need not load what makes them. */
export interface Explainer {
  /** The runs before this one keep their logs, which is slower. */
  readonly runs: number;
  createAccountant(simulator: Simulator, course: Course, runs: number): Accountant;
}

export function byPlace(a: AccountLine, b: AccountLine): number {
  const byCause = a.cause < b.cause ? -1 : Number(a.cause > b.cause);
  return MEASURES.indexOf(a.measure) - MEASURES.indexOf(b.measure) || a.unit - b.unit || a.wave - b.wave || byCause;
}

export function mergeAccounts(a: Account | undefined, b: Account | undefined): Account | undefined {
  if (!a || !b) return a ?? b;
  const lines: AccountLine[] = [];
  for (const line of [...a.lines, ...b.lines].sort(byPlace)) {
    const last = lines.at(-1);
    if (!last || byPlace(last, line) !== 0) lines.push(line);
    else lines[lines.length - 1] = { ...last, times: last.times + line.times, amount: last.amount + line.amount };
  }
  return { runs: a.runs + b.runs, lines };
}
