import { InputError } from 'ninefold';

/** A unit with round numbers, for battles that are worked out in the head. */
export function unit(id, cell, fields = {}) {
  return { id, cell, maxHp: 100, attack: 10, defense: 0, ...fields };
}

/** Hero `a` against enemy `x`, both on cell 1. */
export function duel(hero = {}, enemy = {}, rest = {}) {
  return { heroes: [unit('a', 1, hero)], enemies: [unit('x', 1, enemy)], ...rest };
}

/** Stops a battle after so many rounds. */
export function rounds(roundLimit, rules = {}) {
  return { rules: { roundLimit, atRoundLimit: 'draw', ...rules } };
}

/** The message of the InputError that `work` throws. */
export function refusal(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error('expected a refusal');
}

/** A log as short lines: `a>x 10`, with the cause after it for a hit that a mod added. */
export function hitsOf({ log }) {
  return log.map(
    ({ actorId, targetId, damage, cause }) =>
      `${actorId ?? ''}>${targetId} ${damage}${cause ? ` ${cause.replace(/^.*:/, '')}` : ''}`,
  );
}

/** Whether `count` in `trials` is within four standard deviations of `chance`. */
export function isPlausible(count, trials, chance) {
  return Math.abs(count - trials * chance) <= 4 * Math.sqrt(trials * chance * (1 - chance));
}
