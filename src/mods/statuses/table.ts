import {
  choice,
  defineTable,
  flag,
  listOf,
  namedColumns,
  optional,
  type RecordOf,
  reference,
  whole,
  word,
} from '../../core-api.ts';
import { amountCell, statCell } from '../hits/boosts.ts';

/** A unit's statuses are the bits of one column. */
export const MOST_STATUSES = 26;

const columns = {
  ...namedColumns,
  id: word(),
  harmful: flag(),
  turns: whole(1, 1000),
  maxStacks: optional(whole(1, 99), 1),
  stat: optional(statCell),
  amount: optional(amountCell, 0),
  /** Each turn: percent of the giver's attack, as it was when given. */
  damage: optional(whole(0, 1000), 0),
  /** Each turn: percent of max HP. Each tick takes the next entry, and the last repeats. */
  hpLoss: optional(listOf(whole(0, 100))),
  /** Each turn: percent of max HP. */
  heal: optional(whole(0, 100), 0),
  /** When given: percent of max HP. What is left of it goes with the status. */
  shield: optional(whole(0, 100), 0),
  control: optional(choice(['skip', 'interrupt', 'charm', 'taunt'])),
  endsWhenHit: optional(flag(), false),
};

export type StatusRow = RecordOf<typeof columns>;

export const statusesTable = defineTable({
  name: 'statuses',
  ordered: true,
  columns,
  check(row, complain, tables) {
    if (tables.rows(statusesTable).indexOf(row) >= MOST_STATUSES)
      complain('id', `there can be at most ${MOST_STATUSES} statuses`);
    if ((row.stat === undefined) !== (row.amount === 0)) complain('amount', 'stat and amount go together');
  },
});

export const statusCell = reference('statuses', 'status');

/** Whether its bearer cannot act: no attack of any kind, no guard, no cast and no skill at the start of its turn. */
export const stopsBearer = ({ control }: StatusRow): boolean => control === 'skip' || control === 'interrupt';
