import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { TableFiles } from '../content/drafts.ts';
import { isWorkbookFile, keyOfFile } from '../content/file-names.ts';
import { InputError, type Problem } from '../content/problems.ts';
import { isTableFile, LARGEST_TABLE_BYTES } from '../content/table.ts';
import { decodeBytes, fileError, withFile } from './files.ts';

/** Excel, LibreOffice and macOS leave lock and metadata files beside an open table. */
function filesIn(folder: string): string[] {
  const names = withFile(folder, () => readdirSync(folder));
  return names.filter((name) => !/^[~.]/.test(name)).sort();
}

export const tableFilesIn = (folder: string): string[] => filesIn(folder).filter(isTableFile);

export interface FolderReading {
  readonly files: TableFiles;
  /** Of the files that could not be read, and so are not in `files`. */
  readonly problems: readonly Problem[];
}

/** Reads what it can, so that a caller can report a bad file beside the errors in the others. */
export function scanContentFolder(folder: string): FolderReading {
  const names = tableFilesIn(folder);
  if (names.length === 0) {
    const workbook = filesIn(folder).find(isWorkbookFile);
    const advice = workbook === undefined ? '' : `; to read the workbook, name it: ${join(folder, workbook)}`;
    throw InputError.at(folder, `there are no .csv or .tsv tables in this folder${advice}`);
  }
  const files: Record<string, string> = {};
  const problems: Problem[] = [];
  for (const name of names) {
    const path = join(folder, name);
    try {
      if (keyOfFile(name) in files) throw InputError.at('', 'another file has this name in other letter case');
      if (statSync(path).size > LARGEST_TABLE_BYTES) throw InputError.at('', 'a table may be at most 8 MiB');
      files[keyOfFile(name)] = decodeBytes(readFileSync(path));
    } catch (error) {
      problems.push(...fileError(name, error).problems.map((problem) => ({ ...problem, file: name })));
    }
  }
  return { files, problems };
}

/** Reads a folder of CSV tables for the `content` option, whichever encoding each was saved in. */
export function readContentFolder(folder: string): TableFiles {
  const { files, problems } = scanContentFolder(folder);
  if (problems.length > 0) throw new InputError(problems);
  return files;
}
