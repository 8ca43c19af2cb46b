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
  word,
} from '../../core-api.ts';
import { statCell } from '../hits/boosts.ts';
import { statusCell } from '../statuses/table.ts';
import { CONDITIONS, type Condition, TARGETS, type Target, TRIGGER_NAMES, type Trigger } from './vocabulary.ts';

export const HIGHEST_SKILL_LEVEL = 10;

const columns = {
  ...namedColumns,
  id: word(),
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
const FALLEN_TARGET: Partial<Record<Trigger, Target>> = { death: 'self', kill: 'other' };
const MADE_STANDING = ['strike', 'followUp'];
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
  if (step.target === FALLEN_TARGET[trigger])
    complain('target', `at the trigger ${trigger}, "${step.target}" has already fallen`);
  if (trigger === 'death' && MADE_STANDING.includes(step.effect))
    complain('effect', `a unit that has fallen cannot use "${step.effect}"`);
  if (trigger !== 'always') return;
  if (!triggers?.includes('always'))
    complain('effect', `"${step.effect}" cannot be undone, so it cannot have the trigger always`);
  if (!LASTING_TARGETS.includes(step.target))
    complain('target', `the trigger always needs one of ${LASTING_TARGETS.join(', ')}`);
  if (step.condition !== undefined || step.chance < 100) complain('trigger', 'always takes no condition or chance');
}

function checkSkill(row: SkillRow, complain: Complain, tables: Tables): void {
  const { needs = [], isSigned } = effectOf(row, tables);
  for (const cell of ['power', 'turns', 'status', 'stat', 'unit'] as const) {
    const isNeeded = needs.includes(cell);
    if (isNeeded && row[cell] === undefined) complain(cell, `is missing: the effect "${row.effect}" needs it`);
    const isUsed = isNeeded || (cell === 'turns' && needs.includes('status'));
    if (!isUsed && row[cell] !== undefined) complain(cell, `the effect "${row.effect}" does not use it`);
  }
  if (!isSigned && Math.min(powerAt(row, 1), powerAt(row, HIGHEST_SKILL_LEVEL)) < 0) {
    complain('power', `the effect "${row.effect}" needs a power of 0 or more, at every level`);
  }
  if (row.trigger === undefined && !tables.rows(skillsTable).some(({ also }) => also === row.id)) {
    complain('trigger', 'is missing, and no other row names this one in "also"');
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
