import { Battle, Fortune, Health, Loot, Reward, Roster, Rules, Stats, Tally, VICTORY } from '../combat/components.ts';
import { Dropped } from '../combat/events.ts';
import { ENEMIES, HEROES, sideMask } from '../combat/sides.ts';
import { lowestBit, withoutLowestBit } from '../ecs/bits.ts';
import { NONE } from '../ecs/entity.ts';
import { defineSystem, type RunList } from '../ecs/mods/mod.ts';
import { defineStream } from '../ecs/mods/random.ts';
import type { World } from '../ecs/mods/world.ts';

export const DropRolls = defineStream('drops');

function createReward(world: World): RunList {
  const { outcome, rankBonus } = world.use(Battle);
  const { listed, fighters } = world.use(Roster);
  const { expPerLevel } = world.use(Rules);
  const { exp, gold, totalDamage, mvp } = world.use(Reward);
  const { level } = world.use(Stats);
  const { alive } = world.use(Health);
  const { dealt } = world.use(Tally);
  const { luck, dropBonus } = world.use(Fortune);
  const { gold: goldOf, drops } = world.use(Loot);
  const { fraction } = world.use(DropRolls);
  const emitDropped = world.use(Dropped);
  const { handed, unitInSlot, constants } = world;

  /** Slots rise with the cells that the heroes started on, so the first of equals wins a tie. */
  function chooseMvp(battle: number): void {
    let best = NONE;
    let total = 0;
    for (let rest = fighters[battle] & sideMask(HEROES); rest !== 0; rest = withoutLowestBit(rest)) {
      const hero = unitInSlot(battle, lowestBit(rest));
      if (best === NONE || dealt[hero] > dealt[best]) best = hero;
      total += dealt[hero];
    }
    mvp[battle] = best;
    totalDamage[battle] = total;
  }

  function rollDrops(battle: number, enemy: number, bonusPercent: number): void {
    const chances = constants();
    const start = drops[enemy];
    for (let entry = 0; entry < chances[start]; entry++) {
      // Certain entries roll too, so that editing one chance leaves the luck of the others alone.
      const isDropped = fraction(battle) * 100 < (chances[start + 1 + entry] * (100 + bonusPercent)) / 100;
      if (isDropped) emitDropped(battle, { unit: enemy, entry });
    }
  }

  function payForVictory(battle: number): void {
    let survivors = 0;
    let bonusPercent = rankBonus[battle];
    for (let rest = listed[battle] & sideMask(HEROES); rest !== 0; rest = withoutLowestBit(rest)) {
      const hero = unitInSlot(battle, lowestBit(rest));
      survivors += alive[hero];
      bonusPercent += luck[hero] + dropBonus[hero];
    }
    let levels = 0;
    for (let rest = fighters[battle] & sideMask(ENEMIES); rest !== 0; rest = withoutLowestBit(rest)) {
      const enemy = unitInSlot(battle, lowestBit(rest));
      levels += level[enemy];
      gold[battle] += goldOf[enemy];
      if (drops[enemy] !== 0) rollDrops(battle, enemy, bonusPercent);
    }
    exp[battle] = survivors === 0 ? 0 : Math.floor((levels * expPerLevel[battle]) / survivors);
  }

  return (start, end) => {
    for (let index = start; index < end; index++) {
      const battle = handed[index];
      chooseMvp(battle);
      if (outcome[battle] === VICTORY) payForVictory(battle);
    }
  };
}

export const reward = defineSystem({ name: 'reward', at: 'battleEnd', run: createReward });
