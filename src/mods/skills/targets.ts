import {
  Battle,
  Board,
  CELLS,
  columnOf,
  Health,
  lowestBit,
  NONE,
  opposite,
  Position,
  rowOf,
  Stats,
  slotsOfSide,
  Turn,
  targetCell,
  type World,
  withoutLowestBit,
} from '../../core-api.ts';
import { Statuses } from '../statuses/actions.ts';
import { SkillRolls } from './components.ts';
import type { Condition, Target } from './vocabulary.ts';

/** Gives a mask of slots. `other` is the other unit in whatever triggered the skill. One that picks a unit picks it `among` these slots. */
export type Selector = (battle: number, owner: number, other: number, among: number) => number;

export type Test = (owner: number, target: number, threshold: number) => boolean;

/** For each cell, a mask of the other cells that pass the test. */
function cellsAround(isIncluded: (rowsAway: number, columnsAway: number) => boolean): Int32Array {
  const masks = new Int32Array(CELLS + 1);
  for (let centre = 1; centre <= CELLS; centre++) {
    for (let cell = 1; cell <= CELLS; cell++) {
      const rowsAway = Math.abs(rowOf(cell) - rowOf(centre));
      const columnsAway = Math.abs(columnOf(cell) - columnOf(centre));
      if (cell !== centre && isIncluded(rowsAway, columnsAway)) masks[centre] |= 1 << (cell - 1);
    }
  }
  return masks;
}

export function cellsOf(world: World, battle: number, side: number, among: number): number {
  let cells = world.occupiedCells(battle, side);
  for (let rest = cells; rest !== 0; rest = withoutLowestBit(rest)) {
    if (((among >> world.slotOf(world.occupantOf(battle, side, lowestBit(rest) + 1))) & 1) === 0)
      cells &= ~(rest & -rest);
  }
  return cells;
}

export function createSelectors(world: World): Readonly<Record<Target, Selector>> {
  const { line } = world.use(Turn);
  const { living } = world.use(Board);
  const { cell } = world.use(Position);
  const { hp, maxHp } = world.use(Health);
  const { attack } = world.use(Stats);
  const { between } = world.use(SkillRolls);
  const { sideOf, slotOf, unitInSlot, occupantOf, occupiedCells } = world;

  const only = (battle: number, unit: number): number => (unit === NONE ? 0 : living[battle] & (1 << slotOf(unit)));
  const allies: Selector = (battle, owner) => line[battle] & slotsOfSide(sideOf(owner));
  const opponents: Selector = (battle, owner) => line[battle] & slotsOfSide(opposite(sideOf(owner)));

  function around(masks: Int32Array): Selector {
    return (battle, _, other) => {
      if (other === NONE) return 0;
      let slots = 0;
      for (
        let rest = masks[cell[other]] & occupiedCells(battle, sideOf(other));
        rest !== 0;
        rest = withoutLowestBit(rest)
      ) {
        slots |= 1 << slotOf(occupantOf(battle, sideOf(other), lowestBit(rest) + 1));
      }
      return slots;
    };
  }

  /** The first in line wins a tie. */
  function best(side: Selector, isBetter: (unit: number, rival: number) => boolean): Selector {
    return (battle, owner, other, among) => {
      let chosen = NONE;
      for (let rest = side(battle, owner, other, among) & among; rest !== 0; rest = withoutLowestBit(rest)) {
        const unit = unitInSlot(battle, lowestBit(rest));
        if (chosen === NONE || isBetter(unit, chosen)) chosen = unit;
      }
      return only(battle, chosen);
    };
  }

  const isMoreWounded = (unit: number, rival: number): boolean => hp[unit] / maxHp[unit] < hp[rival] / maxHp[rival];

  return {
    self: (battle, owner) => only(battle, owner),
    other: (battle, _, other) => only(battle, other),
    row: around(cellsAround((rowsAway) => rowsAway === 0)),
    column: around(cellsAround((_, columnsAway) => columnsAway === 0)),
    adjacent: around(cellsAround((rowsAway, columnsAway) => rowsAway + columnsAway === 1)),
    allies,
    opponents,
    weakestAlly: best(allies, isMoreWounded),
    weakestOpponent: best(opponents, isMoreWounded),
    strongestOpponent: best(opponents, (unit, rival) => attack[unit] > attack[rival]),
    backOpponent: best(opponents, (unit, rival) => columnOf(cell[unit]) > columnOf(cell[rival])),
    frontOpponent(battle, owner, _, among) {
      const foes = opposite(sideOf(owner));
      return only(battle, occupantOf(battle, foes, targetCell(cell[owner], cellsOf(world, battle, foes, among))));
    },
    randomOpponent(battle, owner, other, among) {
      let slots = opponents(battle, owner, other, among) & among;
      let count = 0;
      for (let rest = slots; rest !== 0; rest = withoutLowestBit(rest)) count++;
      for (let skip = between(battle, 0, count - 1); skip > 0; skip--) slots = withoutLowestBit(slots);
      return slots === 0 ? 0 : 1 << lowestBit(slots);
    },
  };
}

export function createConditions(world: World): Readonly<Record<Condition, Test>> {
  const { hp, maxHp } = world.use(Health);
  const { cell } = world.use(Position);
  const { round } = world.use(Battle);
  const { hasHarmful } = world.use(Statuses);
  return {
    hpBelow: (owner, _, percent) => hp[owner] * 100 <= maxHp[owner] * percent,
    hpAbove: (owner, _, percent) => hp[owner] * 100 >= maxHp[owner] * percent,
    targetHpBelow: (_, target, percent) => hp[target] * 100 <= maxHp[target] * percent,
    targetHpAbove: (_, target, percent) => hp[target] * 100 >= maxHp[target] * percent,
    targetAfflicted: (_, target) => hasHarmful(target),
    fromRound: (owner, _, first) => round[world.battleOf(owner)] >= first,
    inFront: (owner) => columnOf(cell[owner]) === 0,
    inBack: (owner) => columnOf(cell[owner]) === 2,
  };
}
