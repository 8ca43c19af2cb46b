import { choice, defineTable, listOf, namedColumns, optional, reference, whole } from '../../core-api.ts';
import { amountOfGold, bonusCell } from './gear-tables.ts';

export const FEATS = ['victories', 'kills', 'criticals', 'bosses', 'flawless'] as const;

const bonusColumns = { bonus: bonusCell, amount: whole(0, 1000) };

export const branchesTable = defineTable({ name: 'branches', ordered: true, columns: namedColumns });

export const researchTable = defineTable({
  name: 'research',
  ordered: true,
  columns: {
    ...namedColumns,
    branch: reference('branches', 'branch'),
    /** Each must be at its last level. */
    needs: optional(listOf(reference('research')), []),
    levels: whole(1, 100),
    /** Level n costs n times this, and each gives the amount again. */
    gold: amountOfGold,
    ...bonusColumns,
  },
  check({ id, needs }, complain, tables) {
    const order = tables.rows(researchTable).map((row) => row.id);
    const later = needs.find((need) => order.indexOf(need) >= order.indexOf(id));
    if (later !== undefined) complain('needs', `"${later}" must be in an earlier row, so that nothing needs itself`);
  },
});

/** The bonus comes with owning every treasure of the set. */
export const setsTable = defineTable({ name: 'sets', ordered: true, columns: { ...namedColumns, ...bonusColumns } });

export const treasuresTable = defineTable({
  name: 'treasures',
  ordered: true,
  columns: {
    ...namedColumns,
    set: reference('sets', 'set'),
    ...bonusColumns,
    /** Every `featStep` of these, done while it is owned, add one to the amount, up to `featMost`. */
    feat: choice(FEATS),
    featStep: whole(1, 1e6),
    featMost: whole(0, 1000),
  },
});
