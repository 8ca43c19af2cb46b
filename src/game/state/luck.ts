import { scrambleText, seedOfRun } from '../../ecs/math.ts';
import type { Save } from './save.ts';

type Counter = Pick<Save, 'seed' | 'rolls'>;

/** Every roll advances the save's own stream, so doing a thing again after a reload gives the same luck. */
export function rollSeed(draft: Counter): number {
  return seedOfRun(draft.seed, draft.rolls++);
}

const rollFraction = (draft: Counter): number => rollSeed(draft) / 2 ** 32;

export function rollChance(draft: Counter, percent: number): boolean {
  return percent > 0 && rollFraction(draft) * 100 < percent;
}

/** Both ends included. */
export function rollBetween(draft: Counter, low: number, high: number): number {
  return low + Math.floor(rollFraction(draft) * (high - low + 1));
}

export function rollAmong<T>(draft: Counter, choices: readonly T[]): T {
  return choices[rollBetween(draft, 0, choices.length - 1)];
}

export function rollByWeight<T extends { readonly weight: number }>(draft: Counter, choices: readonly T[]): T {
  let left = rollFraction(draft) * choices.reduce((sum, { weight }) => sum + weight, 0);
  for (const choice of choices) {
    left -= choice.weight;
    if (left < 0) return choice;
  }
  return choices[choices.length - 1];
}

/** Up to `count` different ones. */
export function rollSeveral<T>(draft: Counter, choices: readonly T[], count: number): T[] {
  const left = [...choices];
  const length = Math.min(count, left.length);
  return Array.from({ length }, () => left.splice(rollBetween(draft, 0, left.length - 1), 1)[0]);
}

export interface Luck {
  chance(percent: number): boolean;
  /** Both ends included. */
  between(low: number, high: number): number;
  among<T>(choices: readonly T[]): T;
  byWeight<T extends { readonly weight: number }>(choices: readonly T[]): T;
  /** Up to `count` different ones. */
  several<T>(choices: readonly T[], count: number): T[];
  /** For a battle, or for `createLuck`. */
  seed(): number;
}

export function luckOn(counter: Counter): Luck {
  return {
    chance: (percent) => rollChance(counter, percent),
    between: (low, high) => rollBetween(counter, low, high),
    among: (choices) => rollAmong(counter, choices),
    byWeight: (choices) => rollByWeight(counter, choices),
    several: (choices, count) => rollSeveral(counter, choices, count),
    seed: () => rollSeed(counter),
  };
}

/** Luck that is the same for everyone who has the seed. Each `purpose` has rolls of its own. */
export function createLuck(seed: number, purpose = ''): Luck {
  return luckOn({ seed: (seed ^ scrambleText(purpose)) >>> 0, rolls: 0 });
}
