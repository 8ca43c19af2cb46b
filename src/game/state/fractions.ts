import { addCount, countOf } from './action.ts';
import type { Save } from './save.ts';

/** The whole part of so many hundredths, with those that were left over from earlier amounts of the same kind. */
export function wholeOf({ fractions }: Save, kind: string, hundredths: number): number {
  return Math.floor((hundredths + countOf(fractions, kind)) / 100);
}

/** Returns `wholeOf`, and keeps what is left over, so that a small percent of many small amounts still adds up. */
export function takeWhole(draft: Save, kind: string, hundredths: number): number {
  const whole = wholeOf(draft, kind, hundredths);
  const before = countOf(draft.fractions, kind);
  addCount(draft.fractions, kind, ((hundredths + before) % 100) - before);
  return whole;
}
