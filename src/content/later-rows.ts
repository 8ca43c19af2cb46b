import type { CheckedRow } from './check-rows.ts';
import type { Draft } from './draft.ts';
import { type ContentSources, type DraftTable, keyOfRow } from './drafts.ts';
import type { Problem } from './problems.ts';
import type { Row, TableDefinition } from './table.ts';

/** Lets a folder that was copied from an earlier release open as it did, beside the rows that have been added since. */
const isUntouched = ({ isLater, edited, patched }: Draft): boolean => isLater === true && !edited && !patched;

/** The later rows among those that these errors are about. Without the user's tables or mods, a fault is our own. */
export function misfitsAmong(
  errors: readonly Problem[],
  tables: readonly DraftTable[],
  sources: ContentSources,
): string[] {
  if (!sources.own && sources.patches.length === 0) return [];
  const faulty = new Set(errors.map(keyOfRow));
  return tables.flatMap(({ drafts }) => drafts.filter(isUntouched).map(keyOfRow)).filter((key) => faulty.has(key));
}

/** What the content hash covers. A whole copy of the first release's tables keeps the hash that it had. */
export function hashedRows(
  checked: readonly { readonly table: TableDefinition; readonly rows: readonly CheckedRow[] }[],
  sources: ContentSources,
): { table: TableDefinition; rows: Row[] }[] {
  const skipsLater = sources.own?.isFirstRelease === true;
  return checked
    .filter(({ table }) => !table.isCosmetic)
    .map(({ table, rows }) => ({
      table,
      // A later row with no sheet is one of our own commands, which is code.
      rows: rows
        .filter(({ draft }) => !((skipsLater || !draft.sheet) && isUntouched(draft)))
        .map(({ values }) => values),
    }))
    .filter(({ table, rows }) => !table.isLater || rows.length > 0);
}
