import {
  Battle,
  defineActions,
  type EffectSettings,
  lowestBit,
  NONE,
  type World,
  withoutLowestBit,
} from '../../modding.ts';
import { NEVER, SKILL_SLOTS, SkillRolls, Skills, SkillUsed, skillCode } from './components.ts';
import { chanceAt, HIGHEST_SKILL_LEVEL, powerAt, type SkillRow, skillsTable, stepsOf } from './table.ts';
import { createConditions, createSelectors, type Selector, type Test } from './targets.ts';
import { triggerBit } from './vocabulary.ts';

type OnTarget<T> = (owner: number, target: number, settings: EffectSettings) => T;

/** One row of a skill at one level, with its names looked up. */
interface Step {
  readonly select: Selector;
  readonly condition: Test | undefined;
  readonly threshold: number;
  readonly chance: number;
  readonly appliesTo: OnTarget<boolean> | undefined;
  readonly apply: OnTarget<void>;
  readonly settings: EffectSettings;
  /** The same with the opposite power, which takes an aura back. */
  readonly reversed: EffectSettings;
  /** Switches on the mod that the effect belongs to. */
  readonly activate: (battle: number) => void;
}

interface Skill {
  readonly steps: readonly Step[];
  readonly cooldown: number;
  readonly label: number;
}

export interface Casting {
  /** Readies a unit's skills, and returns the bits of their triggers. */
  prepare(unit: number): number;
  /** Uses each ready skill of the owner that has this trigger, in the order listed. */
  fire(owner: number, trigger: number, other: number): void;
  /** Takes back what the owner's `always` skills gave. */
  withdraw(owner: number): void;
}

const ALWAYS = triggerBit('always');

/** Every skill at every level, by `skillCode`. */
function compileSkills(world: World): Skill[] {
  const selectors = createSelectors(world);
  const conditions = createConditions(world);
  const effects = world.effects().map(({ definition, mod, world: own }) => ({
    name: definition.name,
    apply: definition.create(own),
    appliesTo: definition.appliesTo?.(own),
    activate: world.activator(mod),
  }));

  function compileStep(row: SkillRow, level: number, cause: number): Step {
    const { apply, appliesTo, activate } = effects.filter(({ name }) => name === row.effect)[0];
    const { turns = 0, status, stat, unit, threshold = 0 } = row;
    const withPower = (power: number): EffectSettings => ({ power, turns, status, stat, unit, cause });
    return {
      select: selectors[row.target],
      condition: row.condition && conditions[row.condition],
      threshold,
      chance: chanceAt(row, level),
      appliesTo,
      apply,
      settings: withPower(powerAt(row, level)),
      reversed: withPower(0 - powerAt(row, level)),
      activate,
    };
  }

  const skills: Skill[] = [{ steps: [], cooldown: 0, label: 0 }];
  for (const row of world.content.rows(skillsTable)) {
    const label = world.label(`skills:${row.id}`);
    const rows = stepsOf(row, world.content);
    for (let level = 1; level <= HIGHEST_SKILL_LEVEL; level++) {
      skills.push({
        steps: rows.map((step) => compileStep(step, level, label)),
        cooldown: row.once ? NEVER : row.cooldown,
        label,
      });
    }
  }
  return skills;
}

export const SkillCasting = defineActions('skill casting', (world): Casting => {
  const { skills: codes, readyAt } = world.use(Skills);
  const { round } = world.use(Battle);
  const { chance } = world.use(SkillRolls);
  const emitUsed = world.use(SkillUsed);
  const { battleOf, unitInSlot, isLogging } = world;
  const skills = compileSkills(world);
  const triggerOf = new Int32Array(skills.length);
  world.content.rows(skillsTable).forEach(({ trigger }, row) => {
    if (trigger) triggerOf.fill(triggerBit(trigger), skillCode(row, 1), skillCode(row + 1, 1));
  });

  /** The slots that a step would act on; none if its roll fails. */
  function targetsOf(step: Step, battle: number, owner: number, other: number): number {
    const { condition, appliesTo } = step;
    let slots = step.select(battle, owner, other);
    for (let rest = condition || appliesTo ? slots : 0; rest !== 0; rest = withoutLowestBit(rest)) {
      const target = unitInSlot(battle, lowestBit(rest));
      const isWanted =
        (!condition || condition(owner, target, step.threshold)) &&
        (!appliesTo || appliesTo(owner, target, step.settings));
      if (!isWanted) slots &= ~(1 << lowestBit(rest));
    }
    return slots !== 0 && chance(battle, step.chance) ? slots : 0;
  }

  function actOn(slots: number, { apply }: Step, settings: EffectSettings, battle: number, owner: number): void {
    for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest))
      apply(owner, unitInSlot(battle, lowestBit(rest)), settings);
  }

  function use(owner: number, slot: number, { steps, cooldown, label }: Skill, other: number): void {
    const battle = battleOf(owner);
    if (readyAt[slot][owner] > round[battle]) return;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index];
      const slots = targetsOf(step, battle, owner, other);
      if (index === 0) {
        if (slots === 0) return;
        readyAt[slot][owner] = round[battle] + cooldown;
        if (isLogging()) emitUsed(battle, { unit: owner, skill: label });
      }
      actOn(slots, step, step.settings, battle, owner);
    }
  }

  return {
    prepare(unit) {
      let triggers = 0;
      for (let slot = 0; slot < SKILL_SLOTS; slot++) {
        const code = codes[slot][unit];
        const { steps } = skills[code];
        triggers |= triggerOf[code];
        for (let index = 0; index < steps.length; index++) steps[index].activate(battleOf(unit));
      }
      return triggers;
    },

    fire(owner, trigger, other) {
      for (let slot = 0; slot < SKILL_SLOTS; slot++) {
        const code = codes[slot][owner];
        if (triggerOf[code] === trigger) use(owner, slot, skills[code], other);
      }
    },

    withdraw(owner) {
      const battle = battleOf(owner);
      for (let slot = 0; slot < SKILL_SLOTS; slot++) {
        if (triggerOf[codes[slot][owner]] !== ALWAYS) continue;
        for (const step of skills[codes[slot][owner]].steps)
          actOn(targetsOf(step, battle, owner, NONE), step, step.reversed, battle, owner);
      }
    },
  };
});
