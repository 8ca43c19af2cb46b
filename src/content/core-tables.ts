import { defineTable } from './table.ts';
import { decimal, optional, reference, text, whole } from './values.ts';

export const LONGEST_ID = 64;
export const NEUTRAL_ELEMENT = 'none';

/** The columns that give a row its id and its name in each language. */
export const namedColumns = {
  id: text(LONGEST_ID),
  name: optional(text()),
  nameKo: optional(text()),
};

export const elementsTable = defineTable({
  name: 'elements',
  columns: { ...namedColumns, beats: optional(reference('elements', 'element')) },
  aliases: ['nameKo'],
  requiredIds: [NEUTRAL_ELEMENT],
  check({ id, beats }, complain, tables) {
    if (beats === undefined) return;
    if (id === NEUTRAL_ELEMENT || beats === NEUTRAL_ELEMENT) {
      complain('beats', `"${NEUTRAL_ELEMENT}" is neutral both ways`);
    } else if (beats === id) {
      complain('beats', 'an element cannot beat itself');
    } else if (tables.rows(elementsTable).some((other) => other.id === beats && other.beats === id)) {
      complain('beats', `"${id}" and "${beats}" cannot beat each other`);
    }
  },
});

export const itemsTable = defineTable({ name: 'items', columns: namedColumns });

export const dropsTable = defineTable({
  name: 'drops',
  grouped: true,
  columns: { id: text(LONGEST_ID), item: reference('items'), chance: decimal(0, 100) },
});

/** The columns of the hero and monster tables that are not unit fields. */
export const unitRowColumns = {
  ...namedColumns,
  /** Percent of the level 1 stats gained with each level. */
  growth: optional(whole(0, 100), 0),
};
