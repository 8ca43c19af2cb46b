import { growthOf } from '../../content/core-tables.ts';
import { percentOf } from '../../ecs/math.ts';
import { SKILL_SLOTS } from '../../mods/skills/components.ts';
import { FASTEST, USUAL_SPEED } from '../../mods/speed.ts';
import type { UnitFile } from '../../sim/input/battle-file.ts';
import { grownStat } from '../../sim/input/read-unit.ts';
import type { Game } from '../game.ts';
import { type Bonus, type BonusName, bonusesOfGear } from '../items/gear.ts';
import { countOf } from '../state/action.ts';
import { rollAmong } from '../state/luck.ts';
import type { Gains, Hero, Save } from '../state/save.ts';
import { townBonuses } from '../town/bonuses.ts';
import { coreStats, type LeveledSkill, skillList } from './unit-rows.ts';

export type HeroKind = Pick<Hero, 'class' | 'palette' | 'grade'>;

/** A hero as the engine takes it, unhurt and not yet on a cell. */
export interface HeroSheet extends Omit<UnitFile, 'cell'> {
  readonly maxHp: number;
  readonly attack: number;
  readonly defense: number;
  readonly element?: string;
  /** Each as `id:level`. */
  readonly skills: readonly string[];
}

/** The unit fields that each flat bonus adds to, and the most that they take. */
const FLAT_BONUSES: Readonly<Partial<Record<BonusName, { fields: readonly string[]; most: number }>>> = {
  critChance: { fields: ['critChance'], most: 1000 },
  critDamage: { fields: ['critDamage'], most: 1000 },
  dodge: { fields: ['dodgeMelee', 'dodgeRanged'], most: 100 },
  reduction: { fields: ['damageReductionPercent'], most: 100 },
  dropBonus: { fields: ['dropBonus'], most: 1000 },
  luck: { fields: ['luck'], most: 1000 },
  attackSpeed: { fields: ['attackSpeed'], most: FASTEST },
};

/** A field of a hero whose class leaves it out. */
function usualValueOf(game: Game, field: string): number {
  if (field === 'attackSpeed') return USUAL_SPEED;
  return field === 'critDamage' ? Number(game.engine.rules.defaultCritDamage) : 0;
}

export function newHero({ class: heroClass, palette, grade }: HeroKind): Hero {
  return {
    class: heroClass,
    palette,
    grade,
    level: 1,
    exp: 0,
    skillLevel: 1,
    wound: 0,
    isFallen: false,
    enhance: 0,
    isLocked: false,
    gear: {},
  };
}

export const CODEX = { found: 1, mastered: 2 } as const;

export function codexKey({ grade, class: heroClass, palette }: HeroKind): string {
  return `${grade}/${heroClass}/${palette}`;
}

export function noteInCodex(draft: Save, kind: HeroKind): void {
  draft.codex[codexKey(kind)] ??= CODEX.found;
}

/** Adds a hero to the save, and returns its id. */
export function enlist(draft: Save, kind: HeroKind): string {
  const id = `h${draft.nextId++}`;
  draft.heroes[id] = newHero(kind);
  noteInCodex(draft, kind);
  return id;
}

export function rollHeroKind(game: Game, draft: Save, grade: number): HeroKind {
  return {
    class: String(rollAmong(draft, game.classes.all).id),
    palette: rollAmong(draft, game.colours).id,
    grade,
  };
}

/** A hero whose class came from a removed mod stays in the save, and waits for it. */
export function isUsable(game: Game, hero: Pick<Hero, 'class' | 'grade'>): boolean {
  return game.classes.find(hero.class) !== undefined && hero.grade <= game.topGrade;
}

export function levelCap(game: Game, grade: number): number {
  return grade * game.settings.levelsPerGrade;
}

export function isAtCap(game: Game, { level, grade }: Hero): boolean {
  return level >= levelCap(game, grade);
}

export function expToLeave(game: Game, level: number): number {
  return Math.floor(game.settings.expBase * level ** game.settings.expPower);
}

/** Returns the experience that was left over at the cap. */
export function gainExp(game: Game, hero: Hero, exp: number): number {
  hero.exp += exp;
  while (!isAtCap(game, hero) && hero.exp >= expToLeave(game, hero.level)) {
    hero.exp -= expToLeave(game, hero.level);
    hero.level++;
  }
  const spare = isAtCap(game, hero) ? hero.exp : 0;
  hero.exp -= spare;
  return spare;
}

/**
 * Gives a hero experience. A share of what is past the cap goes to the pool. The first of a kind to reach max level earns a prize,
 * which is safe at once.
 */
export function grow(game: Game, draft: Save, gains: Gains, id: string, exp: number): void {
  const hero = draft.heroes[id];
  const earlier = gains.growth[id] ?? { exp: 0, levels: 0 };
  const { level } = hero;
  const spare = gainExp(game, hero, exp);
  gains.growth[id] = { exp: earlier.exp + exp - spare, levels: earlier.levels + hero.level - level };
  const pooled = percentOf(spare, game.settings.spareExpPercent);
  gains.exp += pooled;
  draft.expPool += pooled;
  if (!isAtCap(game, hero) || draft.codex[codexKey(hero)] === CODEX.mastered) return;
  draft.codex[codexKey(hero)] = CODEX.mastered;
  gains.mastered.push(id);
  for (const wallet of [draft, gains]) {
    wallet.gold += game.settings.masteryGold * hero.grade;
    wallet.gems += game.settings.masteryGems * hero.grade;
  }
}

