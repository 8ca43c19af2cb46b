import { action, ensure } from './action.ts';
import { closeArenaWeek } from './challenges/arena.ts';
import type { Game } from './game.ts';
import { countUnused, markUsed } from './ledger.ts';
import type { Ledger, Save } from './save.ts';

/** The player's clock. The rules never read one themselves. */
export interface Now {
  /** Milliseconds since 1970, in UTC. */
  readonly time: number;
  /** Minutes that local time is ahead of UTC. */
  readonly offset: number;
}

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
const DAYS_A_WEEK = 7;
/** Day 0 was a Thursday, and weeks start on Monday. */
const DAYS_SINCE_MONDAY = 3;

export function ensureClock({ time, offset }: Now): void {
  ensure(Math.abs(time) <= 8.64e15 && Math.abs(offset) <= 24 * 60, {
    en: 'The clock cannot be read.',
    ko: '시계를 읽을 수 없습니다.',
  });
}

const dayOf = ({ time, offset }: Now): number => Math.floor((time + offset * MINUTE) / DAY);
const weekOf = (now: Now): number => Math.floor((dayOf(now) + DAYS_SINCE_MONDAY) / DAYS_A_WEEK);

/** Milliseconds until the next local midnight, and until the one that starts a week. */
export function timeToReset(now: Now): { day: number; week: number } {
  const until = (day: number): number => day * DAY - now.offset * MINUTE - now.time;
  return { day: until(dayOf(now) + 1), week: until((weekOf(now) + 1) * DAYS_A_WEEK - DAYS_SINCE_MONDAY) };
}

export const newDay = (): Save['today'] => ({ dungeonWins: {}, rivalsBeaten: [] });

export const newWeek = (): Save['thisWeek'] => ({
  arenaPoints: 0,
  bought: {},
  raidTries: 0,
  raidDamage: 0,
  raidPercent: 0,
});

function opens(ledger: Ledger, number: number, slip: number): boolean {
  if (countUnused(ledger, number, number, slip) === 0) return false;
  markUsed(ledger, number, number);
  return true;
}

function turnPages(game: Game, draft: Save, now: Now): void {
  const { clockSlipDays } = game.settings;
  if (opens(draft.days, dayOf(now), clockSlipDays)) draft.today = newDay();
  if (opens(draft.weeks, weekOf(now), Math.ceil(clockSlipDays / DAYS_A_WEEK))) {
    closeArenaWeek(game, draft);
    draft.thisWeek = newWeek();
  }
}

/** Starts a new day or week if the clock shows one that was never started. It waits while a challenge is under way. */
export const passTime = action((game, draft, now: Now) => {
  ensureClock(now);
  if (draft.fight?.kind !== 'challenge') turnPages(game, draft, now);
});
