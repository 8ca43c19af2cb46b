import type { Game } from '../../game/index.ts';
import { say } from '../language.ts';

/** What two heroes of a grade become. */
export function fusionOdds(game: Game, from: number): string {
  const grade = from + 1;
  const chance = game.grades.get(grade).mainChance;
  return say(
    chance > 0
      ? {
          en: 'A pair becomes a random ★{grade} hero: a main hero {chance}% of the time.',
          ko: '한 쌍이 무작위 ★{grade} 영웅이 되며, {chance}% 확률로 메인 영웅이 나옵니다.',
        }
      : { en: 'A pair becomes a random ★{grade} hero.', ko: '한 쌍이 무작위 ★{grade} 영웅이 됩니다.' },
    { grade, chance },
  );
}

/** Before a grade is chosen: from which one main heroes can come. */
export function mainHeroOdds(game: Game): string {
  const first = game.grades.all.toSorted((a, b) => a.id - b.id).find(({ mainChance }) => mainChance > 0);
  if (!first) return '';
  return say(
    {
      en: 'From ★{grade} up, the result can be a main hero ({chance}%).',
      ko: '★{grade}부터는 메인 영웅이 나올 수 있습니다({chance}%).',
    },
    { grade: first.id, chance: first.mainChance },
  );
}
