/** The systems that find the moments at which skills fire. */

import type { World } from '../../core-api.ts';
import { ATTACK, defineSystem, Hit, lowestBit, NONE, sideMask, Turn, withoutLowestBit } from '../../core-api.ts';
import { Statuses } from '../statuses/actions.ts';
import { Skills, Watchers } from './components.ts';
import { Passives } from './passives.ts';

/** Returns a function that gives `other` back if it is a foe of `unit`, and else NONE: no skill answers its own side. */
function foesOnly({ sideOf }: World): (unit: number, other: number) => number {
  return (unit, other) => (sideOf(unit) === sideOf(other) ? NONE : other);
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
    const { fire, slotsWith } = world.use(Passives);
    const turnStart = slotsWith('turnStart');
    const { handed, battleOf } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const unit = handed[index];
        if (turnStart(unit) !== 0 && skipped[battleOf(unit)] === 0) fire(unit, turnStart(unit), NONE);
      }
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
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        const attacker = source[hit];
        if (aiming(attacker) !== 0 && kind[hit] === ATTACK && !isCharmed(attacker))
          fire(attacker, aiming(attacker), target[hit]);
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
    const alliesOf = skilledAlliesOf(world);
    const { handed, unitInSlot, sideOf, isObstacle } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        if (watchers[hit] === 0) continue;
        const ally = target[hit];
        if (kind[hit] !== ATTACK || ally === NONE || isObstacle(ally) || sideOf(ally) === sideOf(source[hit])) continue;
        for (
          let rest = alliesOf(hit, ally) & watchers[hit];
          rest !== 0 && target[hit] === ally;
          rest = withoutLowestBit(rest)
        ) {
          const guard = unitInSlot(hit, lowestBit(rest));
          fire(guard, allyTargeted(guard), ally);
        }
      }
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
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        const attacker = source[hit];
        if (attacking(attacker) === 0 || kind[hit] !== ATTACK) continue;
        if (sideOf(attacker) !== sideOf(target[hit])) fire(attacker, attacking(attacker), target[hit]);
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

/** Only a turn's own attack sets these off, so a counter is never countered. */
const onHit = defineSystem({
  name: 'skills-hit',
  after: 'status-shatter',
  run(world) {
    const { source, target, kind, missed, critical: isCritical } = world.use(Hit);
    const { fire, slotsWith } = world.use(Passives);
    const [landed, critical, hurt, dodge] = [
      slotsWith('hit'),
      slotsWith('critical'),
      slotsWith('hurt'),
      slotsWith('dodge'),
    ];
    const ifFoe = foesOnly(world);
    const { handed, isAlive } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        if (kind[hit] !== ATTACK) continue;
        const defender = target[hit];
        // A charmed unit's blow on an ally sets off none of its own skills, and none that answer an attacker.
        const attacker = ifFoe(defender, source[hit]);
        if (missed[hit] !== 0) {
          fire(defender, dodge(defender), attacker);
          continue;
        }
        fire(attacker, landed(attacker), defender);
        if (critical(attacker) !== 0 && isCritical[hit] !== 0) fire(attacker, critical(attacker), defender);
        if (hurt(defender) !== 0 && isAlive(defender)) fire(defender, hurt(defender), attacker);
      }
    };
  },
});

export const TRIGGER_SYSTEMS = [onEnter, onTurn, onAim, onAllyTargeted, onAttack, onLethal, onDeath, onHit];
