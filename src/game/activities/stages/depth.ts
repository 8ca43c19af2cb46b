import type { Game } from '../../game.ts';
import type { Tile } from '../../tables/field-tables.ts';

/** Only on such a tile does depth count, so roads and the way home stay as they are. */
export const isDeepGround = (tile: Tile | undefined): boolean => tile?.look === 'danger';

function compounded(percent: number, times: number): number {
  let total = 100;
  for (let time = 0; time < times; time++) total *= 1 + percent / 100;
  return Math.round(total);
}

/** What a group at this depth has of the usual strength and gold, in percent. */
export function depthPercents({ settings }: Game, depth: number): { strength: number; gold: number } {
  const counted = Math.min(depth, settings.deepest);
  return { strength: compounded(settings.depthStrength, counted), gold: compounded(settings.depthGold, counted) };
}
