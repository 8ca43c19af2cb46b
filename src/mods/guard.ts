import {
  choice,
  DIRECT,
  defineActions,
  defineBattleComponent,
  defineEvent,
  defineMod,
  defineStream,
  defineSystem,
  ENEMIES,
  flag,
  HEROES,
  Health,
  Hit,
  percentOf,
  rule,
  state,
  whole,
} from '../core-api.ts';
import { defineQuestion } from './commands/questions.ts';
import { Shield } from './hits/components.ts';
import { Statuses } from './statuses/actions.ts';

/** `untimed` is a guard whose timing is left to luck. Policies give it, and so does a player who has the battle pause. */
export const GUARD_ANSWERS = ['none', 'guard', 'perfect', 'untimed'] as const;
export type GuardAnswer = (typeof GUARD_ANSWERS)[number];
const [NO_GUARD, PLAIN_GUARD, PERFECT_GUARD, UNTIMED_GUARD] = GUARD_ANSWERS.keys();

const Guarding = defineBattleComponent('Guarding', {
  guardInput: rule(flag(), { about: 'The player may guard a hero against an enemy’s blow' }),
  guardCharges: rule(whole(0, 9), { about: 'Guards at the start, and the most that can be held' }),
  guardRecharge: rule(whole(1, 1000), { about: 'Rounds until a spent charge comes back' }),
  guardPercent: rule(whole(0, 100), { about: 'Damage that a guard takes off' }),
  guardCounter: rule(whole(0, 1000), { about: 'The power of the counter after a perfect guard' }),
  guardLuck: rule(whole(0, 100), { about: 'Percent of untimed guards that are perfect' }),
  guardWorth: rule(whole(0, 100), { about: 'The policy guards a blow that takes this percent of a hero’s HP' }),
  spent: state(),
  roundsWaited: state(),
  /** How the hit that is being resolved was guarded: a position in `GUARD_ANSWERS`. */
  lastGuard: state(),
});

export const GuardChargesChanged = defineEvent('guardCharges', { charges: 'number', most: 'number' });

const Guarded = defineEvent(
  'guarded',
  { unit: 'unit', spared: 'number' },
  {
    line: { en: '{unit} guards, and is spared {spared}', ko: '{unit} 방어: 피해 {spared} 감소' },
    caption: { en: 'Guard', ko: '방어' },
    visual: { shape: 'ring', color: '#8fd3ff' },
  },
);

const GuardedPerfectly = defineEvent(
  'guardedPerfectly',
  { unit: 'unit', spared: 'number' },
  {
    line: { en: '{unit} guards perfectly, and is spared {spared}', ko: '{unit} 완벽 방어: 피해 {spared} 무효' },
    caption: { en: 'Perfect guard', ko: '완벽 방어' },
    visual: { shape: 'burst', color: '#ffffff' },
  },
);

export const GuardBlow = defineQuestion('guardBlow', {
  about: { unit: 'unit', attacker: 'unit', damage: 'number' },
  answer: { guard: choice(GUARD_ANSWERS) },
  policy(world) {
    const { guardWorth } = world.use(Guarding);
    const { hp } = world.use(Health);
    const { shield } = world.use(Shield);
    return (battle, { unit, damage }) => ({
      guard: (damage - shield[unit]) * 100 >= hp[unit] * guardWorth[battle] ? UNTIMED_GUARD : NO_GUARD,
    });
  },
});

const GuardRolls = defineStream('guard');

export const Guards = defineActions('guards', (world) => {
  const { guardInput, guardCharges, spent, lastGuard } = world.use(Guarding);
  const emitCharges = world.use(GuardChargesChanged);
  const announce = (battle: number): void =>
    emitCharges(battle, { charges: guardCharges[battle] - spent[battle], most: guardCharges[battle] });

  return {
    announce,
    /** Switches guarding on with so many charges or, where it is on, adds them. */
    addCharges(battle: number, count: number): void {
      guardCharges[battle] = count + (guardInput[battle] === 1 ? guardCharges[battle] : 0);
      guardInput[battle] = 1;
      announce(battle);
    },
    /** Gives spent charges back. */
    restore(battle: number, count: number): void {
      spent[battle] = Math.max(0, spent[battle] - count);
      announce(battle);
    },
    /** From `absorb` to `afterHit`: whether the hit was guarded in any way, and whether perfectly. */
    wasGuarded: (hit: number): boolean => lastGuard[hit] !== NO_GUARD,
    wasPerfect: (hit: number): boolean => lastGuard[hit] === PERFECT_GUARD,
  };
});

