import { InputError, quote } from '../content/problems.ts';
import type { Floor, Game } from '../game/game.ts';
import { stagesTable } from '../game/tables/stage-tables.ts';
import { idIn } from './party.ts';

const FLOOR_ID = /^f(\d+)$/i;

/** The lab takes the tower's floors as stages, with ids such as `F14`. */
export function floorOf(game: Game, id: string): Floor | undefined {
  return game.stages.find(id) ? undefined : game.tower.find(Number(id.match(FLOOR_ID)?.[1]));
}

function idsOf(game: Game, entry: string): string[] {
  if (entry === 'all') return game.stages.all.map(({ id }) => id);
  if (entry === 'tower') return game.tower.all.map((_, index) => `F${index + 1}`);
  const floor = floorOf(game, entry);
  if (floor) return [`F${floor.floor}`];
  if (FLOOR_ID.test(entry) && !game.stages.find(entry)) {
    throw InputError.at('stage', `the tower has ${game.tower.all.length} floors, got ${quote(entry)}`);
  }
  return [idIn(game, 'stages', 'stage', stagesTable.idInCell?.(entry) ?? entry)];
}

/** From ids, `all` and `tower`, with commas or spaces between. */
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
