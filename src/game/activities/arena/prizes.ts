import { ensureOpen } from '../../features.ts';
import type { Game } from '../../game.ts';
import { noGains } from '../../items/carried-loot.ts';
import { award } from '../../items/prizes.ts';
import { action, addCount, countOf, ensure, pay } from '../../state/action.ts';
import type { Save } from '../../state/save.ts';

export function takeLeaguePrizes(game: Game, draft: Save): void {
  ensureOpen(game, draft, 'arena');
  const due = draft.leaguesDue.flatMap((id) => game.leagues.find((league) => league.id === id) ?? []);
  ensure(due.length > 0, { en: 'There is nothing to claim.', ko: '받을 보상이 없습니다.' });
  const gains = noGains();
  for (const league of due) award(game, draft, gains, league);
  draft.leaguesDue = draft.leaguesDue.filter((id) => !due.some((league) => league.id === id));
  for (const { league } of Object.values(draft.otherWeeks)) {
    if (league && !draft.leaguesDue.includes(league.id)) league.isClaimed = true;
  }
  draft.report = { kind: 'prize', source: 'league', gains };
}

export const claimLeagues = action(takeLeaguePrizes);

export function stockLeft(game: Game, save: Save, id: string): number {
  if (save.thisWeek.isSpent) return 0;
  return Math.max(0, (game.medalShop.find(id)?.weekly ?? 0) - countOf(save.thisWeek.bought, id));
}

export function spendMedals(game: Game, draft: Save, id: string): void {
  ensureOpen(game, draft, 'arena');
  ensure(stockLeft(game, draft, id) > 0, { en: 'Sold out until next week.', ko: '다음 주까지 품절입니다.' });
  const offer = game.medalShop.get(id);
  pay(draft, 'medals', offer.price);
  addCount(draft.thisWeek.bought, id, 1);
  const gains = noGains();
  award(game, draft, gains, offer);
  draft.report = { kind: 'prize', source: 'medals', gains };
}

export const buyWithMedals = action(spendMedals);
