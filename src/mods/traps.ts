import {
  CELLS,
  defineActions,
  defineBattleComponent,
  defineEvent,
  defineMod,
  defineSystem,
  Health,
  Position,
  percentOf,
  scratch,
  state,
  stateList,
} from '../modding.ts';

/** The lists are by `spotOf`, and mean something only while that bit is set in `armed`. */
const TrapField = defineBattleComponent('TrapField', {
  armed: state(),
  setter: scratch(stateList(2 * CELLS)),
  damage: scratch(stateList(2 * CELLS)),
  hpPercent: scratch(stateList(2 * CELLS)),
  cause: scratch(stateList(2 * CELLS)),
});

export const TrapSprung = defineEvent(
  'trapSprung',
  { unit: 'unit', cause: 'label' },
  {
    line: { en: 'A trap springs under {unit}', ko: '{unit}의 발밑에서 함정 작동' },
    visual: { shape: 'ring', color: '#ff9d4d' },
  },
);

/** One number, from 0 to 17, for a cell of either grid. */
export const spotOf = (side: number, cell: number): number => side * CELLS + cell - 1;

export const Traps = defineActions('traps', (world) => {
  const traps = world.use(TrapField);
  return {
    isArmed: (battle: number, spot: number): boolean => ((traps.armed[battle] >> spot) & 1) === 1,
    /** The next unit to start its turn there takes `damage` plus `hpPercent` of its max HP. */
    arm(battle: number, spot: number, setter: number, damage: number, hpPercent: number, cause: number): void {
      traps.armed[battle] |= 1 << spot;
      traps.setter[spot][battle] = setter;
      traps.damage[spot][battle] = damage;
      traps.hpPercent[spot][battle] = hpPercent;
      traps.cause[spot][battle] = cause;
    },
  };
});

const spring = defineSystem({
  name: 'traps',
  at: 'turnStart',
  run(world) {
    const { armed, setter, damage, hpPercent, cause } = world.use(TrapField);
    const { cell } = world.use(Position);
    const { maxHp } = world.use(Health);
    const emitSprung = world.use(TrapSprung);
    const { handed, battleOf, sideOf, dealDamage, isLogging } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const unit = handed[index];
        const battle = battleOf(unit);
        if (armed[battle] === 0) continue;
        const spot = spotOf(sideOf(unit), cell[unit]);
        if ((armed[battle] & (1 << spot)) === 0) continue;
        armed[battle] ^= 1 << spot;
        if (isLogging()) emitSprung(battle, { unit, cause: cause[spot][battle] });
        const harm = damage[spot][battle] + percentOf(maxHp[unit], hpPercent[spot][battle]);
        dealDamage(setter[spot][battle], unit, Math.max(1, harm), cause[spot][battle]);
      }
    };
  },
});

/** Traps on cells, which skills and terrain both lay. */
export const traps = defineMod({
  name: 'traps',
  version: '1',
  onlyWhenRequired: true,
  components: [TrapField],
  systems: [spring],
  actions: [Traps],
  events: [TrapSprung],
});
