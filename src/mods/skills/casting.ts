import {
  Battle,
  defineActions,
  type EffectSettings,
  lowestBit,
  NONE,
  type World,
  withoutLowestBit,
} from '../../core-api.ts';
import { type Cast, Caster } from './caster.ts';
import { NEVER, SKILL_SLOTS, SkillRolls, Skills, SkillUsed, skillCode } from './components.ts';
import { chanceAt, HIGHEST_SKILL_LEVEL, powerAt, type SkillRow, skillsTable, stepsOf } from './table.ts';
import { createConditions, createSelectors } from './targets.ts';
import { triggerBit } from './vocabulary.ts';

/** One row of a skill at one level, with its names looked up. A skill is its first step. */
interface Step extends Cast {
  readonly next: Step | undefined;
  readonly cooldown: number;
  readonly chance: number;
  /** The settings with the opposite power, which takes an aura back. */
  readonly reversed: EffectSettings;
}

export interface Casting {
  /** Fills a unit's `Skills.triggers`, and switches on the mods that its effects need. */
  prepare(unit: number): void;
  /** Uses each ready skill of the owner that has this trigger, in the order listed. */
  fire(owner: number, trigger: number, other: number): void;
  /** Takes back what the owner's `always` skills gave. */
  withdraw(owner: number): void;
}

const ALWAYS = triggerBit('always');

/** Above its bit for each trigger, `Skills.triggers` holds each slot's trigger as a number from 1. */
const NUMBERS_SHIFT = 16;
const NUMBER_BITS = 4;
const NUMBER_MASK = 2 ** NUMBER_BITS - 1;

/** Every skill at every level, by `skillCode` less 1. */
function compileSkills(world: World): Step[] {
  const selectors = createSelectors(world);
  const conditions = createConditions(world);
  const { effectNamed } = world.use(Caster);

  function conditionOf(row: SkillRow, settings: EffectSettings): Step['condition'] {
    const { needlessOn } = effectNamed(row.effect);
    const holds = row.condition && conditions[row.condition];
    if (!needlessOn) return holds;
    return (owner, target, threshold) =>
      (holds?.(owner, target, threshold) ?? true) && !needlessOn(owner, target, settings);
  }

  function compileSteps([row, ...later]: readonly SkillRow[], level: number, cause: number): Step {
    const { turns = 0, status, stat, unit, threshold = 0 } = row;
    const statusRow = world.content.indexOf('statuses', status ?? '');
    const withPower = (power: number): EffectSettings => ({ power, turns, status, stat, unit, statusRow, cause });
    return {
      next: later.length > 0 ? compileSteps(later, level, cause) : undefined,
      cooldown: row.once ? NEVER : row.cooldown,
      select: selectors[row.target],
      condition: conditionOf(row, withPower(powerAt(row, level))),
      threshold,
      chance: chanceAt(row, level),
      effect: effectNamed(row.effect),
      settings: withPower(powerAt(row, level)),
      reversed: withPower(0 - powerAt(row, level)),
    };
  }

  return world.content.rows(skillsTable).flatMap((row) => {
    const label = world.label(`skills:${row.id}`);
    const rows = stepsOf(row, world.content);
    return Array.from({ length: HIGHEST_SKILL_LEVEL }, (_, index) => compileSteps(rows, index + 1, label));
  });
}

function needsActivation({ effect, next }: Step): boolean {
  return effect.activate !== undefined || (next !== undefined && needsActivation(next));
}

export const SkillCasting = defineActions('skill casting', (world): Casting => {
  const { skills: codes, readyAt, triggers } = world.use(Skills);
  const { round } = world.use(Battle);
  const { chance } = world.use(SkillRolls);
  const emitUsed = world.use(SkillUsed);
  const { battleOf, isLogging } = world;
  const caster = world.use(Caster);
  const skills = compileSkills(world);
  const triggerOf = new Int32Array(skills.length + 1);
  world.content.rows(skillsTable).forEach(({ trigger }, row) => {
    if (trigger) triggerOf.fill(triggerBit(trigger), skillCode(row, 1), skillCode(row + 1, 1));
  });
  const hasOutsideEffect = Uint8Array.from(skills, (skill) => +needsActivation(skill));

  /** The slots that a step would act on; none if its roll fails. */
  const targetsOf = (step: Step, battle: number, owner: number, other: number): number =>
    chance(battle, step.chance) ? caster.targetsOf(step, owner, other) : 0;

  const use = (owner: number, slot: number, other: number): void => {
    const battle = battleOf(owner);
    const skill = skills[codes[slot][owner] - 1];
    const { cooldown } = skill;
    if (cooldown > 0 && readyAt[slot][owner] > round[battle]) return;
    for (let step: Step | undefined = skill; step; step = step.next) {
      const slots = targetsOf(step, battle, owner, other);
      if (step === skill) {
        if (slots === 0) return;
        if (cooldown > 0) readyAt[slot][owner] = round[battle] + cooldown;
        if (isLogging()) emitUsed(battle, { unit: owner, skill: skill.settings.cause });
      }
      caster.actOn(slots, step.effect, step.settings, owner);
    }
  };

  /** A mask of the owner's skill slots that have this trigger. */
  const slotsWith = (owner: number, trigger: number): number => {
    const numbers = triggers[owner] >>> NUMBERS_SHIFT;
    const wanted = lowestBit(trigger) + 1;
    let slots = 0;
    for (let slot = 0; slot < SKILL_SLOTS; slot++)
      slots |= +(((numbers >> (slot * NUMBER_BITS)) & NUMBER_MASK) === wanted) << slot;
    return slots;
  };

  return {
    prepare(unit) {
      let bits = 0;
      for (let slot = 0; slot < SKILL_SLOTS; slot++) {
        const code = codes[slot][unit];
        if (code === 0) break;
        bits |= triggerOf[code] | ((lowestBit(triggerOf[code]) + 1) << (NUMBERS_SHIFT + slot * NUMBER_BITS));
        if (hasOutsideEffect[code - 1] === 0) continue;
        for (let step: Step | undefined = skills[code - 1]; step; step = step.next)
          step.effect.activate?.(battleOf(unit));
      }
      triggers[unit] = bits;
    },

    fire(owner, trigger, other) {
      for (let rest = slotsWith(owner, trigger); rest !== 0; rest = withoutLowestBit(rest))
        use(owner, lowestBit(rest), other);
    },

    withdraw(owner) {
      const battle = battleOf(owner);
      for (let rest = slotsWith(owner, ALWAYS); rest !== 0; rest = withoutLowestBit(rest)) {
        for (let step: Step | undefined = skills[codes[lowestBit(rest)][owner] - 1]; step; step = step.next) {
          caster.actOn(targetsOf(step, battle, owner, NONE), step.effect, step.reversed, owner);
        }
      }
    },
  };
});
