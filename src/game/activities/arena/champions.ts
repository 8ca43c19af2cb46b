import { percentOf } from '../../../ecs/math.ts';
import type { UnitFile } from '../../../sim/input/battle-file.ts';
import type { Game } from '../../game.ts';
import { bonusesOf, leaderBonus, newHero, sheetOf } from '../../heroes/heroes.ts';
import { coreStats } from '../../heroes/unit-rows.ts';
import { type Champion, type Hero, MOST_BONUS, type Save } from '../../state/save.ts';

/** The sum of what gear and the town give a hero. */
export function summedBonuses(game: Game, save: Save, hero: Hero): Champion['bonuses'] {
  const bonuses: Champion['bonuses'] = {};
  for (const { bonus, amount } of bonusesOf(game, save, hero))
    bonuses[bonus] = Math.min(MOST_BONUS, (bonuses[bonus] ?? 0) + amount);
  return bonuses;
}

/** The player's party as someone else would fight it. */
export function championsOf(game: Game, save: Save): Champion[] {
  return save.party.map(({ hero: id, cell }) => {
    const hero = save.heroes[id];
    const bonuses = summedBonuses(game, save, hero);
    const { palette, grade, level, skillLevel, enhance } = hero;
    return { class: hero.class, palette, grade, level, skillLevel, enhance, cell, bonuses };
  });
}

/** Heroes on the enemies' side, with `strength` percent of their stats. The first leads. */
export function enemiesOfChampions(game: Game, champions: readonly Champion[], strength = 100): UnitFile[] {
  const heroes = champions.map(({ cell: _cell, bonuses: _bonuses, ...traits }) => ({ ...newHero(traits), ...traits }));
  const led = leaderBonus(game, heroes[0]);
  return champions.map(({ cell, bonuses }, index) => {
    const own = game.bonuses.all.map(({ id }) => ({ bonus: id, amount: bonuses[id] ?? 0 }));
    // Only the player's side finds things.
    const { luck: _luck, dropBonus: _dropBonus, ...sheet } = sheetOf(game, heroes[index], [...own, ...led]);
    return { ...sheet, ...coreStats(sheet, (stat) => percentOf(stat, strength)), cell };
  });
}
