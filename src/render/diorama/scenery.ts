import type { Vector3Tuple } from 'three';
import type { BiomeStyle } from './biomes.ts';
import { addIsland, addIslet, islandPoint } from './island.ts';
import { BOARD_HALF_DEPTH, BOARD_HALF_WIDTH, GROUND_Y } from './layout.ts';
import { Model } from './model.ts';
import { noise, noiseBetween, TURN } from './noise.ts';
import { pick } from './props.ts';
import { addTiles } from './tiles.ts';

type Spot = readonly [x: number, z: number, scale: number];

/** The camera is always towards -x and +z, so nothing at these spots can hide a cell. */
const TALL_SPOTS: readonly Spot[] = [
  [-5.6, -3.4, 1],
  [-4.4, -4.05, 1.15],
  [-3.2, -3.6, 0.8],
  [-2.1, -4.25, 1],
  [2.1, -4.2, 1.05],
  [3.2, -3.55, 0.8],
  [4.3, -4.1, 1.1],
  [5.6, -3.4, 1.05],
  [6.45, -2.1, 0.95],
  [6.5, -0.6, 0.75],
  [6.4, 0.9, 0.85],
];

const LOW_SPOTS: readonly Spot[] = [
  [-6.1, -2.1, 1.1],
  [-6.2, -0.7, 0.9],
  [-6.05, 0.6, 1],
  [-5.8, 1.8, 0.8],
  [-4.5, -2.95, 0.9],
  [-3.7, 2.9, 0.7],
  [-1.8, -3.1, 1],
  [-1.3, 2.98, 0.65],
  [1.7, -3.1, 1],
  [2.2, 2.95, 0.7],
  [4.5, -2.95, 0.9],
  [4.3, 2.82, 0.7],
  [5.8, 1.95, 1],
  [5.75, -1.3, 0.8],
];

const ISLETS: readonly (readonly [at: Vector3Tuple, scale: number])[] = [
  [[-8.3, -0.6, -3.6], 0.6],
  [[9, -1.2, 1.2], 0.65],
  [[10.2, -0.5, -3.4], 0.8],
];

const LITTER_ATTEMPTS = 230;

function addProps(model: Model, style: BiomeStyle): void {
  style.landmark(model.moveTo([0, GROUND_Y, -3.9]), 0);
  TALL_SPOTS.forEach(([x, z, scale], index) => {
    model.moveTo([x, GROUND_Y, z], scale, noiseBetween(-0.9, 0.1, index));
    style.tall[index % style.tall.length](model, index);
  });
  LOW_SPOTS.forEach(([x, z, scale], index) => {
    model.moveTo([x, GROUND_Y, z], scale, noise(index) * TURN);
    style.low[index % style.low.length](model, index);
  });
  for (let index = 0; index < LITTER_ATTEMPTS; index++) {
    const { x, z } = islandPoint(noise(index, 1) * TURN, noiseBetween(0.55, 0.96, index, 2));
    const onBoard = Math.abs(x) < BOARD_HALF_WIDTH + 0.3 && Math.abs(z) < BOARD_HALF_DEPTH + 0.3;
    const onLandmark = Math.abs(x) < 1.4 && z < -3.2;
    if (onBoard || onLandmark) continue;
    model.moveTo([x, GROUND_Y, z], noiseBetween(0.7, 1.15, index, 3), noise(index, 4) * TURN);
    pick(style.litter, index)(model, index);
  }
}

/** Everything in a biome that stands still. */
export function buildScenery(style: BiomeStyle): Model {
  const model = new Model();
  addIsland(model, style);
  addTiles(model, style);
  addProps(model, style);
  ISLETS.forEach(([at, scale], index) => {
    addIslet(model.moveTo(at, scale, index), style);
    style.tall[index](model.moveTo(at, scale * 0.75), index);
  });
  return model;
}
