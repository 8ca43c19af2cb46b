import { ensureOpen } from '../features.ts';
import type { Game } from '../game.ts';
import { isAtCap, noteInCodex } from '../heroes/heroes.ts';
import { heroIn } from '../heroes/party.ts';
import { noGains } from '../items/carried-loot.ts';
import { action, ensure, pay } from '../state/action.ts';
import { rollChance } from '../state/luck.ts';
import type { Hero } from '../state/save.ts';

/** Nothing after the last step. */
export function nextEnhancement(
  game: Game,
  { enhance, grade }: Hero,
): { step: number; chance: number; gold: number } | undefined {
  const row = game.enhancements.find(enhance + 1);
  return row && { ...row, gold: game.settings.enhanceGold * grade * row.step };
}

/** A failure costs only the gold. */
export const enhance = action((game, draft, id: string) => {
  ensureOpen(game, draft, 'enhance');
  const hero = heroIn(game, draft, id);
  const next = nextEnhancement(game, hero);
  ensure(next, { en: 'This hero is fully enhanced.', ko: '이미 최대로 강화했습니다.' });
  pay(draft, 'gold', next.gold);
  if (rollChance(draft, next.chance)) hero.enhance = next.step;
});

/** Nothing for a hero who can never evolve. */
export function evolveGold(game: Game, { palette, grade }: Hero): number | undefined {
  const canEvolve = game.legends.find(palette)?.kind === 'main' && grade < game.topGrade;
  return canEvolve ? game.grades.get(grade).evolveGold : undefined;
}

/** A main hero rises a grade, and keeps gear, skills and enhancement. */
export const evolve = action((game, draft, id: string) => {
  ensureOpen(game, draft, 'evolve');
  const hero = heroIn(game, draft, id);
  const gold = evolveGold(game, hero);
  ensure(gold !== undefined && isAtCap(game, hero), {
    en: `Only a main hero below ★${game.topGrade} can evolve, at max level.`,
    ko: `★${game.topGrade} 미만의 메인 영웅만 최고 레벨에서 진화할 수 있습니다.`,
  });
  pay(draft, 'gold', gold);
  Object.assign(hero, { grade: hero.grade + 1, level: 1, exp: 0 });
  noteInCodex(draft, hero);
  draft.report = { kind: 'prize', source: 'evolve', gains: { ...noGains(), heroes: [id] } };
});
