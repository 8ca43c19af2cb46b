import { ensureInTown } from './activities/stages/field.ts';
import { isCleared } from './activities/stages/progress.ts';
import type { Game } from './game.ts';
import { ensure } from './state/action.ts';
import type { Save } from './state/save.ts';
import type { FEATURES } from './tables/collection-tables.ts';

export type Feature = (typeof FEATURES)[number];

export function isOpen(game: Game, save: Save, feature: Feature): boolean {
  return save.featuresKept.includes(feature) || isCleared(save, game.stages.get(game.features.get(feature).after));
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
