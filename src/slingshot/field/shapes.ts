/**
 * Exact geometry. It uses only + − × ÷ and square roots, which every JavaScript engine rounds alike, so a battle gives
 * the same bits everywhere. A direction is always one unit long.
 */

import type { PatchFile } from '../tables.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A polygon, or a circle, which is one corner and a radius. All of it is within `extent` of its own `x` and `y`. */
export interface Shape extends Point {
  readonly corners: readonly Point[];
  readonly radius: number;
  readonly extent: number;
}

/** Things this near count as touching, so that rounding never decides a contact. */
export const TOLERANCE = 1e-9;
export const NEVER = Number.POSITIVE_INFINITY;

export const lengthOf = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy);
export const distanceBetween = (a: Point, b: Point): number => lengthOf(b.x - a.x, b.y - a.y);
export const reversed = ({ x, y }: Point): Point => ({ x: -x, y: -y });

export const ahead = (from: Point, direction: Point, distance: number): Point => ({
  x: from.x + direction.x * distance,
  y: from.y + direction.y * distance,
});

export function directionFrom(from: Point, to: Point): Point {
  const distance = distanceBetween(from, to);
  return distance < TOLERANCE ? { x: 0, y: 1 } : { x: (to.x - from.x) / distance, y: (to.y - from.y) / distance };
}

export function circleAt({ x, y }: Point, radius: number): Shape {
  return { x, y, corners: [{ x, y }], radius, extent: radius };
}

export function polygonOf(corners: readonly Point[]): Shape {
  const x = corners.reduce((sum, corner) => sum + corner.x, 0) / corners.length;
  const y = corners.reduce((sum, corner) => sum + corner.y, 0) / corners.length;
  const extent = Math.max(...corners.map((corner) => distanceBetween({ x, y }, corner)));
  return { x, y, corners, radius: 0, extent };
}

export function shapeOf({ x = 0, y = 0, radius, width = 0, length = 0, points }: PatchFile): Shape {
  if (radius !== undefined) return circleAt({ x, y }, radius);
  const [left, right, near, far] = [x - width / 2, x + width / 2, y - length / 2, y + length / 2];
  const numbers = points ?? [left, near, right, near, right, far, left, far];
  return polygonOf(numbers.flatMap((value, index) => (index % 2 === 0 ? { x: value, y: numbers[index + 1] } : [])));
}

export function movedTo(shape: Shape, { x, y }: Point): Shape {
  if (x === shape.x && y === shape.y) return shape;
  const corners = shape.corners.map((corner) => ({ x: corner.x - shape.x + x, y: corner.y - shape.y + y }));
  return { x, y, corners, radius: shape.radius, extent: shape.extent };
}

export function contains({ corners, radius }: Shape, point: Point): boolean {
  if (corners.length === 1) return distanceBetween(corners[0], point) < radius;
  let isInside = false;
  let a = corners[corners.length - 1];
  for (const b of corners) {
    const straddles = a.y > point.y !== b.y > point.y;
    if (straddles && point.x < a.x + ((point.y - a.y) * (b.x - a.x)) / (b.y - a.y)) isInside = !isInside;
    a = b;
  }
  return isInside;
}

/** The nearest point of a polygon's outline, or a circle's centre. */
export function nearestOn({ corners }: Shape, point: Point): Point {
  let nearest = corners[0];
  let a = corners[corners.length - 1];
  for (const b of corners) {
    const edge = { x: b.x - a.x, y: b.y - a.y };
    const square = edge.x * edge.x + edge.y * edge.y;
    const share = square === 0 ? 0 : ((point.x - a.x) * edge.x + (point.y - a.y) * edge.y) / square;
    const onEdge = ahead(a, edge, Math.min(1, Math.max(0, share)));
    if (distanceBetween(onEdge, point) < distanceBetween(nearest, point)) nearest = onEdge;
    a = b;
  }
  return nearest;
}

