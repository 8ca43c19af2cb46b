import { defineEffect, Health, Hit, NONE, Position, percentOf, Stats, spotOf } from '../../core-api.ts';
import { Traps } from '../traps.ts';

const strike = defineEffect({
  name: 'strike',
  text: { en: 'strikes {target} for {power}% damage', ko: '{target}에게 {power}% 피해로 공격' },
  needs: ['power'],
  sparesOwner: true,
  isAct: true,
  create:
    ({ strike }) =>
    (owner, target, { power, cause }) =>
      void strike(owner, target, power, cause),
});

const followUp = defineEffect({
  name: 'followUp',
  text: { en: 'attacks again for {power}% damage', ko: '{power}% 피해로 한 번 더 공격' },
  needs: ['power'],
  isAct: true,
  create:
    ({ strike }) =>
    (owner, _, { power, cause }) =>
      void strike(owner, NONE, power, cause),
});

const damage = defineEffect({
  name: 'damage',
  text: {
    en: 'deals {power}% of its attack to {target}, ignoring defense',
    ko: '{target}에게 공격력의 {power}%만큼 방어 무시 피해',
  },
  needs: ['power'],
  create(world) {
    const { attack } = world.use(Stats);
    const { dealDamage } = world;
    return (owner, target, { power, cause }) => void dealDamage(owner, target, percentOf(attack[owner], power), cause);
  },
});

const reflect = defineEffect({
  name: 'reflect',
  text: { en: 'returns {power}% of the damage to {target}', ko: '받은 피해의 {power}%를 {target}에게 반사' },
  needs: ['power'],
  triggers: ['hurt'],
  create(world) {
    const { damage: taken } = world.use(Hit);
    const { battleOf, dealDamage } = world;
    return (owner, target, { power, cause }) =>
      void dealDamage(owner, target, percentOf(taken[battleOf(owner)], power), cause);
  },
});

const execute = defineEffect({
  name: 'execute',
  text: { en: 'finishes off {target} at {power}% HP or less', ko: 'HP가 {power}% 이하인 {target} 처형' },
  needs: ['power'],
  sparesOwner: true,
  appliesTo(world) {
    const { hp, maxHp } = world.use(Health);
    const { isDoomed } = world;
    return (_, target, { power }) => hp[target] * 100 <= maxHp[target] * power && !isDoomed(target);
  },
  create:
    ({ finishOff }) =>
    (owner, target, { cause }) =>
      void finishOff(owner, target, cause),
});

const empower = defineEffect({
  name: 'empower',
  text: { en: 'deals {power}% more damage', ko: '피해 {power}% 증가' },
  needs: ['power'],
  triggers: ['attacking'],
  create(world) {
    const hit = world.use(Hit);
    const { battleOf } = world;
    return (owner, _, { power }) => {
      hit.power[battleOf(owner)] += power;
    };
  },
});

const pierce = defineEffect({
  name: 'pierce',
  text: { en: 'ignores {power}% of the target’s defense', ko: '대상의 방어력 {power}% 무시' },
  needs: ['power'],
  triggers: ['attacking'],
  create(world) {
    const { defense } = world.use(Hit);
    const { battleOf } = world;
    return (owner, _, { power }) => {
      const hit = battleOf(owner);
      defense[hit] = percentOf(defense[hit], Math.max(0, 100 - power));
    };
  },
});

const focus = defineEffect({
  name: 'focus',
  text: { en: 'aims at {target}', ko: '{target} 우선 공격' },
  triggers: ['aiming'],
  sparesOwner: true,
  appliesTo(world) {
    const hit = world.use(Hit);
    const { battleOf } = world;
    return (owner, target) => hit.target[battleOf(owner)] !== target;
  },
  create(world) {
    const hit = world.use(Hit);
    const { battleOf } = world;
    return (owner, target) => {
      hit.target[battleOf(owner)] = target;
    };
  },
});

const guard = defineEffect({
  name: 'guard',
  text: { en: 'takes the attack instead', ko: '공격을 대신 받음' },
  triggers: ['allyTargeted'],
  happensOnce: true,
  isAct: true,
  create(world) {
    const hit = world.use(Hit);
    const { battleOf } = world;
    return (owner) => {
      hit.target[battleOf(owner)] = owner;
    };
  },
});

const trap = defineEffect({
  name: 'trap',
  text: {
    en: 'lays a trap under {target} that deals {power}% of its attack',
    ko: '{target}의 발밑에 공격력의 {power}%만큼 피해를 주는 함정 설치',
  },
  needs: ['power'],
  // An obstacle never starts a turn.
  worksOn:
    ({ isObstacle }) =>
    (_, target) =>
      !isObstacle(target),
  needlessOn(world) {
    const { cell } = world.use(Position);
    const { isArmedBy } = world.use(Traps);
    const { battleOf, sideOf } = world;
    return (owner, target) => isArmedBy(battleOf(target), spotOf(sideOf(target), cell[target]), owner);
  },
  create(world) {
    const { cell } = world.use(Position);
    const { attack } = world.use(Stats);
    const { arm } = world.use(Traps);
    const { battleOf, sideOf } = world;
    return (owner, target, { power, cause }) =>
      arm(battleOf(owner), spotOf(sideOf(target), cell[target]), owner, percentOf(attack[owner], power), 0, cause);
  },
});

export const ATTACK_EFFECTS = [strike, followUp, damage, reflect, execute, empower, pierce, focus, guard, trap];
