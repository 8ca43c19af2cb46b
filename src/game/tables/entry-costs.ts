import { defineTable, optional, text, whole } from '../../core-api.ts';

/** What a fight can cost to begin. Each has a cap in the settings, and is off while that is 0. */
export const PASSES = ['stamina', 'tickets'] as const;

export type Pass = (typeof PASSES)[number];

const cost = optional(whole(0, 1000), 0);

/** The id is an activity's. One that has no row is free. */
export const entryCostsTable = defineTable({
  name: 'entry-costs',
  isLater: true,
  columns: { id: text(129), stamina: cost, tickets: cost },
});
