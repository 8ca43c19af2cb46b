import { Color, Vector3 } from 'three';
import { Model } from '../diorama/model.ts';
import type { FieldPoint } from './camera.ts';
import type { Sculptor } from './set.ts';

/** The scene's y is up, and the field's y runs along the scene's -z. */
export const inScene = ({ x, y }: FieldPoint, height = 0, out = new Vector3()): Vector3 => out.set(x, height, -y);

type Edge = readonly [FieldPoint, FieldPoint];

const edgesOf = (outline: readonly FieldPoint[]): Edge[] =>
  outline.map((corner, index) => [corner, outline[(index + 1) % outline.length]]);

/** Cuts any outline into trapezoids, between the heights of its corners. Each is anticlockwise. */
function trapezoidsOf(outline: readonly FieldPoint[]): FieldPoint[][] {
  const levels = [...new Set(outline.map(({ y }) => y))].sort((a, b) => a - b);
  const at = ([a, b]: Edge, y: number): FieldPoint => ({ x: a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y), y });
  return levels.slice(1).flatMap((far, index) => {
    const near = levels[index];
    const middle = (near + far) / 2;
    const sides = edgesOf(outline)
      .filter(([a, b]) => a.y > middle !== b.y > middle)
      .sort((one, other) => at(one, middle).x - at(other, middle).x);
    return sides.flatMap((left, side) =>
      side % 2 === 0 ? [[at(left, near), at(sides[side + 1], near), at(sides[side + 1], far), at(left, far)]] : [],
    );
  });
}

export function addPrism(
  model: Model,
  color: string,
  outline: readonly FieldPoint[],
  bottom: number,
  top: number,
): void {
  const level = (corners: readonly FieldPoint[], height: number): Vector3[] =>
    corners.map((each) => inScene(each, height));
  for (const corners of trapezoidsOf(outline)) model.face(color, level(corners, top), 0);
  const area = edgesOf(outline).reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0);
  const anticlockwise = area < 0 ? outline.toReversed() : outline;
  if (top > bottom)
    model.wall(new Color(color).multiplyScalar(0.85), level(anticlockwise, top), level(anticlockwise, bottom));
}

export function sculpted(build: (sculptor: Sculptor) => void): Model {
  const model = new Model();
  build({
    add(shape, color, { x, y }, height, [width, length, tallness], turn = 0) {
      model.add(shape, color, [x, height, -y], [width, tallness, length], [0, turn, 0]);
    },
    prism: (...parts) => addPrism(model, ...parts),
  });
  return model;
}
