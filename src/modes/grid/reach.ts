import type { Area } from '../../combat/mode.ts';
import { CELLS, cellAt, columnOf, rowOf } from './cells.ts';

/** Its own row, then the rows above, nearest first, then the rows below, nearest first. */
const ROWS_SEARCHED = [
  [0, 1, 2],
  [1, 0, 2],
  [2, 1, 0],
];

/** By the actor's row: every cell, in the order in which it looks for a target. */
const CELLS_SEARCHED = ROWS_SEARCHED.map((rows) =>
  rows.flatMap((row) => [0, 1, 2].map((column) => cellAt(row, column))),
);

function searchForTarget(actorCell: number, occupiedCells: number): number {
  return CELLS_SEARCHED[rowOf(actorCell)].find((cell) => occupiedCells & (1 << (cell - 1))) ?? 0;
}

/** Every answer, worked out once: there are only 9 × 512. */
const TARGET_CELLS = Uint8Array.from({ length: CELLS << CELLS }, (_, index) =>
  searchForTarget((index >> CELLS) + 1, index % (1 << CELLS)),
);

/** The cell that a unit on `actorCell` attacks, given the other side's cells in use; 0 if none is. */
export const targetCell = (actorCell: number, occupiedCells: number): number =>
  TARGET_CELLS[((actorCell - 1) << CELLS) | occupiedCells];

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

/** By the cell in the centre: the cells of each area. */
export const AREA_CELLS: Readonly<Record<Area, Int32Array>> = {
  row: cellsAround((rowsAway) => rowsAway === 0),
  column: cellsAround((_, columnsAway) => columnsAway === 0),
  adjacent: cellsAround((rowsAway, columnsAway) => rowsAway + columnsAway === 1),
};
