import {
  decimal,
  defineBattleComponent,
  defineComponent,
  field,
  flag,
  MOST_HP,
  MOST_STAT,
  rule,
  state,
  whole,
} from '../../core-api.ts';

export const Aim = defineComponent('Aim', {
  accuracy: field(whole(0, MOST_STAT), { defaultRule: 'defaultAccuracy', about: 'Set against the target’s avoid' }),
});

export const Evasion = defineComponent('Evasion', {
  dodgeFirst: field(flag(), { default: false, about: 'The first attack on this unit misses' }),
  avoid: field(whole(0, MOST_STAT), { default: 0, about: 'Set against the attacker’s accuracy' }),
  dodgeMelee: field(decimal(0, 100), { default: 0, about: 'Percent of melee attacks dodged' }),
  dodgeRanged: field(decimal(0, 100), { default: 0, about: 'Percent of ranged attacks dodged' }),
});

export const Might = defineComponent(
  'Might',
  {
    attackMax: field(whole(0, MOST_STAT), {
      grows: true,
      scalesWith: 'attack',
      about: 'Attack is rolled from attack up to this',
    }),
    attackBonus: field(whole(-MOST_STAT, MOST_STAT), { default: 0, about: 'Added to the attack roll' }),
    attackPercent: field(whole(-100, 1000), { default: 0, about: 'Percent of the attack roll that is added to it' }),
    /** Points of attack speed from statuses, auras and cards. */
    speedBonus: state(),
  },
  {
    check({ attack, attackMax }, complain) {
      if (Number(attackMax) < Number(attack)) complain('attackMax', `${attackMax} is below attack, ${attack}`);
    },
  },
);

export const Critical = defineComponent('Critical', {
  critChance: field(decimal(0, 1000), { default: 0, about: 'Percent, up to the rule critCap' }),
  critEvery: field(whole(0, 1000), { default: 0, about: 'Every nth hit that lands is critical' }),
  critDamage: field(whole(0, 1000), { defaultRule: 'defaultCritDamage', about: 'Percent of attack in a critical' }),
  hitsSinceForced: state(),
});

export const Armor = defineComponent('Armor', {
  defensePercent: field(whole(-100, 1000), { default: 0, about: 'Percent of defense that is added to it' }),
  damageReduction: field(whole(0, MOST_STAT), { default: 0, about: 'Subtracted along with defense' }),
  damageReductionPercent: field(whole(0, 100), { default: 0, about: 'Percent taken off the damage' }),
});

export const Shield = defineComponent('Shield', {
  shield: field(whole(0, MOST_HP), { default: 0, about: 'Absorbs damage before HP' }),
});

export const HitRules = defineBattleComponent('HitRules', {
  avoidFactor: rule(decimal(0.01, 100), { about: 'An attack lands with chance accuracy / (avoid × this)' }),
  critCap: rule(whole(0, 100), { about: 'The highest chance of a critical' }),
  defaultAccuracy: rule(whole(0, MOST_STAT), { tableOnly: true, about: 'The accuracy of a unit that gives none' }),
  defaultCritDamage: rule(whole(0, 1000), { tableOnly: true }),
});
