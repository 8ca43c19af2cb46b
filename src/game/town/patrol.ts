import { furthestStage } from '../activities/stages/progress.ts';
import { ensureOpen } from '../features.ts';
import type { Game } from '../game.ts';
import { noGains } from '../items/carried-loot.ts';
import { award } from '../items/prizes.ts';
import { action, ensure } from '../state/action.ts';
import { ensureClock, MINUTE, type Now } from '../state/calendar.ts';
import { countUnused, markUsed } from '../state/ledger.ts';
import type { Save } from '../state/save.ts';
import { boosted } from './bonuses.ts';

const MINUTES_A_TICK = 10;
const TICKS_AN_HOUR = 60 / MINUTES_A_TICK;

/** The ticks that a collection at this time would cover. */
function ticksUpTo(game: Game, { time }: Now): [from: number, to: number] {
  const to = Math.floor(time / (MINUTES_A_TICK * MINUTE));
  return [to - game.settings.patrolHours * TICKS_AN_HOUR + 1, to];
}

/** In milliseconds. */
export function timeToNextFind({ time }: Now): number {
  const tick = MINUTES_A_TICK * MINUTE;
  return (Math.floor(time / tick) + 1) * tick - time;
}

/** It grows with the level of the furthest stage cleared. */
export function patrolYield(game: Game, save: Save, hours: number): { gold: number; exp: number } {
  const { patrolGold, patrolExp } = game.settings;
  const amount = (rate: number): number =>
    boosted(game, save, 'patrol', Math.floor(rate * furthestStage(game, save).level * hours));
  return { gold: amount(patrolGold), exp: amount(patrolExp) };
}

/** Hours gathered and not yet collected. A patrol that has just opened comes back full. */
export function patrolHours(game: Game, save: Save, now: Now): number {
  const slip = game.settings.clockSlipDays * 24 * TICKS_AN_HOUR;
  return countUnused(save.patrol, ...ticksUpTo(game, now), slip) / TICKS_AN_HOUR;
}

export const collectPatrol = action((game, draft, now: Now) => {
  ensureOpen(game, draft, 'patrol');
  ensureClock(now);
  const hours = patrolHours(game, draft, now);
  ensure(hours > 0, { en: 'The patrol has found nothing yet.', ko: '순찰대가 아직 아무것도 찾지 못했습니다.' });
  const gains = noGains();
  award(game, draft, gains, patrolYield(game, draft, hours));
  markUsed(draft.patrol, ...ticksUpTo(game, now));
  draft.report = { kind: 'prize', source: 'patrol', gains };
});
