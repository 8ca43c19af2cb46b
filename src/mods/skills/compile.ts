import { type Content, int32, type World } from '../../core-api.ts';
import { type Cast, Caster, type CasterActions, type Step } from './caster.ts';
import { NEVER, skillCode } from './components.ts';
import type { StepRow } from './steps.ts';
import { HIGHEST_SKILL_LEVEL, skillsTable, stepAt, stepsOf } from './table.ts';
import type { Trigger } from './vocabulary.ts';
import { RARE_TRIGGERS, TRIGGER_NAMES } from './vocabulary.ts';

/** Each list is by `skillCode`, and code 0 is an empty slot. Side by side, they are quicker to read than one of objects. */
export interface SkillBook {
  /** What the first step does. */
  readonly casts: readonly Cast[];
  /** The chance of the first step. */
  readonly chances: Float64Array;
  readonly laterSteps: readonly (Step | undefined)[];
  readonly cooldowns: Int32Array;
  /** For an `always` skill: the steps that take its auras back. */
  readonly reversals: readonly (Step | undefined)[];
  /** The position of its trigger among the triggers. */
  readonly triggers: Uint8Array;
  /** 1 if it needs another mod: for a step's effect, or for a rare trigger. */
  readonly isForeign: Uint8Array;
}

/** A `sign` of -1 gives the steps that take an aura back. */
export function compileSteps(
  caster: CasterActions,
  content: Content,
  [row, ...later]: readonly StepRow[],
  cause: number,
  sign = 1,
): Step {
  const { effect, target, condition, threshold, chance, power = 0, turns = 0, status, stat, unit } = row;
  const statusRow = content.indexOf('statuses', status ?? '');
  const settings = { power: int32(sign * power), turns: int32(turns), status, stat, unit, statusRow, cause };
  return {
    cast: caster.prepare({ effect, target, condition, threshold, isPassive: true, settings }),
    chance,
    next: later.length > 0 ? compileSteps(caster, content, later, cause, sign) : undefined,
  };
}

export function compileSkills(world: World, content: Content): SkillBook {
  const caster = world.use(Caster);
  const rows = content.rows(skillsTable);
  const codes = skillCode(rows.length, 1);
  const book = {
    casts: new Array<Cast>(codes),
    laterSteps: new Array<Step | undefined>(codes).fill(undefined),
    reversals: new Array<Step | undefined>(codes).fill(undefined),
    cooldowns: new Int32Array(codes),
    chances: new Float64Array(codes),
    triggers: new Uint8Array(codes),
    isForeign: new Uint8Array(codes),
  };
  const isForeign = (step: Step | undefined): boolean =>
    step !== undefined && (step.cast.activate !== undefined || isForeign(step.next));

  for (const [position, row] of rows.entries()) {
    const label = world.label(`skills:${row.id}`);
    const steps = stepsOf(row, content);
    for (let level = 1; level <= HIGHEST_SKILL_LEVEL; level++) {
      const code = skillCode(position, level);
      const leveled = steps.map((step) => stepAt(step, level));
      const first = compileSteps(caster, content, leveled, label);
      book.casts[code] = first.cast;
      book.chances[code] = first.chance;
      book.laterSteps[code] = first.next;
      book.cooldowns[code] = row.once ? NEVER : row.cooldown;
      if (row.trigger === 'always') book.reversals[code] = compileSteps(caster, content, leveled, label, -1);
      book.triggers[code] = Math.max(0, TRIGGER_NAMES.indexOf(row.trigger as Trigger));
      book.isForeign[code] = +(isForeign(first) || RARE_TRIGGERS.includes(row.trigger as Trigger));
    }
  }
  return book;
}
