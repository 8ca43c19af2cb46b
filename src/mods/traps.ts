import {
  defineActions,
  defineBattleComponent,
  defineEvent,
  defineMod,
  defineSystem,
  Health,
  holdsUnit,
  MOST_HP,
  Position,
  percentOf,
  scratch,
  spotOf,
  state,
  stateList,
} from '../core-api.ts';

const SPOTS = 32;
/** Past this many in one battle, a trap on an armed cell adds its harm to the last one there. */
const MOST_STACKED = 32;
const MOST_TRAPS = MOST_STACKED + SPOTS;

const TrapField = defineBattleComponent('TrapField', {
  /** A bit for each `spotOf` that has a trap. */
  armed: state(),
  /** The length of the lists, which are in the order laid. */
  count: state(),
  spot: scratch(stateList(MOST_TRAPS)),
  setter: scratch(holdsUnit(stateList(MOST_TRAPS))),
  damage: scratch(stateList(MOST_TRAPS)),
  hpPercent: scratch(stateList(MOST_TRAPS)),
  cause: scratch(stateList(MOST_TRAPS)),
});

export const TrapSprung = defineEvent(
  'trapSprung',
  { unit: 'unit', cause: 'label' },
  {
    line: { en: 'A trap springs under {unit}', ko: '{unit}의 발밑에서 함정 작동' },
    visual: { shape: 'ring', color: '#ff9d4d' },
  },
);

export const Traps = defineActions('traps', (world) => {
  const traps = world.use(TrapField);
  const isArmed = (battle: number, spot: number): boolean => ((traps.armed[battle] >> spot) & 1) === 1;

  function strengthenLast(battle: number, spot: number, damage: number, hpPercent: number): void {
    let trap = traps.count[battle] - 1;
    while (traps.spot[trap][battle] !== spot) trap--;
    traps.damage[trap][battle] = Math.min(MOST_HP, traps.damage[trap][battle] + damage);
    traps.hpPercent[trap][battle] += hpPercent;
  }

  return {
    isArmed,
    isArmedBy(battle: number, spot: number, setter: number): boolean {
      for (let trap = 0; trap < traps.count[battle]; trap++) {
        if (traps.spot[trap][battle] === spot && traps.setter[trap][battle] === setter) return true;
      }
      return false;
    },
    /** The next unit to start its turn there takes `damage` plus `hpPercent` of its max HP, beside any other trap's. */
    arm(battle: number, spot: number, setter: number, damage: number, hpPercent: number, cause: number): void {
      if (isArmed(battle, spot) && traps.count[battle] >= MOST_STACKED) {
        strengthenLast(battle, spot, damage, hpPercent);
        return;
      }
      const trap = traps.count[battle]++;
      traps.armed[battle] |= 1 << spot;
      traps.spot[trap][battle] = spot;
      traps.setter[trap][battle] = setter;
      traps.damage[trap][battle] = damage;
      traps.hpPercent[trap][battle] = hpPercent;
      traps.cause[trap][battle] = cause;
    },
  };
});

const spring = defineSystem({
  name: 'traps',
  at: 'turnStart',
  run(world) {
    const { armed, count, ...traps } = world.use(TrapField);
    const { cell } = world.use(Position);
    const { maxHp } = world.use(Health);
    const emitSprung = world.use(TrapSprung);
    const { handed, battleOf, sideOf, dealDamage } = world;
    const lists = Object.values(traps);

    function springAll(battle: number, spot: number, unit: number): void {
      let kept = 0;
      for (let trap = 0; trap < count[battle]; trap++) {
        if (traps.spot[trap][battle] !== spot) {
          for (const list of lists) list[kept][battle] = list[trap][battle];
          kept++;
          continue;
        }
        const cause = traps.cause[trap][battle];
        const harm = traps.damage[trap][battle] + percentOf(maxHp[unit], traps.hpPercent[trap][battle]);
        emitSprung(battle, { unit, cause });
        dealDamage(traps.setter[trap][battle], unit, Math.max(1, harm), cause);
      }
      count[battle] = kept;
      armed[battle] &= ~(1 << spot);
    }

    return (start, end) => {
      for (let index = start; index < end; index++) {
        const unit = handed[index];
        const battle = battleOf(unit);
        if (armed[battle] === 0) continue;
        const spot = spotOf(sideOf(unit), cell[unit]);
        if (armed[battle] & (1 << spot)) springAll(battle, spot, unit);
      }
    };
  },
});

/** Traps on cells, which skills and terrain both lay. */
export const traps = defineMod({
  name: 'traps',
  version: '2',
  onlyWhenRequired: true,
  components: [TrapField],
  systems: [spring],
  actions: [Traps],
  events: [TrapSprung],
});
