import {
  defineMod,
  defineStream,
  defineSystem,
  Hit,
  int32,
  keepIf,
  MELEE_ROLE,
  percentOf,
  Stats,
} from '../../core-api.ts';
import { Boosts, ShieldChanged, statsTable } from './boosts.ts';
import { Aim, Armor, Critical, Evasion, HitRules, Might, Shield } from './components.ts';

const EvasionRolls = defineStream('evasion');
const AttackRolls = defineStream('attack');
const CriticalRolls = defineStream('critical');

export const boostedAttack = (roll: number, bonus: number, percent: number): number =>
  Math.max(0, roll + bonus + percentOf(roll, percent));

export const boostedDefense = (defense: number, percent: number, reduction: number): number =>
  percentOf(defense, Math.max(0, 100 + percent)) + reduction;

const evasion = defineSystem({
  name: 'evasion',
  at: 'hit',
  run(world) {
    const { source, target, missed } = world.use(Hit);
    const { role } = world.use(Stats);
    const { accuracy } = world.use(Aim);
    const { dodgeFirst, avoid, dodgeMelee, dodgeRanged } = world.use(Evasion);
    const { avoidFactor } = world.use(HitRules);
    const { chance, passes } = world.use(EvasionRolls);
    const { handed } = world;
    const doubtful = world.reserveList();

    const evades = (hit: number, attacker: number, defender: number): boolean => {
      if (dodgeFirst[defender] === 1) {
        dodgeFirst[defender] = 0;
        return true;
      }
      if (avoid[defender] > 0 && !chance(hit, (100 * accuracy[attacker]) / (avoid[defender] * avoidFactor[hit])))
        return true;
      return passes(hit, role[attacker] === MELEE_ROLE ? dodgeMelee[defender] : dodgeRanged[defender]) === 1;
    };

    const mayEvade = (unit: number): boolean =>
      (dodgeFirst[unit] | avoid[unit] | +(dodgeMelee[unit] > 0) | +(dodgeRanged[unit] > 0)) !== 0;

    return (start, end) => {
      let doubtfulEnd = doubtful;
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        doubtfulEnd = keepIf(handed, doubtfulEnd, hit, mayEvade(target[hit]));
      }
      for (let index = doubtful; index < doubtfulEnd; index++) {
        const hit = handed[index];
        missed[hit] |= +evades(hit, source[hit], target[hit]);
      }
    };
  },
});

const attackRoll = defineSystem({
  name: 'attack-roll',
  at: 'attack',
  run(world) {
    const { source, attack } = world.use(Hit);
    const { attackMax, attackBonus, attackPercent } = world.use(Might);
    const { between } = world.use(AttackRolls);
    const { handed } = world;
    return (start, end) => {
      for (let index = int32(start); index < end; index++) {
        const hit = handed[index];
        const attacker = source[hit];
        const roll = between(hit, attack[hit], attackMax[attacker]);
        attack[hit] = boostedAttack(roll, attackBonus[attacker], attackPercent[attacker]);
      }
    };
  },
});

const critical = defineSystem({
  name: 'critical',
  after: 'attack-roll',
  run(world) {
    const { source, attack, critical: isCritical } = world.use(Hit);
    const { critChance, critEvery, critDamage, hitsSinceForced } = world.use(Critical);
    const { critCap } = world.use(HitRules);
    const { passes } = world.use(CriticalRolls);
    const { handed } = world;
    const criticals = world.reserveList();

    const isForced = (attacker: number): boolean => {
      if (critEvery[attacker] <= 0 || ++hitsSinceForced[attacker] !== critEvery[attacker]) return false;
      hitsSinceForced[attacker] = 0;
      return true;
    };

    return (start, end) => {
      let criticalsEnd = criticals;
      for (let index = int32(start); index < end; index++) {
        const hit = handed[index];
        const attacker = source[hit];
        const percent = isForced(attacker) ? 100 : Math.min(critChance[attacker], critCap[hit]);
        criticalsEnd = keepIf(handed, criticalsEnd, hit, passes(hit, percent) === 1);
      }
      for (let index = criticals; index < criticalsEnd; index++) {
        const hit = handed[index];
        isCritical[hit] = 1;
        attack[hit] = percentOf(attack[hit], Math.max(0, critDamage[source[hit]]));
      }
    };
  },
});

const armor = defineSystem({
  name: 'armor',
  at: 'defense',
  run(world) {
    const { target, defense } = world.use(Hit);
    const { defensePercent, damageReduction } = world.use(Armor);
    const { handed } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        const defender = target[hit];
        defense[hit] = boostedDefense(defense[hit], defensePercent[defender], damageReduction[defender]);
      }
    };
  },
});

const reduction = defineSystem({
  name: 'reduction',
  at: 'multiply',
  run(world) {
    const { target, damage } = world.use(Hit);
    const { damageReductionPercent } = world.use(Armor);
    const { handed } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        const percent = damageReductionPercent[target[hit]];
        if (percent !== 0) damage[hit] = percentOf(damage[hit], Math.max(0, 100 - percent));
      }
    };
  },
});

const shielding = defineSystem({
  name: 'shield',
  at: 'absorb',
  run(world) {
    const { target, damage, absorbed, finishing } = world.use(Hit);
    const { shield } = world.use(Shield);
    const { handed } = world;
    const shielded = world.reserveList();
    return (start, end) => {
      let shieldedEnd = shielded;
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        shieldedEnd = keepIf(handed, shieldedEnd, hit, shield[target[hit]] !== 0);
      }
      for (let index = shielded; index < shieldedEnd; index++) {
        const hit = handed[index];
        const defender = target[hit];
        if (finishing[hit] === 1) damage[hit] += shield[defender];
        const taken = Math.min(shield[defender], Math.floor(damage[hit] - absorbed[hit]));
        shield[defender] -= taken;
        absorbed[hit] += taken;
      }
    };
  },
});

/** Misses, attack rolls, criticals, damage reduction and shields. */
export const hits = defineMod({
  name: 'hits',
  version: '1',
  components: [Aim, Evasion, Might, Critical, Armor, Shield, HitRules],
  systems: [evasion, attackRoll, critical, armor, reduction, shielding],
  streams: [EvasionRolls, AttackRolls, CriticalRolls],
  actions: [Boosts],
  events: [ShieldChanged],
  tables: [statsTable],
});
