import type { Game, Treasure } from '../game.ts';
import type { Bonus, BonusName } from '../items/gear.ts';
import { countOf } from '../state/action.ts';
import type { Save } from '../state/save.ts';

export function ownedTreasure({ treasures }: Save, id: string): Save['treasures'][string] | undefined {
  return Object.hasOwn(treasures, id) ? treasures[id] : undefined;
}

/** What its level gives, and what feats have added. */
export function treasureAmounts(
  save: Save,
  { id, amount, featStep, featMost }: Treasure,
): { level: number; feats: number } {
  const { level = 0, feats = 0 } = ownedTreasure(save, id) ?? {};
  return { level: amount * level, feats: Math.min(featMost, Math.floor(feats / featStep)) };
}

export function isSetComplete(game: Game, save: Save, set: string): boolean {
  const members = game.treasures.all.filter((treasure) => treasure.set === set);
  return members.length > 0 && members.every(({ id }) => ownedTreasure(save, id));
}

/** What research, treasures and their sets give to every hero and to the game at large. */
export function townBonuses(game: Game, save: Save): Bonus[] {
  const treasures = game.treasures.all.filter(({ id }) => ownedTreasure(save, id));
  return [
    ...game.research.all.map(({ id, bonus, amount }) => ({ bonus, amount: amount * countOf(save.research, id) })),
    ...treasures.map((treasure) => {
      const { level, feats } = treasureAmounts(save, treasure);
      return { bonus: treasure.bonus, amount: level + feats };
    }),
    ...game.sets.all.filter(({ id }) => isSetComplete(game, save, id)).map(({ bonus, amount }) => ({ bonus, amount })),
  ].filter(({ amount }) => amount > 0);
}

/** 100, and the town's percent of this bonus on top. */
export function percentWith(game: Game, save: Save, name: BonusName): number {
  return townBonuses(game, save).reduce((sum, { bonus, amount }) => sum + (bonus === name ? amount : 0), 100);
}
