import { sideMask } from '../../combat/sides.ts';

export const CELLS = 9;

/** A battle on the grid has a slot for every cell of both sides. */
export const SLOTS = 2 * CELLS;

/** The mask of a side's nine slots on the grid. `sideMask` serves every mode. */
export const slotsOfSide = (side: number): number => sideMask(side) & ((1 << SLOTS) - 1);

/** 0 top, 1 middle, 2 bottom. */
export const rowOf = (cell: number): number => (cell - 1) % 3;

/** 0 front, 1 middle, 2 back. */
export const columnOf = (cell: number): number => ((cell - 1) / 3) | 0;

export const cellAt = (row: number, column: number): number => column * 3 + row + 1;

export function isCell(cell: number): boolean {
  return Number.isInteger(cell) && cell >= 1 && cell <= CELLS;
}
