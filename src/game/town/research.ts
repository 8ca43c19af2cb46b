import { ensureOpen } from '../features.ts';
import type { Game, Research } from '../game.ts';
import { action, addCount, countOf, ensure, pay } from '../state/action.ts';
import type { Save } from '../state/save.ts';

/** The price of its next level. Nothing at the last. */
export function researchGold(save: Save, { id, levels, gold }: Research): number | undefined {
  const next = countOf(save.research, id) + 1;
  return next <= levels ? gold * next : undefined;
}

export function unmetNeeds(game: Game, save: Save, { needs }: Research): Research[] {
  return needs.map(game.research.get).filter((need) => researchGold(save, need) !== undefined);
}

export const study = action((game, draft, id: string) => {
  ensureOpen(game, draft, 'research');
  const research = game.research.find(id);
  const gold = research && researchGold(draft, research);
  ensure(research && gold !== undefined, { en: 'There is no more to learn there.', ko: '더 연구할 것이 없습니다.' });
  ensure(unmetNeeds(game, draft, research).length === 0, {
    en: 'Finish the research before it first.',
    ko: '선행 연구를 먼저 끝내세요.',
  });
  pay(draft, 'gold', gold);
  draft.researchGold += gold;
  addCount(draft.research, id, 1);
});

/** Gives back exactly what was paid, whatever the prices are today. */
export const resetResearch = action((game, draft) => {
  ensureOpen(game, draft, 'research');
  draft.gold += draft.researchGold;
  draft.researchGold = 0;
  draft.research = {};
});
