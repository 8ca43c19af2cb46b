import {
  type Complain,
  choice,
  decimal,
  defineTable,
  type EffectDefinition,
  flag,
  namedColumns,
  optional,
  type RecordOf,
  reference,
  type Tables,
  whole,
} from '../../modding.ts';
import { statCell } from '../hits/boosts.ts';
import { statusCell } from '../statuses/table.ts';
import { CONDITIONS, type Condition, TARGETS, type Target, TRIGGER_NAMES, type Trigger } from './vocabulary.ts';

export const HIGHEST_SKILL_LEVEL = 10;

const columns = {
  ...namedColumns,
  /** Empty in a row that is only ever reached through `also`. */
  trigger: optional(choice(TRIGGER_NAMES)),
  condition: optional(choice(Object.keys(CONDITIONS) as Condition[])),
  threshold: optional(whole(0, 1000)),
  chance: optional(decimal(0, 100), 100),
  target: choice(Object.keys(TARGETS) as Target[]),
  effect: reference('effects', 'effect'),
  power: optional(whole(-1000, 1000)),
  powerPerLevel: optional(whole(-100, 100), 0),
  chancePerLevel: optional(decimal(0, 100), 0),
  status: optional(statusCell),
  stat: optional(statCell),
  unit: optional(reference('units', 'hero or monster')),
  turns: optional(whole(1, 1000)),
  /** Rounds from one use to the next. */
  cooldown: optional(whole(0, 1000), 0),
  once: optional(flag(), false),
  /** A row without a trigger, whose effect follows this one's. */
  also: optional(reference('skills', 'skill')),
};

export type SkillRow = RecordOf<typeof columns>;

const WITHOUT_OTHER_UNIT: readonly Trigger[] = ['always', 'battleStart', 'turnStart'];
const AROUND_OTHER_UNIT: readonly Target[] = ['other', 'row', 'column', 'adjacent'];
const LASTING_TARGETS: readonly Target[] = ['self', 'allies', 'opponents'];
const WITH_THRESHOLD = /hp(below|above)|fromRound/i;

export function effectOf(row: SkillRow, tables: Tables): EffectDefinition {
  return tables.declared('effects', row.effect) as EffectDefinition;
}

/** A skill's row and then those that `also` leads to, stopping short of any repeat. */
export function stepsOf(first: SkillRow, tables: Tables): SkillRow[] {
  const steps: SkillRow[] = [];
  for (let row: SkillRow | undefined = first; row && !steps.includes(row); ) {
    steps.push(row);
    const next: string | undefined = row.also;
    row = tables.rows(skillsTable).find(({ id }) => id === next);
  }
  return steps;
}

export function powerAt(row: SkillRow, level: number): number {
  return (row.power ?? 0) + row.powerPerLevel * (level - 1);
}

export function chanceAt(row: SkillRow, level: number): number {
  return Math.min(100, row.chance + row.chancePerLevel * (level - 1));
}

function checkStep(step: SkillRow, trigger: Trigger, tables: Tables, complain: Complain): void {
  const { triggers } = effectOf(step, tables);
  if (triggers && !triggers.includes(trigger)) {
    complain('effect', `"${step.effect}" works only with the trigger ${triggers.join(' or ')}`);
  }
  if (WITHOUT_OTHER_UNIT.includes(trigger) && AROUND_OTHER_UNIT.includes(step.target)) {
    complain('target', `the trigger ${trigger} involves no other unit for "${step.target}" to start from`);
  }
  if (trigger !== 'always') return;
  if (!triggers?.includes('always'))
    complain('effect', `"${step.effect}" cannot be undone, so it cannot have the trigger always`);
  if (!LASTING_TARGETS.includes(step.target))
    complain('target', `the trigger always needs one of ${LASTING_TARGETS.join(', ')}`);
  if (step.condition !== undefined || step.chance < 100) complain('trigger', 'always takes no condition or chance');
}

function checkSkill(row: SkillRow, complain: Complain, tables: Tables): void {
  for (const cell of effectOf(row, tables).needs ?? []) {
    if (row[cell] === undefined) complain(cell, `is missing: the effect "${row.effect}" needs it`);
  }
  if (WITH_THRESHOLD.test(row.condition ?? '') !== (row.threshold !== undefined)) {
    complain(
      'threshold',
      row.threshold === undefined ? `is missing: the condition ${row.condition} needs it` : 'no condition uses it',
    );
  }
  if (row.trigger === undefined && (row.cooldown > 0 || row.once))
    complain('trigger', 'is missing: cooldown and once need it');

  const steps = stepsOf(row, tables);
  if (steps.some(({ id }) => id === steps.at(-1)?.also))
    complain('also', `a cycle: ${steps.map(({ id }) => id).join(', ')} and back`);
  else if (steps[1]?.trigger !== undefined) complain('also', `"${row.also}" has a trigger of its own`);
  for (const step of row.trigger === undefined ? [] : steps) {
    const complainOfStep: Complain = (_, cause) => complain('also', `in "${step.id}": ${cause}`);
    checkStep(step, row.trigger as Trigger, tables, step === row ? complain : complainOfStep);
  }
}

export const skillsTable = defineTable({ name: 'skills', columns, check: checkSkill });
