import type { RecordOf, Shape, ValueType } from './values.ts';

export type Row = Readonly<Record<string, unknown>>;

/** Reads the rows of tables that have passed their checks. */
export interface Tables {
  rows<S extends Shape>(table: TableDefinition<S>): readonly RecordOf<S>[];
  /** Something that code defines and tables name, such as one of the `effects`. */
  declared(kind: string, name: string): unknown;
}

/** Records a problem in one cell of the row being checked. */
export type Complain = (column: string, cause: string) => void;

export interface TableDefinition<S extends Shape = Shape> {
  /** The file is this name plus `.csv`. */
  readonly name: string;
  readonly columns: S;
  /** The column that other tables refer to. `id` by default. */
  readonly key?: string;
  /** Whether several rows may share a key, and so form a group. */
  readonly grouped?: boolean;
  /** Whether the order of rows changes results, and so the content hash. */
  readonly ordered?: boolean;
  /** Columns whose text may stand for the key in a reference. */
  readonly aliases?: readonly string[];
  /** The id that a key cell stands for, where that is not simply its text. */
  idInCell?(cell: string): string;
  /** Ids that the code relies on. */
  readonly requiredIds?: readonly string[];
  /** Whether a folder's rows are laid over the bundled rows, instead of replacing them all. */
  readonly overlays?: boolean;
  /**
   * Whether it changes no result. It is then no part of the content hash, and a bundled row that names something which
   * the user's tables lack is left out.
   */
  readonly isCosmetic?: boolean;
  /** The type of a cell, where it depends on the row's key. */
  typeOfCell?(column: string, key: string): ValueType | undefined;
  /** Checks that span cells, rows or tables. Called for each row whose cells are valid. */
  check?(row: RecordOf<S>, complain: Complain, tables: Tables): void;
}

export function defineTable<const S extends Shape>(table: TableDefinition<S>): TableDefinition<S> {
  return table;
}

export function keyOf(table: TableDefinition): string {
  return table.key ?? 'id';
}

export function fileOf(table: TableDefinition): string {
  return `${table.name}.csv`;
}

export const LARGEST_TABLE_BYTES = 8 * 2 ** 20;

export const isTableFile = (name: string): boolean => /\.[ct]sv$/i.test(name);
