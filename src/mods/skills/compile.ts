import type { Content, World } from '../../core-api.ts';
import type { Cast } from './caster.ts';
import { Caster } from './caster.ts';
import { NEVER, skillCode } from './components.ts';
import type { SkillRow } from './table.ts';
import { chanceAt, HIGHEST_SKILL_LEVEL, powerAt, skillsTable, stepsOf } from './table.ts';
import type { Trigger } from './vocabulary.ts';
import { TRIGGER_NAMES } from './vocabulary.ts';

/** One row of a skill at one level, with its names looked up. */
export interface Step {
  readonly cast: Cast;
  readonly chance: number;
  readonly next: Step | undefined;
}

/** A skill is its first step. */
export interface Skill extends Step {
  readonly cooldown: number;
  /** For an `always` skill: the steps that take its auras back. */
  readonly reversed: Step | undefined;
}

/** Each list is by `skillCode`, and code 0 is an empty slot. */
export interface SkillBook {
  readonly skills: readonly Skill[];
  /** The chance of the first step, apart, because most tries need nothing else. */
  readonly chances: Float64Array;
  /** The position of its trigger among the triggers. */
  readonly triggers: Uint8Array;
  /** 1 if a step has another mod's effect. */
  readonly isForeign: Uint8Array;
}

export function compileSkills(world: World, content: Content): SkillBook {
  const { prepare } = world.use(Caster);

  function stepOf([row, ...later]: readonly SkillRow[], level: number, cause: number, sign: number): Step {
    const { effect, target, condition, threshold, turns = 0, status, stat, unit } = row;
    const statusRow = content.indexOf('statuses', status ?? '');
    const settings = { power: (sign * powerAt(row, level)) | 0, turns, status, stat, unit, statusRow, cause };
    return {
      cast: prepare({ effect, target, condition, threshold, isPassive: true, settings }),
      chance: chanceAt(row, level),
      next: later.length > 0 ? stepOf(later, level, cause, sign) : undefined,
    };
  }

  const rows = content.rows(skillsTable);
  const codes = skillCode(rows.length, 1);
  const book = {
    skills: [] as Skill[],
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
      const { cast, chance, next } = stepOf(steps, level, label, 1);
      const reversed = row.trigger === 'always' ? stepOf(steps, level, label, -1) : undefined;
      const skill = { cast, chance, next, cooldown: row.once ? NEVER : row.cooldown, reversed };
      // Code 0 is never used, but a list without holes is quicker to read.
      if (code === 1) book.skills.push(skill);
      book.skills.push(skill);
      book.chances[code] = chance;
      book.triggers[code] = Math.max(0, TRIGGER_NAMES.indexOf(row.trigger as Trigger));
      book.isForeign[code] = +isForeign(skill);
    }
  }
  return book;
}
