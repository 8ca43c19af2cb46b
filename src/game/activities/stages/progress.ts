import type { Game, Rank, Region, Stage } from '../../game.ts';
import { countOf } from '../../state/action.ts';
import type { Save } from '../../state/save.ts';

/** The bits of a stage's mask of stars. */
export const STARS = { won: 1, nobodyFell: 2, inTime: 4 } as const;

export function countStars(mask: number): number {
  return Object.values(STARS).filter((star) => mask & star).length;
}

export function starsOf(save: Save, stage: Stage): number {
  return countOf(save.stars, stage.id);
}

export function isCleared(save: Save, stage: Stage): boolean {
  return (starsOf(save, stage) & STARS.won) !== 0;
}

/** The first stage that is not cleared. There is none at the end of the game. */
export function nextStage(game: Game, save: Save): Stage | undefined {
  return game.stages.all.find((stage) => !isCleared(save, stage));
}

/** The last one cleared, or the first if there is none. */
export function furthestStage(game: Game, save: Save): Stage {
  return game.stages.all.findLast((stage) => isCleared(save, stage)) ?? game.stages.all[0];
}

/** A stage that was cleared stays open, even if a new one is put before it. */
export function isUnlocked(game: Game, save: Save, stage: Stage): boolean {
  return isCleared(save, stage) || stage === nextStage(game, save);
}

export function openRegions(game: Game, save: Save): Region[] {
  const open = game.stages.all.filter((stage) => isUnlocked(game, save, stage));
  return game.regions.all.filter(({ id }) => open.some(({ region }) => region === id));
}

export function totalStars(save: Save): number {
  return Object.values(save.stars).reduce((sum, mask) => sum + countStars(mask), 0);
}

export function rankOf(game: Game, save: Save): Rank {
  const stars = totalStars(save);
  return game.ranks.findLast((rank) => rank.stars <= stars) ?? game.ranks[0];
}

/** The rank that was reached and the region that was opened since a stage had only `starsBefore`. */
export function milestonesOf(
  game: Game,
  save: Save,
  stage: Stage,
  starsBefore: number,
): { rank?: Rank; region?: Region } {
  const before = { ...save, stars: { ...save.stars, [stage.id]: starsBefore } };
  const rank = rankOf(game, save);
  const wereOpen = openRegions(game, before);
  return {
    rank: rank === rankOf(game, before) ? undefined : rank,
    region: openRegions(game, save).find((region) => !wereOpen.includes(region)),
  };
}
