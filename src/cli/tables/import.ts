import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TableFiles } from '../../content/drafts.ts';
import { filesByTable, isTsv, isWorkbookFile, keyOfFile, laidOver } from '../../content/file-names.ts';
import { describeProblem, InputError, quote, within } from '../../content/problems.ts';
import { fileOf, type TableDefinition } from '../../content/table.ts';
import { readContentFolder, tableFilesIn } from '../../node/content-folder.ts';
import { packagePath, withFile } from '../../node/files.ts';
import { readTables } from '../../node/read-tables.ts';
import { engineOfTables } from '../load-engine.ts';
import type { EngineSources } from '../options.ts';
import { ONE_LANE } from '../options.ts';
import { printError, printLines } from '../terminal.ts';
import { haveSameCells, recordsOf, writtenLike } from './records.ts';
import { replaceFiles } from './replace-files.ts';

interface ImportOptions extends EngineSources {
  readonly force?: boolean;
}

interface Change {
  readonly table: TableDefinition;
  readonly path: string;
  readonly text: string;
  readonly isReplacement: boolean;
}

/** With its byte-order mark. A file that is not UTF-8 lends no rows, as none of its text would match. */
const rawText = (path: string): string => (existsSync(path) ? withFile(path, () => readFileSync(path, 'utf8')) : '');

function changesTo(
  folder: string,
  present: TableFiles,
  sheets: TableFiles,
  tables: readonly TableDefinition[],
): Change[] {
  const names = existsSync(folder) ? tableFilesIn(folder) : [];
  const presentByTable = filesByTable(present, tables);
  return [...filesByTable(sheets, tables)].flatMap(([table, [sheet]]) => {
    const [old] = presentByTable.get(table) ?? [];
    if (old !== undefined && haveSameCells(table, present[old], sheets[sheet])) return [];
    const path = join(folder, names.find((name) => keyOfFile(name) === old) ?? fileOf(table));
    const earlier = rawText(old === undefined ? packagePath('data', fileOf(table)) : path);
    const text = writtenLike(table, sheets[sheet], earlier, isTsv(path) ? '\t' : ',');
    return { table, path, text, isReplacement: old !== undefined };
  });
}

/** CSV cannot mark a cell as text, and an apostrophe would become part of the table. */
function warnOfFormulas({ table, path, text }: Change): void {
  const cell = recordsOf(table, text)
    .flat()
    .find((each) => /^(=|[+@-]\p{L}.*[(!])/u.test(each));
  if (cell === undefined) return;
  const cause = `a spreadsheet that opens this file would take the text ${quote(cell)} for a formula`;
  printError(`warning: ${describeProblem({ place: path, cause })}`);
}

export async function importTables(workbook: string, given: string | undefined, options: ImportOptions): Promise<void> {
  const folder = given ?? options.data;
  if (!isWorkbookFile(workbook)) throw InputError.at(workbook, 'expected an .xlsx workbook, and then the folder');
  if (folder === undefined || isWorkbookFile(folder))
    throw InputError.at('', `name the folder to write to, as in: ninefold tables import ${workbook} my-tables`);
  const sheets = await readTables(workbook);
  const hasTables = existsSync(folder) && tableFilesIn(folder).length > 0;
  const present = hasTables ? within(folder, () => readContentFolder(folder)) : {};

  // What is checked is the folder as it will be, with the tables that the workbook lacks.
  const reading = { files: laidOver(present, sheets), problems: [] };
  const { content } = await engineOfTables(reading, { ...options, data: workbook }, ONE_LANE);
  const changes = changesTo(folder, present, sheets, content.definitions);
  const replaced = changes.filter(({ isReplacement }) => isReplacement);
  if (replaced.length > 0 && !options.force) {
    throw new InputError([
      ...replaced.map(({ path }) => ({ place: path, cause: 'it differs from its sheet' })),
      { place: '', cause: 'Nothing was written. Add --force to replace these, or name another folder.' },
    ]);
  }

  withFile(folder, () => mkdirSync(folder, { recursive: true }));
  replaceFiles(new Map(changes.map(({ path, text }) => [path, text])));
  changes.forEach(warnOfFormulas);
  const same = filesByTable(sheets, content.definitions).size - changes.length;
  printLines([
    ...replaced.map(({ path }) => `Replaced ${path}`),
    `${folder}: ${changes.length - replaced.length} new, ${replaced.length} replaced, ${same} unchanged. Content hash ${content.hash}`,
  ]);
}
