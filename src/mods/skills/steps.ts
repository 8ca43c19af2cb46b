import {
  type Complain,
  choice,
  decimal,
  type EffectDefinition,
  optional,
  type RecordOf,
  reference,
  type Tables,
  whole,
} from '../../core-api.ts';
import { statCell } from '../hits/boosts.ts';
import { statusCell } from '../statuses/table.ts';
import { CONDITIONS, type Condition, TARGETS, type Target } from './vocabulary.ts';

/** A step is a condition, a chance, a target and an effect. Skills and cards are both made of steps. */
export const stepColumns = {
  condition: optional(choice(Object.keys(CONDITIONS) as Condition[])),
  threshold: optional(whole(0, 1000)),
  chance: optional(decimal(0, 100), 100),
  target: choice(Object.keys(TARGETS) as Target[]),
  effect: reference('effects', 'effect'),
  power: optional(whole(-1000, 1000)),
  status: optional(statusCell),
  stat: optional(statCell),
  unit: optional(reference('units', 'hero or monster')),
  turns: optional(whole(1, 1000)),
};

export type StepRow = RecordOf<typeof stepColumns>;

/** A row that may lead on to another. */
type Linked = StepRow & { readonly id: string; readonly trigger?: string; readonly also?: string };

export const WITHOUT_OTHER_UNIT = ['always', 'battleStart', 'turnStart'];
const AROUND_OTHER_UNIT: readonly Target[] = ['other', 'row', 'column', 'adjacent', 'behind'];
const LASTING_TARGETS: readonly Target[] = ['self', 'allies', 'opponents'];
const FALLEN_TARGET: Readonly<Record<string, Target | undefined>> = { death: 'self', kill: 'other' };
const MADE_STANDING = ['strike', 'followUp'];
const WITH_THRESHOLD = /hp(below|above)|fromRound/i;

export function effectOf(row: StepRow, tables: Tables): EffectDefinition {
  return tables.declared('effects', row.effect) as EffectDefinition;
}

/** A row and then those that `also` leads to, stopping short of any repeat. */
export function stepsAmong<R extends Linked>(first: R, rows: readonly R[]): R[] {
  const steps: R[] = [];
  for (let row: R | undefined = first; row && !steps.includes(row); ) {
    steps.push(row);
    const next: string | undefined = row.also;
    row = next === undefined ? undefined : rows.find(({ id }) => id === next);
  }
  return steps;
}

const stepIds = new WeakMap<readonly Linked[], ReadonlySet<string>>();

/** The rows without a trigger. It is remembered, because every unit that is packed asks. */
export function stepIdsIn(rows: readonly Linked[]): ReadonlySet<string> {
  if (!stepIds.has(rows)) stepIds.set(rows, new Set(rows.filter(({ trigger }) => !trigger).map(({ id }) => id)));
  return stepIds.get(rows) as ReadonlySet<string>;
}

/** `like` is the skills' trigger whose limits this one shares. */
function checkAgainstTrigger(step: StepRow, trigger: string, like: string, tables: Tables, complain: Complain): void {
  const { triggers } = effectOf(step, tables);
  if (triggers && !triggers.includes(trigger) && !triggers.includes(like)) {
    complain('effect', `"${step.effect}" works only with the trigger ${triggers.join(' or ')}`);
  }
  if (WITHOUT_OTHER_UNIT.includes(like) && AROUND_OTHER_UNIT.includes(step.target)) {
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

function checkCells(row: Linked, leastPower: number, tables: Tables, complain: Complain): void {
  const { needs = [], isSigned } = effectOf(row, tables);
  for (const cell of ['power', 'turns', 'status', 'stat', 'unit'] as const) {
    const isNeeded = needs.includes(cell);
    if (isNeeded && row[cell] === undefined) complain(cell, `is missing: the effect "${row.effect}" needs it`);
    const isUsed = isNeeded || (cell === 'turns' && needs.includes('status'));
    if (!isUsed && row[cell] !== undefined) complain(cell, `the effect "${row.effect}" does not use it`);
  }
  if (!isSigned && leastPower < 0)
    complain('power', `the effect "${row.effect}" needs a power of 0 or more, at every level`);

  const user = row.trigger === 'lowHp' ? 'trigger lowHp' : `condition ${row.condition}`;
  const isWanted = row.trigger === 'lowHp' || WITH_THRESHOLD.test(row.condition ?? '');
  if (isWanted !== (row.threshold !== undefined))
    complain('threshold', isWanted ? `is missing: the ${user} needs it` : 'no condition uses it');
}

/** For a step that another mod takes by itself. `hasOtherUnit` says whether it gives one for the target to start from. */
export function checkStep(step: StepRow, hasOtherUnit: boolean, complain: Complain, tables: Tables): void {
  checkCells({ ...step, id: '' }, step.power ?? 0, tables, complain);
  if (effectOf(step, tables).triggers) complain('effect', `"${step.effect}" works only in a skill with a trigger`);
  if (!hasOtherUnit && AROUND_OTHER_UNIT.includes(step.target))
    complain('target', `there is no other unit for "${step.target}" to start from`);
}

/** Checks one row of a table of steps, and the rows that it leads to. */
export function checkSteps(
  row: Linked,
  rows: readonly Linked[],
  { tables, complain }: { tables: Tables; complain: Complain },
  { like = row.trigger, leastPower = row.power ?? 0 }: { like?: string; leastPower?: number } = {},
): void {
  checkCells(row, leastPower, tables, complain);
  if (row.trigger === undefined && !rows.some(({ also }) => also === row.id))
    complain('trigger', 'is missing, and no other row names this one in "also"');

  const steps = stepsAmong(row, rows);
  if (steps.some(({ id }) => id === steps.at(-1)?.also))
    complain('also', `a cycle: ${steps.map(({ id }) => id).join(', ')} and back`);
  else if (steps[1]?.trigger !== undefined) complain('also', `"${row.also}" has a trigger of its own`);
  if (row.trigger === undefined || like === undefined) return;
  for (const step of steps) {
    const complainOfStep: Complain = (_, cause) => complain('also', `in "${step.id}": ${cause}`);
    checkAgainstTrigger(step, row.trigger, like, tables, step === row ? complain : complainOfStep);
  }
}
