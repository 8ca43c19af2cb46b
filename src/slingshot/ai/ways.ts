import { type Field, isFoe, obstacleAt, type Piece } from '../field/field.ts';
import { distanceBetween, lengthOf, NEVER, type Point } from '../field/shapes.ts';

/** What it costs to cross a cell that a breakable obstacle is on, beside 1 for an open one. */
const COST_OF_BREAKING = 3;
const MOST_MAPS_KEPT = 64;

const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y, length: lengthOf(x, y) })));

/** Returns a function that tells how far a point is from a unit's nearest foe, on foot. */
export type WayFinder = (field: Field, piece: Piece) => (point: Point) => number;

function costsOf(field: Field, columns: number, rows: number): Float64Array {
  return Float64Array.from({ length: columns * rows }, (_, cell) => {
    const obstacle = obstacleAt(field, { x: (cell % columns) + 0.5, y: Math.floor(cell / columns) + 0.5 });
    if (!obstacle) return 1;
    return obstacle.durability > 0 ? COST_OF_BREAKING * obstacle.durability : NEVER;
  });
}

/** The distance from every cell to the nearest of the goals. */
function spread(costs: Float64Array, columns: number, goals: readonly Point[]): Float64Array {
  const distances = new Float64Array(costs.length).fill(NEVER);
  const queue = goals.map(({ x, y }) => Math.floor(y) * columns + Math.floor(x));
  for (const cell of queue) distances[cell] = 0;
  for (let next = 0; next < queue.length; next++) {
    const from = queue[next];
    const column = from % columns;
    for (const { x, y, length } of STEPS) {
      const to = from + y * columns + x;
      if (column + x < 0 || column + x >= columns || to < 0 || to >= costs.length) continue;
      const distance = distances[from] + length * costs[to];
      if (to === from || distance >= distances[to]) continue;
      distances[to] = distance;
      queue.push(to);
    }
  }
  return distances;
}

/** It remembers the maps of the grounds that it has lately seen, which saves time and changes no answer. */
export function createWayFinder(): WayFinder {
  const maps = new Map<string, Float64Array>();

  return (field, piece) => {
    const foes = field.pieces.filter((other) => isFoe(piece, other)).map(({ x, y }) => ({ x, y }));
    const straight = (point: Point): number =>
      foes.reduce((least, foe) => Math.min(least, distanceBetween(point, foe)), NEVER);
    const obstacles = field.patches.filter(({ terrain }) => terrain && terrain.kind !== 'zone');
    if (obstacles.length === 0) return straight;

    const { width, length, radius } = field.settings;
    const [columns, rows] = [Math.ceil(width), Math.ceil(length)];
    const layout = obstacles.map(({ terrain, shape }) => [
      terrain?.kind,
      terrain?.durability,
      shape.radius,
      shape.corners,
    ]);
    const key = JSON.stringify([width, length, radius, layout]);
    if (maps.size > MOST_MAPS_KEPT) maps.clear();
    const costs = maps.get(key) ?? costsOf(field, columns, rows);
    maps.set(key, costs);
    const distances = spread(costs, columns, foes);

    return (point) => {
      let least = NEVER;
      for (const step of STEPS) {
        const x = Math.floor(point.x) + step.x;
        const y = Math.floor(point.y) + step.y;
        if (x < 0 || y < 0 || x >= columns || y >= rows) continue;
        least = Math.min(least, distances[y * columns + x] + lengthOf(x + 0.5 - point.x, y + 0.5 - point.y));
      }
      // With no way round, it goes as near as it can.
      return least === NEVER ? straight(point) + columns * rows : least;
    };
  };
}
