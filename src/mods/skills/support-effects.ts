import { Battle, defineEffect, Health, Hit, percentOf, Stats, type World } from '../../core-api.ts';
import { Boosts } from '../hits/boosts.ts';
import { Statuses } from '../statuses/actions.ts';
import { NEVER, SKILL_SLOTS, Skills } from './components.ts';

export function targetIsWounded(world: World): (owner: number, target: number) => boolean {
  const { hp, maxHp } = world.use(Health);
  const { isDoomed } = world;
  return (_, target) => hp[target] < maxHp[target] && !isDoomed(target);
}

const heal = defineEffect({
  name: 'heal',
  text: { en: 'heals {target} for {power}% of its attack', ko: '공격력의 {power}%만큼 {target} 회복' },
  needs: ['power'],
  worksOn: targetIsWounded,
  create(world) {
    const { attack } = world.use(Stats);
    const { heal } = world;
    return (owner, target, { power, cause }) => void heal(target, percentOf(attack[owner], power), cause);
  },
});

const lifesteal = defineEffect({
  name: 'lifesteal',
  text: { en: 'heals {target} for {power}% of the damage', ko: '준 피해의 {power}%만큼 {target} 회복' },
  needs: ['power'],
  triggers: ['hit', 'critical', 'kill', 'finisher'],
  worksOn: targetIsWounded,
  create(world) {
    const { damage } = world.use(Hit);
    const { battleOf, heal } = world;
    return (owner, target, { power, cause }) => void heal(target, percentOf(damage[battleOf(owner)], power), cause);
  },
});

const revive = defineEffect({
  name: 'revive',
  text: { en: 'rises again with {power}% of its max HP', ko: '최대 HP의 {power}%로 부활' },
  needs: ['power'],
  triggers: ['lethal'],
  happensOnce: true,
  appliesTo(world) {
    const { hp } = world.use(Health);
    return (_, target) => hp[target] === 0;
  },
  create(world) {
    const { maxHp } = world.use(Health);
    const { heal } = world;
    return (_, target, { power, cause }) => void heal(target, Math.max(1, percentOf(maxHp[target], power)), cause);
  },
});

const shield = defineEffect({
  name: 'shield',
  text: { en: 'shields {target} for {power}% of its attack', ko: '{target}에게 공격력의 {power}%만큼 보호막' },
  needs: ['power'],
  create(world) {
    const { attack } = world.use(Stats);
    const { addShield } = world.use(Boosts);
    return (owner, target, { power, cause }) => addShield(target, percentOf(attack[owner], power), cause);
  },
});

const status = defineEffect({
  name: 'status',
  text: { en: 'gives {target} {status} for {duration}', ko: '{target}에게 {duration} 동안 {status}' },
  needs: ['status'],
  worksOn(world) {
    const { canGet } = world.use(Statuses);
    return (_, target, settings) => canGet(target, settings.statusRow);
  },
  create(world) {
    const { give } = world.use(Statuses);
    return (owner, target, settings) => void give(target, settings.statusRow, owner, settings.turns);
  },
});

const cleanse = defineEffect({
  name: 'cleanse',
  text: { en: 'clears harmful statuses from {target}', ko: '{target}의 해로운 상태 해제' },
  worksOn(world) {
    const { hasHarmful } = world.use(Statuses);
    return (_, target) => hasHarmful(target);
  },
  create(world) {
    const statuses = world.use(Statuses);
    return (_, target) => statuses.cleanse(target);
  },
});

const aura = defineEffect({
  name: 'aura',
  text: { en: '{subject} {boost}', ko: '{target}의 {boost}' },
  needs: ['power', 'stat'],
  isSigned: true,
  triggers: ['always'],
  // A summon may arrive after the aura was given, and must not lose what it never had.
  appliesTo:
    ({ isListed }) =>
    (owner, target) =>
      target === owner || isListed(target),
  create(world) {
    const boosts = world.use(Boosts);
    return (_, target, { stat, power }) => boosts.of(stat as string)(target, power);
  },
});

const cooldown = defineEffect({
  name: 'cooldown',
  text: {
    en: 'makes the skills of {target} ready {delay}',
    ko: '{target}의 재사용 대기 {delay}',
  },
  needs: ['power'],
  isSigned: true,
  create(world) {
    const { readyAt } = world.use(Skills);
    const { round } = world.use(Battle);
    const { battleOf } = world;
    return (_, target, { power }) => {
      const now = round[battleOf(target)];
      for (let slot = 0; slot < SKILL_SLOTS; slot++) {
        const ready = readyAt[slot][target];
        if (ready > now && ready < NEVER) readyAt[slot][target] = ready + power;
      }
    };
  },
});

const summon = defineEffect({
  name: 'summon',
  text: { en: 'summons one {unit} with {power}% of its own stats', ko: '자기 능력치의 {power}%를 지닌 {unit} 소환' },
  needs: ['power', 'unit'],
  appliesTo:
    ({ hasRoom, battleOf, sideOf }) =>
    (owner) =>
      hasRoom(battleOf(owner), sideOf(owner)),
  create(world) {
    const { maxHp } = world.use(Health);
    const { attack, defense } = world.use(Stats);
    const templates = world.derive((content) => {
      // Cards summon too.
      const rows = [...content.tables.values()].flat().filter(({ effect, unit }) => effect === 'summon' && unit);
      return new Map(rows.map(({ unit }) => [unit, world.template({ unit })]));
    });
    const { battleOf, sideOf, summon } = world;
    return (owner, _, { unit, power }) => {
      const share = (column: Int32Array): number => percentOf(column[owner], Math.max(0, power));
      const template = templates.current.get(unit);
      const stats = { maxHp: share(maxHp), attack: share(attack), defense: share(defense) };
      if (template) summon(battleOf(owner), sideOf(owner), template, stats);
    };
  },
});

export const SUPPORT_EFFECTS = [heal, lifesteal, revive, shield, status, cleanse, aura, cooldown, summon];
