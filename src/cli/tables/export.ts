import { existsSync } from 'node:fs';
import type { Content } from '../../content/content.ts';
import type { TableFiles } from '../../content/drafts.ts';
import { filesByTable, GUIDE, laidOver, sheetNameOf } from '../../content/file-names.ts';
import { InputError, quote } from '../../content/problems.ts';
import { readContentFolder } from '../../node/content-folder.ts';
import { createEngine } from '../../node/create-engine.ts';
import { packagePath } from '../../node/files.ts';
import { loadMod } from '../../node/load-mod.ts';
import { engineOfTables, ownTablesOf } from '../load-engine.ts';
import type { EngineSources } from '../options.ts';
import { ONE_LANE } from '../options.ts';
import { printLines } from '../terminal.ts';
import { replaceFiles } from './replace-files.ts';
import { type TableText, writeWorkbook } from './write-workbook.ts';

interface ExportOptions extends EngineSources {
  readonly force?: boolean;
}

/**
 * Bundled rows that do not fit the user's tables are left out of the game, but as sheets they would be errors. And a copy
 * of the first release has its hash only without the later tables.
 */
async function givesSameContent(files: TableFiles, { hash }: Content, modFiles: readonly string[]): Promise<boolean> {
  const mods = await Promise.all(modFiles.map(loadMod));
  try {
    return createEngine({ mods, content: files, lanes: ONE_LANE }).content.hash === hash;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function checkSheetNames(tables: readonly TableText[]): void {
  const taken = new Set([GUIDE]);
  for (const { table } of tables) {
    const name = sheetNameOf(table).toLowerCase();
    if (taken.has(name))
      throw InputError.at(`table ${table.name}`, `another sheet is named ${quote(name)}; a name keeps 31 characters`);
    taken.add(name);
  }
}

export async function exportTables(path: string, options: ExportOptions): Promise<void> {
  const { data, mod = [], force } = options;
  if (!/\.xlsx$/i.test(path)) throw InputError.at(path, 'expected a name that ends in .xlsx');
  if (existsSync(path) && !force)
    throw InputError.at(path, 'it already exists; --force replaces it, with any formulas and sheets of your own');
  const own = await ownTablesOf(options);
  const { content } = await engineOfTables(own, options, ONE_LANE);
  const all = laidOver(readContentFolder(packagePath('data')), own.files);
  const isWhole = (data === undefined && mod.length === 0) || (await givesSameContent(all, content, mod));
  if (!isWhole && data === undefined)
    throw InputError.at('--mod', 'as sheets, the bundled tables would clash with these mods; export without them');

  const files = isWhole ? all : own.files;
  const tables = [...filesByTable(files, content.definitions)]
    .map(([table, [file]]) => ({ table, text: files[file] }))
    .sort((a, b) => a.table.name.localeCompare(b.table.name, 'en'));
  checkSheetNames(tables);
  replaceFiles(new Map([[path, await writeWorkbook(tables, content)]]));
  printLines([
    ...(isWhole
      ? []
      : [`Only the tables of ${data} are in it: the bundled ones, as sheets, would change its content.`]),
    `Wrote ${tables.length} tables to ${path}. Content hash ${content.hash}`,
  ]);
}
