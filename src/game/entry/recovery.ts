import type { Game } from '../game.ts';
import { countUnused, markUsed, shorten } from '../state/ledger.ts';
import type { Save } from '../state/save.ts';
import { capOf, heldOf, setHeld } from './costs.ts';

/** How many minutes that have not paid before it takes to fill the stamina. */
export function minutesToFull(game: Game, save: Save): number {
  const { staminaCap, staminaMinutes } = game.settings;
  const rested = Math.min(save.rest?.minutes ?? 0, staminaMinutes - 1);
  return Math.max(0, (staminaCap - heldOf(game, save, 'stamina')) * staminaMinutes - rested);
}

/** Each minute of the clock pays once, and only those that are needed are used up. */
export function regainStamina(game: Game, draft: Save, minute: number, firstMinute: number): void {
  const { staminaCap, staminaMinutes } = game.settings;
  if (staminaCap === 0) return;
  draft.rest ??= { minutes: 0, ledger: { last: minute, used: [] } };
  const { ledger } = draft.rest;
  const needed = minutesToFull(game, draft);
  const from = Math.max(ledger.last + 1, minute - needed + 1, firstMinute);
  ledger.last = minute;
  if (from > minute) return;
  const left = needed - countUnused(ledger, from, minute);
  const missing = Math.ceil(left / staminaMinutes);
  setHeld(game, draft, 'stamina', staminaCap - missing);
  draft.rest.minutes = missing * staminaMinutes - left;
  markUsed(ledger, from, minute);
  shorten(ledger);
}

/** For a day that has just been turned to. One that finds the tickets full is not used up. */
export function grantTickets(game: Game, draft: Save): void {
  const held = heldOf(game, draft, 'tickets');
  if (held === capOf(game, 'tickets') || draft.today.isSpent || draft.today.gaveTickets) return;
  draft.today.gaveTickets = true;
  setHeld(game, draft, 'tickets', held + game.settings.ticketsDaily);
}
