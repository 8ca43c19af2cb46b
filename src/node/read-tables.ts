import { readFileSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { TableFiles } from '../content/drafts.ts';
import { isWorkbookFile } from '../content/file-names.ts';
import { InputError } from '../content/problems.ts';
import { type FolderReading, scanContentFolder } from './content-folder.ts';
import { fileError, withFile } from './files.ts';

/** The folder of tables itself, or the one that a workbook is in. */
export const folderOfTables = (path: string): string => (isWorkbookFile(path) ? dirname(path) : path);

async function readWorkbookFile(path: string): Promise<TableFiles> {
  const { checkWorkbookSize, readWorkbook } = await import('../content/workbook/read-workbook.ts');
  try {
    checkWorkbookSize(statSync(path).size);
    return await readWorkbook(basename(path), readFileSync(path));
  } catch (error) {
    throw fileError(path, error);
  }
}

/** As `scanContentFolder`, of a folder or a workbook. */
export async function scanTables(path: string): Promise<FolderReading> {
  if (withFile(path, () => statSync(path)).isDirectory()) return scanContentFolder(path);
  if (isWorkbookFile(path)) return { files: await readWorkbookFile(path), problems: [] };
  const advice = /\.(ods|xlsb?|numbers)$/i.test(path) ? '; save it as .xlsx' : '';
  throw InputError.at(path, `this is not a folder of tables or an .xlsx workbook${advice}`);
}

/** Reads a folder of CSV tables or an `.xlsx` workbook, for the `content` option. */
export async function readTables(path: string): Promise<TableFiles> {
  const { files, problems } = await scanTables(path);
  if (problems.length > 0) throw new InputError(problems).within(path);
  return files;
}
