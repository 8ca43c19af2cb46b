import type { Ledger } from './save.ts';

/**
 * Days, weeks and the patrol's ticks are numbered by the player's own clock, which may be moved at will. A ledger
 * remembers which numbers were used, so that none pays twice, and so that a jump into the future uses up only the
 * numbers that it visited.
 */
export function newLedger(): Ledger {
  return { last: 0, used: [] };
}

/**
 * How many numbers from `from` to `to` were never used. While the clock is up to `slip` behind the last use there are
 * none: it will catch up. Further behind, it is the last use that was wrong, and waiting for it would lock the player out.
 */
export function countUnused({ last, used }: Ledger, from: number, to: number, slip: number): number {
  if (used.length > 0 && to <= last && last - to <= slip) return 0;
  const overlaps = used.map(([start, end]) => Math.max(0, Math.min(end, to) - Math.max(start, from) + 1));
  return overlaps.reduce((left, overlap) => left - overlap, to - from + 1);
}

export function firstUnused(ledger: Ledger, from: number, slip: number): number {
  let number = from;
  while (countUnused(ledger, number, number, slip) === 0) {
    const range = ledger.used.find(([start, end]) => start <= number && number <= end);
    number = (range?.[1] ?? ledger.last) + 1;
  }
  return number;
}

export function markUsed(ledger: Ledger, from: number, to: number): void {
  const touches = ([start, end]: readonly number[]): boolean => start <= to + 1 && end >= from - 1;
  const ends = [from, to, ...ledger.used.filter(touches).flat()];
  ledger.used = [...ledger.used.filter((range) => !touches(range)), [Math.min(...ends), Math.max(...ends)]];
  ledger.last = to;
}
