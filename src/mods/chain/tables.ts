import {
  choice,
  decimal,
  defineTable,
  type EffectDefinition,
  listOf,
  namedColumns,
  optional,
  type RecordOf,
  ROLES,
  reference,
  whole,
  word,
} from '../../core-api.ts';
import { statusCell } from '../statuses/table.ts';
import { LONGEST_CHAIN } from './groups.ts';

export const CHAIN_TARGETS = [
  ...(['frontmost', 'frontRow', 'frontColumn', 'opponents', 'weakestOpponent', 'backOpponent'] as const),
  ...(['self', 'allies', 'weakestAlly'] as const),
] as const;

/** The row whose powers the others have unless they say otherwise. */
export const PLAIN_SKILL = 'plain';

const columns = {
  ...namedColumns,
  id: word(),
  /** A hero with this skill casts this row; any other hero casts the row of their role, or else the plain one. */
  signature: optional(reference('skills', 'skill')),
  role: optional(choice(ROLES)),
  effect: reference('effects', 'effect'),
  /** By default the frontmost enemy, or for an effect that helps, the ally with the lowest share of HP. */
  target: optional(choice(CHAIN_TARGETS)),
  /** At chain 1, 2 and 3. A follow-up counts as chain 3. */
  powers: optional(listOf(whole(0, 1000), LONGEST_CHAIN)),
  status: optional(statusCell),
  /** Offered after a chain of three. */
  followUp: optional(reference('chain-skills', 'chain skill')),
};

export type ChainSkill = RecordOf<typeof columns>;

export const chainSkillsTable = defineTable({
  name: 'chain-skills',
  ordered: true,
  columns,
  requiredIds: [PLAIN_SKILL],
  check({ id, effect, powers, status }, complain, tables) {
    const { triggers, needs = [] } = tables.declared('effects', effect) as EffectDefinition;
    if (triggers || needs.some((cell) => cell !== 'power' && cell !== 'status')) {
      complain('effect', `"${effect}" needs a trigger or a cell that a chain skill does not have`);
    }
    if (needs.includes('status') && status === undefined) complain('status', `is missing: "${effect}" needs it`);
    if (powers ? powers.length !== LONGEST_CHAIN : id === PLAIN_SKILL)
      complain('powers', 'expected three, such as 50 120 200');
  },
});

const LOOK_AHEAD_COUNTS = ['turns', 'samples', 'finalists'] as const;

export const LOOK_AHEAD_KEYS = [
  ...LOOK_AHEAD_COUNTS,
  ...(['victory', 'heroHp', 'heroStanding', 'enemyHp', 'enemyStanding', 'block'] as const),
] as const;

/** How far the look-ahead policy looks, and what it makes of what it sees. */
export const lookAheadTable = defineTable({
  name: 'look-ahead',
  overlays: true,
  columns: { id: choice(LOOK_AHEAD_KEYS), value: decimal(-1000, 1000) },
  typeOfCell: (column, key) =>
    column === 'value' && LOOK_AHEAD_COUNTS.some((count) => count === key) ? whole(1, 100) : undefined,
});
