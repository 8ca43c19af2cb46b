import { MathUtils } from 'three';
import type { Box } from '../contracts.ts';
import type { FieldMarker, FieldPicture, Point, TileLook } from './contracts.ts';
import { gapAt, pixelsPerTile, toGround, toScreen, type View } from './view.ts';

type Tiles = FieldPicture['tiles'];

/** The two sides away from the camera come first. */
const SIDES: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
];

const WALKABLE: readonly TileLook[] = ['road', 'town', 'wilds', 'danger'];
const OPEN_TO: readonly TileLook[] = ['town', 'road', 'void'];
const NEARBY = [-1, 0, 1];
const EDGE_PIXELS = 44;
/** Half the width of a town's name. */
const TOWN_EDGE_PIXELS = 64;
/** A town's name is above the head of anyone on its square. */
const HEIGHTS = { town: 2.75, stage: 1.2, boss: 1.9, chest: 0.5 };

export function tileAt(tiles: Tiles, x: number, y: number): TileLook {
  return tiles[y]?.[x] ?? 'void';
}

/** Whether a tile touches the void, if only at a corner. */
export function isCoast(tiles: Tiles, x: number, y: number): boolean {
  return NEARBY.some((dx) => NEARBY.some((dy) => tileAt(tiles, x + dx, y + dy) === 'void'));
}

/** Houses stand on a town's boundary, never across a road, and sparsely on the camera's side. */
export function housesAt(tiles: Tiles, x: number, y: number): (Point & { isBehind: boolean })[] {
  const houses = SIDES.flatMap((side, index) => {
    const isBehind = index < 2;
    const isClear = OPEN_TO.includes(tileAt(tiles, x + side.x, y + side.y));
    return isClear || (!isBehind && (x + y) % 2) ? [] : [{ x: x + side.x * 0.58, y: y + side.y * 0.58, isBehind }];
  });
  return houses.slice(0, 1);
}

export function distance(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

export function isGoal({ kind, state }: FieldMarker): boolean {
  return state === 'open' && (kind === 'stage' || kind === 'boss');
}

export function isGuarded({ look, state }: FieldMarker): boolean {
  return look !== undefined && state !== 'done';
}

/** The markers that the player knows of: those seen, and the next stage even under the fog. */
export function knownMarkers({ markers, isSeen }: FieldPicture): FieldMarker[] {
  return markers.filter((marker) => isGoal(marker) || isSeen(marker.x, marker.y));
}

/** Where a marker's label goes. */
export function heightOf({ kind, state }: FieldMarker): number {
  return HEIGHTS[kind === 'boss' && state === 'done' ? 'stage' : kind];
}

/** The foot of a marker's label, or nothing if it is off the screen. The next stage's keeps clear of edges and panels. */
export function labelSpot(view: View, marker: FieldMarker, panels: readonly Box[] = []): Point | undefined {
  const { x, y } = toScreen(view, marker, heightOf(marker));
  if (!isGoal(marker)) {
    if (x <= 0 || x >= view.width || y <= 0 || y >= view.height) return undefined;
    const edge = marker.kind === 'town' ? TOWN_EDGE_PIXELS : 0;
    return { x: MathUtils.clamp(x, edge, view.width - edge), y };
  }
  const inside = MathUtils.clamp(x, EDGE_PIXELS, view.width - EDGE_PIXELS);
  const { top, bottom } = gapAt(view, panels, inside, EDGE_PIXELS);
  return { x: inside, y: MathUtils.clamp(y, top + EDGE_PIXELS, bottom - EDGE_PIXELS / 2) };
}

/** The tile that a pixel means: that of a monster standing there, or else the ground. */
export function pickTile(view: View, { tiles, markers, isSeen }: FieldPicture, pixel: Point): Point | undefined {
  const reach = 0.4 * pixelsPerTile(view);
  const guard = markers.find((marker) => {
    if (!isGuarded(marker) || !isSeen(marker.x, marker.y)) return false;
    const foot = toScreen(view, marker);
    const head = toScreen(view, marker, heightOf(marker));
    return Math.abs(pixel.x - foot.x) < reach && pixel.y < foot.y && pixel.y > head.y;
  });
  const ground = guard ?? toGround(view, pixel);
  const x = Math.floor(ground.x + 0.5);
  const y = Math.floor(ground.y + 0.5);
  return tileAt(tiles, x, y) === 'void' ? undefined : { x, y };
}

/** Where a party stands once it has come to rest in a town, leader first. The others keep to the camera's side. */
export function gatherInTown({ tiles, at, party, path }: FieldPicture): Point[] | undefined {
  if (path.length > 0 || tileAt(tiles, at.x, at.y) !== 'town') return undefined;
  const cost = (spot: Point): number => distance(spot, at) + 0.3 * (spot.x - at.x) - 0.4 * (spot.y - at.y);
  const square = tiles.flatMap((row, y) => row.flatMap((look, x) => (look === 'town' ? { x, y } : [])));
  square.sort((a, b) => cost(a) - cost(b));
  return party.map((_, index) => square[index % square.length]);
}

/** Tiles for a party that has just appeared, leader first. With no room, the last ones share a tile. */
export function lineUp({ tiles, markers, at, party }: FieldPicture): Point[] {
  const line = [at];
  const isFree = (spot: Point): boolean =>
    WALKABLE.includes(tileAt(tiles, spot.x, spot.y)) &&
    [...line, ...markers].every((taken) => distance(taken, spot) > 0);
  while (line.length < party.length) {
    const last = line[line.length - 1];
    // The line curls round, which keeps the party close together.
    const around = (line.length === 1 ? [2, 3, 1, 0] : [1, 3, 2, 0]).map((side) => ({
      x: last.x + SIDES[side].x,
      y: last.y + SIDES[side].y,
    }));
    line.push(around.find(isFree) ?? last);
  }
  return line;
}
