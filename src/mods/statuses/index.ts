import {
  ATTACK,
  DIRECT,
  defineMod,
  defineSystem,
  Health,
  Hit,
  lowestBit,
  NONE,
  opposite,
  percentOf,
  withoutLowestBit,
} from '../../core-api.ts';
import { Statuses } from './actions.ts';
import { Afflictions, AttackLost, Compulsions, StatusEnded, StatusGiven, StatusTraits } from './components.ts';
import { StatusTable } from './kinds.ts';
import { statusesTable } from './table.ts';

const startingStatuses = defineSystem({
  name: 'status-start',
  at: 'enter',
  only: { unit: StatusTraits },
  each(world) {
    const { startsWith } = world.use(StatusTraits);
    const { give } = world.use(Statuses);
    return (unit) => {
      for (let rest = startsWith[unit]; rest !== 0; rest = withoutLowestBit(rest)) give(unit, lowestBit(rest));
    };
  },
});

const tick = defineSystem({
  name: 'status-tick',
  at: 'turnStart',
  run(world) {
    const { active, counting, giver, damage, ticks } = world.use(Afflictions);
    const { stacks, canAct } = world.use(Statuses);
    const { maxHp } = world.use(Health);
    const emitLost = world.use(AttackLost);
    const { handed, dealDamage, heal, skipAttack, battleOf, isLogging } = world;
    const table = world.use(StatusTable);
    const shareOfHp = (unit: number, percent: number): number =>
      percent === 0 ? 0 : Math.max(1, percentOf(maxHp[unit], percent));

    function tickOne(unit: number, status: number): void {
      const { damage: percent, hpLoss, heal: healPercent, label } = table.current.kinds[status];
      const times = stacks(unit, status);
      let harm = percent > 0 ? damage[status][unit] : 0;
      if (hpLoss.length > 0) harm += shareOfHp(unit, hpLoss[Math.min(ticks[status][unit]++, hpLoss.length - 1)]);
      if (harm > 0) dealDamage(giver[status][unit], unit, harm * times, label);
      if (healPercent > 0) heal(unit, shareOfHp(unit, healPercent) * times, label);
    }

    return (start, end) => {
      const { kinds, ticking, stopping } = table.current;
      for (let index = start; index < end; index++) {
        const unit = handed[index];
        const mask = active[unit];
        counting[unit] = mask;
        if ((mask & (ticking | stopping)) === 0) continue;
        for (let rest = mask & ticking; rest !== 0; rest = withoutLowestBit(rest)) tickOne(unit, lowestBit(rest));
        if (canAct(unit)) continue;
        skipAttack(unit);
        if (isLogging()) emitLost(battleOf(unit), { unit, status: kinds[lowestBit(mask & stopping)].label });
      }
    };
  },
});

const compulsion = defineSystem({
  name: 'status-targeting',
  after: 'targeting',
  run(world) {
    const { source, target, kind } = world.use(Hit);
    const { active } = world.use(Afflictions);
    const { compelling } = world.use(Compulsions);
    const emitLost = world.use(AttackLost);
    const { handed, sideOf, firstUnit, nextUnit } = world;
    const table = world.use(StatusTable);

    function turnOnAlly(hit: number, attacker: number): void {
      const { kinds, charms } = table.current;
      const first = firstUnit(hit, sideOf(attacker));
      target[hit] = first === attacker ? nextUnit(first) : first;
      if (target[hit] === NONE)
        emitLost(hit, { unit: attacker, status: kinds[lowestBit(active[attacker] & charms)].label });
    }

    function drawToTaunt(hit: number, attacker: number): void {
      const { taunts } = table.current;
      if (active[target[hit]] & taunts) return;
      let foe = firstUnit(hit, opposite(sideOf(attacker)));
      while (foe !== NONE && (active[foe] & taunts) === 0) foe = nextUnit(foe);
      if (foe !== NONE) target[hit] = foe;
    }

    return (start, end) => {
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        if (compelling[hit] === 0) continue;
        if (kind[hit] === ATTACK && active[source[hit]] & table.current.charms) turnOnAlly(hit, source[hit]);
        else drawToTaunt(hit, source[hit]);
      }
    };
  },
});

const shatter = defineSystem({
  name: 'status-shatter',
  at: 'afterHit',
  run(world) {
    const { target, kind, missed } = world.use(Hit);
    const { active } = world.use(Afflictions);
    const { removeAll } = world.use(Statuses);
    const { handed, isAlive } = world;
    const table = world.use(StatusTable);
    return (start, end) => {
      const { fragile } = table.current;
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        const unit = target[hit];
        if (active[unit] & fragile && kind[hit] !== DIRECT && missed[hit] === 0 && isAlive(unit))
          removeAll(unit, fragile);
      }
    };
  },
});

const expiry = defineSystem({
  name: 'status-expiry',
  at: 'turnEnd',
  run(world) {
    const { counting, turns } = world.use(Afflictions);
    const { removeAll } = world.use(Statuses);
    const { handed } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const unit = handed[index];
        for (let rest = counting[unit]; rest !== 0; rest = withoutLowestBit(rest)) {
          if (--turns[lowestBit(rest)][unit] === 0) removeAll(unit, 1 << lowestBit(rest));
        }
      }
    };
  },
});

/** Conditions that last some of their bearer's turns. Each is a row of the statuses table. */
export const statuses = defineMod({
  name: 'statuses',
  version: '1',
  requires: ['hits'],
  components: [StatusTraits, Afflictions, Compulsions],
  systems: [startingStatuses, tick, compulsion, shatter, expiry],
  actions: [StatusTable, Statuses],
  events: [StatusGiven, StatusEnded, AttackLost],
  tables: [statusesTable],
});
