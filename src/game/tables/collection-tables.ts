import { choice, defineTable, namedColumns, optional, reference, text, whole } from '../../core-api.ts';
import { amountOfGold, waresTable } from './gear-tables.ts';
import { anyGrade, gradeCell } from './grade-cell.ts';
import { classCell, paletteCell } from './party-tables.ts';

const FEATURES = [
  ...(['summon', 'codex', 'fusion', 'enhance', 'evolve'] as const),
  ...(['tower', 'dungeons', 'arena', 'raid'] as const),
  ...(['patrol', 'training', 'research', 'treasures'] as const),
] as const;

export const stageCell = reference('stages', 'stage');

/** Each opens when its stage is cleared, or from the start if it has none. */
export const featuresTable = defineTable({
  name: 'features',
  ordered: true,
  columns: {
    ...namedColumns,
    id: choice([...FEATURES, 'expedition', 'slingshot']),
    after: optional(stageCell),
    about: text(),
    aboutKo: optional(text()),
  },
  requiredIds: FEATURES,
});

export const gradesTable = defineTable({
  name: 'grades',
  columns: {
    id: anyGrade,
    summonWeight: optional(whole(0, 1e6), 0),
    /** Percent of the fusions that give this grade which give a main hero. */
    mainChance: optional(whole(0, 100), 0),
    releaseGold: amountOfGold,
    /** To leave this grade. */
    evolveGold: optional(amountOfGold, 0),
  },
  requiredIds: ['1', '2', '3', '4', '5', '6'],
  check({ id }, complain, tables) {
    const grades = tables.rows(gradesTable).map((row) => row.id);
    if (id > 1 && !grades.includes(id - 1)) complain('id', `there is no grade ${id - 1}`);
    const ware = tables.rows(waresTable).find(({ kind, amount }) => kind === 'hero' && amount > id);
    if (ware && id === Math.max(...grades)) complain('id', `the ware "${ware.item}" needs a grade ${ware.amount}`);
  },
});

export const enhancementsTable = defineTable({
  name: 'enhancements',
  key: 'step',
  columns: { step: whole(1, 100), chance: whole(1, 100) },
  check({ step }, complain, tables) {
    const hasEarlier = step === 1 || tables.rows(enhancementsTable).some((row) => row.step === step - 1);
    if (!hasEarlier) complain('step', `there is no step ${step - 1}`);
  },
});

/** A named hero is a class in a palette of its own, which gives the name, the look and the skill. */
export const legendsTable = defineTable({
  name: 'legends',
  key: 'palette',
  ordered: true,
  columns: {
    palette: paletteCell,
    class: classCell,
    kind: choice(['main', 'limited']),
    /** At which a limited hero is given. */
    grade: optional(gradeCell, 1),
  },
});

export const milestonesTable = defineTable({
  name: 'milestones',
  key: 'kinds',
  columns: { kinds: whole(1, 1e6), gems: amountOfGold },
});
