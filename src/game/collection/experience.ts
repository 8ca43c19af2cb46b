import type { Game } from '../game.ts';
import { expToLeave, grow, levelCap } from '../heroes/heroes.ts';
import { heroIn } from '../heroes/party.ts';
import { noGains } from '../items/carried-loot.ts';
import { action, ensure, ensureFree } from '../state/action.ts';
import type { Hero } from '../state/save.ts';

/** What a hero lacks of a level, or of the cap if that is lower. */
export function expToReach(game: Game, { level, exp, grade }: Hero, goal = Number.POSITIVE_INFINITY): number {
  let needed = -exp;
  for (let each = level; each < Math.min(goal, levelCap(game, grade)); each++) needed += expToLeave(game, each);
  return Math.max(0, needed);
}

/** Raises each hero in turn to `goal` or to the cap, for as long as the pool lasts. */
export const spendExp = action((game, draft, heroIds: readonly string[], goal?: number) => {
  ensureFree(draft);
  ensure(draft.expPool > 0, { en: 'The experience pool is empty.', ko: '모아 둔 경험치가 없습니다.' });
  const gains = noGains();
  for (const id of heroIds) {
    const exp = Math.min(draft.expPool, expToReach(game, heroIn(game, draft, id), goal));
    if (exp === 0) continue;
    draft.expPool -= exp;
    grow(game, draft, gains, id, exp);
  }
  ensure(Object.keys(gains.growth).length > 0, { en: 'Already at that level.', ko: '이미 그 레벨입니다.' });
  if (gains.mastered.length > 0) draft.report = { kind: 'prize', source: 'mastery', gains };
});
