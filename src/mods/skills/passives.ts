import {
  Battle,
  compiledApart,
  defineActions,
  int32,
  joinLists,
  keepIf,
  lowestBit,
  NONE,
  placesIn,
  withoutLowestBit,
} from '../../core-api.ts';
import { Caster } from './caster.ts';
import { compileSkills } from './compile.ts';
import { SKILL_SLOTS, SkillRolls, Skills, SkillUsed, TRIGGERS_A_COLUMN } from './components.ts';
import { EVERY_SKILL_SLOT, otherIn, ownerIn, skillSlotsIn } from './tries.ts';
import type { Trigger } from './vocabulary.ts';
import { RARE_TRIGGERS, TRIGGER_NAMES } from './vocabulary.ts';

/** Two stretches of `handed`: one for `listTry` to fill, and one for the tries that pass their roll. */
export interface TryLists {
  readonly start: number;
  readonly lucky: number;
}

export interface PassiveActions {
  /** Fills a unit's `Skills.triggers`, and switches on the mods that its effects need. */
  prepare(unit: number): void;
  /** Returns a function that gives a mask of a unit's skill slots that have this trigger. */
  slotsWith(trigger: Trigger): (unit: number) => number;
  /** Tries each skill in these skill slots, in the order listed. `other` is the other unit in what set them off. */
  fire(owner: number, skillSlots: number, other: number): void;
  /** While setting up: room for one try in each battle. */
  reserveTries(): TryLists;
  /** `fire` for the tries listed there. No branch depends on a roll, because a wrong guess costs as much as a whole try. */
  fireAll(tries: TryLists, end: number): void;
  /** The `threshold` cell of the skill in one of a unit's skill slots. */
  thresholdOf(owner: number, skillSlot: number): number;
  /** Takes back what the `always` skills in these skill slots gave. */
  withdraw(owner: number, skillSlots: number): void;
}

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

  const columnOf = (trigger: number): number => (trigger / TRIGGERS_A_COLUMN) | 0;
  const shiftOf = (trigger: number): number => (trigger % TRIGGERS_A_COLUMN) * SKILL_SLOTS;

  /** 1 if the skill is ready and passes its roll. One that is not ready rolls nothing. */
  const isLucky = (battle: number, place: number): number =>
    passes(battle, +(readyAt[place] <= round[battle]) * book.current.chances[codes[place]]);

  /** With no target, the skill is not spent. */
  function use(owner: number, place: number, other: number): void {
    const { casts, cooldowns, laterSteps } = book.current;
    const battle = battleOf(owner);
    const code = codes[place];
    const cast = casts[code];
    const slots = targetsOf(cast, battle, owner, other);
    if (slots === 0) return;
    readyAt[place] = round[battle] + cooldowns[code];
    if (isLogging()) emitUsed(battle, { unit: owner, skill: cast.settings.cause });
    actOn(slots, cast, battle, owner);
    if (laterSteps[code] !== undefined) takeSteps(laterSteps[code], battle, owner, other);
  }

  function fireEach(owner: number, skillSlots: number, other: number): void {
    for (let rest = skillSlots; rest !== 0; rest = withoutLowestBit(rest)) {
      const place = placeOf(lowestBit(rest), owner);
      if (isLucky(battleOf(owner), place) === 1) use(owner, place, other);
    }
  }

  const placeOfFirst = (attempt: number): number => placeOf(lowestBit(attempt), ownerIn(attempt));

  const useFirstSkills = compiledApart(function useFirstSkills(start: number, end: number): void {
    for (let index = int32(start); index < end; index++) {
      const attempt = handed[index];
      use(ownerIn(attempt), placeOfFirst(attempt), otherIn(attempt));
    }
  });

  /** Takes the first skill of each try. Those with more stay in the list, whose new end it returns. */
  const fireFirstSkills = compiledApart(function fireFirstSkills({ start, lucky }: TryLists, end: number): number {
    let luckyEnd = int32(lucky);
    let unfinishedEnd = int32(start);
    for (let index = int32(start); index < end; index++) {
      const attempt = handed[index];
      const rest = withoutLowestBit(attempt);
      luckyEnd = keepIf(handed, luckyEnd, attempt, isLucky(battleOf(ownerIn(attempt)), placeOfFirst(attempt)) === 1);
      unfinishedEnd = keepIf(handed, unfinishedEnd, rest, skillSlotsIn(rest) !== 0);
    }
    useFirstSkills(lucky, luckyEnd);
    return unfinishedEnd;
  });

  function activateFor(battle: number, code: number): void {
    const { casts, laterSteps, triggers: triggerOf } = book.current;
    casts[code].activate?.(battle);
    activateModsOf(laterSteps[code], battle);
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

    // So short that it is compiled into its callers, most of which have no skill to try.
    fire(owner, skillSlots, other) {
      if (skillSlots !== 0) fireEach(owner, skillSlots, other);
    },

    thresholdOf: (owner, skillSlot) => book.current.casts[codes[placeOf(skillSlot, owner)]].threshold,

    reserveTries: () => ({ start: world.reserveList(), lucky: world.reserveList() }),

    fireAll(tries, end) {
      for (let left = end; left > tries.start; ) left = fireFirstSkills(tries, left);
    },

    withdraw(owner, skillSlots) {
      for (let rest = skillSlots; rest !== 0; rest = withoutLowestBit(rest)) {
        takeSteps(book.current.reversals[codes[placeOf(lowestBit(rest), owner)]], battleOf(owner), owner, NONE);
      }
    },
  };
});
