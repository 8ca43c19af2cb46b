import { furthestStage, isCleared, nextStage } from './activities/stages/progress.ts';
import { stageOfFight } from './activities/stages/stages.ts';
import type { Game, Line, Stage } from './game.ts';
import { action } from './state/action.ts';
import type { Save } from './state/save.ts';

export interface Scene {
  /** What `hintsSeen` remembers it by. */
  readonly key: string;
  readonly stage: Stage;
  readonly when: Line['when'];
  readonly lines: readonly Line[];
}

export function sceneOf(game: Game, stage: Stage, when: Line['when']): Scene {
  const lines = game.lines.filter((line) => line.stage === stage.id && line.when === when);
  return { key: `scene:${stage.id}:${when}`, stage, when, lines };
}

function scenesOfNow(game: Game, save: Save): Scene[] {
  const { fight, place } = save;
  const next = nextStage(game, save);
  if (fight) {
    const isFinale = next !== undefined && stageOfFight(game, fight) === next && fight.wave === next.waves.length - 1;
    return isFinale ? [sceneOf(game, next, 'boss')] : [];
  }
  const last = furthestStage(game, save);
  return [
    ...(isCleared(save, last) ? [sceneOf(game, last, 'cleared')] : []),
    ...(next?.region === place.region ? [sceneOf(game, next, 'opening')] : []),
  ];
}

/** The scene that belongs to this point of the story, unless it has been seen or a result waits to be read. */
export function sceneDue(game: Game, save: Save): Scene | undefined {
  if (save.steering || save.report?.kind === 'battle') return undefined;
  return scenesOfNow(game, save).find(({ key, lines }) => lines.length > 0 && !save.hintsSeen.includes(key));
}

/** Makes the scene after the furthest stage due again. */
export const replayLastScene = action((game, draft) => {
  const { key } = sceneOf(game, furthestStage(game, draft), 'cleared');
  draft.hintsSeen = draft.hintsSeen.filter((seen) => seen !== key);
});
