import {
  choice,
  columnOf,
  defineBattleComponent,
  defineComponent,
  defineMod,
  defineTable,
  flag,
  Position,
  rule,
  state,
  type World,
} from '../core-api.ts';
import { amountCell, Boosts, statCell } from './hits/boosts.ts';

export const COLUMN_NAMES = ['front', 'middle', 'back'] as const;

export const positionsTable = defineTable({
  name: 'positions',
  key: 'column',
  grouped: true,
  columns: { column: choice(COLUMN_NAMES), stat: statCell, amount: amountCell },
});

const PositionRule = defineBattleComponent('PositionRule', {
  positionBonus: rule(flag(), { about: 'Each column gives its units the bonuses in the positions table' }),
});

const Stance = defineComponent('Stance', {
  /** The cell whose bonuses the unit has, or 0. */
  rewardedCell: state(),
});

function takeStance(world: World): (unit: number) => void {
  const { positionBonus } = world.use(PositionRule);
  const { rewardedCell } = world.use(Stance);
  const { cell } = world.use(Position);
  const bonuses = world.derive((content) =>
    COLUMN_NAMES.map((name) =>
      content
        .rows(positionsTable)
        .filter(({ column }) => column === name)
        .map(({ stat, amount }) => ({ boost: world.use(Boosts).of(stat), amount })),
    ),
  );
  function grant(unit: number, at: number, sign: number): void {
    for (const { boost, amount } of bonuses.current[columnOf(at)]) boost(unit, amount * sign);
  }
  return (unit) => {
    if (positionBonus[world.battleOf(unit)] === 0) return;
    if (rewardedCell[unit] !== 0) grant(unit, rewardedCell[unit], -1);
    rewardedCell[unit] = cell[unit];
    grant(unit, cell[unit], 1);
  };
}

/** Bonuses for standing in the front, middle or back column. */
export const positions = defineMod({
  name: 'positions',
  version: '1',
  requires: ['hits'],
  onlyIn: ['grid'],
  components: [PositionRule, Stance],
  tables: [positionsTable],
  systems: [
    { name: 'position-bonus', at: 'enter', each: takeStance },
    { name: 'position-change', at: 'move', each: takeStance },
  ],
});
