import type { Content, World } from '../../core-api.ts';
import { Battle, defineActions, lowestBit, NONE, withoutLowestBit } from '../../core-api.ts';
import type { Cast } from './caster.ts';
import { Caster } from './caster.ts';
import { NEVER, SKILL_SLOTS, SkillRolls, Skills, SkillUsed, TRIGGERS_A_COLUMN } from './components.ts';
import type { SkillRow } from './table.ts';
import { chanceAt, HIGHEST_SKILL_LEVEL, powerAt, skillsTable, stepsOf } from './table.ts';
import { createConditions, Selectors } from './targets.ts';
import type { Trigger } from './vocabulary.ts';
import { TRIGGER_NAMES } from './vocabulary.ts';

/** One row of a skill at one level, with its names looked up. A skill is its first step. */
interface Step extends Cast {
  readonly next: Step | undefined;
  /** Its position among the triggers. */
  readonly trigger: number;
  readonly cooldown: number;
  readonly chance: number;
}

export interface PassiveActions {
  /** Fills a unit's `Skills.triggers`, and switches on the mods that its effects need. */
  prepare(unit: number): void;
  /** Returns a function that gives a mask of a unit's skill slots that have this trigger. */
  slotsWith(trigger: Trigger): (unit: number) => number;
  /** Uses each ready skill in these skill slots, in the order listed. `other` is the other unit in what set them off. */
  fire(owner: number, skillSlots: number, other: number): void;
  /** Takes back what the `always` skills in these skill slots gave. */
  withdraw(owner: number, skillSlots: number): void;
}

/** Returns a function that gives the skills of some tables at every level, by `skillCode`. */
function createCompiler(world: World): (content: Content) => Step[] {
  const selectors = world.use(Selectors);
  const conditions = createConditions(world);
  const { effectNamed } = world.use(Caster);

  function compile(content: Content, [row, ...later]: readonly SkillRow[], level: number, cause: number): Step {
    const { turns = 0, status, stat, unit, threshold = 0 } = row;
    const statusRow = content.indexOf('statuses', status ?? '');
    return {
      effect: effectNamed(row.effect),
      selector: selectors[row.target],
      condition: row.condition && conditions[row.condition],
      threshold,
      isPassive: true,
      settings: { power: powerAt(row, level), turns, status, stat, unit, statusRow, cause },
      next: later.length > 0 ? compile(content, later, level, cause) : undefined,
      trigger: TRIGGER_NAMES.indexOf(row.trigger as Trigger),
      cooldown: row.once ? NEVER : row.cooldown,
      chance: chanceAt(row, level),
    };
  }

  return (content) =>
    content.rows(skillsTable).flatMap((row) => {
      const label = world.label(`skills:${row.id}`);
      const rows = stepsOf(row, content);
      return Array.from({ length: HIGHEST_SKILL_LEVEL }, (_, index) => compile(content, rows, index + 1, label));
    });
}

const columnOfTrigger = (trigger: number): number => Math.floor(trigger / TRIGGERS_A_COLUMN);
const shiftOfTrigger = (trigger: number): number => (trigger % TRIGGERS_A_COLUMN) * SKILL_SLOTS;
const EVERY_SKILL_SLOT = 2 ** SKILL_SLOTS - 1;

export const Passives = defineActions('skill casting', (world): PassiveActions => {
  const { skills: codes, readyAt, triggers } = world.use(Skills);
  const { round } = world.use(Battle);
  const { chance } = world.use(SkillRolls);
  const { targetsOf, actOn } = world.use(Caster);
  const emitUsed = world.use(SkillUsed);
  const { battleOf, isLogging } = world;
  const skills = world.derive(createCompiler(world));
  const skillIn = (unit: number, slot: number): Step => skills.current[codes[slot][unit] - 1];

  const use = (owner: number, slot: number, other: number): void => {
    const battle = battleOf(owner);
    const skill = skillIn(owner, slot);
    const { cooldown } = skill;
    if (cooldown > 0 && readyAt[slot][owner] > round[battle]) return;
    for (let step: Step | undefined = skill; step !== undefined; step = step.next) {
      const slots = chance(battle, step.chance) ? targetsOf(step, battle, owner, other) : 0;
      if (step === skill) {
        if (slots === 0) return;
        if (cooldown > 0) readyAt[slot][owner] = round[battle] + cooldown;
        if (isLogging()) emitUsed(battle, { unit: owner, skill: skill.settings.cause });
      }
      actOn(slots, step.effect, step.settings, battle, owner);
    }
  };

  return {
    prepare(unit) {
      for (let slot = 0; slot < SKILL_SLOTS && codes[slot][unit] !== 0; slot++) {
        const skill = skillIn(unit, slot);
        triggers[columnOfTrigger(skill.trigger)][unit] |= 1 << (shiftOfTrigger(skill.trigger) + slot);
        for (let step: Step | undefined = skill; step; step = step.next) step.effect.activate?.(battleOf(unit));
      }
    },

    slotsWith(name) {
      const trigger = TRIGGER_NAMES.indexOf(name);
      const column = triggers[columnOfTrigger(trigger)];
      const shift = shiftOfTrigger(trigger);
      return (unit) => (column[unit] >> shift) & EVERY_SKILL_SLOT;
    },

    fire(owner, skillSlots, other) {
      for (let rest = skillSlots; rest !== 0; rest = withoutLowestBit(rest)) use(owner, lowestBit(rest), other);
    },

    withdraw(owner, skillSlots) {
      const battle = battleOf(owner);
      for (let rest = skillSlots; rest !== 0; rest = withoutLowestBit(rest)) {
        for (let step: Step | undefined = skillIn(owner, lowestBit(rest)); step; step = step.next) {
          const reversed = { ...step.settings, power: 0 - step.settings.power };
          actOn(targetsOf(step, battle, owner, NONE), step.effect, reversed, battle, owner);
        }
      }
    },
  };
});
