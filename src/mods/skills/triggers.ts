/** The systems that find the moments at which skills fire. */

import type { World } from '../../core-api.ts';
import {
  ATTACK,
  defineSystem,
  Health,
  Hit,
  int32,
  keepIf,
  lowestBit,
  NONE,
  sideMask,
  Turn,
  withoutLowestBit,
  zeroUnless,
} from '../../core-api.ts';
import { Statuses } from '../statuses/actions.ts';
import { Skills, Watchers } from './components.ts';
import { Passives } from './passives.ts';
import { listTry } from './tries.ts';

/** Returns a function that gives `other` back if it is a foe of `unit`, and else NONE: no skill answers its own side. */
export function foesOnly({ sideOf }: World): (unit: number, other: number) => number {
  return (unit, other) => Math.imul(other, sideOf(unit) ^ sideOf(other));
}

/** Returns a function that gives the slots of a unit's living allies that have skills. */
function skilledAlliesOf(world: World): (battle: number, unit: number) => number {
  const skilled = world.query(Skills).slots;
  const { line } = world.use(Turn);
  const { sideOf, slotOf } = world;
  return (battle, unit) => skilled(battle) & line[battle] & sideMask(sideOf(unit)) & ~(1 << slotOf(unit));
}

const onEnter = defineSystem({
  name: 'skills-enter',
  at: 'enter',
  only: { unit: Skills },
  each(world) {
    const { watchers } = world.use(Watchers);
    const { prepare, fire, slotsWith } = world.use(Passives);
    const [always, battleStart, allyTargeted] = [
      slotsWith('always'),
      slotsWith('battleStart'),
      slotsWith('allyTargeted'),
    ];
    const { battleOf, slotOf } = world;
    return (unit) => {
      prepare(unit);
      if (allyTargeted(unit) !== 0) watchers[battleOf(unit)] |= 1 << slotOf(unit);
      fire(unit, always(unit), NONE);
      fire(unit, battleStart(unit), NONE);
    };
  },
});

const onTurn = defineSystem({
  name: 'skills-turn',
  after: 'status-tick',
  run(world) {
    const { skipped } = world.use(Turn);
    const { reserveTries, fireAll, slotsWith } = world.use(Passives);
    const turnStart = slotsWith('turnStart');
    const { handed, battleOf } = world;
    const tries = reserveTries();
    return (start, end) => {
      let triesEnd = int32(tries.start);
      for (let index = start; index < end; index++) {
        const unit = handed[index];
        triesEnd = listTry(handed, triesEnd, unit, zeroUnless(skipped[battleOf(unit)] === 0, turnStart(unit)), NONE);
      }
      fireAll(tries, triesEnd);
    };
  },
});

const onAim = defineSystem({
  name: 'skills-aim',
  after: 'targeting',
  before: 'status-targeting',
  run(world) {
    const { source, target, kind } = world.use(Hit);
    const { fire, slotsWith } = world.use(Passives);
    const { isCharmed } = world.use(Statuses);
    const aiming = slotsWith('aiming');
    const { handed } = world;
    const aimed = world.reserveList();
    return (start, end) => {
      let aimedEnd = aimed;
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        aimedEnd = keepIf(handed, aimedEnd, hit, aiming(source[hit]) !== 0);
      }
      for (let index = aimed; index < aimedEnd; index++) {
        const hit = handed[index];
        const attacker = source[hit];
        if (kind[hit] === ATTACK && !isCharmed(attacker)) fire(attacker, aiming(attacker), target[hit]);
      }
    };
  },
});

const onAllyTargeted = defineSystem({
  name: 'skills-guard',
  after: 'status-targeting',
  run(world) {
    const { source, target, kind } = world.use(Hit);
    const { watchers } = world.use(Watchers);
    const { fire, slotsWith } = world.use(Passives);
    const allyTargeted = slotsWith('allyTargeted');
    const { line } = world.use(Turn);
    const { handed, unitInSlot, sideOf, slotOf, isObstacle } = world;
    const watched = world.reserveList();
    const guardsOf = (battle: number, ally: number): number =>
      watchers[battle] & line[battle] & sideMask(sideOf(ally)) & ~(1 << slotOf(ally));

    function offerGuard(hit: number, ally: number): void {
      if (ally === NONE || isObstacle(ally) || sideOf(ally) === sideOf(source[hit])) return;
      for (let rest = guardsOf(hit, ally); rest !== 0 && target[hit] === ally; rest = withoutLowestBit(rest)) {
        const guard = unitInSlot(hit, lowestBit(rest));
        fire(guard, allyTargeted(guard), ally);
      }
    }

    return (start, end) => {
      let watchedEnd = watched;
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        watchedEnd = keepIf(
          handed,
          watchedEnd,
          hit,
          zeroUnless(kind[hit] === ATTACK, guardsOf(hit, target[hit])) !== 0,
        );
      }
      for (let index = watched; index < watchedEnd; index++) offerGuard(handed[index], target[handed[index]]);
    };
  },
});

