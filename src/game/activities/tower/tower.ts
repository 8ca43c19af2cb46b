import { ensureOpen } from '../../features.ts';
import type { Floor, Game } from '../../game.ts';
import { action, ensure } from '../../state/action.ts';
import type { Save } from '../../state/save.ts';
import { face } from '../facing.ts';

/** Nothing at the top. */
export function nextFloor(game: Game, save: Save): Floor | undefined {
  return game.tower.find(save.towerFloor + 1);
}

export const enterTower = action((game, draft) => {
  ensureOpen(game, draft, 'tower');
  const next = nextFloor(game, draft);
  ensure(next, { en: 'You stand at the top of the tower.', ko: '탑의 꼭대기에 올랐습니다.' });
  face(draft, { mode: 'tower', floor: next.floor });
});
