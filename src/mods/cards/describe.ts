import { type Content, fillIn, inLanguage, type Language, type Wording } from '../../core-api.ts';
import { describeLimit, describeSteps } from '../skills/describe.ts';
import { TRIGGERS } from '../skills/vocabulary.ts';
import { cardsTable, stepsOfCard } from './table.ts';
import { type CardTrigger, likeOf, type Trait } from './vocabulary.ts';

const OPENINGS: Readonly<Record<Exclude<CardTrigger, 'always'>, Wording>> = {
  ...TRIGGERS,
  roundStart: { en: 'At the start of each round', ko: '라운드가 시작될 때' },
  roundEnd: { en: 'At the end of each round', ko: '라운드가 끝날 때' },
  extraTurn: { en: 'At the start of an extra turn', ko: '추가 차례가 시작될 때' },
  healed: { en: 'When healed', ko: '회복할 때' },
  moved: { en: 'After it moves', ko: '자리를 옮긴 뒤' },
  victory: { en: 'After a victory', ko: '승리한 뒤' },
  neighbourTargeted: { en: 'When a neighbour is attacked', ko: '이웃한 아군이 공격받을 때' },
  extraHit: { en: 'After an extra strike of its own lands', ko: '자신의 추가 타격이 적중한 뒤' },
  neighbourHit: { en: 'When a neighbour’s attack lands', ko: '이웃한 아군의 공격이 적중한 뒤' },
  foeMoved: { en: 'When an opponent is moved', ko: '적의 자리가 바뀐 뒤' },
  defending: { en: 'When struck', ko: '공격받을 때' },
  neighbourHurt: { en: 'When a neighbour is hit', ko: '이웃한 아군이 공격에 맞은 뒤' },
  guarded: { en: 'After you guard it', ko: '방어한 뒤' },
  perfectGuard: { en: 'After a perfect guard', ko: '완벽 방어 뒤' },
};

/** Each follows a noun in English, and comes before one in Korean. */
const TRAIT_WORDS: Readonly<Record<Exclude<Trait, 'party' | 'summon'>, Wording>> = {
  front: { en: 'in the front column', ko: '앞 열에 선' },
  middle: { en: 'in the middle column', ko: '가운데 열에 선' },
  back: { en: 'in the back column', ko: '뒤 열에 선' },
  centre: { en: 'on the centre cell', ko: '한가운데 칸에 선' },
  corner: { en: 'on a corner', ko: '모서리에 선' },
  centreRow: { en: 'on the centre row', ko: '가운데 줄의' },
  alone: { en: 'with no neighbour', ko: '이웃이 없는' },
  paired: { en: 'with a neighbour', ko: '이웃이 있는' },
  flanked: { en: 'with two neighbours or more', ko: '이웃이 둘 이상인' },
  abreast: { en: 'with two allies abreast', ko: '셋이 나란히 선' },
  solo: { en: 'with no ally in its row', ko: '줄에 혼자 선' },
  covered: { en: 'behind an ally', ko: '아군 뒤에 선' },
  covering: { en: 'with an ally behind it', ko: '뒤에 아군을 둔' },
  open: { en: 'with an empty cell before it', ko: '앞 칸이 빈' },
  facing: { en: 'facing an opponent', ko: '적과 마주 선' },
  unopposed: { en: 'facing nobody', ko: '마주 선 적이 없는' },
  melee: { en: 'fighting hand to hand', ko: '근접' },
  ranged: { en: 'fighting at range', ko: '원거리' },
  lead: { en: 'who acts first', ko: '맨 먼저 행동하는' },
  last: { en: 'left standing alone', ko: '홀로 남은' },
  shielded: { en: 'with a shield', ko: '보호막이 있는' },
  afflicted: { en: 'with a harmful status', ko: '해로운 상태에 걸린' },
};

