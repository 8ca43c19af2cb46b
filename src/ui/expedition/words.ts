import { say, type Words } from '../../client-api.ts';
import { leastCard } from '../../expedition/moves.ts';
import type { HeroKind, Realm, RunView } from '../../expedition/run.ts';
import { actsTable, type Choice, gradesTable, type PlaceKind } from '../../expedition/tables.ts';

export const PLACE_NAMES: Readonly<Record<PlaceKind, Words>> = {
  battle: { en: 'Battle', ko: '전투' },
  elite: { en: 'Elite', ko: '정예' },
  boss: { en: 'Boss', ko: '보스' },
  shop: { en: 'Shop', ko: '상점' },
  camp: { en: 'Camp', ko: '야영지' },
  event: { en: 'Event', ko: '사건' },
};

export const nameIn = ({ content }: Pick<Realm, 'content'>, table: string, id = ''): string =>
  say(content.nameOf(table, id) ?? { en: id });

export const textOf = (row: { readonly text: string; readonly textKo?: string }): string =>
  say({ en: row.text, ko: row.textKo });

export const heroName = (realm: Realm, hero: HeroKind): string =>
  `${nameIn(realm, 'palettes', hero.palette)} ${nameIn(realm, 'heroes', hero.class)}`;

export const gradeName = (realm: Realm, grade: number): string =>
  nameIn(realm, gradesTable.name, realm.content.rows(gradesTable)[grade - 1]?.id);

export const actTitle = (realm: Realm, act: number): string =>
  say(
    { en: 'Act {act}: {name}', ko: '{act}막: {name}' },
    { act: act + 1, name: nameIn(realm, actsTable.name, realm.content.rows(actsTable)[act]?.id) },
  );

export const difficultyName = (difficulty: number): string =>
  say({ en: 'Difficulty {difficulty}', ko: '난이도 {difficulty}' }, { difficulty });

export const cardPickText = (realm: Realm, leastGrade: number): string =>
  leastGrade > 1
    ? say(
        { en: 'a pick of {grade} cards or better', ko: '{grade} 이상 카드 선택' },
        { grade: gradeName(realm, leastGrade) },
      )
    : say({ en: 'a pick of cards', ko: '카드 선택' });

const AMOUNTS = {
  gold: { en: '{amount} silver', ko: '은화 {amount}' },
  hp: { en: '{amount}% HP', ko: 'HP {amount}%' },
  levels: { en: '{amount} Lv', ko: '레벨 {amount}' },
};

export const amountText = (kind: keyof typeof AMOUNTS, amount: number): string =>
  say(AMOUNTS[kind], { amount: amount > 0 ? `+${amount}` : `−${-amount}` });

/** What a choice takes and what it gives, from its row. */
export function termsOf(realm: Realm, run: RunView, choice: Choice): { prices: string[]; gains: string[] } {
  const kinds = Object.keys(AMOUNTS) as (keyof typeof AMOUNTS)[];
  const amounts = (sign: number): string[] =>
    kinds.filter((kind) => Math.sign(choice[kind]) === sign).map((kind) => amountText(kind, choice[kind]));
  const least = leastCard(realm, run);
  const card = least ? nameIn(realm, 'cards', least) : say({ en: 'a card', ko: '카드 한 장' });
  return {
    prices: [...amounts(-1), ...(choice.givesCard ? [say({ en: 'lose {card}', ko: '{card} 잃음' }, { card })] : [])],
    gains: [...amounts(1), ...(choice.grade ? [cardPickText(realm, choice.grade)] : [])],
  };
}
