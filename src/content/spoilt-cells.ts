/** Cells in which a spreadsheet has put something other than what its user meant. */
import { quote } from './problems.ts';

/** Stands for a formula that was saved without its result, as scripts save them. */
export const NO_STORED_VALUE = '#UNCALCULATED!';

const FORMULA_ERROR = /^(#(N\/A|NAME\?|(DIV\/0|VALUE|REF|NUM|NULL|SPILL|CALC|ERROR)!)|Err:\d{3})$/;
/** As a workbook's dates are turned into text. */
const DATE = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d:\d\d\.\d{3}Z$/;

export function faultInCell(text: string): string | undefined {
  if (text === NO_STORED_VALUE)
    return 'its formula has no stored value; open the workbook in a spreadsheet, recalculate it and save it';
  if (FORMULA_ERROR.test(text)) return `its formula gives the error ${text}`;
  const date = text.match(DATE)?.[1];
  if (date === undefined) return undefined;
  return `the spreadsheet has made it the date ${quote(date)}; clear the cell's format and type it again, with a stage as S1-5 and other text after an apostrophe`;
}
