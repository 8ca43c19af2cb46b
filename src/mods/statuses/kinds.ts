import { defineActions, int32 } from '../../core-api.ts';
import type { Boost } from '../hits/boosts.ts';
import { Boosts } from '../hits/boosts.ts';
import type { StatusRow } from './table.ts';
import { statusesTable, stopsBearer } from './table.ts';

/** A row of the statuses table, with its names looked up. */
export interface StatusKind {
  readonly turns: number;
  readonly maxStacks: number;
  readonly amount: number;
  readonly damage: number;
  readonly hpLoss: readonly number[];
  readonly heal: number;
  readonly shield: number;
  readonly boost: Boost | undefined;
  readonly label: number;
}

/** The statuses table as the systems read it. Each number is a mask with a bit for each row. */
export interface StatusKinds {
  readonly kinds: readonly StatusKind[];
  readonly numbers: ReadonlyMap<string, number>;
  readonly ticking: number;
  readonly harmful: number;
  readonly stopping: number;
  readonly interrupting: number;
  readonly charms: number;
  readonly taunts: number;
  readonly fragile: number;
}

export const StatusTable = defineActions('statuses:table', (world) =>
  world.derive((content): StatusKinds => {
    const rows = content.rows(statusesTable);
    const where = (test: (row: StatusRow) => boolean): number =>
      rows.reduce((mask, row, index) => (test(row) ? mask | (1 << index) : mask), 0);
    return {
      kinds: rows.map(({ id, turns, maxStacks, stat, amount, damage, hpLoss = [], heal, shield }) => {
        const boost = stat === undefined ? undefined : world.use(Boosts).of(stat);
        return {
          turns: int32(turns),
          maxStacks,
          amount,
          damage,
          hpLoss,
          heal,
          shield,
          boost,
          label: world.label(`statuses:${id}`),
        };
      }),
      numbers: new Map(rows.map(({ id }, index) => [id, index])),
      ticking: where((row) => row.hpLoss !== undefined || row.damage > 0 || row.heal > 0),
      harmful: where((row) => row.harmful),
      stopping: where(stopsBearer),
      interrupting: where((row) => row.control === 'interrupt'),
      charms: where((row) => row.control === 'charm'),
      taunts: where((row) => row.control === 'taunt'),
      fragile: where((row) => row.endsWhenHit),
    };
  }),
);
