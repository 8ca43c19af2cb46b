import type { Game } from '../game.ts';
import { enlist } from '../heroes/heroes.ts';
import type { Gains, Save } from '../state/save.ts';
import { bank, findGems, findGold, findItem } from './carried-loot.ts';

export interface Prize {
  readonly gold?: number;
  /** For the pool. */
  readonly exp?: number;
  readonly gems?: number;
  readonly medals?: number;
  readonly items?: readonly string[];
  /** The palette of a named hero. */
  readonly legend?: string;
}

/** Prizes are handed over in town, so nothing of them is ever at stake. */
export function award(game: Game, draft: Save, gains: Gains, prize: Prize): void {
  const { gold = 0, exp = 0, gems = 0, medals = 0, items = [], legend } = prize;
  findGold(draft, gains, gold);
  findGems(draft, gains, gems);
  draft.expPool += exp;
  gains.exp += exp;
  draft.medals += medals;
  gains.medals += medals;
  for (const item of items) findItem(game, draft, gains, item);
  if (legend !== undefined) gains.heroes.push(enlist(draft, game.legends.get(legend)));
  bank(draft);
}
