import { ensureOpen } from '../features.ts';
import type { Game } from '../game.ts';
import { enlist, rollHeroKind } from '../heroes/heroes.ts';
import { noGains } from '../items/carried-loot.ts';
import { action, ensure, ensureCount, pay } from '../state/action.ts';
import { rollByWeight } from '../state/luck.ts';

const MOST_SUMMONS_AT_ONCE = 100;

/** The grades that a summon can give. `weight` is its chance in percent. */
export function summonOdds(game: Game): { grade: number; weight: number }[] {
  const possible = game.grades.all.filter(({ summonWeight }) => summonWeight > 0);
  const total = possible.reduce((sum, { summonWeight }) => sum + summonWeight, 0);
  return possible
    .map(({ id, summonWeight }) => ({ grade: id, weight: (100 * summonWeight) / total }))
    .sort((a, b) => a.grade - b.grade);
}

export const summon = action((game, draft, count: number) => {
  ensureOpen(game, draft, 'summon');
  ensureCount(count, MOST_SUMMONS_AT_ONCE);
  const odds = summonOdds(game);
  ensure(odds.length > 0, { en: 'Nobody answers the call.', ko: '소환에 응하는 영웅이 없습니다.' });
  pay(draft, 'gems', count * game.settings.summonGems);
  const heroes = Array.from({ length: count }, () =>
    enlist(draft, rollHeroKind(game, draft, rollByWeight(draft, odds).grade)),
  );
  draft.report = { kind: 'prize', source: 'summon', gains: { ...noGains(), heroes } };
});