const WORDS = {
  status: { en: 'with {name}', ko: '{name} 상태인' },
  element: { en: 'of {name}', ko: '{name} 속성' },
  each: { en: 'Each {noun} {traits}', ko: '{traits} {noun}' },
  everyone: { en: 'Each {noun}', ko: '모든 {noun}' },
  theOne: { en: 'The {noun} {traits}', ko: '{traits} {noun}' },
  against: { en: 'against one {traits}', ko: '{traits} 상대라면' },
  every: { en: 'every {count}{ordinal} time', ko: '{count}번째마다' },
  heroes: { en: 'hero', ko: '영웅' },
  enemies: { en: 'monster', ko: '몬스터' },
  summon: { en: 'summon', ko: '소환수' },
  party: { en: 'The party', ko: '파티' },
} satisfies Record<string, Wording>;

/** No two units of a side can have one of these. */
const SINGULAR = ['centre', 'lead', 'last'];

export interface CardText {
  /** Whom it works for: "Each hero in the back column". */
  readonly who: string;
  /** What it does for them: "On a hit, attacks again for 60% damage." */
  readonly deed: string;
}

function traitsInWords(content: Content, traits: readonly string[], language: Language): string {
  const phrases = traits
    .filter((trait) => trait !== 'summon')
    .map((trait) => {
      if (Object.hasOwn(TRAIT_WORDS, trait))
        return inLanguage(TRAIT_WORDS[trait as keyof typeof TRAIT_WORDS], language);
      const status = content.nameOf('statuses', trait);
      const name = (status ?? content.nameOf('elements', trait))?.[language];
      return fillIn(WORDS[status ? 'status' : 'element'][language], () => name);
    });
  return (language === 'ko' ? phrases.toReversed() : phrases).join(' ');
}

const ORDINAL_ENDINGS: Readonly<Record<string, string | undefined>> = { one: 'st', two: 'nd', few: 'rd' };

function describeEvery(count: number, language: Language): string {
  const ending = ORDINAL_ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(count)] ?? 'th';
  return fillIn(WORDS.every[language], (name) => (name === 'count' ? String(count) : ending));
}

function describeWho(content: Content, who: readonly string[], side: 'heroes' | 'enemies', language: Language): string {
  if (who.includes('party')) return WORDS.party[language];
  const values: Record<string, string> = {
    noun: WORDS[who.includes('summon') ? 'summon' : side][language],
    traits: traitsInWords(content, who, language),
  };
  const some = who.some((trait) => SINGULAR.includes(trait)) ? WORDS.theOne : WORDS.each;
  return fillIn((values.traits ? some : WORDS.everyone)[language], (name) => values[name]);
}

/** What a card does, put into words from its row. */
export function describeCard(
  content: Content,
  id: string,
  language: Language = 'en',
  side: 'heroes' | 'enemies' = 'heroes',
): CardText {
  const card = content.rows(cardsTable)[content.indexOf('cards', id)];
  if (!card?.trigger) throw new RangeError(`unknown card "${id}"`);
  const { trigger, against, every, once } = card;
  const opening = [
    trigger !== 'always' && inLanguage(OPENINGS[trigger], language),
    against.length > 0 && fillIn(WORDS.against[language], () => traitsInWords(content, against, language)),
    every > 1 && describeEvery(every, language),
  ].filter((words) => words !== false);
  const told = describeSteps(content, stepsOfCard(card, content), { opening, trigger: likeOf(trigger) }, language);
  // An aura reads on from whom it is for.
  const sentence =
    trigger === 'always'
      ? told
          .replace(/^it |^자신의 /, '')
          .replace('; then it ', ', and ')
          .replace(' 이어서 자신의', '')
      : told;
  const limit = describeLimit({ once: once === 'battle', cooldown: +(once === 'round') }, language);
  return {
    who: describeWho(content, card.who, side, language),
    deed: sentence[0].toUpperCase() + sentence.slice(1) + limit,
  };
}
