import type { Game, Stage } from '../../game.ts';
import { action, ensure } from '../../state/action.ts';
import type { Save } from '../../state/save.ts';
import type { Point } from '../../tables/field-tables.ts';
import { ensureInTown } from './field.ts';
import { isInTown, pathTo, reveal, riskOfPath } from './map.ts';
import { isCleared, isUnlocked } from './progress.ts';

export function hasReached(game: Game, save: Save, stage: Stage): boolean {
  return isCleared(save, stage) || (isUnlocked(game, save, stage) && save.sitesReached.includes(stage.id));
}

/** From a town to the site of any stage that the party has reached, with no encounter on the way. */
export const rideTo = action((game, draft, stageId: string) => {
  ensureInTown(game, draft);
  const stage = game.stages.find(stageId);
  ensure(stage && hasReached(game, draft, stage), {
    en: 'The coach goes only where the party has been.',
    ko: '마차는 가 본 곳으로만 갑니다.',
  });
  delete draft.report;
  draft.place = { region: stage.region, x: stage.x, y: stage.y };
  reveal(game, draft);
});

export interface Way {
  /** The site to ride to first. */
  readonly ride?: Stage;
  readonly steps: readonly Point[];
  /** The chance, from 0 to 1, of at least one encounter. */
  readonly risk: number;
}

/** The safest way to a stage of this region. From a town, it may start with a ride. */
export function wayTo(game: Game, save: Save, goal: Stage): Way | undefined {
  const { region } = save.place;
  const sites = game.stages.all.filter((stage) => stage.region === region && hasReached(game, save, stage));
  const ways = [undefined, ...(isInTown(game, save) ? sites : [])].flatMap((ride) => {
    const steps = pathTo(game, ride ? { ...save, place: ride } : save, goal);
    return steps ? { ride, steps, risk: riskOfPath(game, region, steps) } : [];
  });
  return ways.sort((a, b) => a.risk - b.risk || a.steps.length - b.steps.length)[0];
}
