/** Which table a user's file, or a sheet of their workbook, is named for. */
import type { TableFiles } from './drafts.ts';
import { fileOf, type TableDefinition } from './table.ts';

/** The sheet in which an exported workbook explains its columns. It is no table. */
export const GUIDE = 'guide';

const LONGEST_SHEET_NAME = 31;
const SHEET_IN_FILE = /^.*\.xls[xm], sheet (.+)$/is;
/** Google Sheets downloads a sheet as `Book - heroes.csv`. */
const BOOK_TITLE = /^.* - /s;
const ENDING = /\.[ct]sv$/i;

export const isWorkbookFile = (name: string): boolean => /\.xls[xm]$/i.test(name);

/** What a sheet is called among table files, and so in messages. */
export const fileOfSheet = (workbook: string, sheet: string): string => `${workbook}, sheet ${sheet}`;

export const sheetIn = (file: string): string | undefined => file.match(SHEET_IN_FILE)?.[1];

/** Letter case means nothing in a table's name, but a book's title is shown as its owner wrote it. */
export const keyOfFile = (name: string): string =>
  BOOK_TITLE.test(name) || isWorkbookFile(name) ? name : name.toLowerCase();

export const stemOf = (table: TableDefinition): string => fileOf(table).replace(ENDING, '');

export const sheetNameOf = (table: TableDefinition): string => stemOf(table).slice(0, LONGEST_SHEET_NAME);

/** "Medal Shop" and "medal_shop" are both `medal-shop`. */
function folded(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}

export const nameIn = (file: string): string =>
  folded(sheetIn(file) ?? file.replace(ENDING, '').replace(BOOK_TITLE, ''));

/** A name that had to be cut to fit a sheet stands for the table too. */
export function tableNamedBy(file: string, tables: readonly TableDefinition[]): TableDefinition | undefined {
  if (sheetIn(file) === undefined && !ENDING.test(file)) return undefined;
  const name = nameIn(file);
  const exact = tables.find((table) => folded(stemOf(table)) === name);
  return exact ?? tables.find((table) => folded(sheetNameOf(table)) === name);
}

/** By table, the files that are named for it, with a `.tsv` last. The first is the one that is read. */
export function filesByTable(files: TableFiles, tables: readonly TableDefinition[]): Map<TableDefinition, string[]> {
  const byTable = new Map<TableDefinition, string[]>();
  for (const file of Object.keys(files).sort((a, b) => Number(isTsv(a)) - Number(isTsv(b)))) {
    const table = tableNamedBy(file, tables);
    if (table) byTable.set(table, [...(byTable.get(table) ?? []), file]);
  }
  return byTable;
}

export const isTsv = (file: string): boolean => /\.tsv$/i.test(file);

/** The files of both, where one of `upper` takes the place of any in `lower` that is named for the same table. */
export function laidOver(lower: TableFiles, upper: TableFiles): TableFiles {
  const replaced = new Set(Object.keys(upper).map(nameIn));
  const kept = Object.entries(lower).filter(([file]) => !replaced.has(nameIn(file)));
  return { ...Object.fromEntries(kept), ...upper };
}
