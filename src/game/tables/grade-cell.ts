import { refine } from 'zod/mini';
import { type ValueType, whole } from '../../core-api.ts';
import { MOST_GRADES } from '../../mods/presentation.ts';

export const anyGrade = whole(1, MOST_GRADES);

/** A grade that has a row in the grades table. */
export const gradeCell: ValueType<number> = {
  ...anyGrade,
  schema(names) {
    const hasRow = (grade: number): boolean => names.find('grades', String(grade)) !== undefined;
    return anyGrade.schema(names).check(refine(hasRow, 'the grades table has no row for this grade'));
  },
};
