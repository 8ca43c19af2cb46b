import { choice, defineMod, defineTable, flag, namedColumns, optional, reference, text } from '../../core-api.ts';
import { stageCell } from './collection-tables.ts';
import { gradeCell } from './grade-cell.ts';
import { paletteCell } from './party-tables.ts';

/** The people of the story. The starter who has a row's class and palette goes by its name. */
export const castTable = defineTable({
  name: 'cast',
  namesUnits: true,
  isCosmetic: true,
  columns: {
    ...namedColumns,
    unit: reference('units', 'hero class or monster'),
    palette: optional(paletteCell),
    grade: optional(gradeCell, 1),
    about: optional(text()),
    aboutKo: optional(text()),
  },
});

/** Rows that share a stage and a `when` are one scene. */
export const scenesTable = defineTable({
  name: 'scenes',
  isCosmetic: true,
  key: 'stage',
  grouped: true,
  columns: {
    stage: stageCell,
    /** On setting out for the stage, on facing its last wave, or after its first clear. */
    when: choice(['opening', 'boss', 'cleared']),
    /** Nobody, for narration. */
    speaker: optional(reference('cast', 'speaker')),
    text: text(),
    textKo: optional(text()),
    /** Shown in place of the name of a speaker whom the story has not named yet. */
    alias: optional(text()),
    aliasKo: optional(text()),
    /** The scene has a beacon, which burns from this line on. */
    lightsBeacon: optional(flag(), false),
  },
});

export const story = defineMod({ name: 'story', tables: [castTable, scenesTable] });
