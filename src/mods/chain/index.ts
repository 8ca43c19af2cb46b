import {
  defineMod,
  defineSystem,
  ENEMIES,
  HEROES,
  Health,
  inProportion,
  MOST_HP,
  MOST_STAT,
  NONE,
  percentOf,
  Stats,
  Turn,
} from '../../core-api.ts';
import { commandSystem } from '../commands/index.ts';
import { Might } from '../hits/components.ts';
import { Blocks } from './bar.ts';
import {
  Bar,
  BlockAdded,
  BlockRemoved,
  BlockRolls,
  ChainCast,
  Chainer,
  ChainLeader,
  ChainRules,
  EnemyScaled,
  FollowUpCast,
  FollowUpOffered,
  GaugeChanged,
} from './components.ts';
import { BAR_LENGTH, LONGEST_CHAIN } from './groups.ts';
import { ChainCasting } from './skills.ts';
import { chainSkillsTable, lookAheadTable } from './tables.ts';

/** `tap` takes a block's id, and `auto` 1 or 0. */
export const CHAIN_COMMANDS = { tap: 'chain-tap', followUp: 'chain-follow-up', auto: 'chain-auto' } as const;

const scaleEnemies = defineSystem({
  name: 'chain-scale',
  before: 'status-start',
  each(world) {
    const { chain, chainEnemyHp, chainEnemyAttack } = world.use(ChainRules);
    const { hp, maxHp } = world.use(Health);
    const { attack } = world.use(Stats);
    const { attackMax } = world.use(Might);
    const emitScaled = world.use(EnemyScaled);
    return (unit) => {
      const battle = world.battleOf(unit);
      // A summon takes its stats from one who is scaled already.
      if (chain[battle] === 0 || world.sideOf(unit) !== ENEMIES || !world.isListed(unit)) return;
      for (const column of [hp, maxHp])
        column[unit] = Math.min(MOST_HP, Math.max(1, percentOf(column[unit], chainEnemyHp[battle])));
      const scaled = Math.min(MOST_STAT, percentOf(attack[unit], chainEnemyAttack[battle]));
      attackMax[unit] = inProportion(attackMax[unit], attack[unit], scaled);
      attack[unit] = scaled;
      if (world.isLogging()) emitScaled(battle, { unit, hp: hp[unit], maxHp: maxHp[unit], attack: attack[unit] });
    };
  },
});

const openBar = defineSystem({
  name: 'chain-start',
  at: 'battleStart',
  each(world) {
    const { chain, chainManual, chainOpening } = world.use(ChainRules);
    const { leader, isAuto } = world.use(Bar);
    const { line } = world.use(Turn);
    const leaders = world.query(ChainLeader).slots;
    const { skill } = world.use(Chainer);
    const { skillOf } = world.use(ChainCasting);
    const { deal } = world.use(Blocks);
    const { firstIn, firstUnit, nextUnit } = world;
    return (battle) => {
      if (chain[battle] === 0) return;
      isAuto[battle] = 1 - chainManual[battle];
      leader[battle] = firstIn(battle, leaders(battle) & line[battle]) || firstUnit(battle, HEROES);
      for (let hero = firstUnit(battle, HEROES); hero !== NONE; hero = nextUnit(hero)) skill[hero] = skillOf(hero);
      for (let block = 0; block < chainOpening[battle]; block++) deal(battle);
    };
  },
});

/** One move a turn: a follow-up, or else a chain of three, or else, when the bar is full, its longest chain. */
const simplePolicy = defineSystem({
  name: 'chain-policy',
  after: CHAIN_COMMANDS.followUp,
  each(world) {
    const { count, isAuto } = world.use(Bar);
    const { longestGroup, spend, followUp } = world.use(Blocks);
    return (battle) => {
      if (isAuto[battle] === 0 || followUp(battle) || count[battle] < LONGEST_CHAIN) return;
      const best = longestGroup(battle);
      if (best.length === LONGEST_CHAIN || count[battle] === BAR_LENGTH) spend(battle, best);
    };
  },
});

const followUpCommand = commandSystem(CHAIN_COMMANDS.followUp, (world) => world.use(Blocks).followUp);

/** An offer that was not taken runs down. One that was just made starts with the next turn. */
const runDownOffer = defineSystem({
  name: 'chain-offer',
  after: CHAIN_COMMANDS.tap,
  each(world) {
    const { followUpTurns, isOfferNew } = world.use(Bar);
    const { setFollowUpTurns } = world.use(Blocks);
    return (battle) => {
      if (followUpTurns[battle] > 0 && isOfferNew[battle] === 0) setFollowUpTurns(battle, followUpTurns[battle] - 1);
      isOfferNew[battle] = 0;
    };
  },
});

const tapCommand = commandSystem(CHAIN_COMMANDS.tap, (world) => {
  const { count, ids } = world.use(Bar);
  const { groupOf, spend } = world.use(Blocks);
  return (battle, block) => {
    const place = ids.findIndex((column, at) => at < count[battle] && column[battle] === block);
    if (place >= 0) spend(battle, groupOf(battle, place));
  };
});

/** It comes after the policy, which therefore starts to play a turn later. */
const autoCommand = commandSystem(CHAIN_COMMANDS.auto, (world) => {
  const { chain } = world.use(ChainRules);
  const { isAuto } = world.use(Bar);
  return (battle, isOn) => {
    isAuto[battle] = isOn ? chain[battle] : 0;
  };
});

const fillBar = defineSystem({
  name: 'chain-fill',
  after: CHAIN_COMMANDS.auto,
  each(world) {
    const { chain, chainFill } = world.use(ChainRules);
    const { progress } = world.use(Bar);
    const { deal } = world.use(Blocks);
    return (battle) => {
      if (chain[battle] === 0) return;
      for (progress[battle] += chainFill[battle]; progress[battle] >= 100; progress[battle] -= 100) deal(battle);
    };
  },
});

const clearFallen = defineSystem({
  name: 'chain-fallen',
  at: 'death',
  each: (world) => world.use(Blocks).removeBlocksOf,
});

/** Battles that the player steers, by spending blocks from a bar between turns. */
export const chain = defineMod({
  name: 'chain',
  version: '2',
  requires: ['skills', 'commands'],
  onlyIn: ['grid'],
  components: [ChainRules, Bar, ChainLeader, Chainer],
  streams: [BlockRolls],
  actions: [ChainCasting, Blocks],
  events: [BlockAdded, BlockRemoved, GaugeChanged, FollowUpOffered, ChainCast, FollowUpCast, EnemyScaled],
  tables: [chainSkillsTable, lookAheadTable],
  rows: { commands: Object.values(CHAIN_COMMANDS).map((id) => ({ id })) },
  systems: [
    scaleEnemies,
    openBar,
    followUpCommand,
    simplePolicy,
    tapCommand,
    runDownOffer,
    autoCommand,
    fillBar,
    clearFallen,
  ],
});
