import { MathUtils, type OrthographicCamera } from 'three';
import type { Box } from '../contracts.ts';
import type { Point } from './contracts.ts';

/** What the camera sees: the map point at its centre, and the canvas in CSS pixels. */
export interface View {
  x: number;
  y: number;
  width: number;
  height: number;
  /** Pixels by which the picture is raised, to keep the party out from under a card. */
  lift?: number;
}

/** Pixels that the page's panels usually cover. */
export const COVERED = { top: 70, bottom: 150 };

/** A panel that starts above this hangs from the top. */
const HANGING_PIXELS = 100;

/** Less than 45°, so that each arrow key has one direction that is plainly its own. */
export const YAW = MathUtils.degToRad(33);
const PITCH = MathUtils.degToRad(46);
const DISTANCE = 60;
const COS = Math.cos(YAW);
const SIN = Math.sin(YAW);
const FORESHORTENING = Math.sin(PITCH);
const RISE = Math.cos(PITCH);

/** About seven tiles across a phone, and never more than 24 along either side of a screen. */
export function pixelsPerTile({ width, height }: View): number {
  return Math.max(MathUtils.clamp(Math.min(width, height) / 7, 48, 76), Math.max(width, height) / 24);
}

function horizonOf({ height, lift = 0 }: View): number {
  return (height + COVERED.top - COVERED.bottom) / 2 + 20 - lift;
}

/** The heights between which no panel comes within `reach` of `x`. */
export function gapAt(view: View, panels: readonly Box[], x: number, reach: number): { top: number; bottom: number } {
  let [top, bottom] = [0, view.height - COVERED.bottom];
  for (const panel of panels) {
    if (panel.left > x + reach || panel.left + panel.width < x - reach) continue;
    if (panel.top < HANGING_PIXELS) top = Math.max(top, panel.top + panel.height);
    else bottom = Math.min(bottom, panel.top);
  }
  return { top, bottom };
}

/** The `lift` that leaves the party in sight or, where there is no room for all of it, the leader. */
export function liftFor(view: View, panels: readonly Box[]): number {
  const tile = pixelsPerTile(view);
  const { top, bottom } = gapAt(view, panels, view.width / 2, tile);
  return Math.max(0, horizonOf({ ...view, lift: 0 }) - Math.max(bottom - 1.4 * tile, top + tile));
}

export function toScreen(view: View, point: Point, height = 0): Point {
  const scale = pixelsPerTile(view);
  const dx = point.x - view.x;
  const dy = point.y - view.y;
  return {
    x: view.width / 2 + scale * (dx * COS + dy * SIN),
    y: horizonOf(view) + scale * ((dy * COS - dx * SIN) * FORESHORTENING - height * RISE),
  };
}

export function toGround(view: View, pixel: Point): Point {
  const scale = pixelsPerTile(view);
  const right = (pixel.x - view.width / 2) / scale;
  const near = (pixel.y - horizonOf(view)) / scale / FORESHORTENING;
  return { x: view.x + right * COS - near * SIN, y: view.y + right * SIN + near * COS };
}

/** Whether a point is on the canvas, or within `margin` tiles of it. */
export function isInView(view: View, point: Point, margin: number): boolean {
  const { x, y } = toScreen(view, point);
  const spare = margin * pixelsPerTile(view);
  return x > -spare && x < view.width + spare && y > -spare && y < view.height + spare;
}

/** The first and last tiles of a rectangle that holds everything `isInView`. */
export function boundsOf(view: View, margin: number): { from: Point; to: Point } {
  const spare = margin * pixelsPerTile(view);
  const corner = (isRight: boolean, isLow: boolean): Point =>
    toGround(view, { x: isRight ? view.width + spare : -spare, y: isLow ? view.height + spare : -spare });
  return {
    from: { x: Math.floor(corner(false, true).x), y: Math.floor(corner(false, false).y) },
    to: { x: Math.ceil(corner(true, false).x), y: Math.ceil(corner(true, true).y) },
  };
}

/** Makes the camera agree with `toScreen`. The tile (x, y) is at (x, 0, y) in the scene. */
export function aimCamera(camera: OrthographicCamera, view: View): void {
  const scale = pixelsPerTile(view);
  camera.position.set(view.x - SIN * RISE * DISTANCE, FORESHORTENING * DISTANCE, view.y + COS * RISE * DISTANCE);
  camera.lookAt(view.x, 0, view.y);
  camera.right = view.width / 2 / scale;
  camera.left = -camera.right;
  camera.top = horizonOf(view) / scale;
  camera.bottom = camera.top - view.height / scale;
  camera.far = 2 * DISTANCE;
  camera.updateProjectionMatrix();
}
