import type { FEATURES } from '../mods/long-game/collection-tables.ts';
import { ensure } from './action.ts';
import { ensureInTown } from './field.ts';
import type { Game } from './game.ts';
import { isCleared } from './progress.ts';
import type { Save } from './save.ts';

export type Feature = (typeof FEATURES)[number];

export function isOpen(game: Game, save: Save, feature: Feature): boolean {
  return isCleared(save, game.stages.get(game.features.get(feature).after));
}

/** Every feature lives in a town. */
export function ensureOpen(game: Game, save: Save, feature: Feature): void {
  ensureInTown(game, save);
  const { after } = game.features.get(feature);
  ensure(isOpen(game, save, feature), {
    en: `This opens after stage ${after}.`,
    ko: `${after} 스테이지를 깨면 열립니다.`,
  });
}
