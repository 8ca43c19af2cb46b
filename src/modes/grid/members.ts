import { Moved } from '../../combat/events.ts';
import { checkSide } from '../../combat/sides.ts';
import { unknownName } from '../../content/problems.ts';
import { hasBit } from '../../ecs/bits.ts';
import type { BattleEntity, UnitEntity } from '../../ecs/entity.ts';
import { NONE } from '../../ecs/entity.ts';
import type { World } from '../../ecs/mods/world.ts';
import { cellAt, columnOf, isCell, rowOf } from './cells.ts';
import { Position } from './components.ts';
import type { CellOccupancy } from './occupancy.ts';
import { GridOccupancy } from './occupancy.ts';

/** The members of the world that mean something only on the grid. In other modes they find every cell empty. */
export interface GridMembers extends Pick<CellOccupancy, 'occupiedCells' | 'occupantOf'> {
  /** The living unit or obstacle on a cell, or NONE. */
  unitAt(battle: BattleEntity, side: number, cell: number): UnitEntity;
  /** Moves a living unit to a free cell of its side. Its place in the line stays. False if it cannot go there. */
  move(unit: UnitEntity, cell: number): boolean;
  /** Two living units of one side change cells. False if they cannot. */
  swap(unit: UnitEntity, other: UnitEntity): boolean;
  /** Slides a unit over free cells, until it has gone `cells` or meets the edge or someone. Returns how far it went. */
  push(unit: UnitEntity, direction: Direction, cells?: number): number;
}

/** In rows and columns. `back` is away from the other side. */
const DIRECTIONS = { back: [0, 1], forward: [0, -1], up: [-1, 0], down: [1, 0] } as const;

export type Direction = keyof typeof DIRECTIONS;

declare module '../../ecs/mods/world.ts' {
  interface World extends GridMembers {}
}

export function createGridMembers(world: World): GridMembers {
  const { cell: cellOf } = world.use(Position);
  const { occupiedCells, occupantOf, place, vacate } = world.use(GridOccupancy);
  const emitMoved = world.use(Moved);
  const { battleOf, sideOf } = world;

  function unitAt(battle: number, side: number, cell: number): number {
    checkSide(side);
    return isCell(cell) && hasBit(occupiedCells(battle, side), cell - 1) ? occupantOf(battle, side, cell) : NONE;
  }

  function standsOnGrid(action: string, unit: number): boolean {
    const battle = battleOf(unit);
    if (battle === undefined || battle === unit) throw new RangeError(`${action}: ${unit} is not a unit`);
    return unitAt(battle, sideOf(unit), cellOf[unit]) === unit;
  }

  /** Everyone has arrived before any system hears of it. */
  function relocate(...moves: (readonly [unit: number, cell: number])[]): true {
    for (const [unit] of moves) vacate(unit);
    for (const [unit, cell] of moves) {
      cellOf[unit] = cell;
      place(unit);
      emitMoved(battleOf(unit), { unit, cell });
    }
    for (const [unit] of moves) world.announceMove(unit);
    return true;
  }

  const isFree = (unit: number, cell: number): boolean =>
    isCell(cell) && unitAt(battleOf(unit), sideOf(unit), cell) === NONE;

  function move(unit: number, cell: number): boolean {
    return standsOnGrid('move', unit) && isFree(unit, cell) && relocate([unit, cell]);
  }

  function swap(unit: number, other: number): boolean {
    if (!standsOnGrid('swap', unit) || other === NONE || !standsOnGrid('swap', other)) return false;
    const areFellows = unit !== other && battleOf(unit) === battleOf(other) && sideOf(unit) === sideOf(other);
    return areFellows && relocate([unit, cellOf[other]], [other, cellOf[unit]]);
  }

  function push(unit: number, direction: Direction, cells = 1): number {
    if (!Object.hasOwn(DIRECTIONS, direction))
      throw new RangeError(`push: ${unknownName('direction', String(direction), Object.keys(DIRECTIONS))}`);
    if (!standsOnGrid('push', unit)) return 0;
    const [rows, columns] = DIRECTIONS[direction];
    const cellAfter = (steps: number): number => {
      const [row, column] = [rowOf(cellOf[unit]) + rows * steps, columnOf(cellOf[unit]) + columns * steps];
      return row >= 0 && row < 3 ? cellAt(row, column) : 0;
    };
    let steps = 0;
    while (steps + 1 <= cells && isFree(unit, cellAfter(steps + 1))) steps++;
    if (steps > 0) relocate([unit, cellAfter(steps)]);
    return steps;
  }

  return { occupiedCells, occupantOf, unitAt, move, swap, push };
}
