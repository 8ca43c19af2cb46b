/** Stamina and tickets. The save counts what is missing from each cap, so one that has never paid any is full. */

import type { Game } from '../game.ts';
import { ensure } from '../state/action.ts';
import type { Save } from '../state/save.ts';
import { PASSES, type Pass } from '../tables/entry-costs.ts';

const LACKS = {
  stamina: { en: 'Not enough stamina.', ko: '행동력이 부족합니다.' },
  tickets: { en: 'Not enough tickets.', ko: '입장권이 부족합니다.' },
};

export const capOf = ({ settings }: Game, pass: Pass): number => settings[`${pass}Cap`];

export const heldOf = (game: Game, save: Save, pass: Pass): number =>
  Math.max(0, capOf(game, pass) - (save.spent?.[pass] ?? 0));

export function setHeld(game: Game, draft: Save, pass: Pass, held: number): void {
  draft.spent = { ...draft.spent, [pass]: Math.max(0, capOf(game, pass) - held) };
}

/** Of one fight, whatever its number of waves. */
export function costOf(game: Game, activity: string, pass: Pass): number {
  return capOf(game, pass) > 0 ? (game.entryCosts.find(activity)?.[pass] ?? 0) : 0;
}

/** What the player has too little of for one fight. */
export function passLacking(game: Game, save: Save, activity: string): Pass | undefined {
  return PASSES.find((pass) => heldOf(game, save, pass) < costOf(game, activity, pass));
}

/** Also asked before the party lines up, so that the player does not do that for nothing. */
export function ensureEntry(game: Game, save: Save, activity: string): void {
  const lacking = passLacking(game, save, activity);
  ensure(!lacking, LACKS[lacking ?? 'stamina']);
}

export function payEntry(game: Game, draft: Save, activity: string): void {
  ensureEntry(game, draft, activity);
  for (const pass of PASSES) {
    const cost = costOf(game, activity, pass);
    if (cost > 0) setHeld(game, draft, pass, heldOf(game, draft, pass) - cost);
  }
}
