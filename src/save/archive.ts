import * as z from 'zod/mini';
import type { Storage } from './storage.ts';

const EARLIER_KEY = 'earlier';
const SET_ASIDE_KEY = 'set-aside';

export const SNAPSHOT_GAP_MS = 5 * 60_000;
const DAY_MS = 24 * 60 * 60_000;
const RECENT_SNAPSHOTS = 3;
const EARLIER_DAYS = 3;
const REPLACED_SAVES = 5;

const copySchema = z.object({
  /** `unstored` is progress that storage had refused when another save took its place. */
  occasion: z.enum(['timed', 'import', 'restore', 'restart', 'unstored', 'unreadable']),
  /** In milliseconds since 1970. */
  at: z.number(),
  text: z.string(),
});

/** A save that is not the one in play. */
export type Copy = z.infer<typeof copySchema>;

function copiesIn(stored: unknown): Copy[] {
  return Array.isArray(stored) ? stored.filter((copy) => copySchema.safeParse(copy).success) : [];
}

/** Timed copies and replaced saves are counted apart, so that playing on never pushes out a replaced save. */
function thinned(copies: Copy[]): Copy[] {
  const dayOf = (copy: Copy): number => Math.floor(copy.at / DAY_MS);
  const timed = copies.filter(({ occasion }) => occasion === 'timed');
  const lastOfTheirDay = timed
    .filter((copy, index) => index >= RECENT_SNAPSHOTS && dayOf(copy) !== dayOf(timed[index - 1]))
    .slice(0, EARLIER_DAYS);
  const replaced = copies.filter(({ occasion }) => occasion !== 'timed').slice(0, REPLACED_SAVES);
  const kept = new Set([...timed.slice(0, RECENT_SNAPSHOTS), ...lastOfTheirDay, ...replaced]);
  return copies.filter((copy) => kept.has(copy));
}

function withCopy(copies: Copy[], copy: Copy): Copy[] {
  const lastTimed = copies.find(({ occasion }) => occasion === 'timed');
  if (copy.occasion === 'timed' && lastTimed) {
    // The distance is taken both ways, because clocks are sometimes set back.
    if (lastTimed.text === copy.text || Math.abs(copy.at - lastTimed.at) < SNAPSHOT_GAP_MS) return copies;
  }
  const others = copy.occasion === 'timed' ? copies : copies.filter(({ text }) => text !== copy.text);
  return [copy, ...others];
}

/** Unreadable saves go under a key of their own, from which nothing is ever dropped. */
export function keepCopy(storage: Storage, copy: Copy): Promise<void> {
  if (copy.occasion === 'unreadable') {
    return storage.update(SET_ASIDE_KEY, (stored) => withCopy(copiesIn(stored), copy));
  }
  return storage.update(EARLIER_KEY, (stored) => thinned(withCopy(copiesIn(stored), copy)));
}

/** Newest first, and then those that were set aside. */
export async function listCopies(storage: Storage): Promise<Copy[]> {
  const lists = await Promise.all([storage.get(EARLIER_KEY), storage.get(SET_ASIDE_KEY)]);
  return lists.flatMap(copiesIn);
}
