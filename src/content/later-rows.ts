import type { CheckedRow } from './check-rows.ts';
import type { Draft } from './draft.ts';
import type { ContentSources } from './drafts.ts';
import type { Row, TableDefinition } from './table.ts';

/** Lets a folder that was copied from an earlier release open as it did, beside the rows that have been added since. */
export const isUntouched = ({ isLater, edited, patched }: Draft): boolean => isLater === true && !edited && !patched;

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
