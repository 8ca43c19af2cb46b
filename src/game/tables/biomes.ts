import { regex } from 'zod/mini';
import {
  choice,
  defineTable,
  namedColumns,
  optional,
  type Tables,
  text,
  type ValueType,
  word,
} from '../../core-api.ts';

/** What the page can draw. A biome takes each of its parts from one of these. */
const SCENERIES = ['forest', 'desert', 'snow'] as const;
export type Scenery = (typeof SCENERIES)[number];

export const USUAL_BIOME = 'forest';

const part = optional(choice(SCENERIES));
const color: ValueType<string> = {
  ...text(),
  schema: (names) =>
    text()
      .schema(names)
      .check(regex(/^#[\da-f]{6}$/i, 'expected a colour such as #c86b40')),
};

export const biomesTable = defineTable({
  name: 'biomes',
  isCosmetic: true,
  overlays: true,
  columns: {
    ...namedColumns,
    id: word(),
    land: choice(SCENERIES),
    sky: part,
    plants: part,
    weather: part,
    houses: part,
    groundColor: optional(color),
    skyColor: optional(color),
  },
});

export interface BiomeParts extends Readonly<Record<'land' | 'sky' | 'plants' | 'weather' | 'houses', Scenery>> {
  readonly id: string;
  readonly groundColor?: string;
  readonly skyColor?: string;
}

/** A part that is left out is that of the land. A name that no row has, as in an old link, gives the forest. */
export function biomeIn(tables: Tables, name?: string | null): BiomeParts {
  const rows = tables.rows(biomesTable);
  const row = rows.find(({ id }) => id === name) ?? rows.find(({ id }) => id === USUAL_BIOME) ?? rows[0];
  const { land, sky = land, plants = land, weather = land, houses = land } = row;
  return { ...row, sky, plants, weather, houses };
}