const onAttack = defineSystem({
  name: 'skills-attack',
  after: 'critical',
  run(world) {
    const { source, target, kind } = world.use(Hit);
    const { fire, slotsWith } = world.use(Passives);
    const attacking = slotsWith('attacking');
    const { handed, sideOf } = world;
    const skilled = world.reserveList();
    return (start, end) => {
      let skilledEnd = skilled;
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        skilledEnd = keepIf(handed, skilledEnd, hit, attacking(source[hit]) !== 0);
      }
      for (let index = skilled; index < skilledEnd; index++) {
        const hit = handed[index];
        const attacker = source[hit];
        if (kind[hit] === ATTACK && sideOf(attacker) !== sideOf(target[hit]))
          fire(attacker, attacking(attacker), target[hit]);
      }
    };
  },
});

const onLethal = defineSystem({
  name: 'skills-lethal',
  before: 'death',
  run(world) {
    const { source, target } = world.use(Hit);
    const { fire, slotsWith } = world.use(Passives);
    const lethal = slotsWith('lethal');
    const ifFoe = foesOnly(world);
    const { handed } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        const unit = target[hit];
        if (lethal(unit) !== 0) fire(unit, lethal(unit), ifFoe(unit, source[hit]));
      }
    };
  },
});

const onDeath = defineSystem({
  name: 'skills-death',
  at: 'death',
  each(world) {
    const { source } = world.use(Hit);
    const { fire, withdraw, slotsWith } = world.use(Passives);
    const [always, death, allyDeath, kill] = [
      slotsWith('always'),
      slotsWith('death'),
      slotsWith('allyDeath'),
      slotsWith('kill'),
    ];
    const alliesOf = skilledAlliesOf(world);
    const ifFoe = foesOnly(world);
    const { battleOf, isAlive, isObstacle, unitInSlot } = world;
    return (unit) => {
      if (isObstacle(unit)) return;
      const battle = battleOf(unit);
      const killer = ifFoe(unit, source[battle]);
      withdraw(unit, always(unit));
      fire(unit, death(unit), killer);
      for (let rest = alliesOf(battle, unit); rest !== 0; rest = withoutLowestBit(rest)) {
        const ally = unitInSlot(battle, lowestBit(rest));
        fire(ally, allyDeath(ally), killer);
      }
      if (isAlive(killer)) fire(killer, kill(killer), unit);
    };
  },
});

/**
 * Only a turn's own attack sets these off, so a counter is never countered. A charmed unit's blow on an ally sets off none
 * of its own skills, and gives the victim no attacker to answer.
 */
const onHit = defineSystem({
  name: 'skills-hit',
  after: 'status-shatter',
  run(world) {
    const { source, target, kind, missed, critical: isCritical } = world.use(Hit);
    const { reserveTries, fireAll, slotsWith } = world.use(Passives);
    const [landed, critical, hurt, dodge] = [
      slotsWith('hit'),
      slotsWith('critical'),
      slotsWith('hurt'),
      slotsWith('dodge'),
    ];
    const { alive } = world.use(Health);
    const { handed, sideOf } = world;
    const [ofLanding, ofCriticals, ofDefenders] = [reserveTries(), reserveTries(), reserveTries()];

    return (start, end) => {
      let landingEnd = int32(ofLanding.start);
      let criticalsEnd = int32(ofCriticals.start);
      let defendersEnd = int32(ofDefenders.start);
      for (let index = int32(start); index < end; index++) {
        const hit = handed[index];
        const isOwnAttack = kind[hit] === ATTACK;
        const defender = zeroUnless(isOwnAttack, target[hit]);
        const attacker = zeroUnless(isOwnAttack, source[hit]);
        const foe = Math.imul(attacker, sideOf(attacker) ^ sideOf(defender));
        if (missed[hit] !== 0) {
          defendersEnd = listTry(handed, defendersEnd, defender, dodge(defender), foe);
          continue;
        }
        landingEnd = listTry(handed, landingEnd, foe, landed(foe), defender);
        if (critical(foe) !== 0 && isCritical[hit] !== 0)
          criticalsEnd = listTry(handed, criticalsEnd, foe, critical(foe), defender);
        defendersEnd = listTry(handed, defendersEnd, defender, Math.imul(alive[defender], hurt(defender)), foe);
      }
      fireAll(ofLanding, landingEnd);
      fireAll(ofCriticals, criticalsEnd);
      fireAll(ofDefenders, defendersEnd);
    };
  },
});

export const TRIGGER_SYSTEMS = [onEnter, onTurn, onAim, onAllyTargeted, onAttack, onLethal, onDeath, onHit];
