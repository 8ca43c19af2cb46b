import { Board, defineActions, HEROES, lowestBit, NONE, slotsOfSide, withoutLowestBit } from '../../core-api.ts';
import { Statuses } from '../statuses/actions.ts';
import {
  Bar,
  BlockAdded,
  BlockRemoved,
  BlockRolls,
  ChainCast,
  Chainer,
  ChainRules,
  FollowUpCast,
  FollowUpOffered,
  GaugeChanged,
} from './components.ts';
import { BAR_LENGTH, type Group, groupAt, LONGEST_CHAIN, WILD } from './groups.ts';
import { ChainCasting } from './skills.ts';

export interface BarActions {
  /** Adds a block if there is room: a wild one when the gauge is full, or else a living hero's. */
  deal(battle: number): void;
  /** What a tap at this place would spend. Its length is 0 if its hero cannot act. */
  groupOf(battle: number, place: number): Group;
  /** Of equals, the oldest. */
  longestGroup(battle: number): Group;
  spend(battle: number, group: Group): void;
  /** False if none is offered, or its hero cannot act. */
  followUp(battle: number): boolean;
  setFollowUpTurns(battle: number, turns: number): void;
  removeBlocksOf(hero: number): void;
}

const NO_GROUP: Group = { start: 0, length: 0, owner: NONE };

export const Blocks = defineActions('blocks', (world): BarActions => {
  const { count, owners, ids, nextId, gauge, leader, followUpHero, followUpTurns, isOfferNew } = world.use(Bar);
  const { chainLeaderWeight, chainPity, chainFollowUpTurns, chainGauge } = world.use(ChainRules);
  const { skill, missed } = world.use(Chainer);
  const { living, fighters } = world.use(Board);
  const { between } = world.use(BlockRolls);
  const { cast, labelOf, followUpOf } = world.use(ChainCasting);
  const emitAdded = world.use(BlockAdded);
  const emitRemoved = world.use(BlockRemoved);
  const emitGauge = world.use(GaugeChanged);
  const emitOffered = world.use(FollowUpOffered);
  const emitCast = world.use(ChainCast);
  const emitFollowUp = world.use(FollowUpCast);
  const { canAct } = world.use(Statuses);
  const { unitInSlot, battleOf, isAlive, isLogging } = world;
  const ownersInRow = new Int32Array(BAR_LENGTH);

  const heroSlots = (battle: number): number => living[battle] & fighters[battle] & slotsOfSide(HEROES);
  const weightOf = (battle: number, hero: number): number => (hero === leader[battle] ? chainLeaderWeight[battle] : 1);

  /** The hero who was missed longest once that is too long, or else one by weight. */
  function chooseHero(battle: number): number {
    let neediest = NONE;
    let total = 0;
    for (let rest = heroSlots(battle); rest !== 0; rest = withoutLowestBit(rest)) {
      const hero = unitInSlot(battle, lowestBit(rest));
      if (neediest === NONE || missed[hero] > missed[neediest]) neediest = hero;
      total += weightOf(battle, hero);
    }
    if (neediest === NONE || missed[neediest] >= chainPity[battle]) return neediest;
    let left = between(battle, 1, total);
    for (let rest = heroSlots(battle); ; rest = withoutLowestBit(rest)) {
      const hero = unitInSlot(battle, lowestBit(rest));
      left -= weightOf(battle, hero);
      if (left <= 0) return hero;
    }
  }

  function add(battle: number, owner: number): void {
    const block = nextId[battle]++;
    owners[count[battle]][battle] = owner;
    ids[count[battle]++][battle] = block;
    if (!isLogging()) return;
    emitAdded(
      battle,
      owner === WILD ? { unit: NONE, block, skill: 0 } : { unit: owner, block, skill: labelOf(skill[owner]) },
    );
  }

  function setGauge(battle: number, value: number): void {
    gauge[battle] = value;
    if (isLogging()) emitGauge(battle, { gauge: value });
  }

  /** The blocks after them close up. */
  function remove(battle: number, start: number, length: number): void {
    for (let at = start; isLogging() && at < start + length; at++) emitRemoved(battle, { block: ids[at][battle] });
    count[battle] -= length;
    for (let at = start; at < count[battle]; at++) {
      owners[at][battle] = owners[at + length][battle];
      ids[at][battle] = ids[at + length][battle];
    }
  }

  function setFollowUpTurns(battle: number, turns: number): void {
    const unit = followUpHero[battle];
    followUpTurns[battle] = turns;
    if (isLogging()) emitOffered(battle, { unit, skill: labelOf(followUpOf(skill[unit])), turns });
  }

  function copyOwners(battle: number): void {
    for (let at = 0; at < count[battle]; at++) ownersInRow[at] = owners[at][battle];
  }

  /** Wild blocks alone are cast by the leader, or else by the first in line. */
  function withCaster(battle: number, group: Group): Group {
    if (group.owner !== WILD) return canAct(group.owner) ? group : NO_GROUP;
    const owner = isAlive(leader[battle]) ? leader[battle] : unitInSlot(battle, lowestBit(heroSlots(battle)));
    return canAct(owner) ? { start: group.start, length: group.length, owner } : NO_GROUP;
  }

  return {
    deal(battle) {
      if (count[battle] === BAR_LENGTH) return;
      if (gauge[battle] >= chainGauge[battle]) {
        setGauge(battle, gauge[battle] - chainGauge[battle]);
        add(battle, WILD);
        return;
      }
      const chosen = chooseHero(battle);
      if (chosen === NONE) return;
      for (let rest = heroSlots(battle); rest !== 0; rest = withoutLowestBit(rest))
        missed[unitInSlot(battle, lowestBit(rest))]++;
      missed[chosen] = 0;
      add(battle, chosen);
    },

    groupOf(battle, place) {
      copyOwners(battle);
      return withCaster(battle, groupAt(ownersInRow, count[battle], place));
    },

    longestGroup(battle) {
      copyOwners(battle);
      let longest = NO_GROUP;
      for (let place = 0; place < count[battle] && longest.length < LONGEST_CHAIN; place++) {
        const group = groupAt(ownersInRow, count[battle], place);
        if (group.length <= longest.length) continue;
        const usable = withCaster(battle, group);
        if (usable.length > 0) longest = usable;
      }
      return longest;
    },

    spend(battle, { start, length, owner }) {
      if (length === 0) return;
      remove(battle, start, length);
      if (isLogging()) emitCast(battle, { unit: owner, skill: labelOf(skill[owner]), length });
      cast(owner, skill[owner], length);
      if (length > 1) setGauge(battle, gauge[battle] + length);
      if (length < LONGEST_CHAIN || followUpOf(skill[owner]) === 0) return;
      followUpHero[battle] = owner;
      isOfferNew[battle] = 1;
      setFollowUpTurns(battle, chainFollowUpTurns[battle]);
    },

    followUp(battle) {
      const hero = followUpHero[battle];
      if (followUpTurns[battle] === 0 || !canAct(hero)) return false;
      setFollowUpTurns(battle, 0);
      if (isLogging()) emitFollowUp(battle, { unit: hero, skill: labelOf(followUpOf(skill[hero])) });
      cast(hero, followUpOf(skill[hero]), LONGEST_CHAIN);
      return true;
    },

    setFollowUpTurns,

    removeBlocksOf(hero) {
      const battle = battleOf(hero);
      for (let at = count[battle] - 1; at >= 0; at--) if (owners[at][battle] === hero) remove(battle, at, 1);
      if (followUpHero[battle] === hero && followUpTurns[battle] > 0) setFollowUpTurns(battle, 0);
    },
  };
});
