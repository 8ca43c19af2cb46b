import { defineActions, Health, hasBit, lowestBit, NONE, percentOf, Stats, withoutLowestBit } from '../../core-api.ts';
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

export const Statuses = defineActions('statuses', (world): StatusActions => {
  const { active, counting, wasInterrupted, turns, stacks, giver, damage, ticks, shieldGiven } = world.use(Afflictions);
  const { immune } = world.use(StatusTraits);
  const { compelling } = world.use(Compulsions);
  const { attack } = world.use(Stats);
  const { maxHp } = world.use(Health);
  const boosts = world.use(Boosts);
  const emitGiven = world.use(StatusGiven);
  const emitEnded = world.use(StatusEnded);
  const { battleOf, slotOf, isAlive, isObstacle, isLogging } = world;

  const table = world.use(StatusTable);
  // A status writes only the lists that it needs: each that it touches is likely a cache miss.
  const stacksOf = (unit: number, status: number): number =>
    hasBit(table.current.stacking, status) ? stacks[status][unit] : 1;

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
    const { kinds, stacking, hurting, escalating, interrupting, charms, taunts } = table.current;
    const kind = kinds[status];
    const bit = 1 << status;
    const isNew = (active[unit] & bit) === 0;
    active[unit] |= bit;
    counting[unit] &= ~bit;
    const turnsLeft = turns[status];
    turnsLeft[unit] = Math.max(isNew ? 0 : turnsLeft[unit], duration > 0 ? duration : kind.turns);
    const earlierStacks = isNew ? 0 : stacksOf(unit, status);
    if (earlierStacks < kind.maxStacks) {
      if (bit & stacking) stacks[status][unit] = earlierStacks + 1;
      kind.boost?.(unit, kind.amount);
    }
    if (bit & hurting) giver[status][unit] = from;
    if (bit & escalating && isNew) ticks[status][unit] = 0;
    if (kind.damage > 0) {
      const perTick = Math.max(1, percentOf(attack[from === NONE ? unit : from], kind.damage));
      damage[status][unit] = Math.max(isNew ? 0 : damage[status][unit], perTick);
    }
    if (bit & interrupting) wasInterrupted[unit] = 1;
    if (bit & (charms | taunts)) compelling[battleOf(unit)] |= 1 << slotOf(unit);
    if (isLogging())
      emitGiven(battleOf(unit), {
        unit,
        status: kind.label,
        turns: turns[status][unit],
        stacks: stacksOf(unit, status),
      });
    if (kind.shield > 0) renewShield(unit, status, isNew);
    return true;
  }

  /** A status that is given again replaces its shield instead of adding to it. */
  function renewShield(unit: number, status: number, isNew: boolean): void {
    const { shield, label } = table.current.kinds[status];
    if (!isNew) boosts.addShield(unit, -shieldGiven[status][unit], label);
    shieldGiven[status][unit] = percentOf(maxHp[unit], shield);
    boosts.addShield(unit, shieldGiven[status][unit], label);
  }

  function removeAll(unit: number, mask: number): void {
    const { kinds, charms, taunts } = table.current;
    for (let rest = active[unit] & mask; rest !== 0; rest = withoutLowestBit(rest)) {
      const status = lowestBit(rest);
      const kind = kinds[status];
      kind.boost?.(unit, 0 - kind.amount * stacksOf(unit, status));
      if (isLogging()) emitEnded(battleOf(unit), { unit, status: kind.label });
      if (kind.shield > 0) boosts.addShield(unit, -shieldGiven[status][unit], kind.label);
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
    stacks: (unit, status) => ((active[unit] >> numberOf(status)) & 1 ? stacksOf(unit, numberOf(status)) : 0),
    remove: (unit, status) => removeAll(unit, 1 << numberOf(status)),
    hasHarmful: (unit) => (active[unit] & table.current.harmful) !== 0,
    canAct: (unit) => isAlive(unit) && (active[unit] & table.current.stopping) === 0,
    isCharmed: (unit) => (active[unit] & table.current.charms) !== 0,
    cleanse: (unit) => removeAll(unit, table.current.harmful),
  };
});
