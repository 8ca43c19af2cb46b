import { Color } from 'three';
import type { BiomeStyle } from '../diorama/biomes.ts';
import { Model } from '../diorama/model.ts';
import { noise, noiseBetween, TURN } from '../diorama/noise.ts';
import { pick } from '../diorama/props.ts';
import type { Extent, FieldPoint } from './camera.ts';
import { addPrism, inScene } from './sculptor.ts';

/** The land around the field. */
const VERGE = 4.5;
const SQUARE = 2;

function rectangle(left: number, near: number, right: number, far: number): FieldPoint[] {
  return [
    { x: left, y: near },
    { x: right, y: near },
    { x: right, y: far },
    { x: left, y: far },
  ];
}

/** Points about `step` apart, all the way round the field and `out` from its edge. */
function around({ width, length }: Extent, out: number, step: number): FieldPoint[] {
  return rectangle(-out, -out, width + out, length + out).flatMap((from, side, corners) => {
    const to = corners[(side + 1) % corners.length];
    const count = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / step);
    return Array.from({ length: count }, (_, index) => ({
      x: from.x + ((to.x - from.x) * index) / count,
      y: from.y + ((to.y - from.y) * index) / count,
    }));
  });
}

function addLand(model: Model, style: BiomeStyle, extent: Extent): void {
  const coast = (out: number, layer: number): FieldPoint[] =>
    around(extent, out, 2.2).map(({ x, y }, index) => ({
      x: x + noiseBetween(-0.35, 0.35, index, layer),
      y: y + noiseBetween(-0.35, 0.35, index, layer + 9),
    }));
  addPrism(model, `#${new Color(style.ground).multiplyScalar(0.72).getHexString()}`, coast(VERGE, 0), -0.35, -0.04);
  for (const [layer, color] of style.strata.entries()) {
    addPrism(model, color, coast(VERGE - 0.3 - layer * 0.25, layer + 1), -1 - layer * 0.7, -0.3 - layer * 0.7);
  }
}

/** The squares give the eye something to measure a flick by. */
function addLawn(model: Model, style: BiomeStyle, { width, length }: Extent): void {
  const pale = new Color(style.ground).lerp(new Color(style.patch), 0.55);
  for (let x = 0; x < width; x += SQUARE) {
    for (let y = 0; y < length; y += SQUARE) {
      const corners = rectangle(x, y, Math.min(width, x + SQUARE), Math.min(length, y + SQUARE));
      const color = (x + y) % (2 * SQUARE) === 0 ? style.ground : pale;
      model.face(
        color,
        corners.map((corner) => inScene(corner)),
        0.015,
      );
    }
  }
}

function addScenery(model: Model, style: BiomeStyle, extent: Extent): void {
  for (const [index, { x, y }] of around(extent, 0.2, 1).entries()) {
    const size = noiseBetween(0.5, 0.7, index);
    model.add('lump', style.stone, [x, 0.02, -y], [size, 0.34, size], [0, index, 0]);
  }
  for (const [index, { x, y }] of around(extent, 2.3, 2.6).entries()) {
    // The camera is toward low y or high x, so nothing tall may stand there.
    const isBehind = x < 0 || y > extent.length;
    const at = inScene({ x: x + noiseBetween(-0.7, 0.7, index, 1), y: y + noiseBetween(-0.7, 0.7, index, 2) });
    model.moveTo(at.toArray(), noiseBetween(1, 1.4, index, 3), noise(index) * TURN);
    pick(isBehind && index % 4 > 0 ? style.tall : style.low, index)(model, index);
  }
  for (let index = 0; index < 70; index++) {
    const at = inScene({ x: noise(index, 5) * extent.width, y: noise(index, 6) * extent.length });
    pick(style.litter, index)(model.moveTo(at.toArray(), 0.75, index), index);
  }
}

export function buildGround(style: BiomeStyle, extent: Extent): Model {
  const model = new Model();
  addLand(model, style, extent);
  addLawn(model, style, extent);
  addScenery(model, style, extent);
  return model;
}
