import { ensureOpen } from '../features.ts';
import type { Game } from '../game.ts';
import { action, addCount, countOf, ensure, pay } from '../state/action.ts';
import type { Save } from '../state/save.ts';

/** The price of a class's next level. Nothing at the last. */
export function trainingGold(game: Game, save: Save, heroClass: string): number | undefined {
  const next = countOf(save.training, heroClass) + 1;
  return next <= game.settings.trainingLevels ? game.settings.trainingGold * next ** 2 : undefined;
}

/** Raises the stats of every hero of a class, present and future. */
export const trainClass = action((game, draft, heroClass: string) => {
  ensureOpen(game, draft, 'training');
  const gold = trainingGold(game, draft, heroClass);
  ensure(game.classes.find(heroClass) && gold !== undefined, {
    en: 'That class cannot be trained further.',
    ko: '더 훈련할 수 없는 직업입니다.',
  });
  pay(draft, 'gold', gold);
  addCount(draft.training, heroClass, 1);
});
