import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundledColumnsOf, type CheckedTables, draftsInSheet } from '../content/bundled-drafts.ts';
import { type LookUp, remember } from '../content/remembered-rows.ts';
import type { Sheet } from '../content/sheet.ts';
import type { Row } from '../content/table.ts';

/** A bundled table as the build read and checked it. It serves for as long as the text and the columns are the same. */
export interface CheckedTable {
  readonly text: string;
  readonly columns: string;
  readonly sheet: Sheet;
  /** For each row of the sheet. */
  readonly values: readonly Row[];
  readonly lookUps: readonly LookUp[];
}

/** Beside the built code, so that it is never older than the rules that checked it. */
export const CHECKED_TABLES_FOLDER = join(dirname(fileURLToPath(import.meta.url)), 'checked-tables');

/** Checking the bundled tables would be a third of a command's start, so the build keeps its results. The source has none. */
export function checkedTablesIn(folder: string): CheckedTables {
  return (table, file, text) => {
    const path = join(folder, `${table.name}.json`);
    if (!existsSync(path)) return undefined;
    const checked: CheckedTable = JSON.parse(readFileSync(path, 'utf8'));
    if (checked.text !== text || checked.columns !== String(bundledColumnsOf(table))) return undefined;
    const drafts = draftsInSheet(table, file, checked.sheet);
    const rows = drafts.map((draft, index) => ({ draft, values: Object.freeze(checked.values[index]) }));
    remember(table, rows, checked.lookUps);
    return drafts;
  };
}