/** Whether a circle and a shape do more than touch. */
export function overlaps(shape: Shape, centre: Point, radius: number): boolean {
  if (distanceBetween(shape, centre) >= shape.extent + radius) return false;
  const gap = distanceBetween(nearestOn(shape, centre), centre) - shape.radius - radius;
  return gap < -TOLERANCE || contains(shape, centre);
}

/** How far a point goes before it is `radius` from `centre`. NEVER if it passes by, or is moving away. */
export function distanceToCircle(from: Point, direction: Point, centre: Point, radius: number): number {
  const x = centre.x - from.x;
  const y = centre.y - from.y;
  const along = x * direction.x + y * direction.y;
  if (along <= TOLERANCE) return NEVER;
  const aside = x * direction.y - y * direction.x;
  const depth = radius * radius - aside * aside;
  return depth <= TOLERANCE ? NEVER : Math.max(0, along - Math.sqrt(depth));
}

/** How far a point goes before it is `radius` from the side of an edge. The edge's ends are not looked at. */
function distanceToEdge(from: Point, direction: Point, a: Point, b: Point, radius: number): number {
  const length = distanceBetween(a, b);
  if (length < TOLERANCE) return NEVER;
  const alongX = (b.x - a.x) / length;
  const alongY = (b.y - a.y) / length;
  const offset = (from.x - a.x) * alongY - (from.y - a.y) * alongX;
  const closing = (direction.y * alongX - direction.x * alongY) * (offset < 0 ? -1 : 1);
  if (closing <= TOLERANCE) return NEVER;
  const distance = Math.max(0, (Math.abs(offset) - radius) / closing);
  const met = (from.x + direction.x * distance - a.x) * alongX + (from.y + direction.y * distance - a.y) * alongY;
  return met >= 0 && met <= length ? distance : NEVER;
}

/** A quick test that is false only if a circle on that course cannot meet the shape within `limit`. */
export function mayMeet(from: Point, direction: Point, radius: number, shape: Shape, limit: number): boolean {
  const x = shape.x - from.x;
  const y = shape.y - from.y;
  const bound = shape.extent + radius;
  const along = x * direction.x + y * direction.y;
  return along >= -bound && along <= limit + bound && Math.abs(x * direction.y - y * direction.x) <= bound;
}

/** How far a circle goes before it touches a shape. */
export function sweepCircle(from: Point, direction: Point, radius: number, shape: Shape): number {
  const reach = radius + shape.radius;
  let distance = NEVER;
  let a = shape.corners[shape.corners.length - 1];
  for (const b of shape.corners) {
    const toEdge = distanceToEdge(from, direction, a, b, reach);
    distance = Math.min(distance, toEdge, distanceToCircle(from, direction, b, reach));
    a = b;
  }
  return distance;
}

/** How far one shape goes before it touches another: either one's corner meets the other first. */
export function sweepShape(moving: Shape, direction: Point, still: Shape): number {
  const back = reversed(direction);
  return Math.min(
    ...moving.corners.map((corner) => sweepCircle(corner, direction, moving.radius, still)),
    ...still.corners.map((corner) => sweepCircle(corner, back, still.radius, moving)),
  );
}

/** Adds the distances at which a line crosses a shape's outline, behind its start too. */
export function addCrossings(from: Point, direction: Point, { corners, radius }: Shape, crossings: number[]): void {
  const along = ({ x, y }: Point): number => (x - from.x) * direction.x + (y - from.y) * direction.y;
  const aside = ({ x, y }: Point): number => (x - from.x) * direction.y - (y - from.y) * direction.x;
  let a = corners[corners.length - 1];
  if (corners.length === 1) {
    const depth = radius * radius - aside(a) * aside(a);
    if (depth > 0) crossings.push(along(a) - Math.sqrt(depth), along(a) + Math.sqrt(depth));
    return;
  }
  for (const b of corners) {
    if (aside(a) * aside(b) <= 0 && aside(a) !== aside(b))
      crossings.push(along(a) + ((along(b) - along(a)) * aside(a)) / (aside(a) - aside(b)));
    a = b;
  }
}
