import { hasBit, lowestBit, withoutLowestBit } from '../ecs/bits.ts';
import type { BattleEntity, UnitEntity } from '../ecs/entity.ts';
import { NONE, notABattle } from '../ecs/entity.ts';
import { unitsIn } from '../ecs/storage/query.ts';
import type { Storage } from '../ecs/storage/storage.ts';
import { Health, Roster, Tally, Turn } from './components.ts';
import { checkSide, sideMask, sideOfSlot } from './sides.ts';
import type { Spaces } from './spaces.ts';

/** Who is in a battle. None of these allocates, except `unitsIn` and `livingUnits`. */
export interface RosterQueries {
  /** HEROES or ENEMIES. */
  sideOf(unit: UnitEntity): number;
  isAlive(unit: UnitEntity): boolean;
  /** False for summons and obstacles. */
  isListed(unit: UnitEntity): boolean;
  isObstacle(unit: UnitEntity): boolean;
  /** The units in a mask of slots, the fallen included, in slot order, as a new array. Empty slots are left out. */
  unitsIn(battle: BattleEntity, slots: number): number[];
  /** The unit in the lowest slot of a mask, or NONE. */
  firstIn(battle: BattleEntity, slots: number): number;
  /** The first living unit in a side's line, or NONE. Obstacles are in no line. */
  firstUnit(battle: BattleEntity, side: number): number;
  /** The next living unit in the same line, or NONE. */
  nextUnit(unit: UnitEntity): number;
  /** A side's living units in the order of its line, as a new array. */
  livingUnits(battle: BattleEntity, side: number): number[];
}

export function createRosterQueries(storage: Storage): RosterQueries {
  const { battleOf, slotOf, unitInSlot } = storage;
  const { listed, summoned, obstacles } = storage.storeOf(Roster);
  const { line } = storage.storeOf(Turn);
  const { alive } = storage.storeOf(Health);
  const sideOf = (unit: number): number => sideOfSlot(slotOf[unit]);
  const firstIn = (battle: number, slots: number): number =>
    slots === 0 ? NONE : unitInSlot(battle, lowestBit(slots));

  function lineOf(battle: number, side: number): number {
    checkSide(side);
    return line[battle] & sideMask(side);
  }

  return {
    sideOf,
    isAlive: (unit) => alive[unit] === 1,
    isListed: (unit) => hasBit(listed[battleOf[unit]], slotOf[unit]),
    isObstacle: (unit) => hasBit(obstacles[battleOf[unit]], slotOf[unit]),
    unitsIn(battle, slots) {
      if (!(battle < storage.stride)) throw notABattle('unitsIn', battle);
      return unitsIn(storage, battle, slots & (listed[battle] | summoned[battle]));
    },
    firstIn,
    firstUnit: (battle, side) => firstIn(battle, lineOf(battle, side)),
    nextUnit(unit) {
      const laterSlots = -2 << slotOf[unit];
      return firstIn(battleOf[unit], line[battleOf[unit]] & sideMask(sideOf(unit)) & laterSlots);
    },
    livingUnits: (battle, side) => unitsIn(storage, battle, lineOf(battle, side)),
  };
}

/** Keeps the masks of `Roster` and `Turn` right as units come and go. */
export interface RosterChanges {
  /** Puts a battle's listed units in their lines and their places. */
  lineUp(battle: number, listed: number): void;
  /** Adds a summon or an obstacle whose cell is set. */
  add(unit: number, isObstacle: boolean): void;
  remove(unit: number): void;
}

export function createRosterChanges(storage: Storage, { arrange, place, vacate }: Spaces): RosterChanges {
  const { battleOf, slotOf, unitInSlot } = storage;
  const { listed, fighters, living, obstacles } = storage.storeOf(Roster);
  const { line, waiting, later } = storage.storeOf(Turn);
  const { hp, alive } = storage.storeOf(Health);
  const { dealt } = storage.storeOf(Tally);

  return {
    lineUp(battle, slots) {
      let standing = 0;
      for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
        const unit = unitInSlot(battle, lowestBit(rest));
        const isStanding = +(hp[unit] !== 0);
        dealt[unit] = 0;
        alive[unit] = isStanding;
        standing |= isStanding << lowestBit(rest);
      }
      listed[battle] = slots;
      fighters[battle] = standing;
      living[battle] = standing;
      line[battle] = standing;
      arrange(battle);
    },

    add(unit, isObstacle) {
      const battle = battleOf[unit];
      const bit = 1 << slotOf[unit];
      alive[unit] = 1;
      dealt[unit] = 0;
      living[battle] |= bit;
      obstacles[battle] = isObstacle ? obstacles[battle] | bit : obstacles[battle] & ~bit;
      if (!isObstacle) line[battle] |= bit;
      place(unit);
    },

    remove(unit) {
      const battle = battleOf[unit];
      const others = ~(1 << slotOf[unit]);
      alive[unit] = 0;
      living[battle] &= others;
      line[battle] &= others;
      waiting[battle] &= others;
      later[battle] &= others;
      vacate(unit);
    },
  };
}
