import { ahead, distanceBetween, type Point } from '../../slingshot/field/shapes.ts';

/** In units a second, each second. A full flick then takes about 0.6 s. */
const FRICTION = 42;

/** Something on its way, slowing as a piece on a table does. */
export interface Glide {
  readonly from: Point;
  readonly to: Point;
  readonly seconds: number;
  /** Its speed at the end, as a share of that at the start. */
  readonly kept: number;
  /** How high it hops on the way, and how deep it ends. */
  readonly hop: number;
  readonly drop: number;
  elapsed: number;
}

/** `left` is the distance that it would have gone on for, so one that meets something is still fast. */
export function glideOf(from: Point, to: Point, left = 0, { hop = 0, drop = 0 } = {}): Glide {
  const distance = distanceBetween(from, to);
  const [first, last] = [Math.sqrt(2 * FRICTION * (left + distance)), Math.sqrt(2 * FRICTION * left)];
  const seconds = first > 0 ? (2 * distance) / (first + last) : 0;
  return { from, to, seconds, kept: first > 0 ? last / first : 0, hop, drop, elapsed: 0 };
}

export function whereIs({ from, to, seconds, kept, hop, drop, elapsed }: Glide): Point & { readonly height: number } {
  const time = seconds > 0 ? Math.min(1, elapsed / seconds) : 1;
  const share = (2 * time - (1 - kept) * time * time) / (1 + kept);
  const height = hop * 4 * share * (1 - share) - drop * time * time;
  return { ...ahead(from, { x: to.x - from.x, y: to.y - from.y }, share), height };
}
