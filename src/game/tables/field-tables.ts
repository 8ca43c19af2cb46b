import {
  type Complain,
  choice,
  decimal,
  defineTable,
  listOf,
  namedColumns,
  optional,
  type RecordOf,
  reference,
  type Tables,
  text,
  whole,
  word,
} from '../../core-api.ts';
import { amountOfGold } from './gear-tables.ts';

const TILE_LOOKS = ['void', 'road', 'wilds', 'danger', 'town', 'thicket', 'water'] as const;
const WALKABLE_LOOKS: readonly string[] = ['road', 'wilds', 'danger', 'town'];
const WIDEST_MAP = 64;

export const regionCell = reference('regions', 'region');
/** Counted from 0, at the top left of the region's map. */
export const spotColumns = { x: whole(0, WIDEST_MAP - 1), y: whole(0, WIDEST_MAP - 1) };

export const tilesTable = defineTable({
  name: 'tiles',
  columns: {
    ...namedColumns,
    symbol: text(1),
    look: choice(TILE_LOOKS),
    /** Percent of steps that meet enemies, and of those that are elite. */
    chance: optional(decimal(0, 100), 0),
    eliteChance: optional(decimal(0, 100), 0),
    /** Percent of the strength of the nearest stage. */
    strength: optional(whole(1, 1000), 100),
  },
  check({ id, symbol, look, chance }, complain, tables) {
    const first = tables.rows(tilesTable).find((tile) => tile.symbol === symbol);
    if (first && first.id !== id) complain('symbol', `duplicate: the tile "${first.id}" has this symbol`);
    if (look === 'town' && chance > 0) complain('chance', 'a town has no encounters');
  },
});

export type Tile = RecordOf<typeof tilesTable.columns>;

export function isWalkable(tile: Tile | undefined): tile is Tile {
  return tile !== undefined && WALKABLE_LOOKS.includes(tile.look);
}

/** A row for each line of a region's map, with a symbol for each tile. */
export const mapsTable = defineTable({
  name: 'maps',
  key: 'region',
  grouped: true,
  columns: { region: regionCell, tiles: text(WIDEST_MAP) },
  check(row, complain, tables) {
    const { region, tiles } = row;
    const lines = tables.rows(mapsTable).filter((other) => other.region === region);
    if (lines[WIDEST_MAP] === row) complain('tiles', `a map may have at most ${WIDEST_MAP} lines`);
    const symbols = tables.rows(tilesTable).map(({ symbol }) => symbol);
    const line = [...tiles];
    const unknown = line.find((symbol) => !symbols.includes(symbol));
    if (unknown) complain('tiles', `no tile has the symbol ${JSON.stringify(unknown)}`);
    const width = [...lines[0].tiles].length;
    if (line.length !== width) complain('tiles', `${line.length} tiles, but the map's first line has ${width}`);
  },
});

/** By `y`, then `x`. */
export function tilesOfRegion(tables: Tables, region: string): (Tile | undefined)[][] {
  const bySymbol = new Map(tables.rows(tilesTable).map((tile) => [tile.symbol, tile]));
  const lines = tables.rows(mapsTable).filter((row) => row.region === region);
  return lines.slice(0, WIDEST_MAP).map(({ tiles }) => [...tiles].map((symbol) => bySymbol.get(symbol)));
}

export const regionsTable = defineTable({
  name: 'regions',
  ordered: true,
  columns: {
    ...namedColumns,
    biome: reference('biomes', 'biome'),
    town: text(),
    townKo: optional(text()),
    ...spotColumns,
    /** Rolled for a cleared stage, an elite group and a shiny monster. */
    stageDrops: optional(reference('drops')),
    eliteDrops: optional(reference('drops')),
    shinyDrops: optional(reference('drops')),
  },
  check({ id, x, y }, complain, tables) {
    if (tilesOfRegion(tables, id)[y]?.[x]?.look !== 'town') complain('x', `the map has no town tile at ${x}, ${y}`);
  },
});

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function neighboursOf({ x, y }: Point): Point[] {
  return [
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
    { x, y: y - 1 },
  ];
}

/** By the maps of one reading of the tables, as a region's row may outlast them. Every stage and chest in it asks. */
const reachedIn = new WeakMap<object, Map<string, ReadonlyMap<number, Point>>>();

function walkFrom(town: Point & { id: string }, tables: Tables): ReadonlyMap<number, Point> {
  const known = reachedIn.get(tables.rows(mapsTable)) ?? new Map();
  reachedIn.set(tables.rows(mapsTable), known);
  if (known.has(town.id)) return known.get(town.id);
  const tiles = tilesOfRegion(tables, town.id);
  const reached = new Map<number, Point>([[town.y * WIDEST_MAP + town.x, town]]);
  for (const point of reached.values()) {
    for (const next of neighboursOf(point)) {
      if (isWalkable(tiles[next.y]?.[next.x])) reached.set(next.y * WIDEST_MAP + next.x, next);
    }
  }
  known.set(town.id, reached);
  return reached;
}

/** A stage or a chest that the party could not walk to would end the game. */
export function checkReachable({ region, x, y }: Point & { region: string }, complain: Complain, tables: Tables): void {
  const town = tables.rows(regionsTable).find(({ id }) => id === region);
  if (!town || walkFrom(town, tables).has(y * WIDEST_MAP + x)) return;
  complain('x', `the party cannot walk from the town to ${x}, ${y} on the map of "${region}"`);
}

export const chestsTable = defineTable({
  name: 'chests',
  columns: {
    id: word(),
    region: regionCell,
    ...spotColumns,
    gold: optional(amountOfGold, 0),
    gems: optional(amountOfGold, 0),
    items: optional(listOf(reference('items')), []),
    /** Of the gear among the items. Rolled if empty. */
    rarity: optional(reference('rarities', 'rarity')),
  },
  check: checkReachable,
});
