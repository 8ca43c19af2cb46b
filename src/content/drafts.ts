import { bundledDraftsOf, type CheckedTables } from './bundled-drafts.ts';
import type { Draft } from './draft.ts';
import { foldCase, idOf } from './draft.ts';
import type { MOD_ROWS, RowPatches } from './mod-rows.ts';
import type { OwnTables } from './own-tables.ts';
import { inPlacedOrder } from './placed-rows.ts';
import { type Problem, quote } from './problems.ts';
import type { NameScope } from './qualified-names.ts';
import { cellProblem } from './sheet.ts';
import { fileOf, keyOf, type Row, type TableDefinition } from './table.ts';
import { isObject, type Names } from './values.ts';

/** CSV text by file name, such as `heroes.csv`. */
export type TableFiles = Readonly<Record<string, string>>;

/** Rows that a mod adds to a table. */
export interface AddedRows {
  readonly mod: string;
  readonly scope: NameScope;
  readonly table: string;
  readonly rows: readonly Row[];
  /** Rows of a mod's own table are its defaults: a CSV file for the table takes their place. */
  readonly areDefaults: boolean;
  /** As `Draft.isLater`. */
  readonly areLater?: boolean;
}

/** Text to put in cells of one row, over whatever the sources have there. */
export interface RowEdit {
  readonly table: string;
  /** From 0. A position past the last row adds one. */
  readonly position: number;
  readonly cells: Readonly<Record<string, string>>;
}

export interface ContentSources {
  readonly bundled: TableFiles;
  readonly checked?: CheckedTables;
  /** The user's tables, if there are any. They take the place of the bundled ones. */
  readonly own?: OwnTables;
  readonly added: readonly AddedRows[];
  readonly patches: readonly RowPatches[];
  /** Left out where there are only the bundled mods, which neither patch nor share an id. */
  readonly modRows?: typeof MOD_ROWS;
  readonly edits: readonly RowEdit[];
  /** Later rows that do not fit the user's tables, each by `keyOfRow`. */
  readonly leftOut?: ReadonlySet<string>;
}

export interface DraftTable {
  readonly table: TableDefinition;
  readonly drafts: readonly Draft[];
  /** A file could not be split into rows, so references into the table cannot be judged. */
  readonly isUnreadable: boolean;
}

type IdLists = Readonly<Record<string, readonly string[]>>;

export const keyOfRow = ({ file, row }: Pick<Problem, 'file' | 'row'>): string => `${file} ${row}`;

function draftsFromMod({ mod, scope, table, rows, areLater }: AddedRows, problems: Problem[]): Draft[] {
  const file = `mod ${mod}, table ${table}`;
  return rows.flatMap((cells, index) => {
    if (isObject(cells)) return [{ file, row: index + 1, cells, scope, isLater: areLater }];
    problems.push(cellProblem(file, index + 1, undefined, `expected an object, got ${quote(cells)}`));
    return [];
  });
}

function withEdits(table: TableDefinition, drafts: readonly Draft[], edits: readonly RowEdit[]): Draft[] {
  const edited = [...drafts];
  for (const { position, cells } of edits.filter((edit) => edit.table === table.name)) {
    const at = position < drafts.length ? position : edited.length;
    const draft: Draft = edited[at] ?? { file: fileOf(table), row: at + 2, cells: {} };
    const texts = Object.entries(cells).map(([column, text]) => [column, text === '' ? undefined : text]);
    edited[at] = {
      ...draft,
      cells: { ...draft.cells, ...Object.fromEntries(texts) },
      edited: [...(draft.edited ?? []), ...Object.keys(cells)],
    };
  }
  return edited;
}

/** Gathers a table's rows from the folder, the bundled files and the mods. */
export function gatherDrafts(table: TableDefinition, sources: ContentSources, problems: Problem[]): DraftTable {
  const file = fileOf(table);
  const own = sources.own?.fileOf(table);
  const bundled: string | undefined = sources.bundled[file];
  const ownDrafts = own === undefined ? [] : sources.own?.draftsOf(table, problems);
  const bundledName = sources.own ? `bundled ${file}` : file;
  const bundledDrafts =
    bundled === undefined ? [] : bundledDraftsOf(table, bundledName, bundled, sources.checked, problems);
  // Other bundled tables may name a later row, so a folder's table that was copied before it existed gets it too.
  const staysBeside = (draft: Draft): boolean => table.overlays === true || (draft.isLater === true && !table.isLater);
  const key = keyOf(table);
  const ownKeys = new Set(ownDrafts?.map(({ cells }) => foldCase(cells[key])));
  const hasFile = own !== undefined || bundled !== undefined;
  const added = sources.added.filter((rows) => rows.table === table.name && !(rows.areDefaults && hasFile));
  const drafts = [
    ...(ownDrafts ?? []),
    ...(bundledDrafts ?? []).filter(
      (draft) =>
        (own === undefined || (staysBeside(draft) && !ownKeys.has(foldCase(draft.cells[key])))) &&
        !sources.leftOut?.has(keyOfRow(draft)),
    ),
    ...added.flatMap((rows) => draftsFromMod(rows, problems)),
  ];
  const { modRows, patches } = sources;
  const shared = modRows && added.length > 0 ? modRows.withSharedIdsQualified(table, drafts, problems) : drafts;
  const patched = modRows?.withPatches(table, shared, patches, problems) ?? shared;
  return {
    table,
    drafts: withEdits(table, inPlacedOrder(table, patched, problems), sources.edits),
    isUnreadable: ownDrafts === undefined || bundledDrafts === undefined,
  };
}

/** Built from unchecked rows, so that one bad cell does not break every reference to its row. */
export function namesIn(tables: readonly DraftTable[], fixed: IdLists, unions: IdLists): Names {
  const spellings = new Map<string, Map<string, string>>();
  for (const [name, ids] of Object.entries(fixed)) {
    spellings.set(name, new Map(ids.map((id) => [foldCase(id), id])));
  }
  for (const { table, drafts } of tables) {
    const ids = new Map<string, string>();
    for (const column of [...(table.aliases ?? []), keyOf(table)]) {
      for (const draft of drafts) {
        const id = idOf(table, draft);
        if (id === undefined || draft.cells[column] === undefined) continue;
        ids.set(foldCase(draft.isQualified ? id : draft.cells[column]), id).set(foldCase(id), id);
      }
    }
    spellings.set(table.name, ids);
  }
  const unreadable = new Set(tables.filter((entry) => entry.isUnreadable).map((entry) => entry.table.name));
  for (const [union, members] of Object.entries(unions)) {
    spellings.set(union, new Map(members.flatMap((member) => [...(spellings.get(member) ?? [])])));
    if (members.some((member) => unreadable.has(member))) unreadable.add(union);
  }
  return {
    idsOf: (table) => [...new Set(spellings.get(table)?.values())],
    find(table, text) {
      const ids = spellings.get(table);
      return ids?.get(text) ?? ids?.get(foldCase(text)) ?? (unreadable.has(table) ? text : undefined);
    },
  };
}
