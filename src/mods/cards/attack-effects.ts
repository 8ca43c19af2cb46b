import {
  defineEffect,
  type EffectDefinition,
  Healing,
  Hit,
  NONE,
  percentOf,
  Stats,
  type Wording,
  type World,
} from '../../core-api.ts';
import { Armor, Critical, Shield } from '../hits/components.ts';
import { boostedDefense } from '../hits/index.ts';
import { hasRoomToGo } from '../skills/moving-effects.ts';
import { HitOutcome } from '../skills/rare-triggers.ts';
import { Statuses } from '../statuses/actions.ts';

/** The effects that came with the cards, and deal damage or change a blow. Skills may use them too. */

type AmountOf = (world: World) => (owner: number, battle: number) => number;

const shieldOf: AmountOf = (world) => {
  const { shield } = world.use(Shield);
  return (owner) => shield[owner];
};

export const healingOf: AmountOf = (world) => {
  const { amount } = world.use(Healing);
  return (_, battle) => amount[battle];
};

/** An effect that deals a share of some amount, past defense. */
function dealing(name: string, text: Wording, amountOf: AmountOf, triggers?: readonly string[]): EffectDefinition {
  return defineEffect({
    name,
    text,
    triggers,
    needs: ['power'],
    appliesTo(world) {
      const amount = amountOf(world);
      return (owner, _, { power }) => percentOf(amount(owner, world.battleOf(owner)), power) > 0;
    },
    create(world) {
      const amount = amountOf(world);
      return (owner, target, { power, cause }) =>
        void world.dealDamage(owner, target, percentOf(amount(owner, world.battleOf(owner)), power), cause);
    },
  });
}

/** An effect that adds a share of some amount to the attack that is being made. */
function adding(name: string, text: Wording, amountOf: AmountOf): EffectDefinition {
  return defineEffect({
    name,
    text,
    needs: ['power'],
    triggers: ['attacking'],
    happensOnce: true,
    create(world) {
      const { attack } = world.use(Hit);
      const amount = amountOf(world);
      return (owner, _, { power }) => {
        attack[world.battleOf(owner)] += percentOf(amount(owner, world.battleOf(owner)), power);
      };
    },
  });
}

const overkill = dealing(
  'overkill',
  { en: 'passes {power}% of the damage to spare on to {target}', ko: '남는 피해의 {power}%를 {target}에게 전달' },
  (world) => {
    const outcome = world.use(HitOutcome);
    return (_, battle) => outcome.overkill(battle);
  },
  ['kill'],
);

const shieldDamage = dealing(
  'shieldDamage',
  { en: 'deals {power}% of its shield to {target}', ko: '{target}에게 자기 보호막의 {power}%만큼 피해' },
  shieldOf,
);

const healingDamage = dealing(
  'healingDamage',
  { en: 'deals {power}% of the healing to {target}', ko: '{target}에게 회복량의 {power}%만큼 피해' },
  healingOf,
  ['healed'],
);

const shieldAttack = adding(
  'shieldAttack',
  { en: 'adds {power}% of its shield to its attack', ko: '보호막의 {power}%를 공격력에 더함' },
  shieldOf,
);

const defenseAttack = adding(
  'defenseAttack',
  { en: 'adds {power}% of its defense to its attack', ko: '방어력의 {power}%를 공격력에 더함' },
  (world) => {
    const { defense } = world.use(Stats);
    const { defensePercent } = world.use(Armor);
    return (owner) => boostedDefense(defense[owner], defensePercent[owner], 0);
  },
);

const sureCritical = defineEffect({
  name: 'sureCritical',
  text: { en: 'lands a critical', ko: '반드시 치명타' },
  triggers: ['attacking'],
  happensOnce: true,
  create(world) {
    const { attack, critical } = world.use(Hit);
    const { critDamage } = world.use(Critical);
    return (owner) => {
      const hit = world.battleOf(owner);
      if (critical[hit] === 0) attack[hit] = percentOf(attack[hit], Math.max(0, critDamage[owner]));
      critical[hit] = 1;
    };
  },
});

const order = defineEffect({
  name: 'order',
  text: { en: 'has {target} attack for {power}% damage', ko: '{target}에게 {power}% 피해의 공격을 지시' },
  needs: ['power'],
  worksOn(world) {
    const { canAct } = world.use(Statuses);
    return (_, target) => canAct(target) && !world.isObstacle(target);
  },
  create:
    ({ strike }) =>
    (_, target, { power, cause }) =>
      void strike(target, NONE, power, cause),
});

const consume = defineEffect({
  name: 'consume',
  text: {
    en: 'ends {status} on {target}, for a burst of {power}% of its own attack',
    ko: '{target}의 {status} 상태를 없애고 공격력의 {power}%만큼 피해',
  },
  needs: ['power', 'status'],
  worksOn(world) {
    const { has } = world.use(Statuses);
    return (_, target, { statusRow }) => has(target, statusRow);
  },
  create(world) {
    const { attack } = world.use(Stats);
    const { remove } = world.use(Statuses);
    return (owner, target, { statusRow, power, cause }) => {
      remove(target, statusRow);
      world.dealDamage(owner, target, percentOf(attack[owner], power), cause);
    };
  },
});

const slam = defineEffect({
  name: 'slam',
  text: {
    en: 'pushes {target} back a cell or, where there is no room, deals {power}% of its attack',
    ko: '{target} 한 칸 뒤로 밀기(막히면 공격력의 {power}%만큼 피해)',
  },
  needs: ['power'],
  create(world) {
    const { attack } = world.use(Stats);
    const canGoBack = hasRoomToGo(world, 'back');
    return (owner, target, { power, cause }) => {
      if (canGoBack(target)) world.push(target, 'back');
      else world.dealDamage(owner, target, percentOf(attack[owner], power), cause);
    };
  },
});

export const CARD_ATTACK_EFFECTS = [
  ...[overkill, shieldDamage, healingDamage, shieldAttack, defenseAttack],
  ...[sureCritical, order, consume, slam],
];
