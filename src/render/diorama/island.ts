import { Color, Vector3 } from 'three';
import type { BiomeStyle } from './biomes.ts';
import { GROUND_Y } from './layout.ts';
import type { Model } from './model.ts';
import { noise, noiseBetween, TURN } from './noise.ts';

const CENTRE_X = 0.2;
const CENTRE_Z = -0.75;
const HALF_WIDTH = 7;
const HALF_DEPTH = 4.15;
const CORNERS = 52;
/** 2 would be an ellipse; higher is squarer. */
const SQUARENESS = 4;
const TURF_DEPTH = 0.26;

/** A point on the ground towards the coast. `reach` is 0 at the island's centre and 1 at its edge. */
export function islandPoint(angle: number, reach: number): Vector3 {
  const x = Math.cos(angle);
  const z = -Math.sin(angle);
  const radius = reach / (Math.abs(x) ** SQUARENESS + Math.abs(z) ** SQUARENESS) ** (1 / SQUARENESS);
  return new Vector3(CENTRE_X + x * radius * HALF_WIDTH, GROUND_Y, CENTRE_Z + z * radius * HALF_DEPTH);
}

function outline(reach: number, depth: number, roughness: number, layer: number): Vector3[] {
  return Array.from({ length: CORNERS }, (_, corner) => {
    // Every layer shares the bays, so that the cliff has buttresses from top to bottom.
    const bay = noiseBetween(-0.025, 0.025, corner);
    const crag = noiseBetween(-0.1, 0.1, corner, layer + 1) * roughness;
    const point = islandPoint((corner / CORNERS) * TURN, reach + bay + crag);
    point.y -= depth + noiseBetween(-0.6, 0.6, corner, layer + 20) * roughness;
    return point;
  });
}

function addTurf(model: Model, style: BiomeStyle): Vector3[] {
  const top = outline(1, 0, 0, 0);
  const shoulder = outline(1.018, 0.09, 0, 0);
  const hem = outline(1.015, TURF_DEPTH, 0.1, 0);
  const centre = islandPoint(0, 0);
  top.forEach((corner, index) => {
    model.face(style.ground, [centre, corner, top[(index + 1) % CORNERS]], 0);
  });
  model.wall(style.ground, top, shoulder).wall(new Color(style.ground).multiplyScalar(0.85), shoulder, hem);
  for (let patch = 0; patch < 34; patch++) {
    const { x, z } = islandPoint(noise(patch, 3) * TURN, noiseBetween(0.5, 0.86, patch, 4));
    const width = noiseBetween(0.6, 1.5, patch, 5);
    model.add('disc', style.patch, [x, GROUND_Y, z], [width, 0.012, width * 0.65]);
  }
  return hem;
}

function addCliff(model: Model, style: BiomeStyle, hem: Vector3[]): void {
  let above = hem;
  let depth = TURF_DEPTH;
  style.strata.forEach((color, layer) => {
    const reach = 0.99 - layer * layer * 0.008;
    const ledge = outline(reach, depth + 0.05, 0.12, layer);
    depth += 0.36 + layer * 0.1;
    const foot = outline(reach - 0.008, depth, 0.14, layer + 1);
    model.wall(color, above, ledge).wall(color, ledge, foot);
    above = foot;
  });
  const bedrock = style.strata[style.strata.length - 1];
  model.wall(bedrock, above, outline(0.3, depth + 2.6, 0.6, 9));
  for (let stone = 0; stone < 30; stone++) {
    const { x, z } = islandPoint((stone / 30) * TURN + noise(stone, 6) * 0.2, 0.965);
    const size = noiseBetween(0.4, 0.8, stone, 7);
    const y = noiseBetween(-1.6, -0.75, stone, 8);
    model.add('rock', style.strata[1 + (stone % 3)], [x, y, z], [size * 1.3, size, size], [stone, stone, 0]);
  }
}

/** Adds a small floating rock whose flat top is at the model's origin. */
export function addIslet(model: Model, style: BiomeStyle): void {
  model.add('post', style.ground, [0, -0.1, 0], [1.9, 0.2, 1.9]);
  model.add('post', style.strata[0], [0, -0.35, 0], [1.72, 0.32, 1.72]);
  model.add('cone', style.strata[3], [0, -1.2, 0], [1.6, 1.4, 1.6], [Math.PI, 0.4, 0]);
}

export function addIsland(model: Model, style: BiomeStyle): void {
  model.moveTo([0, 0, 0]);
  addCliff(model, style, addTurf(model, style));
}
