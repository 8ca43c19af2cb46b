import { HIGHEST_SKILL_LEVEL } from '../../mods/skills/table.ts';
import type { Game } from '../game.ts';
import { action, addCount, countOf, ensure } from '../state/action.ts';
import type { Hero, Save } from '../state/save.ts';
import { heroIn } from './party.ts';

export function bookItems(game: Game): string[] {
  return game.wares.all.filter(({ kind }) => kind === 'book').map(({ item }) => item);
}

/** Books in the pack count too. */
export function booksOwned(game: Game, save: Save): number {
  return bookItems(game).reduce((sum, item) => sum + countOf(save.items, item) + countOf(save.pack.items, item), 0);
}

/** Nothing at the highest level. */
export function booksToTrain(game: Game, { skillLevel }: Hero): number | undefined {
  const { booksPerLevel, booksPower } = game.settings;
  return skillLevel < HIGHEST_SKILL_LEVEL ? Math.floor(booksPerLevel * skillLevel ** booksPower) : undefined;
}

/** Raises all of a hero's skills by a level. Books in the pack go first, as they are the ones at stake. */
export const trainSkills = action((game, draft, heroId: string) => {
  const hero = heroIn(game, draft, heroId);
  let needed = booksToTrain(game, hero);
  ensure(needed !== undefined, { en: 'These skills are at their highest level.', ko: '스킬이 이미 최고 레벨입니다.' });
  ensure(booksOwned(game, draft) >= needed, { en: 'Not enough skill books.', ko: '스킬북이 부족합니다.' });
  for (const shelf of [draft.pack.items, draft.items]) {
    for (const item of bookItems(game)) {
      const used = Math.min(needed, countOf(shelf, item));
      addCount(shelf, item, -used);
      needed -= used;
    }
  }
  hero.skillLevel++;
});
