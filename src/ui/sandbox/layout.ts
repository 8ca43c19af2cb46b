import { cellAt, columnOf, rowOf } from '../../modes/grid/cells.ts';
import type { Spot } from './edits.ts';

export const ROWS = 3;
const COLUMNS_A_SIDE = 3;
export const COLUMNS = 2 * COLUMNS_A_SIDE;

/** A spot's place on the screen, counted from the top left of both grids together. */
export function placeOf({ side, cell }: Spot): { row: number; column: number } {
  const column = side === 'heroes' ? COLUMNS_A_SIDE - 1 - columnOf(cell) : COLUMNS_A_SIDE + columnOf(cell);
  return { row: rowOf(cell), column };
}

export function spotAt(row: number, column: number): Spot | undefined {
  if (row < 0 || row >= ROWS || column < 0 || column >= COLUMNS) return undefined;
  if (column < COLUMNS_A_SIDE) return { side: 'heroes', cell: cellAt(row, COLUMNS_A_SIDE - 1 - column) };
  return { side: 'enemies', cell: cellAt(row, column - COLUMNS_A_SIDE) };
}

/** Every spot in reading order. */
export const SPOTS: readonly Spot[] = Array.from({ length: ROWS * COLUMNS }).flatMap(
  (_, index) => spotAt(Math.floor(index / COLUMNS), index % COLUMNS) ?? [],
);
