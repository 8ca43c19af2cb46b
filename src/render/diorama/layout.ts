import { Vector3 } from 'three';
import type { SideName } from '../../combat/sides.ts';
import { SIDE_NAMES } from '../../combat/sides.ts';
import { CELLS, columnOf, rowOf } from '../../modes/grid/cells.ts';
import type { Place } from '../battle-state.ts';

export const CELL_SIZE = 1.5;

/** The tiles stand proud of the ground, with their tops at zero. */
export const GROUND_Y = -0.14;

const FRONT_COLUMN_X = 1.3;

export const BOARD_HALF_WIDTH = FRONT_COLUMN_X + 2.5 * CELL_SIZE;
export const BOARD_HALF_DEPTH = 1.5 * CELL_SIZE;

export const PLACES: readonly Place[] = SIDE_NAMES.flatMap((side) =>
  Array.from({ length: CELLS }, (_, index) => ({ side, cell: index + 1 })),
);

/** The top centre of a cell. The enemies' grid is the heroes', mirrored. */
export function cellPosition(side: SideName, cell: number, out: Vector3 = new Vector3()): Vector3 {
  const fromCentre = FRONT_COLUMN_X + columnOf(cell) * CELL_SIZE;
  return out.set(side === 'heroes' ? -fromCentre : fromCentre, 0, (rowOf(cell) - 1) * CELL_SIZE);
}

export const isSamePlace = (a: Place | undefined, b: Place | undefined): boolean =>
  a !== undefined && a.side === b?.side && a.cell === b.cell;

/** The cells of a mask, in which bit 0 is cell 1. */
export function placesIn(side: SideName, mask: number): Place[] {
  return PLACES.filter((place) => place.side === side && (mask >> (place.cell - 1)) & 1);
}

/** In order around the cell. */
export function cornersOf({ side, cell }: Place): Vector3[] {
  const steps = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  return steps.map(([x, z]) => cellPosition(side, cell).addScaledVector(new Vector3(x, 0, z), CELL_SIZE / 2));
}
