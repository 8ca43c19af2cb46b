import { distanceBetween, type Point } from '../../../slingshot/field/shapes.ts';
import type { Sketch, Thing } from './sketch.ts';

/** What the rest of a drag does, given each point that it comes to. */
export type Stroke = (to: Point) => void;

/** Things are put down on a lattice this fine. */
const GRAIN = 0.5;
const MOST_CORNERS = 16;

const snapped = (value: number): number => Math.round(value / GRAIN) * GRAIN;

function onLattice({ settings: { width, length } }: Sketch, { x, y }: Point, margin = 0): Point {
  const within = (value: number, most: number): number => Math.min(most - margin, Math.max(margin, snapped(value)));
  return { x: within(x, width), y: within(y, length) };
}

function moving(sketch: Sketch, thing: Thing, from: Point, isNew = false): Stroke {
  const { x, y, points } = { x: 0, y: 0, ...(sketch.entryOf(thing) as { points?: number[] }) };
  const margin = thing.list === 'ground' ? 0 : sketch.settings.radius;
  let hasMoved = isNew;
  return (to) => {
    const step = [snapped(to.x - from.x), snapped(to.y - from.y)];
    if (!hasMoved && step[0] === 0 && step[1] === 0) return;
    const moved = points
      ? { points: points.map((value, index) => value + step[index % 2]) }
      : onLattice(sketch, { x: x + step[0], y: y + step[1] }, margin);
    sketch.edit(thing, moved, hasMoved);
    hasMoved = true;
  };
}

function painting(sketch: Sketch, type: string, from: Point): Stroke | undefined {
  const shape = sketch.shape.value;
  if (shape === 'polygon') {
    const corners = sketch.corners.value;
    const isClosing = corners.length >= 3 && distanceBetween(corners[0], from) <= GRAIN;
    if (!isClosing) sketch.corners.value = [...corners, from];
    if (isClosing || sketch.corners.value.length === MOST_CORNERS) sketch.closePolygon();
    return undefined;
  }
  const thing = sketch.add('ground', {
    type,
    ...from,
    ...(shape === 'circle' ? { radius: 1 } : { width: 3, length: 1 }),
  });
  if (!thing) return undefined;
  return (point) => {
    const to = onLattice(sketch, point);
    if (distanceBetween(from, to) === 0) return;
    const sideOf = (key: 'x' | 'y'): number => Math.max(GRAIN, Math.abs(to[key] - from[key]));
    const box = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, width: sideOf('x'), length: sideOf('y') };
    sketch.edit(
      thing,
      shape === 'circle' ? { radius: Math.max(GRAIN, snapped(distanceBetween(from, to))) } : box,
      true,
    );
  };
}

/** Does what the brush does where it is put down. */
export function beginStroke(sketch: Sketch, at: Point): Stroke | undefined {
  const brush = sketch.brush.value;
  const thing = sketch.thingAt(at);
  if (brush.kind === 'terrain') return painting(sketch, brush.type, onLattice(sketch, at));
  // A second tap picks up the unit that the first put down.
  if (brush.kind === 'unit' && (!thing || thing.list === 'ground')) {
    const added = sketch.addUnit(brush.side, brush.soldier, onLattice(sketch, at, sketch.settings.radius));
    return added && moving(sketch, added, at, true);
  }
  sketch.chosen.value = thing;
  if (thing && brush.kind === 'erase') sketch.remove(thing);
  return thing && brush.kind !== 'erase' ? moving(sketch, thing, at) : undefined;
}
