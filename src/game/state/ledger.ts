import type { Ledger } from './save.ts';

/**
 * Days, weeks and the patrol's ticks are numbered by the player's own clock, which may be moved at will. A ledger
 * remembers which numbers are used up, so that none pays twice.
 */
export function newLedger(): Ledger {
  return { last: 0, used: [] };
}

/** How many numbers from `from` to `to` are not used up. */
export function countUnused({ used }: Ledger, from: number, to: number): number {
  const overlaps = used.map(([start, end]) => Math.max(0, Math.min(end, to) - Math.max(start, from) + 1));
  return overlaps.reduce((left, overlap) => left - overlap, to - from + 1);
}

export const isUsed = (ledger: Ledger, number: number): boolean => countUnused(ledger, number, number) <= 0;

export function firstUnused(ledger: Ledger, from: number): number {
  const range = ledger.used.find(([start, end]) => start <= from && from <= end);
  return range ? firstUnused(ledger, range[1] + 1) : from;
}

export function markUsed(ledger: Ledger, from: number, to: number): void {
  const touches = ([start, end]: readonly number[]): boolean => start <= to + 1 && end >= from - 1;
  const ends = [from, to, ...ledger.used.filter(touches).flat()];
  ledger.used = [...ledger.used.filter((range) => !touches(range)), [Math.min(...ends), Math.max(...ends)]];
}

const MOST_RANGES = 60;

/** Keeps a ledger that is often written to short, by using up its narrowest gap. */
export function shorten(ledger: Ledger): void {
  if (ledger.used.length <= MOST_RANGES) return;
  const ranges = ledger.used.toSorted(([a], [b]) => a - b);
  const gaps = ranges.slice(1).map(([start], index) => start - ranges[index][1]);
  const narrowest = gaps.indexOf(Math.min(...gaps));
  markUsed(ledger, ranges[narrowest][1], ranges[narrowest + 1][0]);
}
