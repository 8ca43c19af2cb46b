import type { DecimalMark } from './numbers.ts';
import type { NameScope } from './qualified-names.ts';
import { qualified } from './qualified-names.ts';
import type { Row, TableDefinition } from './table.ts';
import { keyOf } from './table.ts';

/** A row whose cells have not been checked yet. */
export interface Draft {
  readonly file: string;
  readonly row: number;
  readonly cells: Row;
  /** Present when the cells are text from a file, as opposed to values from a mod. */
  readonly sheet?: { readonly mark: DecimalMark; readonly headerRow: number; readonly columns: readonly string[] };
  /** The columns whose text comes from an edit. */
  readonly edited?: readonly string[];
  /** By column, the patch that a cell comes from. */
  readonly patched?: Readonly<Record<string, { readonly place: string; readonly scope: NameScope }>>;
  /** Who wrote it, first. A row of the user's own folder has none. */
  readonly scope?: NameScope;
  /** Whether it is a bundled row that is newer than the first release, and so than some users' folders. */
  readonly isLater?: boolean;
  /** Whether its id is `owner:id`, because another row has the bare one. */
  readonly isQualified?: boolean;
}

export function foldCase(text: unknown): string {
  return String(text).normalize('NFC').toLowerCase();
}

/** A row's id as its column reads it, which may differ from the text in the cell. */
export function idOf(table: TableDefinition, { cells, sheet, scope, isQualified }: Draft): string | undefined {
  const cell = cells[keyOf(table)];
  if (typeof cell !== 'string' && typeof cell !== 'number') return undefined;
  const id = (sheet && table.idInCell?.(String(cell))) ?? String(cell);
  return isQualified && scope ? qualified(scope[0], id) : id;
}
