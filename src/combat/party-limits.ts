import type { Row } from '../content/table.ts';
import type { SideName } from './sides.ts';

const SIDE_RULES = { heroes: 'maxHeroes', enemies: 'maxEnemies' } as const;

/** 0 if the side has no limit of its own. Where a user's mod has a rule of the same name, ours has stepped aside. */
export function sideRule(rules: Row, side: SideName): number {
  return Number(rules[`core:${SIDE_RULES[side]}`] ?? rules[SIDE_RULES[side]]);
}

/** How many units a side may list on the grid, by the rules table. A battle's own `maxParty` overrides it. */
export const partyLimit = (rules: Row, side: SideName): number => sideRule(rules, side) || Number(rules.maxParty);

/** The rule that gives that limit, for a message. */
export const limitingRule = (rules: Row, side: SideName): string =>
  sideRule(rules, side) ? SIDE_RULES[side] : 'maxParty';
