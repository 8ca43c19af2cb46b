import {
  ATTACK,
  defineMod,
  defineSystem,
  Hit,
  lowestBit,
  NONE,
  slotsOfSide,
  Turn,
  type World,
  withoutLowestBit,
} from '../../core-api.ts';
import { Statuses } from '../statuses/actions.ts';
import { ATTACK_EFFECTS } from './attack-effects.ts';
import { Caster } from './caster.ts';
import { SkillCasting } from './casting.ts';
import { SkillRolls, Skills, SkillUsed, Watchers } from './components.ts';
import { SUPPORT_EFFECTS } from './support-effects.ts';
import { skillsTable } from './table.ts';
import { triggerBit } from './vocabulary.ts';

const ALWAYS = triggerBit('always');
const BATTLE_START = triggerBit('battleStart');
const TURN_START = triggerBit('turnStart');
const AIMING = triggerBit('aiming');
const ALLY_TARGETED = triggerBit('allyTargeted');
const ATTACKING = triggerBit('attacking');
const HIT = triggerBit('hit');
const CRITICAL = triggerBit('critical');
const HURT = triggerBit('hurt');
const DODGE = triggerBit('dodge');
const LETHAL = triggerBit('lethal');
const KILL = triggerBit('kill');
const DEATH = triggerBit('death');
const ALLY_DEATH = triggerBit('allyDeath');

/** Returns a function that gives the slots of a unit's living allies that watch over others. */
function watchersOf(world: World): (battle: number, unit: number) => number {
  const { watchers } = world.use(Watchers);
  const { line } = world.use(Turn);
  const { sideOf, slotOf } = world;
  return (battle, unit) => watchers[battle] & line[battle] & slotsOfSide(sideOf(unit)) & ~(1 << slotOf(unit));
}

/** Returns a function that gives `other` back if it is a foe of `unit`, and else NONE: no skill is turned on its own side. */
function foesOnly({ sideOf }: World): (unit: number, other: number) => number {
  return (unit, other) => (sideOf(unit) === sideOf(other) ? NONE : other);
}

const onEnter = defineSystem({
  name: 'skills-enter',
  at: 'enter',
  only: { unit: Skills },
  each(world) {
    const { triggers } = world.use(Skills);
    const { watchers } = world.use(Watchers);
    const { prepare, fire } = world.use(SkillCasting);
    const { battleOf, slotOf } = world;
    return (unit) => {
      prepare(unit);
      const bits = triggers[unit];
      if (bits & (ALLY_TARGETED | ALLY_DEATH)) watchers[battleOf(unit)] |= 1 << slotOf(unit);
      if (bits & ALWAYS) fire(unit, ALWAYS, NONE);
      if (bits & BATTLE_START) fire(unit, BATTLE_START, NONE);
    };
  },
});

const onTurn = defineSystem({
  name: 'skills-turn',
  after: 'status-tick',
  run(world) {
    const { triggers } = world.use(Skills);
    const { skipped } = world.use(Turn);
    const { fire } = world.use(SkillCasting);
    const { handed, battleOf } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const unit = handed[index];
        if (triggers[unit] & TURN_START && skipped[battleOf(unit)] === 0) fire(unit, TURN_START, NONE);
      }
    };
  },
});

const onAim = defineSystem({
  name: 'skills-aim',
  after: 'targeting',
  before: 'status-targeting',
  run(world) {
    const { triggers } = world.use(Skills);
    const { source, target, kind } = world.use(Hit);
    const { fire } = world.use(SkillCasting);
    const { isCharmed } = world.use(Statuses);
    const { handed } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        if (triggers[source[hit]] & AIMING && kind[hit] === ATTACK && !isCharmed(source[hit]))
          fire(source[hit], AIMING, target[hit]);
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
    const { fire } = world.use(SkillCasting);
    const watching = watchersOf(world);
    const { handed, unitInSlot, sideOf, isObstacle } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        const ally = target[hit];
        if (watchers[hit] === 0 || kind[hit] !== ATTACK || ally === NONE) continue;
        if (isObstacle(ally) || sideOf(ally) === sideOf(source[hit])) continue;
        for (let rest = watching(hit, ally); rest !== 0 && target[hit] === ally; rest = withoutLowestBit(rest)) {
          fire(unitInSlot(hit, lowestBit(rest)), ALLY_TARGETED, ally);
        }
      }
    };
  },
});

const onAttack = defineSystem({
  name: 'skills-attack',
  after: 'critical',
  run(world) {
    const { triggers } = world.use(Skills);
    const { source, target, kind } = world.use(Hit);
    const { fire } = world.use(SkillCasting);
    const { handed, sideOf } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        if (triggers[source[hit]] & ATTACKING && kind[hit] === ATTACK && sideOf(source[hit]) !== sideOf(target[hit]))
          fire(source[hit], ATTACKING, target[hit]);
      }
    };
  },
});

const onLethal = defineSystem({
  name: 'skills-lethal',
  before: 'death',
  each(world) {
    const { triggers } = world.use(Skills);
    const { source, target } = world.use(Hit);
    const { fire } = world.use(SkillCasting);
    const ifFoe = foesOnly(world);
    return (hit) => {
      if (triggers[target[hit]] & LETHAL) fire(target[hit], LETHAL, ifFoe(target[hit], source[hit]));
    };
  },
});

const onDeath = defineSystem({
  name: 'skills-death',
  at: 'death',
  each(world) {
    const { triggers } = world.use(Skills);
    const { source } = world.use(Hit);
    const { fire, withdraw } = world.use(SkillCasting);
    const watching = watchersOf(world);
    const ifFoe = foesOnly(world);
    const { battleOf, isAlive, isObstacle, unitInSlot } = world;
    return (unit) => {
      if (isObstacle(unit)) return;
      const battle = battleOf(unit);
      const killer = ifFoe(unit, source[battle]);
      if (triggers[unit] & ALWAYS) withdraw(unit);
      if (triggers[unit] & DEATH) fire(unit, DEATH, killer);
      for (let rest = watching(battle, unit); rest !== 0; rest = withoutLowestBit(rest)) {
        fire(unitInSlot(battle, lowestBit(rest)), ALLY_DEATH, killer);
      }
      if (triggers[killer] & KILL && isAlive(killer)) fire(killer, KILL, unit);
    };
  },
});

/** Only a turn's own attack sets these off, so a counter is never countered. */
const onHit = defineSystem({
  name: 'skills-hit',
  after: 'status-shatter',
  run(world) {
    const { triggers } = world.use(Skills);
    const { source, target, kind, missed, critical } = world.use(Hit);
    const { fire } = world.use(SkillCasting);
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
          if (triggers[defender] & DODGE) fire(defender, DODGE, attacker);
          continue;
        }
        if (triggers[attacker] & HIT) fire(attacker, HIT, defender);
        if (triggers[attacker] & CRITICAL && critical[hit] !== 0) fire(attacker, CRITICAL, defender);
        if (triggers[defender] & HURT && isAlive(defender)) fire(defender, HURT, attacker);
      }
    };
  },
});

/** Passive skills, each a row of the skills table: a trigger, a condition, a target and an effect. */
export const skills = defineMod({
  name: 'skills',
  version: '2',
  requires: ['statuses', 'traps'],
  components: [Skills, Watchers],
  systems: [onEnter, onTurn, onAim, onAllyTargeted, onAttack, onLethal, onDeath, onHit],
  effects: [...ATTACK_EFFECTS, ...SUPPORT_EFFECTS],
  actions: [Caster, SkillCasting],
  streams: [SkillRolls],
  events: [SkillUsed],
  tables: [skillsTable],
});
