import { Battle, defineActions, joinLists, lowestBit, NONE, placesIn, withoutLowestBit } from '../../core-api.ts';
import { Caster } from './caster.ts';
import { compileSkills } from './compile.ts';
import { SKILL_SLOTS, SkillRolls, Skills, SkillUsed, TRIGGERS_A_COLUMN } from './components.ts';
import type { Trigger } from './vocabulary.ts';
import { RARE_TRIGGERS, TRIGGER_NAMES } from './vocabulary.ts';

export interface PassiveActions {
  /** Fills a unit's `Skills.triggers`, and switches on the mods that its effects need. */
  prepare(unit: number): void;
  /** Returns a function that gives a mask of a unit's skill slots that have this trigger. */
  slotsWith(trigger: Trigger): (unit: number) => number;
  /** Tries each skill in these skill slots, in the order listed. `other` is the other unit in what set them off. */
  fire(owner: number, skillSlots: number, other: number): void;
  /**
   * `fire` for many battles, one owner in each: note each with the count so far, which gives the new count, and then fire
   * that many. No branch depends on who has a skill or on a roll, and a wrong guess costs as much as a whole try.
   */
  note(count: number, owner: number, skillSlots: number, other: number): number;
  fireNoted(count: number): void;
  /** The `threshold` cell of the skill in one of a unit's skill slots. */
  thresholdOf(owner: number, skillSlot: number): number;
  /** Takes back what the `always` skills in these skill slots gave. */
  withdraw(owner: number, skillSlots: number): void;
}

const EVERY_SKILL_SLOT = 2 ** SKILL_SLOTS - 1;

export const Passives = defineActions('skill casting', (world): PassiveActions => {
  const columns = world.use(Skills);
  const { skills: codes, readyAt, triggers } = joinLists(columns);
  const placeOf = placesIn(columns.skills[0]);
  const { round } = world.use(Battle);
  const { passes } = world.use(SkillRolls);
  const { targetsOf, actOn, takeSteps, activateModsOf } = world.use(Caster);
  const watchRareTriggers = world.activator('rare-triggers');
  const emitUsed = world.use(SkillUsed);
  const { handed, battleOf, isLogging } = world;
  const book = world.derive((content) => compileSkills(world, content));
  const [owners, slotMasks, others, luckyOwners, luckyPlaces, luckyOthers] = Array.from(
    { length: 6 },
    world.reserveList,
  );

  const columnOf = (trigger: number): number => (trigger / TRIGGERS_A_COLUMN) | 0;
  const shiftOf = (trigger: number): number => (trigger % TRIGGERS_A_COLUMN) * SKILL_SLOTS;

  /** 1 if the skill is ready and passes its roll. One that is not ready rolls nothing. */
  const isLucky = (battle: number, place: number): number =>
    passes(battle, +(readyAt[place] <= round[battle]) * book.current.chances[codes[place]]);

  /** With no target, the skill is not spent. */
  function use(owner: number, place: number, other: number): void {
    const battle = battleOf(owner);
    const { cast, cooldown, next } = book.current.skills[codes[place]];
    const slots = targetsOf(cast, battle, owner, other);
    if (slots === 0) return;
    readyAt[place] = round[battle] + cooldown;
    if (isLogging()) emitUsed(battle, { unit: owner, skill: cast.settings.cause });
    actOn(slots, cast, battle, owner);
    if (next !== undefined) takeSteps(next, battle, owner, other);
  }

  const note: PassiveActions['note'] = (count, owner, skillSlots, other) => {
    handed[owners + count] = owner;
    handed[slotMasks + count] = skillSlots;
    handed[others + count] = other;
    return (count + +(skillSlots !== 0)) | 0;
  };

  /** Tries each noted owner's first skill, and returns how many have more. */
  function fireFirstSkills(count: number): number {
    let lucky = 0;
    let unfinished = 0;
    for (let index = 0; index < count; index++) {
      const owner = handed[owners + index];
      const skillSlots = handed[slotMasks + index];
      const other = handed[others + index];
      const place = placeOf(lowestBit(skillSlots), owner);
      handed[luckyOwners + lucky] = owner;
      handed[luckyPlaces + lucky] = place;
      handed[luckyOthers + lucky] = other;
      lucky += isLucky(battleOf(owner), place);
      unfinished = note(unfinished, owner, withoutLowestBit(skillSlots), other);
    }
    for (let index = 0; index < lucky; index++)
      use(handed[luckyOwners + index], handed[luckyPlaces + index], handed[luckyOthers + index]);
    return unfinished;
  }

  function activateFor(battle: number, code: number): void {
    const { skills, triggers: triggerOf } = book.current;
    activateModsOf(skills[code], battle);
    if (RARE_TRIGGERS.includes(TRIGGER_NAMES[triggerOf[code]])) watchRareTriggers(battle);
  }

  return {
    prepare(unit) {
      const { triggers: triggerOf, isForeign } = book.current;
      for (let slot = 0; slot < SKILL_SLOTS; slot++) {
        const code = codes[placeOf(slot, unit)];
        if (code === 0) return;
        triggers[placeOf(columnOf(triggerOf[code]), unit)] |= 1 << (shiftOf(triggerOf[code]) + slot);
        if (isForeign[code] === 1) activateFor(battleOf(unit), code);
      }
    },

    slotsWith(name) {
      const trigger = TRIGGER_NAMES.indexOf(name);
      const column = columns.triggers[columnOf(trigger)];
      const shift = shiftOf(trigger);
      return (unit) => (column[unit] >> shift) & EVERY_SKILL_SLOT;
    },

    fire(owner, skillSlots, other) {
      for (let rest = skillSlots; rest !== 0; rest = withoutLowestBit(rest)) {
        const place = placeOf(lowestBit(rest), owner);
        if (isLucky(battleOf(owner), place) === 1) use(owner, place, other);
      }
    },

    thresholdOf: (owner, skillSlot) => book.current.skills[codes[placeOf(skillSlot, owner)]].cast.threshold,
    note,

    fireNoted(count) {
      for (let left = count; left > 0; ) left = fireFirstSkills(left);
    },

    withdraw(owner, skillSlots) {
      for (let rest = skillSlots; rest !== 0; rest = withoutLowestBit(rest)) {
        takeSteps(book.current.skills[codes[placeOf(lowestBit(rest), owner)]].reversed, battleOf(owner), owner, NONE);
      }
    },
  };
});
