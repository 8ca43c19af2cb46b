import { Color } from 'three';
import type { SideName } from '../../combat/sides.ts';
import type { BiomeStyle } from './biomes.ts';
import { CELL_SIZE, cellPosition, GROUND_Y, PLACES } from './layout.ts';
import type { Model } from './model.ts';
import { noise, noiseBetween } from './noise.ts';

export const SIDE_COLORS: Readonly<Record<SideName, string>> = { heroes: '#3f90f5', enemies: '#dc5040' };

export const TILE_WIDTH = CELL_SIZE - 0.1;

/** The warm sun washes blue out, so it takes more. */
const TINT: Readonly<Record<SideName, number>> = { heroes: 0.36, enemies: 0.2 };
const CENTRE_CELL = 5;

function addWear(model: Model, stone: Color, style: BiomeStyle, seed: number): void {
  const crack = stone.clone().multiplyScalar(0.62);
  if (noise(seed, 1) < 0.5) {
    model.add('box', crack, [0.52, 0, 0.2], [0.25, 0.004, 0.02], [0, 0.4, 0]);
    model.add('box', crack, [0.34, 0, 0.2], [0.16, 0.004, 0.016], [0, -0.6, 0]);
  }
  if (noise(seed, 2) < 0.4) {
    model.add('rock', style.ground, [-0.66, -0.04, 0.62], [0.36, 0.14, 0.3]);
    model.add('rock', style.patch, [-0.46, -0.04, 0.72], [0.24, 0.12, 0.18]);
  }
}

function addInlay(model: Model, stone: Color): void {
  const groove = stone.clone().multiplyScalar(0.86);
  model.add('box', groove, [0, 0, 0], [0.66, 0.002, 0.66], [0, Math.PI / 4, 0]);
  model.add('box', stone, [0, 0, 0], [0.56, 0.005, 0.56], [0, Math.PI / 4, 0]);
}

function addBed(model: Model, style: BiomeStyle, side: SideName): void {
  const { x } = cellPosition(side, CENTRE_CELL);
  const half = 1.5 * CELL_SIZE;
  model.moveTo([x, GROUND_Y, 0]).add('box', style.soil, [0, 0, 0], [2 * half + 0.1, 0.04, 2 * half + 0.1]);
  for (let quarter = 0; quarter < 4; quarter++) {
    model.moveTo([x, GROUND_Y, 0], 1, (quarter * Math.PI) / 2);
    for (let kerb = -3; kerb <= 3; kerb++) {
      const color = new Color(style.stone).multiplyScalar(noiseBetween(0.55, 0.75, kerb, quarter));
      const twist = noiseBetween(-0.05, 0.05, kerb, quarter + 4);
      model.add('box', color, [kerb * 0.62, 0.03, half + 0.08], [0.57, 0.12, 0.15], [0, twist, 0]);
    }
    model.add('post', style.stone, [half + 0.06, 0.09, half + 0.06], [0.3, 0.2, 0.3]);
    model.add('gem', SIDE_COLORS[side], [half + 0.06, 0.22, half + 0.06], [0.22, 0.24, 0.22]);
  }
}

export function addTiles(model: Model, style: BiomeStyle): void {
  addBed(model, style, 'heroes');
  addBed(model, style, 'enemies');
  PLACES.forEach(({ side, cell }, index) => {
    const stone = new Color(style.stone).lerp(new Color(SIDE_COLORS[side]), TINT[side] + (cell % 2 ? 0 : 0.13));
    const heading = (Math.floor(noise(index) * 4) * Math.PI) / 2 + noiseBetween(-0.015, 0.015, index, 3);
    model.moveTo(cellPosition(side, cell).toArray(), 1, heading).slab(stone, TILE_WIDTH, 0, GROUND_Y);
    addInlay(model, stone);
    addWear(model, stone, style, index);
  });
  for (let step = -4; step <= 4; step++) {
    model.moveTo([noiseBetween(-0.08, 0.08, step), GROUND_Y, step * 0.68], 1, step);
    model.add('post', new Color(style.stone).multiplyScalar(0.85), [0, 0.01, 0], [0.48, 0.07, 0.4]);
  }
}
