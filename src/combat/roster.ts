import { lowestBit, withoutLowestBit } from '../ecs/bits.ts';
import { NONE } from '../ecs/entity.ts';
import type { Storage } from '../ecs/storage/storage.ts';
import { CELLS, slotsOfSide } from '../modes/grid/cells.ts';
import { Board, DEFEAT, Health, Position, Tally, Turn, UNDECIDED, VICTORY } from './components.ts';
import { checkSide, ENEMIES, HEROES } from './sides.ts';

/** Who stands where. None of these allocates, except `livingUnits`. */
export interface BoardQueries {
  battleOf(unit: number): number;
  /** HEROES or ENEMIES. */
  sideOf(unit: number): number;
  /** Its bit in the masks of Board and Turn. */
  slotOf(unit: number): number;
  isAlive(unit: number): boolean;
  /** False for summons and obstacles. */
  isListed(unit: number): boolean;
  isObstacle(unit: number): boolean;
  /** The living unit or obstacle on a cell, or NONE. */
  unitAt(battle: number, side: number, cell: number): number;
  /** `unitAt` without its checks, for a cell that is known to be in use. Cell 0 gives NONE. */
  occupantOf(battle: number, side: number, cell: number): number;
  /** The cells in use on one side: bit 0 is cell 1. */
  occupiedCells(battle: number, side: number): number;
  /** The unit in a slot. The masks in Board and Turn have a bit for each slot. */
  unitInSlot(battle: number, slot: number): number;
  /** The first living unit in a side's line, or NONE. Obstacles are in no line. */
  firstUnit(battle: number, side: number): number;
  /** The next living unit in the same line, or NONE. */
  nextUnit(unit: number): number;
  /** A side's living units in the order of its line, as a new array. */
  livingUnits(battle: number, side: number): number[];
}

export interface BoardState {
  readonly queries: BoardQueries;
  /** Puts a battle's listed units on their cells and in their lines. */
  lineUp(battle: number, listed: number): void;
  /** Adds a summon or an obstacle whose cell is set. */
  add(unit: number, isObstacle: boolean): void;
  remove(unit: number): void;
  move(unit: number, cell: number): void;
}

const CELL_BITS = (1 << CELLS) - 1;

export function createBoard(storage: Storage): BoardState {
  const { stride, battleOf, slotOf } = storage;
  const { listed, fighters, living, obstacles, occupied, occupant, verdict } = storage.storeOf(Board);
  const { line, waiting } = storage.storeOf(Turn);
  const { hp, alive } = storage.storeOf(Health);
  const { dealt } = storage.storeOf(Tally);
  const { cell: cellOf } = storage.storeOf(Position);

  // `| 0` tells the compiler that an index cannot overflow, which spares a check after every operator.
  const sideOf = (unit: number): number => slotOf[unit] & 1;
  const unitInSlot = (battle: number, slot: number): number => (battle + (slot + 1) * stride) | 0;
  const cellBit = (side: number, cell: number): number => 1 << (side * CELLS + cell - 1);
  const cellIndex = (battle: number, side: number, cell: number): number =>
    ((side * (CELLS + 1) + cell) * stride + battle) | 0;
  const firstOf = (battle: number, slots: number): number =>
    slots === 0 ? NONE : unitInSlot(battle, lowestBit(slots));
  const hasSlotIn = (masks: Int32Array, unit: number): boolean => ((masks[battleOf[unit]] >> slotOf[unit]) & 1) === 1;
  const firstUnit = (battle: number, side: number): number => firstOf(battle, line[battle] & slotsOfSide(side));

  function nextUnit(unit: number): number {
    const laterSlots = -2 << slotOf[unit];
    return firstOf(battleOf[unit], line[battleOf[unit]] & slotsOfSide(sideOf(unit)) & laterSlots);
  }

  function occupy(unit: number): void {
    occupied[battleOf[unit]] |= cellBit(sideOf(unit), cellOf[unit]);
    occupant[cellIndex(battleOf[unit], sideOf(unit), cellOf[unit])] = unit;
  }

  function vacate(unit: number): void {
    occupied[battleOf[unit]] &= ~cellBit(sideOf(unit), cellOf[unit]);
  }

  function lineUp(battle: number, slots: number): void {
    let standing = 0;
    let cells = 0;
    for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) {
      const slot = lowestBit(rest);
      const unit = unitInSlot(battle, slot);
      dealt[unit] = 0;
      if (hp[unit] === 0) {
        alive[unit] = 0;
        continue;
      }
      alive[unit] = 1;
      standing |= 1 << slot;
      cells |= cellBit(slot & 1, cellOf[unit]);
      occupant[cellIndex(battle, slot & 1, cellOf[unit])] = unit;
    }
    listed[battle] = slots;
    fighters[battle] = standing;
    living[battle] = standing;
    line[battle] = standing;
    occupied[battle] = cells;
  }

  function add(unit: number, isObstacle: boolean): void {
    const battle = battleOf[unit];
    const bit = 1 << slotOf[unit];
    alive[unit] = 1;
    dealt[unit] = 0;
    living[battle] |= bit;
    obstacles[battle] = isObstacle ? obstacles[battle] | bit : obstacles[battle] & ~bit;
    if (!isObstacle) line[battle] |= bit;
    occupy(unit);
  }

  function remove(unit: number): void {
    const battle = battleOf[unit];
    const others = ~(1 << slotOf[unit]);
    alive[unit] = 0;
    living[battle] &= others;
    line[battle] &= others;
    vacate(unit);
    const standing = living[battle] & fighters[battle];
    // VICTORY and DEFEAT are single bits, and DRAW is both.
    verdict[battle] =
      ((standing & slotsOfSide(ENEMIES)) === 0 ? VICTORY : 0) | ((standing & slotsOfSide(HEROES)) === 0 ? DEFEAT : 0);
    waiting[battle] = verdict[battle] === UNDECIDED ? waiting[battle] & others : 0;
  }

  function move(unit: number, cell: number): void {
    vacate(unit);
    cellOf[unit] = cell;
    occupy(unit);
  }

  const queries: BoardQueries = {
    battleOf: (unit) => battleOf[unit],
    sideOf,
    slotOf: (unit) => slotOf[unit],
    isAlive: (unit) => alive[unit] === 1,
    isListed: (unit) => hasSlotIn(listed, unit),
    isObstacle: (unit) => hasSlotIn(obstacles, unit),
    unitAt(battle, side, cell) {
      checkSide(side);
      const isInUse = cell >= 1 && cell <= CELLS && (occupied[battle] & cellBit(side, cell)) !== 0;
      return isInUse ? occupant[cellIndex(battle, side, cell)] : NONE;
    },
    occupantOf: (battle, side, cell) => occupant[cellIndex(battle, side, cell)],
    occupiedCells: (battle, side) => (occupied[battle] >> (side * CELLS)) & CELL_BITS,
    unitInSlot,
    firstUnit(battle, side) {
      checkSide(side);
      return firstUnit(battle, side);
    },
    nextUnit,
    livingUnits(battle, side) {
      checkSide(side);
      const units: number[] = [];
      for (let unit = firstUnit(battle, side); unit !== NONE; unit = nextUnit(unit)) units.push(unit);
      return units;
    },
  };
  return { queries, lineUp, add, remove, move };
}
