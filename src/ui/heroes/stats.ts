import type { Wording } from '../../content/wording.ts';
import { fieldOf, type Game, type Hero, type HeroSheet, powerOf, type Save, sheetWearing } from '../../game/index.ts';

export interface Stat {
  readonly field: string;
  readonly name: Wording;
  readonly unit: string;
  readonly value: number;
}

export const POWER = { en: 'Power', ko: '전투력' };

const STATS: readonly (readonly [field: string, name: Wording, unit: string])[] = [
  ['maxHp', { en: 'HP', ko: 'HP' }, ''],
  ['attack', { en: 'Attack', ko: '공격력' }, ''],
  ['defense', { en: 'Defense', ko: '방어력' }, ''],
  ['critChance', { en: 'Critical', ko: '치명타 확률' }, '%'],
  ['critDamage', { en: 'Crit damage', ko: '치명타 피해' }, '%'],
  ['dodgeMelee', { en: 'Dodge', ko: '회피' }, '%'],
  ['damageReductionPercent', { en: 'Damage cut', ko: '피해 감소' }, '%'],
  ['attackSpeed', { en: 'Attack speed', ko: '공격 속도' }, '%'],
  ['dropBonus', { en: 'Drop rate', ko: '드롭률' }, '%'],
  ['luck', { en: 'Luck', ko: '행운' }, ''],
];

export function statsOf(game: Game, sheet: HeroSheet): Stat[] {
  return STATS.map(([field, name, unit]) => ({ field, name, unit, value: fieldOf(game, sheet, field) }));
}

/** With `gearId`, as it would be with that piece on. */
export function powerWearing(game: Game, save: Save, hero: Hero, gearId?: string): number {
  return powerOf(game, sheetWearing(game, save, hero, gearId));
}

/** The stats that wearing a piece would move, each with the difference as its value. */
export function changesWearing(game: Game, save: Save, hero: Hero, gearId: string): Stat[] {
  const before = statsOf(game, sheetWearing(game, save, hero));
  return statsOf(game, sheetWearing(game, save, hero, gearId))
    .map((stat, index) => ({ ...stat, value: stat.value - before[index].value }))
    .filter(({ value }) => value !== 0);
}
