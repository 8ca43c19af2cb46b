import { defineEffect, type EffectDefinition, HEROES, Health, Hit, percentOf, type World } from '../../core-api.ts';
import { AttackString, LONGEST_STRING } from '../attack-string.ts';
import { Guards } from '../guard.ts';
import { Boosts } from '../hits/boosts.ts';
import { Evasion } from '../hits/components.ts';
import { targetIsWounded } from '../skills/support-effects.ts';
import { healingOf } from './attack-effects.ts';

/** The effects that came with the cards, and help a unit. Skills may use them too. */

type Share = (world: World) => (target: number, battle: number) => number;
type Words = Pick<EffectDefinition, 'name' | 'text' | 'triggers'>;

const maxHpOf: Share = (world) => {
  const { maxHp } = world.use(Health);
  return (target) => maxHp[target];
};

const damageOf: Share = (world) => {
  const { damage } = world.use(Hit);
  return (_, battle) => damage[battle];
};

function healing(words: Words, shareOf: Share): EffectDefinition {
  return defineEffect({
    ...words,
    needs: ['power'],
    worksOn: targetIsWounded,
    create(world) {
      const amount = shareOf(world);
      return (_, target, { power, cause }) =>
        void world.heal(target, percentOf(amount(target, world.battleOf(target)), power), cause);
    },
  });
}

function shielding(words: Words, shareOf: Share): EffectDefinition {
  return defineEffect({
    ...words,
    needs: ['power'],
    create(world) {
      const amount = shareOf(world);
      const { addShield } = world.use(Boosts);
      return (_, target, { power, cause }) =>
        addShield(target, percentOf(amount(target, world.battleOf(target)), power), cause);
    },
  });
}

const recover = healing(
  { name: 'recover', text: { en: 'heals {target} for {power}% of max HP', ko: '{target} 최대 HP의 {power}% 회복' } },
  maxHpOf,
);

const shareHealing = healing(
  {
    name: 'shareHealing',
    text: { en: 'heals {target} for {power}% as much', ko: '회복량의 {power}%만큼 {target}도 회복' },
    triggers: ['healed'],
  },
  healingOf,
);

const fortify = shielding(
  {
    name: 'fortify',
    text: { en: 'shields {target} for {power}% of max HP', ko: '{target}에게 최대 HP의 {power}%만큼 보호막' },
  },
  maxHpOf,
);

const healingShield = shielding(
  {
    name: 'healingShield',
    text: { en: 'shields {target} for {power}% of the healing', ko: '{target}에게 회복량의 {power}%만큼 보호막' },
    triggers: ['healed'],
  },
  healingOf,
);

const damageShield = shielding(
  {
    name: 'damageShield',
    text: { en: 'shields {target} for {power}% of the damage', ko: '{target}에게 준 피해의 {power}%만큼 보호막' },
    triggers: ['hit', 'critical', 'finisher'],
  },
  damageOf,
);

const soften = defineEffect({
  name: 'soften',
  text: { en: 'takes {power}% less damage', ko: '받는 피해 {power}% 감소' },
  needs: ['power'],
  triggers: ['defending'],
  happensOnce: true,
  create(world) {
    const { damage } = world.use(Hit);
    return (owner, _, { power }) => {
      damage[world.battleOf(owner)] = percentOf(damage[world.battleOf(owner)], Math.max(0, 100 - power));
    };
  },
});

const grow = defineEffect({
  name: 'grow',
  text: { en: '{subject} {boost} for the rest of the battle', ko: '전투가 끝날 때까지 {target}의 {boost}' },
  needs: ['power', 'stat'],
  isSigned: true,
  create(world) {
    const boosts = world.use(Boosts);
    return (_, target, { stat, power }) => boosts.of(stat as string)(target, power);
  },
});

const evade = defineEffect({
  name: 'evade',
  text: { en: 'makes the next blow at {target} miss', ko: '{target}에게 오는 다음 공격이 빗나감' },
  worksOn(world) {
    const { dodgeFirst } = world.use(Evasion);
    return (_, target) => dodgeFirst[target] === 0;
  },
  create(world) {
    const { dodgeFirst } = world.use(Evasion);
    return (_, target) => {
      dodgeFirst[target] = 1;
    };
  },
});

const extraTurn = defineEffect({
  name: 'extraTurn',
  text: { en: 'gives {target} another turn', ko: '{target}에게 추가 차례' },
  create:
    ({ giveTurn }) =>
    (_, target) =>
      void giveTurn(target),
});

/** Of two strings, a unit keeps the shorter length and the stronger finisher. */
const string = defineEffect({
  name: 'string',
  text: {
    en: 'gives {target} a string of {turns} blows that ends in a {power}% finisher',
    ko: '{target}에게 {power}% 마무리 일격으로 끝나는 {turns}연격 부여',
  },
  needs: ['power', 'turns'],
  create(world) {
    const { attackString, nextBlow } = world.use(AttackString);
    const { count, items } = attackString;
    return (_, target, { power, turns }) => {
      const finisher = Math.max(power, count[target] > 0 ? items[count[target] - 1][target] : 0);
      count[target] = Math.min(turns, count[target] || LONGEST_STRING);
      for (let blow = 0; blow < count[target]; blow++)
        items[blow][target] = blow === count[target] - 1 ? finisher : 100;
      nextBlow[target] = 0;
    };
  },
});

const readyFinisher = defineEffect({
  name: 'readyFinisher',
  text: { en: 'makes the next attack of {target} a finisher', ko: '{target}의 다음 공격이 마무리 일격' },
  worksOn(world) {
    const { attackString, nextBlow } = world.use(AttackString);
    return (_, target) => nextBlow[target] < attackString.count[target] - 1;
  },
  create(world) {
    const { attackString, nextBlow } = world.use(AttackString);
    return (_, target) => {
      nextBlow[target] = attackString.count[target] - 1;
    };
  },
});

/** Only the heroes have a player to guard for them. */
const guardCharges = defineEffect({
  name: 'guardCharges',
  text: {
    en: 'lets you guard {power} more of the enemy’s blows',
    ko: '적의 공격을 직접 막는 방어 횟수 {power}회 추가',
  },
  needs: ['power'],
  happensOnce: true,
  worksOn:
    ({ sideOf }) =>
    (owner) =>
      sideOf(owner) === HEROES,
  create(world) {
    const { addCharges } = world.use(Guards);
    return (owner, _, { power }) => addCharges(world.battleOf(owner), power);
  },
});

export const CARD_SUPPORT_EFFECTS = [
  ...[recover, shareHealing, fortify, healingShield, damageShield, soften],
  ...[grow, evade, extraTurn, string, readyFinisher, guardCharges],
];
