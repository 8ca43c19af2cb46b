import type { Game } from '../game.ts';
import { firstMinuteOf, MINUTE, minuteOf, type Now } from '../state/calendar.ts';
import { firstUnused } from '../state/ledger.ts';
import type { Save } from '../state/save.ts';
import { heldOf } from './costs.ts';
import { minutesToFull } from './recovery.ts';

/** Milliseconds until the stamina reaches `amount`. Minutes that have paid under a clock set ahead bring nothing again. */
export function timeToStamina(game: Game, save: Save, now: Now, amount: number): number {
  const { staminaCap, staminaMinutes } = game.settings;
  if (heldOf(game, save, 'stamina') >= amount) return 0;
  const ledger = save.rest?.ledger ?? { last: 0, used: [] };
  let minute = Math.max(minuteOf(now), firstMinuteOf(save, now) - 1);
  let needed = minutesToFull(game, save) - (staminaCap - amount) * staminaMinutes;
  while (needed > 0) {
    const from = firstUnused(ledger, minute + 1);
    const nextUsed = Math.min(...ledger.used.map(([first]) => first).filter((first) => first > from));
    const taken = Math.min(needed, nextUsed - from);
    needed -= taken;
    minute = from + taken - 1;
  }
  return minute * MINUTE - now.time;
}
