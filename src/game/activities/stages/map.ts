import type { Chest, Game, Stage } from '../../game.ts';
import type { Save } from '../../state/save.ts';
import { isWalkable, neighboursOf, type Point, type Tile } from '../../tables/field-tables.ts';

/** A step costs this much beside its percent chance of an encounter, so a path takes roads within reason. */
const STEP_COST = 2;

export const isSamePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

export const stepsApart = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export function tileAt(game: Game, region: string, { x, y }: Point): Tile | undefined {
  return game.maps.get(region)?.[y]?.[x];
}

export function isInTown(game: Game, { place }: Save): boolean {
  return tileAt(game, place.region, place)?.look === 'town';
}

export function stageAt(game: Game, region: string, point: Point): Stage | undefined {
  return game.stages.all.find((stage) => stage.region === region && isSamePoint(stage, point));
}

export function chestAt(game: Game, region: string, point: Point): Chest | undefined {
  return game.chests.all.find((chest) => chest.region === region && isSamePoint(chest, point));
}

/** The percent chance that a step onto this spot meets enemies. Stage sites and chests are quiet. */
export function encounterChance(game: Game, region: string, point: Point): number {
  if (stageAt(game, region, point) || chestAt(game, region, point)) return 0;
  return tileAt(game, region, point)?.chance ?? 0;
}

export function isSeen({ explored }: Save, region: string, { x, y }: Point): boolean {
  return Object.hasOwn(explored, region) && explored[region][y]?.[x] === '1';
}

export function reveal(game: Game, draft: Save): void {
  const { region, x: partyX, y: partyY } = draft.place;
  const { sight } = game.settings;
  const known = Object.hasOwn(draft.explored, region) ? [...draft.explored[region]] : [];
  // Adding `sight` rounds the circle outwards, which keeps single tiles from sticking out of it.
  const isInSight = (x: number, y: number): boolean => (x - partyX) ** 2 + (y - partyY) ** 2 <= sight ** 2 + sight;
  const lines = (game.maps.get(region) ?? []).map((tiles, y) =>
    tiles.map((_, x) => (known[y]?.[x] === '1' || isInSight(x, y) ? '1' : '0')).join(''),
  );
  if (lines.some((line, y) => line !== known[y])) draft.explored[region] = lines;
}

interface Route {
  readonly point: Point;
  readonly cost: number;
  readonly from?: Route;
}

/** The steps of the safest reasonable way to the first spot that `isGoal` accepts, or nothing if there is none. */
function searchPath(game: Game, { place }: Save, isGoal: (point: Point) => boolean): Point[] | undefined {
  const settled = new Set<string>();
  const frontier: Route[] = [{ point: place, cost: 0 }];
  for (let route = frontier.pop(); route; route = frontier.pop()) {
    const key = `${route.point.x},${route.point.y}`;
    if (settled.has(key)) continue;
    settled.add(key);
    if (isGoal(route.point)) {
      const steps: Point[] = [];
      for (let last = route; last.from; last = last.from) steps.unshift(last.point);
      return steps;
    }
    for (const point of neighboursOf(route.point)) {
      const tile = tileAt(game, place.region, point);
      if (isWalkable(tile)) frontier.push({ point, cost: route.cost + STEP_COST + tile.chance, from: route });
    }
    frontier.sort((a, b) => b.cost - a.cost);
  }
  return undefined;
}

export function pathTo(game: Game, save: Save, goal: Point): Point[] | undefined {
  return searchPath(game, save, (point) => isSamePoint(point, goal));
}

export function pathToTown(game: Game, save: Save): Point[] | undefined {
  return searchPath(game, save, (point) => tileAt(game, save.place.region, point)?.look === 'town');
}

/** The chance, from 0 to 1, of at least one encounter on the way. */
export function riskOfPath(game: Game, region: string, path: readonly Point[]): number {
  return 1 - path.reduce((safe, point) => safe * (1 - encounterChance(game, region, point) / 100), 1);
}
