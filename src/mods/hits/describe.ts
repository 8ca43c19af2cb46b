import { fillIn, inLanguage, type Language, type Wording } from '../../core-api.ts';
import type { StatId } from './boosts.ts';

/** Each follows a subject. `{more}` and `{less}` trade places when the amount is negative. */
const BOOSTS: Readonly<Record<StatId, Wording>> = {
  attack: { en: 'has {amount}% {more} attack', ko: '공격력 {amount}% {more}' },
  defense: { en: 'has {amount}% {more} defense', ko: '방어력 {amount}% {more}' },
  reduction: { en: 'takes {amount}% {less} damage', ko: '받는 피해 {amount}% {less}' },
  critChance: { en: 'lands criticals {amount}% {more} often', ko: '치명타 확률 {amount}% {more}' },
  critDamage: { en: 'deals {amount}% {more} with criticals', ko: '치명타 피해 {amount}% {more}' },
  accuracy: { en: 'misses {amount}% {less} often', ko: '명중률 {amount}% {more}' },
  dodge: { en: 'dodges {amount}% {more} often', ko: '회피 확률 {amount}% {more}' },
  dodgeRanged: { en: 'dodges ranged attacks {amount}% {more} often', ko: '원거리 회피 확률 {amount}% {more}' },
  attackSpeed: { en: 'has {amount}% {more} attack speed', ko: '공격 속도 {amount}% {more}' },
};

const MORE = { en: 'more', ko: '증가' };
const LESS = { en: 'less', ko: '감소' };

/** What a change to a stat does, as the rest of a sentence: "dodges 12% more often". */
export function describeBoost(stat: string, amount: number, language: Language): string {
  const [more, less] = amount < 0 ? [LESS, MORE] : [MORE, LESS];
  const values: Record<string, string> = {
    amount: String(Math.abs(amount)),
    more: more[language],
    less: less[language],
  };
  return fillIn(inLanguage(BOOSTS[stat as StatId], language), (name) => values[name]);
}

/** The same, standing alone: "Dodges 12% more often", or "20% more attack". */
export function boostLabel(stat: string, amount: number, language: Language): string {
  const phrase = describeBoost(stat, amount, language).replace(/^has /, '');
  return phrase[0].toUpperCase() + phrase.slice(1);
}
