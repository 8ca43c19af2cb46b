import {
  ATTACK,
  DIRECT,
  defineMod,
  defineSystem,
  Health,
  Hit,
  joinLists,
  keepIf,
  lowestBit,
  NONE,
  opposite,
  percentOf,
  placesIn,
  sideMask,
  Turn,
  withoutLowestBit,
  zeroUnless,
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
    const { active, counting, wasInterrupted: _, ...lists } = world.use(Afflictions);
    const { stacks, giver, damage, ticks } = joinLists(lists);
    const placeOf = placesIn(active);
    const { maxHp } = world.use(Health);
    const emitLost = world.use(AttackLost);
    const { handed, dealDamage, heal, skipAttack, battleOf, isLogging } = world;
    const table = world.use(StatusTable);
    const ticked = world.reserveList();
    const stopped = world.reserveList();
    const shareOfHp = (unit: number, percent: number): number =>
      percent === 0 ? 0 : Math.max(1, percentOf(maxHp[unit], percent));

    function tickOne(unit: number, status: number): void {
      const { damage: percent, hpLoss, heal: healPercent, label } = table.current.kinds[status];
      const place = placeOf(status, unit);
      const times = stacks[place];
      let harm = zeroUnless(percent > 0, damage[place]);
      if (hpLoss.length > 0) harm += shareOfHp(unit, hpLoss[Math.min(ticks[place]++, hpLoss.length - 1)]);
      if (harm > 0) dealDamage(giver[place], unit, harm * times, label);
      if (healPercent > 0) heal(unit, shareOfHp(unit, healPercent) * times, label);
    }

    function tickAll(unit: number): void {
      const { ticking } = table.current;
      for (let rest = active[unit] & ticking; rest !== 0; rest = withoutLowestBit(rest)) tickOne(unit, lowestBit(rest));
    }

    function loseAttack(unit: number): void {
      const { kinds, stopping } = table.current;
      skipAttack(unit);
      if (isLogging()) emitLost(battleOf(unit), { unit, status: kinds[lowestBit(active[unit] & stopping)].label });
    }

    return (start, end) => {
      const { ticking, stopping } = table.current;
      let tickedEnd = ticked;
      let stoppedEnd = stopped;
      for (let index = start; index < end; index++) {
        const unit = handed[index];
        counting[unit] = active[unit];
        tickedEnd = keepIf(handed, tickedEnd, unit, (active[unit] & ticking) !== 0);
        stoppedEnd = keepIf(handed, stoppedEnd, unit, (active[unit] & stopping) !== 0);
      }
      for (let index = ticked; index < tickedEnd; index++) tickAll(handed[index]);
      for (let index = stopped; index < stoppedEnd; index++) loseAttack(handed[index]);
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
    const { line } = world.use(Turn);
    const emitLost = world.use(AttackLost);
    const { handed, sideOf, slotOf, firstUnit, nextUnit, unitInSlot } = world;
    const table = world.use(StatusTable);
    const compelled = world.reserveList();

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
      const foes = compelling[hit] & line[hit] & sideMask(opposite(sideOf(attacker)));
      for (let rest = foes; rest !== 0; rest = withoutLowestBit(rest)) {
        const foe = unitInSlot(hit, lowestBit(rest));
        if ((active[foe] & taunts) === 0) continue;
        target[hit] = foe;
        return;
      }
    }

    return (start, end) => {
      let compelledEnd = compelled;
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        const selfAndFoes = (1 << slotOf(source[hit])) | sideMask(opposite(sideOf(source[hit])));
        compelledEnd = keepIf(handed, compelledEnd, hit, (compelling[hit] & line[hit] & selfAndFoes) !== 0);
      }
      for (let index = compelled; index < compelledEnd; index++) {
        const hit = handed[index];
        if (active[source[hit]] & table.current.charms && kind[hit] === ATTACK) turnOnAlly(hit, source[hit]);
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
    const { counting, turns: turnsByStatus } = world.use(Afflictions);
    const { turns } = joinLists({ turns: turnsByStatus });
    const placeOf = placesIn(counting);
    const { removeAll } = world.use(Statuses);
    const { handed } = world;
    const [bearers, relieved, endings] = Array.from({ length: 3 }, world.reserveList);

    /** Counts the turn against each status, and returns a mask of those that have run out. */
    const countDown = (unit: number): number => {
      let ended = 0;
      for (let rest = counting[unit]; rest !== 0; rest = withoutLowestBit(rest)) {
        const status = lowestBit(rest);
        ended |= +(--turns[placeOf(status, unit)] === 0) << status;
      }
      return ended;
    };

    return (start, end) => {
      let bearersEnd = bearers;
      for (let index = start; index < end; index++) {
        const unit = handed[index];
        bearersEnd = keepIf(handed, bearersEnd, unit, counting[unit] !== 0);
      }
      let count = 0;
      for (let index = bearers; index < bearersEnd; index++) {
        const ended = countDown(handed[index]);
        handed[relieved + count] = handed[index];
        handed[endings + count] = ended;
        count += +(ended !== 0);
      }
      for (let index = 0; index < count; index++) removeAll(handed[relieved + index], handed[endings + index]);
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
