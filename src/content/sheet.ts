import Papa from 'papaparse';
import { type DecimalMark, detectDecimalMark } from './numbers.ts';
import { isAbbreviation, isMisspelling, type Problem, quote, unknownName } from './problems.ts';

/** A row's filled cells by column name. Rows count from 1, as a spreadsheet shows them. */
interface SheetRow {
  readonly row: number;
  readonly cells: Readonly<Record<string, string>>;
}

export interface Sheet {
  readonly headerRow: number;
  /** From the left: each column's name, or the text above it where that names none. */
  readonly header: readonly string[];
  readonly columns: readonly string[];
  readonly rows: readonly SheetRow[];
  readonly mark: DecimalMark;
}

interface FilledRow {
  readonly row: number;
  readonly record: readonly string[];
}

interface Grid {
  readonly delimiter: string;
  readonly records: string[][];
  readonly headerIndex: number;
  readonly knownColumns: number;
}

const DELIMITERS = [',', ';', '\t'];
/** In a bundled table: the version that added a row. */
export const SINCE = 'since';
export const NOTE_COLUMNS = new Set([
  'note',
  'notes',
  'comment',
  'comments',
  'remark',
  'remarks',
  '메모',
  '비고',
  SINCE,
]);
const TOTAL_LABEL = /^(total|sum|합계|총계)$/i;
/** A table that is pasted from a chat or a page comes with its fence. */
const BLANK = /^(```)?$/;
const ROWS_SEARCHED_FOR_HEADER = 50;
/** Checks compare rows with one another, so their work grows faster than the file. */
const MOST_ROWS = 5000;
const MOST_FILLED_CELLS = 256;
const LONGEST_CELL = 10_000;

export function cellProblem(file: string, row: number, column: string | undefined, cause: string): Problem {
  const place = `${file}, row ${row}${column === undefined ? '' : `, column ${column}`}`;
  return { place, cause, file, row, column };
}

/** "Max HP", "max_hp" and "maxHp" are one header. */
export function headerKey(cell: string): string {
  return cell.toLowerCase().replace(/[\s_-]/g, '');
}

function tidy(cell: string): string {
  return cell
    .replace(/[\u200b\ufeff]/g, '')
    .normalize('NFC')
    .trim();
}

/** The header is the row that names most of our columns; anything above it is a title. */
function splitWith(delimiter: string, text: string, known: ReadonlyMap<string, string>, preview: number): Grid {
  const { data } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  const counts = data.map(
    (record) => new Set(record.map((cell) => headerKey(tidy(cell))).filter((key) => known.has(key))).size,
  );
  const knownColumns = Math.max(0, ...counts);
  return { delimiter, records: data, headerIndex: counts.indexOf(knownColumns), knownColumns };
}

function findHeader(text: string, known: ReadonlyMap<string, string>): Grid {
  const plain = splitWith(DELIMITERS[0], text, known, 1);
  if (plain.knownColumns === known.size) return plain;
  return DELIMITERS.filter((delimiter) => delimiter === plain.delimiter || text.includes(delimiter))
    .map((delimiter) => splitWith(delimiter, text, known, ROWS_SEARCHED_FOR_HEADER))
    .reduce((best, next) => (next.knownColumns > best.knownColumns ? next : best));
}

function excessIn(record: readonly string[], rowsAbove: number): string | undefined {
  if (rowsAbove > MOST_ROWS) return `too many rows: a table may have at most ${MOST_ROWS}`;
  if (record.filter(Boolean).length > MOST_FILLED_CELLS) return `too many cells: a row may fill ${MOST_FILLED_CELLS}`;
  const isLong = record.some(({ length }) => length > LONGEST_CELL);
  return isLong ? `too long: a cell may have at most ${LONGEST_CELL} characters` : undefined;
}

/** The header and the rows under it, without the blank and the badly quoted. Nothing, if there is too much. */
function filledRows(file: string, text: string, grid: Grid, problems: Problem[]): FilledRow[] | undefined {
  const filled: FilledRow[] = [];
  let row = 0;
  let rowsAbove = 0;
  let excess: string | undefined;
  Papa.parse<string[]>(text, {
    delimiter: grid.delimiter,
    newline: '\n',
    step({ data, errors }, parser) {
      row++;
      if (errors.length > 0) {
        problems.push(cellProblem(file, row, undefined, 'a quotation mark is not closed, or has text after it'));
      }
      const record = data.map((cell) => cell && tidy(cell));
      if (row <= grid.headerIndex || (errors.length === 0 && BLANK.test(record.join('')))) return;
      excess = excessIn(errors.length > 0 ? [] : record, rowsAbove++);
      if (excess) parser.abort();
      else if (errors.length === 0) filled.push({ row, record });
    },
  });
  if (excess) problems.push(cellProblem(file, row, undefined, excess));
  return excess ? undefined : filled;
}

/** `1,200` without quotes becomes two cells, and pushes the rest of the row along. */
function hasSplitNumber(record: readonly string[]): boolean {
  return record.some((cell, index) => /^[1-9]\d{0,2}$/.test(cell) && /^\d{3}$/.test(record[index + 1] ?? ''));
}

/** A near miss is an error, as its values would be lost. Anything else is taken for the designer's own working. */
function unknownColumn(
  file: string,
  row: number,
  cell: string,
  known: readonly string[],
  present: readonly (string | undefined)[],
): Problem {
  const key = headerKey(cell);
  const meant = known.filter(
    (name) => isMisspelling(key, headerKey(name)) || (!present.includes(name) && isAbbreviation(key, headerKey(name))),
  );
  if (meant.length > 0) return cellProblem(file, row, cell, unknownName('column', cell, meant));
  return { ...cellProblem(file, row, cell, 'this is no column of the table, so it is ignored'), isWarning: true };
}

const byHeaderKey = (names: readonly string[]): Map<string, string> =>
  new Map(names.map((name) => [headerKey(name), name]));

const withPlainLines = (text: string): string => text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');

/** The top of a file, split by the delimiter that gives most of these columns. */
export const gridOf = (text: string, columnNames: readonly string[]): Grid =>
  findHeader(withPlainLines(text), byHeaderKey(columnNames));

/** Splits CSV text as spreadsheets save it. Returns nothing when no header can be found. */
export function readSheet(
  file: string,
  text: string,
  columnNames: readonly string[],
  problems: Problem[],
): Sheet | undefined {
  const known = byHeaderKey(columnNames);
  const lines = withPlainLines(text);
  const grid = findHeader(lines, known);
  if (grid.knownColumns === 0) {
    const found = lines.trim() === '' ? 'the file is empty' : 'no header row was found';
    problems.push(cellProblem(file, 1, undefined, `${found}; expected the columns ${columnNames.join(', ')}`));
    return undefined;
  }

  const filled = filledRows(file, lines, grid, problems);
  if (!filled) return undefined;

  const headerRow = grid.headerIndex + 1;
  const header = grid.records[grid.headerIndex].map(tidy);
  const columns = header.map((cell) => known.get(headerKey(cell)));
  header.forEach((cell, index) => {
    const column = columns[index];
    if (column === undefined && cell !== '' && !NOTE_COLUMNS.has(headerKey(cell))) {
      problems.push(unknownColumn(file, headerRow, cell, columnNames, columns));
    } else if (column !== undefined && columns.indexOf(column) < index) {
      problems.push(cellProblem(file, headerRow, column, 'this column appears twice'));
    }
  });

  const body = filled.filter(({ row }) => row > headerRow);
  const narrowest = body.reduce((width, { record }) => Math.min(width, record.length), Number.POSITIVE_INFINITY);

  const rows: SheetRow[] = [];
  for (const { row, record } of body) {
    const stray = record.findIndex((cell, index) => cell !== '' && !header[index]);
    const isWide = record.length > header.length && (stray >= 0 || record.length > narrowest);
    if (isWide && grid.delimiter === ',' && hasSplitNumber(record)) {
      const cause = 'the row has more cells than the header; write a number such as 1,200 as 1200 or in quotes';
      problems.push(cellProblem(file, row, undefined, cause));
    } else if (stray >= 0) {
      problems.push(cellProblem(file, row, String(stray + 1), `${quote(record[stray])} is under no header`));
    }
    if (row === body.at(-1)?.row && TOTAL_LABEL.test(record.find(Boolean) ?? '')) {
      problems.push(cellProblem(file, row, undefined, 'this looks like a row of totals; remove it'));
      continue;
    }
    const cells: Record<string, string> = {};
    columns.forEach((column, index) => {
      if (column !== undefined && record[index]) cells[column] = record[index];
    });
    if (Object.keys(cells).length > 0) rows.push({ row, cells });
  }

  return {
    headerRow,
    header: columns.map((column, index) => column ?? header[index]),
    columns: columns.filter((column) => column !== undefined),
    rows,
    mark: detectDecimalMark(
      grid.delimiter,
      rows.flatMap(({ cells }) => Object.values(cells)),
    ),
  };
}
