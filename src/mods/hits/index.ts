import { defineMod, defineStream, defineSystem, Hit, MELEE_ROLE, percentOf, Stats } from '../../core-api.ts';
import { Boosts, ShieldChanged, statsTable } from './boosts.ts';
import { Aim, Armor, Critical, Evasion, HitRules, Might, Shield } from './components.ts';

const EvasionRolls = defineStream('evasion');
const AttackRolls = defineStream('attack');
const CriticalRolls = defineStream('critical');

const evasion = defineSystem({
  name: 'evasion',
  at: 'hit',
  run(world) {
    const { source, target, missed } = world.use(Hit);
    const { role } = world.use(Stats);
    const { accuracy } = world.use(Aim);
    const { dodgeFirst, avoid, dodgeMelee, dodgeRanged } = world.use(Evasion);
    const { avoidFactor } = world.use(HitRules);
    const { chance } = world.use(EvasionRolls);
    const { handed } = world;

    const evades = (hit: number, attacker: number, defender: number): boolean => {
      if (dodgeFirst[defender] === 1) {
        dodgeFirst[defender] = 0;
        return true;
      }
      if (avoid[defender] > 0 && !chance(hit, (100 * accuracy[attacker]) / (avoid[defender] * avoidFactor[hit])))
        return true;
      if (dodgeMelee[defender] <= 0 && dodgeRanged[defender] <= 0) return false;
      return chance(hit, role[attacker] === MELEE_ROLE ? dodgeMelee[defender] : dodgeRanged[defender]);
    };

    return (start, end) => {
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        if (evades(hit, source[hit], target[hit])) missed[hit] = 1;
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
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        const attacker = source[hit];
        const roll = between(hit, attack[hit], attackMax[attacker]);
        attack[hit] = Math.max(0, roll + attackBonus[attacker] + percentOf(roll, attackPercent[attacker]));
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
    const { chance } = world.use(CriticalRolls);
    const { handed } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        const attacker = source[hit];
        const isForced = critEvery[attacker] > 0 && ++hitsSinceForced[attacker] === critEvery[attacker];
        if (isForced) hitsSinceForced[attacker] = 0;
        else if (!chance(hit, Math.min(critChance[attacker], critCap[hit]))) continue;
        isCritical[hit] = 1;
        attack[hit] = percentOf(attack[hit], Math.max(0, critDamage[attacker]));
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
        defense[hit] = percentOf(defense[hit], Math.max(0, 100 + defensePercent[defender])) + damageReduction[defender];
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
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const hit = handed[index];
        const defender = target[hit];
        if (shield[defender] === 0) continue;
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
