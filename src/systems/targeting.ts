import { Hit, Position } from '../combat/components.ts';
import { opposite } from '../combat/sides.ts';
import { defineSystem } from '../ecs/mods/mod.ts';
import { CELLS, cellAt, rowOf } from '../modes/grid/cells.ts';

/** Its own row, then the rows above, nearest first, then the rows below, nearest first. */
const ROWS_SEARCHED = [
  [0, 1, 2],
  [1, 0, 2],
  [2, 1, 0],
];

function searchForTarget(actorCell: number, occupiedCells: number): number {
  const cells = ROWS_SEARCHED[rowOf(actorCell)].flatMap((row) => [0, 1, 2].map((column) => cellAt(row, column)));
  return cells.find((cell) => occupiedCells & (1 << (cell - 1))) ?? 0;
}

/** Every answer, worked out once: there are only 9 × 512. */
const TARGET_CELLS = Uint8Array.from({ length: CELLS << CELLS }, (_, index) =>
  searchForTarget((index >> CELLS) + 1, index % (1 << CELLS)),
);

/** The cell that a unit on `actorCell` attacks, given the other side's cells in use; 0 if none is. */
export const targetCell = (actorCell: number, occupiedCells: number): number =>
  TARGET_CELLS[((actorCell - 1) << CELLS) | occupiedCells];

export const targeting = defineSystem({
  name: 'targeting',
  at: 'target',
  run(world) {
    const { source, target } = world.use(Hit);
    const { cell } = world.use(Position);
    const { handed, sideOf, occupiedCells, occupantOf } = world;
    return (start, end) => {
      for (let index = start; index < end; index++) {
        const battle = handed[index];
        const actor = source[battle];
        const foes = opposite(sideOf(actor));
        target[battle] = occupantOf(battle, foes, targetCell(cell[actor], occupiedCells(battle, foes)));
      }
    };
  },
});
