import {
  defineActions,
  Health,
  hasBit,
  joinLists,
  lowestBit,
  NONE,
  percentOf,
  placesIn,
  Stats,
  withoutLowestBit,
  zeroUnless,
} from '../../core-api.ts';
import { Boosts } from '../hits/boosts.ts';
import { Afflictions, Compulsions, StatusEnded, StatusGiven, StatusTraits } from './components.ts';
import { StatusTable } from './kinds.ts';

/** A status's id or, which is quicker, its position in the table. */
type StatusKey = string | number;

export interface StatusActions {
  /**
   * Gives a status. It lasts the table's number of turns unless `turns` is above 0.
   * False for the dead, obstacles and the immune.
   */
  give(unit: number, status: StatusKey, giver?: number, turns?: number): boolean;
  canGet(unit: number, status: StatusKey): boolean;
  has(unit: number, status: StatusKey): boolean;
  /** 0 without the status. */
  stacks(unit: number, status: StatusKey): number;
  remove(unit: number, status: StatusKey): void;
  hasHarmful(unit: number): boolean;
  /** False for the fallen, and for a unit that a status stops. */
  canAct(unit: number): boolean;
  isCharmed(unit: number): boolean;
  /** Removes every harmful status. */
  cleanse(unit: number): void;
  /** Removes the statuses whose bits, by row of the table, are set. */
  removeAll(unit: number, mask: number): void;
}

const statusActions = defineActions('statuses', (world): StatusActions => {
  const { active, counting, wasInterrupted, ...lists } = world.use(Afflictions);
  const { turns, stacks, giver, damage, ticks, shieldGiven } = joinLists(lists);
  const placeOf = placesIn(active);
  const { immune } = world.use(StatusTraits);
  const { compelling } = world.use(Compulsions);
  const { attack } = world.use(Stats);
  const { maxHp } = world.use(Health);
  const boosts = world.use(Boosts);
  const emitGiven = world.use(StatusGiven);
  const emitEnded = world.use(StatusEnded);
  const { battleOf, slotOf, isAlive, isObstacle, isLogging } = world;

  const table = world.use(StatusTable);
  const numberOf = (status: StatusKey): number => (typeof status === 'number' ? status : lookUp(status));

  function lookUp(status: string): number {
    const { numbers } = table.current;
    const number = numbers.get(status);
    if (number === undefined)
      throw new RangeError(`unknown status "${status}"; expected one of ${[...numbers.keys()].join(', ')}`);
    return number;
  }

  const accepts = (unit: number, status: number): boolean =>
    isAlive(unit) && !isObstacle(unit) && (immune[unit] & (1 << status)) === 0;

  function give(unit: number, id: StatusKey, from = NONE, duration = 0): boolean {
    const status = numberOf(id);
    if (!accepts(unit, status)) return false;
    const { kinds, ticking, interrupting, charms, taunts } = table.current;
    const kind = kinds[status];
    const place = placeOf(status, unit);
    const isRenewed = hasBit(active[unit], status);
    const earlierStacks = isRenewed ? stacks[place] : 0;
    active[unit] |= 1 << status;
    counting[unit] &= ~(1 << status);
    turns[place] = Math.max(isRenewed ? turns[place] : 0, duration > 0 ? duration : kind.turns);
    stacks[place] = earlierStacks + +(earlierStacks < kind.maxStacks);
    if (hasBit(ticking, status)) startTicking(unit, status, from, isRenewed);
    wasInterrupted[unit] |= +hasBit(interrupting, status);
    compelling[battleOf(unit)] |= +hasBit(charms | taunts, status) << slotOf(unit);
    if (kind.boost !== undefined && earlierStacks < kind.maxStacks) kind.boost(unit, kind.amount);
    if (isLogging())
      emitGiven(battleOf(unit), { unit, status: kind.label, turns: turns[place], stacks: stacks[place] });
    if (kind.shield > 0) renewShield(unit, status, isRenewed);
    return true;
  }

  /** The damage of each tick is fixed now, and the higher of two givings holds. */
  function startTicking(unit: number, status: number, from: number, isRenewed: boolean): void {
    const place = placeOf(status, unit);
    const perTick = Math.max(1, percentOf(attack[from === NONE ? unit : from], table.current.kinds[status].damage));
    giver[place] = from;
    damage[place] = Math.max(isRenewed ? damage[place] : 0, perTick);
    if (!isRenewed) ticks[place] = 0;
  }

  /** A status that is given again replaces its shield instead of adding to it. */
  function renewShield(unit: number, status: number, isRenewed: boolean): void {
    const { shield, label } = table.current.kinds[status];
    if (isRenewed) boosts.addShield(unit, -shieldGiven[placeOf(status, unit)], label);
    shieldGiven[placeOf(status, unit)] = percentOf(maxHp[unit], shield);
    boosts.addShield(unit, shieldGiven[placeOf(status, unit)], label);
  }

  function removeAll(unit: number, mask: number): void {
    const { kinds, charms, taunts } = table.current;
    for (let rest = active[unit] & mask; rest !== 0; rest = withoutLowestBit(rest)) {
      const status = lowestBit(rest);
      const kind = kinds[status];
      kind.boost?.(unit, 0 - kind.amount * stacks[placeOf(status, unit)]);
      if (isLogging()) emitEnded(battleOf(unit), { unit, status: kind.label });
      if (kind.shield > 0) boosts.addShield(unit, -shieldGiven[placeOf(status, unit)], kind.label);
    }
    active[unit] &= ~mask;
    counting[unit] &= ~mask;
    if ((active[unit] & (charms | taunts)) === 0) compelling[battleOf(unit)] &= ~(1 << slotOf(unit));
  }

  return {
    give,
    removeAll,
    canGet: (unit, status) => accepts(unit, numberOf(status)),
    has: (unit, status) => (active[unit] & (1 << numberOf(status))) !== 0,
    stacks: (unit, status) =>
      zeroUnless(hasBit(active[unit], numberOf(status)), stacks[placeOf(numberOf(status), unit)]),
    remove: (unit, status) => removeAll(unit, 1 << numberOf(status)),
    hasHarmful: (unit) => (active[unit] & table.current.harmful) !== 0,
    canAct: (unit) => isAlive(unit) && (active[unit] & table.current.stopping) === 0,
    isCharmed: (unit) => (active[unit] & table.current.charms) !== 0,
    cleanse: (unit) => removeAll(unit, table.current.harmful),
  };
});

export const Statuses: typeof statusActions = {
  ...statusActions,
  forCaller(actions, idOf) {
    const keyOf = (status: StatusKey): StatusKey => (typeof status === 'string' ? idOf('statuses', status) : status);
    return {
      ...actions,
      give: (unit, status, giver, turns) => actions.give(unit, keyOf(status), giver, turns),
      canGet: (unit, status) => actions.canGet(unit, keyOf(status)),
      has: (unit, status) => actions.has(unit, keyOf(status)),
      stacks: (unit, status) => actions.stacks(unit, keyOf(status)),
      remove: (unit, status) => actions.remove(unit, keyOf(status)),
    };
  },
};
