import {
  type Complain,
  choice,
  decimal,
  defineTable,
  flag,
  namedColumns,
  optional,
  type RecordOf,
  reference,
  type Tables,
  whole,
  word,
} from '../../core-api.ts';
import { checkSteps, type StepRow, stepColumns, stepsAmong } from './steps.ts';
import { TRIGGER_NAMES } from './vocabulary.ts';

export const HIGHEST_SKILL_LEVEL = 10;

const columns = {
  ...namedColumns,
  id: word(),
  /** Empty in a row that is only ever reached through `also`. */
  trigger: optional(choice(TRIGGER_NAMES)),
  ...stepColumns,
  powerPerLevel: optional(whole(-100, 100), 0),
  chancePerLevel: optional(decimal(0, 100), 0),
  /** Rounds from one use to the next. */
  cooldown: optional(whole(0, 1000), 0),
  once: optional(flag(), false),
  /** A row without a trigger, whose effect follows this one's. */
  also: optional(reference('skills', 'skill')),
};

export type SkillRow = RecordOf<typeof columns>;

/** A skill's row and then those that `also` leads to. */
export const stepsOf = (first: SkillRow, tables: Tables): SkillRow[] => stepsAmong(first, tables.rows(skillsTable));

function powerAt(row: SkillRow, level: number): number {
  return (row.power ?? 0) + row.powerPerLevel * (level - 1);
}

function chanceAt(row: SkillRow, level: number): number {
  return Math.min(100, row.chance + row.chancePerLevel * (level - 1));
}

export function stepAt(row: SkillRow, level: number): StepRow {
  const { condition, threshold, target, effect, status, stat, unit, turns } = row;
  const [power, chance] = [powerAt(row, level), chanceAt(row, level)];
  return { condition, threshold, chance, target, effect, power, status, stat, unit, turns };
}

function checkSkill(row: SkillRow, complain: Complain, tables: Tables): void {
  const leastPower = Math.min(powerAt(row, 1), powerAt(row, HIGHEST_SKILL_LEVEL));
  checkSteps(row, tables.rows(skillsTable), { tables, complain }, { leastPower });
  if (row.trigger === undefined && (row.cooldown > 0 || row.once))
    complain('trigger', 'is missing: cooldown and once need it');
}

export const skillsTable = defineTable({ name: 'skills', columns, check: checkSkill });
