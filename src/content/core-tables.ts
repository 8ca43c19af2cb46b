import { meta, pipe, transform, unknown } from 'zod/mini';
import { defineTable, type Row } from './table.ts';
import { decimal, listOf, optional, reference, text, type ValueType, whole } from './values.ts';

export const LONGEST_ID = 64;
export const NEUTRAL_ELEMENT = 'none';

/** The columns that give a row its id and its name in each language. */
export const namedColumns = {
  id: text(LONGEST_ID),
  name: optional(text()),
  nameKo: optional(text()),
};

const element = reference('elements', 'element');
const elements = listOf(element);

/** One element stays a text and not a list of one, as hashes and mods have always had it. */
const beaten: ValueType<string | string[]> = {
  fromCell: (cell) => cell,
  schema(names) {
    // An id may have a space in it, so the whole cell is tried first.
    const split = (given: unknown): unknown => {
      if (typeof given !== 'string') return given;
      return names.find('elements', given) === undefined ? elements.fromCell(given, '.') : [given];
    };
    const plain = (ids: string[]): string | string[] => (new Set(ids).size === 1 ? ids[0] : [...new Set(ids)].sort());
    const asWritten = unknown().check(meta({ type: 'array', items: { examples: names.idsOf('elements') } }));
    return pipe(pipe(pipe(asWritten, transform(split)), elements.schema(names)), transform(plain));
  },
};

export const beatenBy = (row: { readonly beats?: string | string[] }): string[] => [row.beats ?? []].flat();

export const elementsTable = defineTable({
  name: 'elements',
  columns: { ...namedColumns, beats: optional(beaten) },
  aliases: ['nameKo'],
  requiredIds: [NEUTRAL_ELEMENT],
  check(row, complain, tables) {
    const { id } = row;
    for (const loser of beatenBy(row)) {
      if (id === NEUTRAL_ELEMENT || loser === NEUTRAL_ELEMENT) {
        complain('beats', `"${NEUTRAL_ELEMENT}" is neutral both ways`);
      } else if (loser === id) {
        complain('beats', 'an element cannot beat itself');
      } else if (tables.rows(elementsTable).some((other) => other.id === loser && beatenBy(other).includes(id))) {
        complain('beats', `"${id}" and "${loser}" cannot beat each other`);
      }
    }
  },
});

export const itemsTable = defineTable({ name: 'items', columns: namedColumns });

export const dropsTable = defineTable({
  name: 'drops',
  grouped: true,
  columns: { id: text(LONGEST_ID), item: reference('items'), chance: decimal(0, 100) },
});

/** Percent of a level 1 stat gained with each level. */
export const growthCell = whole(0, 100);

/** The columns of the hero and monster tables that are not unit fields. */
export const unitRowColumns = {
  ...namedColumns,
  growth: optional(growthCell, 0),
};

/** The growth of one stat of a hero or monster: that of its own column, such as `attackGrowth`, or else the row's. */
export const growthOf = (row: Row, stat: string): number => Number(row[`${stat}Growth`] ?? row.growth);