const showCharges = defineSystem({
  name: 'guard-start',
  at: 'battleStart',
  each(world) {
    const { guardInput } = world.use(Guarding);
    const { announce } = world.use(Guards);
    return (battle) => {
      if (guardInput[battle] === 1) announce(battle);
    };
  },
});

/** A hit that misses never reaches `absorb`, and must not pass for the guarded one before it. */
const forgetGuard = defineSystem({
  name: 'guard-reset',
  at: 'hit',
  each(world) {
    const { lastGuard } = world.use(Guarding);
    return (hit) => {
      lastGuard[hit] = NO_GUARD;
    };
  },
});

const offerGuard = defineSystem({
  name: 'guard',
  before: 'shield',
  each(world) {
    const { guardInput, guardCharges, guardPercent, guardCounter, guardLuck, spent, lastGuard } = world.use(Guarding);
    const { source, target, kind, damage, missed, critical } = world.use(Hit);
    const { announce } = world.use(Guards);
    const { canAct } = world.use(Statuses);
    const { chance } = world.use(GuardRolls);
    const ask = world.use(GuardBlow);
    const emitGuarded = world.use(Guarded);
    const emitPerfect = world.use(GuardedPerfectly);
    const { sideOf, isObstacle, strike } = world;
    const counter = world.label('skills:counter');

    const isEnemysBlow = (hit: number): boolean =>
      kind[hit] !== DIRECT && sideOf(source[hit]) === ENEMIES && sideOf(target[hit]) === HEROES;

    function answerTo(hit: number): number {
      const unit = target[hit];
      const hasCharge = guardInput[hit] === 1 && spent[hit] < guardCharges[hit];
      if (!hasCharge || !isEnemysBlow(hit) || isObstacle(unit) || !canAct(unit)) return NO_GUARD;
      const { guard } = ask(hit, { unit, attacker: source[hit], damage: damage[hit] });
      if (guard !== UNTIMED_GUARD) return guard;
      return chance(hit, guardLuck[hit]) ? PERFECT_GUARD : PLAIN_GUARD;
    }

    return (hit) => {
      lastGuard[hit] = answerTo(hit);
      if (lastGuard[hit] === NO_GUARD) return;
      const isPerfect = lastGuard[hit] === PERFECT_GUARD;
      const left = isPerfect ? 0 : percentOf(damage[hit], 100 - guardPercent[hit]);
      (isPerfect ? emitPerfect : emitGuarded)(hit, { unit: target[hit], spared: damage[hit] - left });
      damage[hit] = left;
      spent[hit]++;
      announce(hit);
      if (!isPerfect) return;
      // As a miss, it brings no poison or stun with it.
      missed[hit] = 1;
      critical[hit] = 0;
      strike(target[hit], source[hit], guardCounter[hit], counter);
    };
  },
});

const recharge = defineSystem({
  name: 'guard-recharge',
  at: 'roundEnd',
  each(world) {
    const { guardRecharge, spent, roundsWaited } = world.use(Guarding);
    const { restore } = world.use(Guards);
    return (battle) => {
      roundsWaited[battle] = spent[battle] > 0 ? roundsWaited[battle] + 1 : 0;
      if (roundsWaited[battle] < guardRecharge[battle]) return;
      roundsWaited[battle] = 0;
      restore(battle, 1);
    };
  },
});

/** With `guardInput`, the player is asked about each enemy blow while a charge is left. */
export const guard = defineMod({
  name: 'guard',
  version: '1',
  requires: ['statuses', 'commands'],
  components: [Guarding],
  commands: [GuardBlow],
  actions: [Guards],
  streams: [GuardRolls],
  events: [GuardChargesChanged, Guarded, GuardedPerfectly],
  systems: [showCharges, forgetGuard, offerGuard, recharge],
});
