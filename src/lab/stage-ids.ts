import { foldCase } from '../content/draft.ts';
import { InputError, quote, unknownName } from '../content/problems.ts';
import type { Floor, Game } from '../game/game.ts';
import type { Recruit } from '../game/heroes/party.ts';
import { stagesTable } from '../game/tables/stage-tables.ts';
import type { Stage } from '../slingshot/campaign/tables.ts';
import { MODE } from '../slingshot/tables.ts';
import type { Subject } from './answers.ts';
import { idIn } from './party.ts';
import { slingshotStages } from './slingshot.ts';

const FLOOR_ID = /^f(\d+)$/i;
const SLINGSHOT_ID = /^f\d+-\d+$/i;

export type StageSubject = Extract<Subject, { kind: 'stage' }>;

/** The lab takes the tower's floors as stages, with ids such as `F14`. */
export function floorOf(game: Game, id: string): Floor | undefined {
  return game.stages.find(id) ? undefined : game.tower.find(Number(id.match(FLOOR_ID)?.[1]));
}

/** An id that the adventure or the tower has too is theirs. */
export function slingshotStageOf(game: Game, id: string): Stage | undefined {
  if (game.stages.find(id) || floorOf(game, id)) return undefined;
  return slingshotStages(game.engine).find((stage) => foldCase(stage.id) === foldCase(id));
}

export function stageSubject(game: Game, stage: string, party: readonly Recruit[]): StageSubject {
  return { kind: 'stage', stage, ...(slingshotStageOf(game, stage) && { mode: MODE }), party };
}

function idsOf(game: Game, entry: string): string[] {
  if (entry === 'all') return game.stages.all.map(({ id }) => id);
  if (entry === 'tower') return game.tower.all.map((_, index) => `F${index + 1}`);
  const slingshotIds = slingshotStages(game.engine).map(({ id }) => id);
  if (entry === MODE && slingshotIds.length > 0) return slingshotIds;
  const slingshotStage = slingshotStageOf(game, entry);
  if (slingshotStage) return [slingshotStage.id];
  if (SLINGSHOT_ID.test(entry) && !game.stages.find(entry) && slingshotIds.length > 0) {
    throw InputError.at('', unknownName('Slingshot stage', entry, slingshotIds));
  }
  const floor = floorOf(game, entry);
  if (floor) return [`F${floor.floor}`];
  if (FLOOR_ID.test(entry) && !game.stages.find(entry)) {
    throw InputError.at('stage', `the tower has ${game.tower.all.length} floors, got ${quote(entry)}`);
  }
  return [idIn(game, 'stages', 'stage', stagesTable.idInCell?.(entry) ?? entry)];
}

/** From ids, `all`, `tower` and `slingshot`, with commas or spaces between. */
export function stagesOf(game: Game, text: string): string[] {
  return [
    ...new Set(
      text
        .trim()
        .split(/[\s,]+/)
        .flatMap((entry) => idsOf(game, entry)),
    ),
  ];
}

/** A spreadsheet would make a date of a bare `1-5`. */
export function stageLabel(id: string): string {
  return /^\d/.test(id) ? `S${id}` : id;
}
