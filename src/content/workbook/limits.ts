import { InputError } from '../problems.ts';

const MIB = 2 ** 20;
const LARGEST_FILE_MIB = 16;

/** Of its XML, and again of its cells' text, since many cells can show one stored text. */
export const LARGEST_INFLATED_BYTES = 32 * MIB;
export const MOST_SHEETS = 256;
/** Over all sheets, from A1 to the last row and column that are filled. */
export const MOST_CELLS = 2_000_000;
/** Over all sheets. A row that is only formatted counts, and a spreadsheet may format all its million. */
export const MOST_ROWS = 16 * 2 ** 20;

export const tooInflated = (): InputError =>
  InputError.at('', `too large: a workbook may inflate to at most ${LARGEST_INFLATED_BYTES / MIB} MiB`);

export function checkWorkbookSize(bytes: number): void {
  if (bytes > LARGEST_FILE_MIB * MIB) throw InputError.at('', `a workbook may be at most ${LARGEST_FILE_MIB} MiB`);
}
