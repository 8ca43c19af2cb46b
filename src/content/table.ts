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
  /** What each column means, in a line, for the guide of an exported workbook. */
  readonly about?: Readonly<Record<string, string>>;
  /** The column that other tables refer to. `id` by default. */
  readonly key?: string;
  /** Whether several rows may share a key, and so form a group. */
  readonly grouped?: boolean;
  /** Whether the order of rows changes results, and so the content hash. */
  readonly ordered?: boolean;
  /** A column that may name the row which this one follows, wherever it is written. */
  readonly placedAfter?: string;
  /** @internal What it was declared as, if it has had to give up its name. */
  readonly original?: object;
  /** Columns whose text may stand for the key in a reference. */
  readonly aliases?: readonly string[];
  /** The id that a key cell stands for, where that is not simply its text. */
  idInCell?(cell: string): string;
  /** Whether a unit that has the `name` of one of its rows is called by that row's name in each language. */
  readonly namesUnits?: boolean;
  /** Ids that the code relies on. */
  readonly requiredIds?: readonly string[];
  /** Whether a folder's rows are laid over the bundled rows, instead of replacing them all. */
  readonly overlays?: boolean;
  /**
   * Whether it changes no result. It is then no part of the content hash, and a bundled row that names something which
   * the user's tables lack is left out.
   */
  readonly isCosmetic?: boolean;
  /** @internal Whether the whole table is newer than the first release, as if each row had a `since`. */
  readonly isLater?: boolean;
  /** The type of a cell, where it depends on the row's key. */
  typeOfCell?(column: string, key: string): ValueType | undefined;
  /** Checks that span cells, rows or tables. Called for each row whose cells are valid. */
  check?(row: RecordOf<S>, complain: Complain, tables: Tables): void;
}

export function defineTable<const S extends Shape>(table: TableDefinition<S>): TableDefinition<S> {
  return table;
}

/** A row as a mod writes it: each cell is a value, or the text that a CSV file would hold. */
export type RowOf<S extends Shape> = {
  readonly [Column in keyof S]?: RecordOf<S>[Column] | string | readonly string[];
};

/** Rows for a mod's `rows`, with their columns checked by the compiler: `rows: { ...rowsOf(table, […]) }`. */
export function rowsOf<S extends Shape>(
  table: TableDefinition<S>,
  rows: readonly NoInfer<RowOf<S>>[],
): Record<string, readonly Row[]> {
  return { [table.name]: rows };
}

export function keyOf(table: TableDefinition): string {
  return table.key ?? 'id';
}

export function fileOf(table: TableDefinition): string {
  // Windows allows no colon in a file's name.
  return `${table.name.replace(':', '.')}.csv`;
}

export const LARGEST_TABLE_BYTES = 8 * 2 ** 20;

export const isTableFile = (name: string): boolean => /\.[ct]sv$/i.test(name);
