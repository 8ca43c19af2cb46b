import type { Draft } from './draft.ts';
import type { Problem } from './problems.ts';
import { BUNDLED } from './qualified-names.ts';
import { type LookUp, remember } from './remembered-rows.ts';
import { readSheet, type Sheet, SINCE } from './sheet.ts';
import type { Row, TableDefinition } from './table.ts';

/** A bundled table as the build read and checked it. It serves for as long as the text and the columns are the same. */
export interface CheckedTable {
  readonly text: string;
  readonly columns: string;
  readonly sheet: Sheet;
  /** For each row of the sheet. */
  readonly values: readonly Row[];
  readonly lookUps: readonly LookUp[];
}

export type CheckedTables = (name: string) => CheckedTable | undefined;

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

function recall(table: TableDefinition, file: string, { sheet, values, lookUps }: CheckedTable): Draft[] {
  const drafts = draftsInSheet(table, file, sheet);
  const rows = drafts.map((draft, index) => ({ draft, values: Object.freeze(values[index]) }));
  remember(table, rows, lookUps);
  return drafts;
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
  const isSame = (known: Pick<CheckedTable, 'text' | 'columns'>): boolean =>
    known.text === text && known.columns === String(columns);
  const read = (): Draft[] | undefined => {
    const sheet = readSheet(file, text, columns, problems);
    return sheet && draftsInSheet(table, file, sheet);
  };

  const last = lastRead.get(file);
  if (last && isSame(last)) return last.drafts;
  const problemsBefore = problems.length;
  const checked = checkedTables?.(table.name);
  const drafts = checked && isSame(checked) ? recall(table, file, checked) : read();
  if (problems.length === problemsBefore) lastRead.set(file, { columns: String(columns), text, drafts });
  return drafts;
}
