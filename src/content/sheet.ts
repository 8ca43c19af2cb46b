import Papa from 'papaparse';
import { type DecimalMark, detectDecimalMark } from './numbers.ts';
import { type Problem, quote, unknownName } from './problems.ts';

/** A row's filled cells by column name. Rows count from 1, as a spreadsheet shows them. */
export interface SheetRow {
  readonly row: number;
  readonly cells: Readonly<Record<string, string>>;
}

export interface Sheet {
  readonly headerRow: number;
  readonly columns: readonly string[];
  readonly rows: readonly SheetRow[];
  readonly mark: DecimalMark;
}

interface Grid {
  readonly delimiter: string;
  readonly records: string[][];
  readonly errors: readonly Papa.ParseError[];
  readonly headerIndex: number;
  readonly knownColumns: number;
}

const DELIMITERS = [',', ';', '\t'];
const NOTE_COLUMNS = new Set(['note', 'notes', 'comment', 'comments', 'remark', 'remarks', '메모', '비고']);
const TOTAL_LABEL = /^(total|sum|합계|총계)$/i;
const ROWS_SEARCHED_FOR_HEADER = 50;

export function cellProblem(file: string, row: number, column: string | undefined, cause: string): Problem {
  const place = `${file}, row ${row}${column === undefined ? '' : `, column ${column}`}`;
  return { place, cause, file, row, column };
}

/** "Max HP", "max_hp" and "maxHp" are one header. */
function headerKey(cell: string): string {
  return cell.toLowerCase().replace(/[\s_-]/g, '');
}

function tidy(cell: string): string {
  return cell
    .replace(/[\u200b\ufeff]/g, '')
    .normalize('NFC')
    .trim();
}

/** The header is the row that names most of our columns; anything above it is a title. */
function splitWith(delimiter: string, text: string, known: ReadonlyMap<string, string>): Grid {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const counts = data
    .slice(0, ROWS_SEARCHED_FOR_HEADER)
    .map((record) => new Set(record.map((cell) => headerKey(tidy(cell))).filter((key) => known.has(key))).size);
  const knownColumns = Math.max(0, ...counts);
  return { delimiter, records: data, errors, headerIndex: counts.indexOf(knownColumns), knownColumns };
}

/** `1,200` without quotes becomes two cells, and pushes the rest of the row along. */
function hasSplitNumber(record: readonly string[]): boolean {
  return record.some((cell, index) => /^[1-9]\d{0,2}$/.test(cell) && /^\d{3}$/.test(record[index + 1] ?? ''));
}

/** Splits CSV text as spreadsheets save it. Returns nothing when no header can be found. */
export function readSheet(
  file: string,
  text: string,
  columnNames: readonly string[],
  problems: Problem[],
): Sheet | undefined {
  const known = new Map(columnNames.map((name) => [headerKey(name), name]));
  const lines = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const grid = DELIMITERS.map((delimiter) => splitWith(delimiter, lines, known)).reduce((best, next) =>
    next.knownColumns > best.knownColumns ? next : best,
  );
  if (grid.knownColumns === 0) {
    const found = lines.trim() === '' ? 'the file is empty' : 'no header row was found';
    problems.push(cellProblem(file, 1, undefined, `${found}; expected the columns ${columnNames.join(', ')}`));
    return undefined;
  }

  const badlyQuoted = new Set(grid.errors.map((error) => (error.row ?? 0) + 1));
  for (const row of badlyQuoted) {
    problems.push(cellProblem(file, row, undefined, 'a quotation mark is not closed, or has text after it'));
  }

  const headerRow = grid.headerIndex + 1;
  const header = grid.records[grid.headerIndex].map(tidy);
  const columns = header.map((cell) => known.get(headerKey(cell)));
  header.forEach((cell, index) => {
    const column = columns[index];
    if (column === undefined && cell !== '' && !NOTE_COLUMNS.has(headerKey(cell))) {
      problems.push(cellProblem(file, headerRow, cell, unknownName('column', cell, columnNames)));
    } else if (column !== undefined && columns.indexOf(column) < index) {
      problems.push(cellProblem(file, headerRow, column, 'this column appears twice'));
    }
  });

  const body = grid.records
    .map((record, index) => ({ row: index + 1, record: record.map(tidy) }))
    .filter(({ row, record }) => row > headerRow && !badlyQuoted.has(row) && record.some(Boolean));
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
    columns: columns.filter((column) => column !== undefined),
    rows,
    mark: detectDecimalMark(
      grid.delimiter,
      rows.flatMap(({ cells }) => Object.values(cells)),
    ),
  };
}
