import { settleArenaWeeks } from '../activities/arena/standing.ts';
import { grantTickets, regainStamina } from '../entry/recovery.ts';
import type { Game } from '../game.ts';
import { action, ensure } from './action.ts';
import { firstUnused, isUsed, markUsed } from './ledger.ts';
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
export const DAYS_A_WEEK = 7;
/** Day 0 was a Thursday, and weeks start on Monday. */
const DAYS_SINCE_MONDAY = 3;

export function ensureClock({ time, offset }: Now): void {
  ensure(Math.abs(time) <= 8.64e15 && Math.abs(offset) <= 24 * 60, {
    en: 'The clock cannot be read.',
    ko: '시계를 읽을 수 없습니다.',
  });
}

/** Pages of days, and of weeks, beyond these many are remembered only as used up. */
const MOST_PAGES = 60;

export const dayOf = ({ time, offset }: Now): number => Math.floor((time + offset * MINUTE) / DAY);
const weekOfDay = (day: number): number => Math.floor((day + DAYS_SINCE_MONDAY) / DAYS_A_WEEK);

export const minuteOf = ({ time }: Now): number => Math.floor(time / MINUTE);

/** Of the save's first day. */
export const firstMinuteOf = ({ firstDay = 0 }: Save, { offset }: Now): number =>
  Math.floor((firstDay * DAY) / MINUTE - offset);

/** From 0, for Monday. */
export const weekdayOf = (day: number): number => day + DAYS_SINCE_MONDAY - DAYS_A_WEEK * weekOfDay(day);

/** Milliseconds until the local midnight that starts a day. */
export const timeUntilDay = (day: number, now: Now): number => day * DAY - now.offset * MINUTE - now.time;

/** Milliseconds until a day, and a week, in which nothing has been claimed. After a clock was moved, that may not be the next. */
export function timeToReset(save: Save, now: Now): { day: number; week: number } {
  function nextFresh(ledger: Ledger, pages: object, from: number): number {
    const number = firstUnused(ledger, from);
    return Object.hasOwn(pages, number) ? nextFresh(ledger, pages, number + 1) : number;
  }
  const today = dayOf(now);
  const { firstDay = today } = save;
  const day = nextFresh(save.days, save.otherDays, Math.max(firstDay, today + 1));
  const week = nextFresh(save.weeks, save.otherWeeks, Math.max(weekOfDay(firstDay), weekOfDay(today) + 1));
  return { day: timeUntilDay(day, now), week: timeUntilDay(week * DAYS_A_WEEK - DAYS_SINCE_MONDAY, now) };
}

export const newDay = (): Save['today'] => ({ rivalsBeaten: [], slices: {} });

export const newWeek = (): Save['thisWeek'] => ({
  arenaPoints: 0,
  bought: {},
  slices: {},
});

/** The pages of the days, or of the weeks. */
interface Book<Page> {
  readonly ledger: Ledger;
  readonly present: Page;
  readonly others: Record<string, Page>;
  readonly first: number;
  blank(): Page;
}

/** Puts the present page away if anything was claimed on it, and returns the page of `number`, as it was left. */
function turnTo<Page extends { isSpent?: true }>(number: number, book: Book<Page>): Page {
  const { ledger, present, others, first, blank } = book;
  const isBlank = JSON.stringify(present) === JSON.stringify(blank());
  // A migrated save counts its present page as used, blank or not.
  if (!present.isSpent && (!isBlank || isUsed(ledger, ledger.last))) others[ledger.last] = present;
  const isSpent = number < first || isUsed(ledger, number);
  const page = others[number] ?? { ...blank(), ...(isSpent && { isSpent }) };
  delete others[number];
  ledger.last = number;

  const nearestFirst = Object.keys(others)
    .map(Number)
    .sort((a, b) => Math.abs(a - number) - Math.abs(b - number));
  for (const far of nearestFirst.slice(MOST_PAGES)) {
    markUsed(ledger, far, far);
    delete others[far];
  }
  return page;
}

function turnPages(game: Game, draft: Save, day: number): void {
  const week = weekOfDay(day);
  draft.firstDay ??= day;
  const { days, weeks, firstDay } = draft;
  if (day !== days.last) {
    draft.today = turnTo(day, {
      ledger: days,
      present: draft.today,
      others: draft.otherDays,
      first: firstDay,
      blank: newDay,
    });
    grantTickets(game, draft);
  }
  if (week !== weeks.last) {
    const first = weekOfDay(firstDay);
    draft.thisWeek = turnTo(week, {
      ledger: weeks,
      present: draft.thisWeek,
      others: draft.otherWeeks,
      first,
      blank: newWeek,
    });
    settleArenaWeeks(game, draft);
  }
}

/** Turns to the day and the week that the clock shows. It waits while a fight outside the field is under way. */
export const passTime = action((game, draft, now: Now) => {
  ensureClock(now);
  const activity = draft.fight && game.activities.get(draft.fight.activity)?.definition;
  if (activity?.isWeekly && !draft.steering && weekOfDay(dayOf(now)) !== draft.weeks.last) delete draft.fight;
  if (!draft.fight || !activity || activity.isInField) turnPages(game, draft, dayOf(now));
  regainStamina(game, draft, minuteOf(now), firstMinuteOf(draft, now));
});
