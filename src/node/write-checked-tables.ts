import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { bundledColumnsOf, draftsInSheet } from '../content/bundled-drafts.ts';
import { checkRows } from '../content/check-rows.ts';
import type { Problem } from '../content/problems.ts';
import { noting } from '../content/remembered-rows.ts';
import { readSheet } from '../content/sheet.ts';
import { fileOf, type TableDefinition } from '../content/table.ts';
import type { Names } from '../content/values.ts';
import { CHECKED_TABLES_FOLDER, type CheckedTable } from './checked-tables.ts';
import { readContentFolder } from './content-folder.ts';
import { createEngine } from './create-engine.ts';
import { packagePath } from './files.ts';

/** Nothing for a table that has so much as a warning, whose types depend on the mods, or that JSON cannot hold. */
function checkedTableOf(table: TableDefinition, text: string | undefined, names: Names): CheckedTable | undefined {
  if (text === undefined || table.typeOfCell) return undefined;
  const problems: Problem[] = [];
  const columns = bundledColumnsOf(table);
  const sheet = readSheet(fileOf(table), text, columns, problems);
  if (!sheet) return undefined;
  const entry = { table, drafts: draftsInSheet(table, fileOf(table), sheet), isUnreadable: false };
  const { rows, lookUps } = noting(names, (seen) => checkRows(entry, seen, undefined, problems));
  const checked = { text, columns: String(columns), sheet, values: rows.map(({ values }) => values), lookUps };
  return problems.length === 0 && isDeepStrictEqual(JSON.parse(JSON.stringify(checked)), checked) ? checked : undefined;
}

/** The last step of the library's build. */
export function writeCheckedTables(): void {
  const files = readContentFolder(packagePath('data'));
  const { definitions, names } = createEngine().content;
  mkdirSync(CHECKED_TABLES_FOLDER, { recursive: true });
  for (const table of definitions) {
    const checked = checkedTableOf(table, files[fileOf(table)], names);
    if (checked) writeFileSync(join(CHECKED_TABLES_FOLDER, `${table.name}.json`), JSON.stringify(checked));
  }
}
