/**
 * A try is a skill's owner, a mask of the skill slots to try, and the other unit in whatever set them off. The three make
 * one number, so that listing a try takes one write.
 */

import { keepIf } from '../../core-api.ts';
import { SKILL_SLOTS } from './components.ts';

export const EVERY_SKILL_SLOT = 2 ** SKILL_SLOTS - 1;

/** Enough for 256 lanes of 32 units. */
const UNIT_BITS = 14;

export const ownerIn = (attempt: number): number => attempt >>> (UNIT_BITS + SKILL_SLOTS);
export const otherIn = (attempt: number): number => (attempt >> SKILL_SLOTS) & (2 ** UNIT_BITS - 1);
export const skillSlotsIn = (attempt: number): number => attempt & EVERY_SKILL_SLOT;

/** Adds a try to the list that ends at `end`, unless it has no skill slots, and returns the new end. */
export const listTry = (ids: Int32Array, end: number, owner: number, skillSlots: number, other: number): number =>
  keepIf(ids, end, (((owner << UNIT_BITS) | other) << SKILL_SLOTS) | skillSlots, skillSlots !== 0);