/** The class's signature first, and then the colour's passive. */
export function skillsOf(game: Game, hero: Hero): LeveledSkill[] {
  const own = skillList(game.classes.get(hero.class)).map(({ id }) => id);
  const passive = game.passives.find(hero.palette)?.skill;
  const ids = new Set(passive === undefined ? own : [...own, passive]);
  return [...ids].slice(0, SKILL_SLOTS).map((id) => ({ id, level: hero.skillLevel }));
}

/**
 * A grade at level 1 equals the grade below at its cap. The bonus is a percent of the stat before that is rounded down,
 * and is rounded once, to the nearest, so that small percents of a small stat still count.
 */
function statAt(game: Game, base: number, growth: number, { grade, level }: Hero, bonusPercent: number): number {
  let stat = base;
  for (let below = 1; below < grade; below++) stat = grownStat(stat, growth, levelCap(game, below));
  const hundredths = stat * (100 + growth * (level - 1));
  return grownStat(stat, growth, level) + Math.round((hundredths * bonusPercent) / 10_000);
}

function toAllStats(amount: number): Bonus[] {
  return amount === 0 ? [] : (['maxHp', 'attack', 'defense'] as const).map((bonus) => ({ bonus, amount }));
}

export function sheetOf(game: Game, hero: Hero, given: readonly Bonus[] = []): HeroSheet {
  const bonuses = [...given, ...toAllStats(hero.enhance * game.settings.enhancePercent)];
  const row = game.classes.get(hero.class);
  const palette = game.palettes.find(hero.palette);
  const name = game.legends.find(hero.palette) ? palette?.name : game.cast.find(hero.character ?? '')?.name;
  const total = (wanted: string): number =>
    bonuses.reduce((sum, { bonus, amount }) => sum + (bonus === wanted ? amount : 0), 0);
  const flat: Record<string, number> = {};
  for (const [bonus, { fields, most }] of Object.entries(FLAT_BONUSES)) {
    if (total(bonus) === 0) continue;
    for (const field of fields)
      flat[field] = Math.min(most, Number(row[field] ?? usualValueOf(game, field)) + total(bonus));
  }
  return {
    unit: hero.class,
    level: hero.level,
    grade: hero.grade,
    ...(palette && { palette: palette.id, element: palette.element }),
    ...(name && { name }),
    ...coreStats(row, (base, stat) => statAt(game, base, growthOf(row, stat), hero, total(stat))),
    ...flat,
    skills: skillsOf(game, hero).map(({ id, level }) => `${id}:${level}`),
  };
}

/** A battle adds up these over all its heroes. */
const SUMMED_BONUSES: readonly BonusName[] = ['dropBonus', 'luck'];

/** One hero's part of bonuses that are for the whole party. The leader carries those that must count only once. */
export function shareOf(bonuses: readonly Bonus[], isLeader: boolean): Bonus[] {
  return bonuses.filter(({ bonus }) => isLeader || !SUMMED_BONUSES.includes(bonus));
}

/** From gear, the training of the class, research and treasures. Percents add up. */
export function bonusesOf(game: Game, save: Save, hero: Hero, isLeader = false): Bonus[] {
  return [
    ...Object.values(hero.gear).flatMap((id) => bonusesOfGear(game, save.gear[id])),
    ...toAllStats(countOf(save.training, hero.class) * game.settings.trainingPercent),
    ...shareOf(townBonuses(game, save), isLeader),
  ];
}

export function leaderBonus(game: Game, leader: Hero | undefined): Bonus[] {
  const row = leader && game.leaders.find(leader.class);
  return row ? [{ bonus: row.bonus, amount: row.amount }] : [];
}

export function hpOf({ isFallen, wound }: Hero, maxHp: number): number {
  return isFallen ? 0 : Math.max(1, maxHp - wound);
}

/** A unit field as the battle will have it: the sheet's own, or else that of the class, or else the default. */
export function fieldOf(game: Game, sheet: HeroSheet, field: string): number {
  return Number(sheet[field] ?? game.classes.get(String(sheet.unit))[field] ?? usualValueOf(game, field));
}

/** One number for comparing heroes and gear: the geometric mean of staying power and damage. */
export function powerOf(game: Game, sheet: HeroSheet): number {
  const share = (field: string): number => fieldOf(game, sheet, field) / 100;
  const criticals = 1 + Math.min(1, share('critChance')) * (share('critDamage') - 1);
  const taken = Math.max(0.01, (1 - share('dodgeMelee')) * (1 - share('damageReductionPercent')));
  const staying = (sheet.maxHp + game.settings.defenseWorth * sheet.defense) / taken;
  return Math.round(Math.sqrt(staying * sheet.attack * criticals * share('attackSpeed')) * 10);
}
