/** No entity. bitECS ids start at 1. */
export const NONE = 0;

export const HEROES = 0;
export const ENEMIES = 1;
export const SIDE_NAMES = ['heroes', 'enemies'] as const;
export type SideName = (typeof SIDE_NAMES)[number];

export const CELLS = 9;

/**
 * A battle has a slot for every cell of both grids. Heroes take the even slots and enemies the odd
 * ones, each side in the order of its line, so rising slots are exactly the order of turns.
 */
export const SLOTS = 2 * CELLS;

const EVEN_SLOTS = 0b01_0101_0101_0101_0101;

// Helpers of hot loops are constants: a declared function could be reassigned, so each call checks it.
export const slotsOfSide = (side: number): number => EVEN_SLOTS << side;

export const opposite = (side: number): number => side ^ 1;

/** 0 top, 1 middle, 2 bottom. */
export const rowOf = (cell: number): number => (cell - 1) % 3;

/** 0 front, 1 middle, 2 back. */
export const columnOf = (cell: number): number => ((cell - 1) / 3) | 0;

export const cellAt = (row: number, column: number): number => column * 3 + row + 1;

/** Battle files name a side in words, so a mod may well try to. */
export function checkSide(side: number): void {
  if (side !== HEROES && side !== ENEMIES)
    throw new RangeError(`expected the constant HEROES or ENEMIES as the side, got ${JSON.stringify(side)}`);
}

export function isCell(cell: number): boolean {
  return Number.isInteger(cell) && cell >= 1 && cell <= CELLS;
}

/** The position of a mask's lowest set bit: `mask & -mask` keeps that bit alone. */
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** Subtracting 1 clears the lowest set bit and sets only bits below it. */
export const withoutLowestBit = (mask: number): number => mask & (mask - 1);
