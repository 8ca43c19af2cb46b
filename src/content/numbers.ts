import { quote } from './problems.ts';

/** The mark that a file puts before decimals, where the file gives it away. */
export type DecimalMark = '.' | ',' | undefined;

/** A cell that cannot be read with confidence. */
export class CellError extends Error {}

// Either thousands marks or an exponent: no spreadsheet writes both.
const PATTERNS = {
  '.': /^[+-]?(?:[1-9]\d{0,2}(?:[, ']\d{3})+(?:\.\d+)?|(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)$/i,
  ',': /^[+-]?(?:[1-9]\d{0,2}(?:[. ']\d{3})+(?:,\d+)?|(?:\d+(?:,\d+)?|,\d+)(?:e[+-]?\d+)?)$/i,
};

function readWith(mark: '.' | ',', cell: string): number | undefined {
  // NFKC turns full-width digits and no-break spaces into plain ones.
  const text = cell.normalize('NFKC').replace('\u2212', '-').replaceAll('\u2019', "'");
  if (!PATTERNS[mark].test(text)) return undefined;
  const grouping = mark === '.' ? /[, ']/g : /[. ']/g;
  return Number(text.replace(grouping, '').replace(',', '.'));
}

/** Works out a file's decimal mark from the cells that can be read only one way. */
export function detectDecimalMark(delimiter: string, cells: Iterable<string>): DecimalMark {
  if (delimiter === ',') return '.';
  let points = false;
  let commas = false;
  for (const cell of cells) {
    const asPoint = readWith('.', cell) !== undefined;
    const asComma = readWith(',', cell) !== undefined;
    points ||= asPoint && !asComma;
    commas ||= asComma && !asPoint;
  }
  if (points !== commas) return points ? '.' : ',';
  // Semicolons hint at a decimal comma without proving it; tabs hint at nothing.
  return delimiter === '\t' && !commas ? '.' : undefined;
}

/** Reads a number as a spreadsheet writes it. Text that is no number comes back unchanged. */
export function readNumber(cell: string, mark: DecimalMark, isWhole: boolean): number | string {
  if (/^\d+$/.test(cell)) return Number(cell);
  const asPoint = readWith('.', cell);
  const asComma = readWith(',', cell);
  if (asPoint === undefined || asComma === undefined || asPoint === asComma) {
    const number = asPoint ?? asComma;
    // Spreadsheets show 15 digits, and what a formula leaves beyond them is rounding error.
    return isWhole && number !== undefined ? Number(number.toPrecision(15)) : (number ?? cell);
  }

  // Only "1,200" and "1.200" get here: a thousands mark to some, a decimal mark to others.
  const thousands = Math.abs(asPoint) > Math.abs(asComma) ? asPoint : asComma;
  const fraction = thousands === asPoint ? asComma : asPoint;
  if (mark !== undefined) {
    const reading = mark === '.' ? asPoint : asComma;
    if (reading === thousands || !isWhole) return reading;
  } else if (isWhole && thousands === asPoint && !Number.isInteger(fraction)) {
    return thousands;
  }
  throw new CellError(
    `${quote(cell)} is ambiguous: it could be ${thousands} or ${fraction}; write it in one of those ways`,
  );
}
