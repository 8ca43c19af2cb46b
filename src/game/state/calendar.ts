import { closeArenaWeek } from '../activities/arena/arena.ts';
import type { Game } from '../game.ts';
import { action, ensure } from './action.ts';
import { countUnused, firstUnused, markUsed } from './ledger.ts';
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

const slipWeeks = (game: Game): number => Math.ceil(game.settings.clockSlipDays / DAYS_A_WEEK);

/** Milliseconds until the local midnight that starts a day, and a week. After a clock was set back, that is not the next one. */
export function timeToReset(game: Game, save: Save, now: Now): { day: number; week: number } {
  const day = firstUnused(save.days, dayOf(now) + 1, game.settings.clockSlipDays);
  const week = firstUnused(save.weeks, weekOf(now) + 1, slipWeeks(game));
  const until = (midnight: number): number => midnight * DAY - now.offset * MINUTE - now.time;
  return { day: until(day), week: until(week * DAYS_A_WEEK - DAYS_SINCE_MONDAY) };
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
  if (opens(draft.days, dayOf(now), game.settings.clockSlipDays)) draft.today = newDay();
  if (opens(draft.weeks, weekOf(now), slipWeeks(game))) {
    closeArenaWeek(game, draft);
    draft.thisWeek = newWeek();
  }
}

/** Starts a new day or week if the clock shows one that was never started. It waits while a challenge is under way. */
export const passTime = action((game, draft, now: Now) => {
  ensureClock(now);
  if (draft.fight?.kind !== 'challenge') turnPages(game, draft, now);
});
