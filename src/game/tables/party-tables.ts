import { CELLS, defineTable, namedColumns, reference, whole } from '../../core-api.ts';
import { bonusCell } from './gear-tables.ts';

export const classCell = reference('heroes', 'hero class');
export const paletteCell = reference('palettes', 'palette');

/** The heroes of a new game. The first leads. */
export const startersTable = defineTable({
  name: 'starters',
  key: 'cell',
  ordered: true,
  columns: { cell: whole(1, CELLS), class: classCell, palette: paletteCell },
});

export const leadersTable = defineTable({
  name: 'leaders',
  key: 'class',
  columns: { class: classCell, bonus: bonusCell, amount: whole(0, 100) },
});

/** The skill that a colour gives a hero, beside that of the class. */
export const passivesTable = defineTable({
  name: 'passives',
  key: 'palette',
  columns: { palette: paletteCell, skill: reference('skills', 'skill') },
});

export const ranksTable = defineTable({
  name: 'ranks',
  columns: { ...namedColumns, stars: whole(0, 1e4), rankBonus: whole(0, 1000) },
});
