import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { CheckedTable } from '../content/bundled-drafts.ts';

/** Beside the built code, so that it is never older than the rules that checked it. */
export const CHECKED_TABLES_FOLDER = join(dirname(fileURLToPath(import.meta.url)), 'checked-tables');

export const pathOfCheckedTable = (name: string): string => join(CHECKED_TABLES_FOLDER, `${name}.json`);

/** Checking the bundled tables would be a third of a command's start, so the build keeps its results. The source has none. */
export function readCheckedTable(name: string): CheckedTable | undefined {
  const path = pathOfCheckedTable(name);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}
