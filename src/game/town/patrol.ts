import { furthestStage } from '../activities/stages/progress.ts';
import { ensureOpen } from '../features.ts';
import type { Game } from '../game.ts';
import { noGains } from '../items/carried-loot.ts';
import { award } from '../items/prizes.ts';
import { action, ensure } from '../state/action.ts';
import { dayOf, ensureClock, MINUTE, type Now, timeUntilDay } from '../state/calendar.ts';
import { takeWhole, wholeOf } from '../state/fractions.ts';
import { countUnused, firstUnused, markUsed } from '../state/ledger.ts';
import type { Save } from '../state/save.ts';
import { percentWith } from './bonuses.ts';

const MINUTES_A_TICK = 10;
const TICKS_AN_HOUR = 60 / MINUTES_A_TICK;

/** The ticks that a collection at this time would cover. */
function ticksUpTo(game: Game, { time }: Now): [from: number, to: number] {
  const to = Math.floor(time / (MINUTES_A_TICK * MINUTE));
  return [to - game.settings.patrolHours * TICKS_AN_HOUR + 1, to];
}

const isBeforeFirstDay = ({ firstDay }: Save, now: Now): boolean => firstDay !== undefined && dayOf(now) < firstDay;

/** In milliseconds. Ticks that were collected under a clock set ahead bring nothing again. */
export function timeToNextFind(save: Save, now: Now): number {
  if (isBeforeFirstDay(save, now)) return timeUntilDay(save.firstDay ?? 0, now);
  const tick = MINUTES_A_TICK * MINUTE;
  return firstUnused(save.patrol, Math.floor(now.time / tick) + 1) * tick - now.time;
}

/** In hundredths. It grows with the level of the furthest stage cleared. */
function hundredthsFound(game: Game, save: Save, what: 'gold' | 'exp', hours: number): number {
  const rate = what === 'gold' ? game.settings.patrolGold : game.settings.patrolExp;
  const ticks = Math.round(hours * TICKS_AN_HOUR);
  return Math.floor(
    (rate * furthestStage(game, save).level * ticks * percentWith(game, save, 'patrol')) / TICKS_AN_HOUR,
  );
}

/** What collecting after this long would pay. */
export function patrolYield(game: Game, save: Save, hours: number): { gold: number; exp: number } {
  const amount = (what: 'gold' | 'exp'): number =>
    wholeOf(save, `patrol ${what}`, hundredthsFound(game, save, what, hours));
  return { gold: amount('gold'), exp: amount('exp') };
}

/** Hours gathered and not yet collected. A patrol that has just opened comes back full. */
export function patrolHours(game: Game, save: Save, now: Now): number {
  return isBeforeFirstDay(save, now) ? 0 : countUnused(save.patrol, ...ticksUpTo(game, now)) / TICKS_AN_HOUR;
}

export const collectPatrol = action((game, draft, now: Now) => {
  ensureOpen(game, draft, 'patrol');
  ensureClock(now);
  const hours = patrolHours(game, draft, now);
  ensure(hours > 0, { en: 'The patrol has found nothing yet.', ko: '순찰대가 아직 아무것도 찾지 못했습니다.' });
  const gains = noGains();
  const take = (what: 'gold' | 'exp'): number =>
    takeWhole(draft, `patrol ${what}`, hundredthsFound(game, draft, what, hours));
  award(game, draft, gains, { gold: take('gold'), exp: take('exp') });
  markUsed(draft.patrol, ...ticksUpTo(game, now));
  draft.report = { kind: 'prize', source: 'patrol', gains };
});
