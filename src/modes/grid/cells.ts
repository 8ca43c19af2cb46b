import type { SideName } from '../../combat/sides.ts';
import { SIDE_NAMES, sideMask } from '../../combat/sides.ts';

export const CELLS = 9;

export const ALL_CELLS: readonly number[] = Array.from({ length: CELLS }, (_, index) => index + 1);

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

/** One number for a cell of either side: 0 to 17 on the grid, and up to 31 for the further cells of other modes. */
export const spotOf = (side: number, cell: number): number =>
  cell <= CELLS ? side * CELLS + cell - 1 : 2 * (cell - 1) + side;

/** A spot as events give it, such as `enemies:5`. */
export function nameOfSpot(spot: number): string {
  const [side, cell] =
    spot < SLOTS ? [Math.floor(spot / CELLS), (spot % CELLS) + 1] : [spot % 2, Math.floor(spot / 2) + 1];
  return `${SIDE_NAMES[side]}:${cell}`;
}

/** Nothing for text that names no spot, as a replay from elsewhere might hold. */
export function readSpot(text: unknown): { side: SideName; cell: number } | undefined {
  const [, side, cell] = String(text).match(/^(heroes|enemies):(\d{1,2})$/) ?? [];
  return side ? { side: side as SideName, cell: Number(cell) } : undefined;
}
