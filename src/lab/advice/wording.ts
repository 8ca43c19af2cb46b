import { fillIn, inLanguage, type Language, type Wording } from '../../content/wording.ts';
import { gainsFromPool, movedIn, type Step } from '../../game/fighting/strengthening.ts';
import type { Game } from '../../game/game.ts';
import type { Save } from '../../game/state/save.ts';

const SENTENCES = {
  move: { en: 'Move {moves}', ko: '자리 이동: {moves}' },
  lead: { en: 'Let {hero} lead', ko: '리더 변경: {hero}' },
  equip: { en: 'Put on the best gear in the bag', ko: '가방의 가장 좋은 장비 장착' },
  train: { en: 'Train the skills of {hero}', ko: '{hero} 스킬 수련' },
  trainClass: { en: 'Train the {class} class', ko: '{class} 직업 훈련' },
  recruit: { en: 'Swap in {hero} for {other}', ko: '{other} 대신 {hero} 편성' },
  recruitRaised: { en: 'Level {hero}, and swap in for {other}', ko: '{hero} 레벨을 올려 {other} 대신 편성' },
  buy: { en: 'Buy {hero} the {item}', ko: '{hero}에게 {item} 구입' },
  level: { en: 'Raise {hero} to level {level}', ko: '{hero} {level}레벨까지 올리기' },
  levelAll: { en: 'Raise everyone to level {level}', ko: '모두 {level}레벨까지 올리기' },
  levels: { en: 'Earn levels: {levels} each', ko: '모두 {levels}레벨씩 성장' },
} satisfies Record<string, Wording>;

function sentenceIn(game: Game, save: Save, step: Step, language: Language): string {
  const nameIn = (table: string, id: string): string =>
    inLanguage(game.content.nameOf(table, id) ?? { en: id }, language);
  // With its id, which tells namesakes apart and is what --party takes.
  const heroName = (id: string): string => `${nameIn('heroes', save.heroes[id].class)} ${id}`;
  const fill = (key: keyof typeof SENTENCES, values: Readonly<Record<string, string | number>> = {}): string =>
    fillIn(inLanguage(SENTENCES[key], language), (name) => values[name]?.toString());

  switch (step.kind) {
    case 'move': {
      const moves = movedIn(save, step.formation).map(({ hero, cell }) => `${heroName(hero)} → ${cell}`);
      return fill('move', { moves: moves.join(', ') });
    }
    case 'lead':
    case 'train':
      return fill(step.kind, { hero: heroName(step.heroId) });
    case 'trainClass':
      return fill(step.kind, { class: nameIn('heroes', step.class) });
    case 'recruit': {
      const names = { hero: `${heroName(step.inId)} ★${save.heroes[step.inId].grade}`, other: heroName(step.outId) };
      return fill(gainsFromPool(game, save, step.inId) ? 'recruitRaised' : 'recruit', names);
    }
    case 'buy': {
      const item = `${nameIn('rarities', step.rarity ?? '')} ${nameIn('items', step.item)}`.trim();
      return fill('buy', { hero: heroName(step.heroId), item });
    }
    case 'level':
      return fill(step.heroIds.length > 1 ? 'levelAll' : 'level', {
        hero: heroName(step.heroIds[0]),
        level: step.level,
      });
    default:
      return fill(step.kind, step);
  }
}

export function describeStep(game: Game, save: Save, step: Step): Wording {
  return { en: sentenceIn(game, save, step, 'en'), ko: sentenceIn(game, save, step, 'ko') };
}
