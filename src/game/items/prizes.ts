import type { Prize } from '../activities/activity.ts';
import type { Game } from '../game.ts';
import { enlist } from '../heroes/heroes.ts';
import { snapshotOf } from '../state/action.ts';
import type { Gains, Save } from '../state/save.ts';
import { bank, findGems, findGold, findItem } from './carried-loot.ts';

/** Nothing of a prize is ever at stake, and what the party carries stays in its pack. */
export function award(game: Game, draft: Save, gains: Gains, prize: Prize): void {
  const { gold = 0, exp = 0, gems = 0, medals = 0, items = [], legend } = prize;
  const carried = snapshotOf(draft.pack);
  draft.pack = { gold: 0, items: {}, gear: [] };
  findGold(draft, gains, gold);
  findGems(draft, gains, gems);
  draft.expPool += exp;
  gains.exp += exp;
  draft.medals += medals;
  gains.medals += medals;
  for (const item of items) findItem(game, draft, gains, item);
  if (legend !== undefined) gains.heroes.push(enlist(draft, game.legends.get(legend)));
  bank(draft);
  draft.pack = structuredClone(carried);
}
