import { ensureInTown } from './activities/stages/field.ts';
import { isCleared } from './activities/stages/progress.ts';
import type { Game } from './game.ts';
import { ensure } from './state/action.ts';
import type { Save } from './state/save.ts';

export function isOpen(game: Game, save: Save, id: string): boolean {
  const feature = game.features.find(id);
  if (!feature) return false;
  return (
    feature.after === undefined || save.featuresKept.includes(id) || isCleared(save, game.stages.get(feature.after))
  );
}

export function ensureUnlocked(game: Game, save: Save, id: string): void {
  const after = game.features.find(id)?.after;
  ensure(game.features.find(id), { en: 'This game does not have that.', ko: '이 게임에는 없는 기능입니다.' });
  ensure(isOpen(game, save, id), {
    en: `This opens after stage ${after}.`,
    ko: `${after} 스테이지를 깨면 열립니다.`,
  });
}

/** For a feature that lives in a town. */
export function ensureOpen(game: Game, save: Save, id: string): void {
  ensureInTown(game, save);
  ensureUnlocked(game, save, id);
}
