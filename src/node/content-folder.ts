import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { TableFiles } from '../content/drafts.ts';
import { InputError, type Problem } from '../content/problems.ts';
import { isTableFile, LARGEST_TABLE_BYTES } from '../content/table.ts';
import { decodeBytes, fileError, withFile } from './files.ts';

/** Excel, LibreOffice and macOS leave lock and metadata files beside an open table. */
function isTable(file: string): boolean {
  return isTableFile(file) && !/^[~.]/.test(file);
}

export interface FolderReading {
  readonly files: TableFiles;
  /** Of the files that could not be read, and so are not in `files`. */
  readonly problems: readonly Problem[];
}

/** Reads what it can, so that a caller can report a bad file beside the errors in the others. */
export function scanContentFolder(folder: string): FolderReading {
  const names = withFile(folder, () => readdirSync(folder))
    .filter(isTable)
    .sort();
  if (names.length === 0) throw InputError.at(folder, 'there are no .csv or .tsv tables in this folder');
  const files: Record<string, string> = {};
  const problems: Problem[] = [];
  for (const name of names) {
    const path = join(folder, name);
    try {
      if (name.toLowerCase() in files) throw InputError.at('', 'another file has this name in other letter case');
      if (statSync(path).size > LARGEST_TABLE_BYTES) throw InputError.at('', 'a table may be at most 8 MiB');
      files[name.toLowerCase()] = decodeBytes(readFileSync(path));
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
