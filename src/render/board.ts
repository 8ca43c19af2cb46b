import { BoxGeometry, Color, Group, InstancedMesh, Matrix4, Mesh, MeshLambertMaterial, Vector3 } from 'three';
import { CELLS, columnOf, rowOf, SIDE_NAMES, type SideName } from '../ecs/grid.ts';

const CELL_SIZE = 1.5;
const FRONT_COLUMN = 1.3;
const TILE_COLORS = { heroes: '#9cc4e8', enemies: '#e8b09c' };

export const BOARD_SIZE = new Vector3(2 * (FRONT_COLUMN + 2.8 * CELL_SIZE), 0.6, 3.6 * CELL_SIZE);

/** The middle of a cell. The enemies' grid is the heroes', mirrored. */
export function cellPosition(side: SideName, cell: number): Vector3 {
  const fromCentre = FRONT_COLUMN + columnOf(cell) * CELL_SIZE;
  return new Vector3(side === 'heroes' ? -fromCentre : fromCentre, 0, (rowOf(cell) - 1) * CELL_SIZE);
}

export function createBoard(): Group {
  const ground = new Mesh(new BoxGeometry(...BOARD_SIZE), new MeshLambertMaterial({ color: '#6fae5c' }));
  ground.position.y = -BOARD_SIZE.y / 2 - 0.1;
  const tile = new BoxGeometry(CELL_SIZE - 0.12, 0.12, CELL_SIZE - 0.12).translate(0, -0.06, 0);
  const tiles = new InstancedMesh(tile, new MeshLambertMaterial(), 2 * CELLS);
  SIDE_NAMES.forEach((side, sideNumber) => {
    for (let cell = 1; cell <= CELLS; cell++) {
      const index = sideNumber * CELLS + cell - 1;
      tiles.setMatrixAt(index, new Matrix4().setPosition(cellPosition(side, cell)));
      tiles.setColorAt(index, new Color(TILE_COLORS[side]));
    }
  });
  ground.receiveShadow = true;
  tiles.receiveShadow = true;
  return new Group().add(ground, tiles);
}
