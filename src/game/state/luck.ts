import { seedOfRun } from '../../ecs/math.ts';
import type { Save } from './save.ts';

/** Every roll advances the save's own stream, so doing a thing again after a reload gives the same luck. */
export function rollSeed(draft: Save): number {
  return seedOfRun(draft.seed, draft.rolls++);
}

const rollFraction = (draft: Save): number => rollSeed(draft) / 2 ** 32;

export function rollChance(draft: Save, percent: number): boolean {
  return percent > 0 && rollFraction(draft) * 100 < percent;
}

/** Both ends included. */
export function rollBetween(draft: Save, low: number, high: number): number {
  return low + Math.floor(rollFraction(draft) * (high - low + 1));
}

export function rollAmong<T>(draft: Save, choices: readonly T[]): T {
  return choices[rollBetween(draft, 0, choices.length - 1)];
}

export function rollByWeight<T extends { readonly weight: number }>(draft: Save, choices: readonly T[]): T {
  let left = rollFraction(draft) * choices.reduce((sum, { weight }) => sum + weight, 0);
  for (const choice of choices) {
    left -= choice.weight;
    if (left < 0) return choice;
  }
  return choices[choices.length - 1];
}

/** Up to `count` different ones. */
export function rollSeveral<T>(draft: Save, choices: readonly T[], count: number): T[] {
  const left = [...choices];
  const length = Math.min(count, left.length);
  return Array.from({ length }, () => left.splice(rollBetween(draft, 0, left.length - 1), 1)[0]);
}
