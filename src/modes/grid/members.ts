import { Moved } from '../../combat/events.ts';
import { checkSide } from '../../combat/sides.ts';
import { hasBit } from '../../ecs/bits.ts';
import { NONE } from '../../ecs/entity.ts';
import type { World } from '../../ecs/mods/world.ts';
import { isCell } from './cells.ts';
import { Position } from './components.ts';
import type { CellOccupancy } from './occupancy.ts';
import { GridOccupancy } from './occupancy.ts';

/** The members of the world that mean something only on the grid. In other modes they find every cell empty. */
export interface GridMembers extends Pick<CellOccupancy, 'occupiedCells' | 'occupantOf'> {
  /** The living unit or obstacle on a cell, or NONE. */
  unitAt(battle: number, side: number, cell: number): number;
  /** Moves a living unit to a free cell of its side. Its place in the line stays. False if it cannot go there. */
  move(unit: number, cell: number): boolean;
}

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

  function move(unit: number, cell: number): boolean {
    const battle = battleOf(unit);
    if (battle === undefined || battle === unit) throw new RangeError(`move: ${unit} is not a unit`);
    const standsOnGrid = unitAt(battle, sideOf(unit), cellOf[unit]) === unit;
    if (!standsOnGrid || !isCell(cell) || unitAt(battle, sideOf(unit), cell) !== NONE) return false;
    vacate(unit);
    cellOf[unit] = cell;
    place(unit);
    emitMoved(battle, { unit, cell });
    world.announceMove(unit);
    return true;
  }

  return { occupiedCells, occupantOf, unitAt, move };
}
