import type { Draft } from './draft.ts';
import type { Problem } from './problems.ts';
import { BUNDLED } from './qualified-names.ts';
import { readSheet, type Sheet, SINCE } from './sheet.ts';
import type { TableDefinition } from './table.ts';

/** Gives the rows of a bundled table if the build has read and checked this very text. */
export type CheckedTables = (table: TableDefinition, file: string, text: string) => Draft[] | undefined;

const BUNDLED_SCOPE = [BUNDLED];

/** By file. Every engine reads the same bundled text, which is split only once. */
const lastRead = new Map<string, { readonly columns: string; readonly text: string; readonly drafts?: Draft[] }>();

export const bundledColumnsOf = (table: TableDefinition): string[] => [...Object.keys(table.columns), SINCE];

export function draftsInSheet(table: TableDefinition, file: string, sheet: Sheet): Draft[] {
  return sheet.rows.map(({ row, cells: { [SINCE]: since, ...cells } }) => {
    const isLater = table.isLater === true || since !== undefined;
    return { file, row, cells, sheet, scope: BUNDLED_SCOPE, isLater };
  });
}

/** The rows of a bundled file, or nothing if it cannot be split into rows. */
export function bundledDraftsOf(
  table: TableDefinition,
  file: string,
  text: string,
  checkedTables: CheckedTables | undefined,
  problems: Problem[],
): Draft[] | undefined {
  const columns = bundledColumnsOf(table);
  const last = lastRead.get(file);
  if (last?.text === text && last.columns === String(columns)) return last.drafts;
  const problemsBefore = problems.length;
  let drafts = checkedTables?.(table, file, text);
  if (!drafts) {
    const sheet = readSheet(file, text, columns, problems);
    drafts = sheet && draftsInSheet(table, file, sheet);
  }
  if (problems.length === problemsBefore) lastRead.set(file, { columns: String(columns), text, drafts });
  return drafts;
}
