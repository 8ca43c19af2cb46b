import type { ProgressDraft } from '../activities/activity.ts';
import { asAction } from '../activities/draft.ts';
import type { Game } from '../game.ts';
import { ensure } from '../state/action.ts';
import type { Save } from '../state/save.ts';
import type { Pass } from '../tables/entry-costs.ts';
import { capOf, heldOf, setHeld } from './costs.ts';

export const gemsFor = ({ settings }: Game, pass: Pass): number => settings[`${pass}Gems`];

export const purchasesToday = ({ today }: Save, pass: Pass): number => today.purchases?.[pass] ?? 0;

export function purchasesLeft({ settings }: Game, save: Save, pass: Pass): number {
  return save.today.isSpent ? 0 : Math.max(0, settings[`${pass}Purchases`] - purchasesToday(save, pass));
}

/** Gems fill the stamina, or buy one ticket. */
export function purchasePass({ game, save, pay }: ProgressDraft, pass: Pass): void {
  const [held, cap] = [heldOf(game, save, pass), capOf(game, pass)];
  ensure(held < cap, { en: 'You cannot hold any more.', ko: '이미 가득 찼습니다.' });
  ensure(purchasesLeft(game, save, pass) > 0, {
    en: 'No more can be bought today.',
    ko: '오늘은 더 살 수 없습니다.',
  });
  pay('gems', gemsFor(game, pass));
  save.today.purchases = { ...save.today.purchases, [pass]: purchasesToday(save, pass) + 1 };
  setHeld(game, save, pass, pass === 'stamina' ? cap : held + 1);
  if (pass === 'stamina' && save.rest) save.rest.minutes = 0;
}

export const buyPass = asAction(purchasePass);
