import { percentOf } from '../../ecs/math.ts';
import type { Game } from '../game.ts';
import { rollBetween, rollByWeight, rollSeveral } from '../state/luck.ts';
import type { Gear, Hero, Save } from '../state/save.ts';
import { type BONUSES, GEAR_SLOTS } from '../tables/gear-tables.ts';

export type GearSlot = (typeof GEAR_SLOTS)[number];
export type BonusName = (typeof BONUSES)[number];

export interface Bonus {
  readonly bonus: BonusName;
  readonly amount: number;
}

/** Nothing for an item that is no gear, or that today's tables lack. */
export function slotOf(game: Game, item: string): GearSlot | undefined {
  return GEAR_SLOTS.find((slot) => slot === game.wares.find(item)?.kind);
}

export function canWear(game: Game, hero: Hero, { item }: Gear): boolean {
  const role = game.classes.find(hero.class)?.role ?? 'attack';
  return slotOf(game, item) !== undefined && (game.wares.get(item).role ?? role) === role;
}

/** Its own bonus first, and then its options. */
export function bonusesOfGear(game: Game, { item, rarity, options }: Gear): Bonus[] {
  const ware = game.wares.find(item);
  if (ware?.bonus === undefined) return [];
  const own = { bonus: ware.bonus, amount: percentOf(ware.amount, game.rarities.find(rarity)?.power ?? 100) };
  const rolled = options.flatMap(({ option, amount }) => {
    const row = game.bonuses.find(option);
    return row ? [{ bonus: row.id, amount }] : [];
  });
  return [own, ...rolled];
}

/** The hero who wears each worn piece, by the piece's id. */
export function wearers(save: Save): Map<string, string> {
  const worn = new Map<string, string>();
  for (const [heroId, { gear }] of Object.entries(save.heroes)) {
    for (const gearId of Object.values(gear)) worn.set(gearId, heroId);
  }
  return worn;
}

/** Adds a new piece to the save, and returns its id. */
export function forgeGear(game: Game, draft: Save, item: string, chosenRarity?: string): string {
  const rarity = chosenRarity === undefined ? rollByWeight(draft, game.rarities.all) : game.rarities.get(chosenRarity);
  const possible = game.bonuses.all.filter(({ most }) => most > 0);
  const options = rollSeveral(draft, possible, rarity.options).map(({ id, least, most }) => ({
    option: id,
    amount: rollBetween(draft, least, most),
  }));
  const id = `g${draft.nextId++}`;
  draft.gear[id] = { item, rarity: rarity.id, options };
  return id;
}
