import { type CheckedRow, checkRows } from './check-rows.ts';
import { type ContentSources, gatherDrafts, namesIn } from './drafts.ts';
import { hashOf } from './hash.ts';
import { hashedRows } from './later-rows.ts';
import { once } from './once.ts';
import { describeProblem, InputError, type Problem } from './problems.ts';
import { remembering } from './remembered-rows.ts';
import { cellProblem } from './sheet.ts';
import { keyOf, type Row, type TableDefinition, type Tables } from './table.ts';
import type { Names, RecordOf, Shape } from './values.ts';

/** Every table, read and checked. */
export interface Content extends Tables {
  /** Equal for equal tables, however they were saved and whatever their notes say. */
  readonly hash: string;
  readonly tables: ReadonlyMap<string, readonly Row[]>;
  /** @internal */
  readonly definitions: readonly TableDefinition[];
  readonly names: Names;
  /** What was ignored. None of it stops the tables from loading. */
  readonly warnings: readonly Problem[];
  /** The position of a row in its table, or -1. */
  indexOf(table: string, id: string): number;
  /** A row's name in each language, or nothing if there is no such row. */
  nameOf(table: string, id: string): { readonly en: string; readonly ko: string } | undefined;
}

export interface ContentSchema {
  readonly tables: readonly TableDefinition[];
  /** What code defines and tables refer to by name, such as rules. */
  readonly declared: Readonly<Record<string, ReadonlyMap<string, unknown>>>;
  /** Whether any mod has had to give up a name. */
  readonly areNamesShared: boolean;
  /** Names under which a reference may point into any of several tables. */
  readonly unions: Readonly<Record<string, readonly string[]>>;
}

function compareText(left: string, right: string): number {
  return left < right ? -1 : Number(left > right);
}

/** Sorting a sheet changes no result, so it changes no hash. A group keeps its own order. */
function canonicalRows(table: TableDefinition, rows: readonly Row[]): unknown[] {
  const key = keyOf(table);
  const sorted = table.ordered ? rows : rows.toSorted((a, b) => compareText(String(a[key]), String(b[key])));
  return sorted.map((row) => Object.entries(row).sort(([a], [b]) => compareText(a, b)));
}

function inReadingOrder(problems: readonly Problem[]): Problem[] {
  const distinct = new Map(problems.map((problem) => [describeProblem(problem), problem]));
  return [...distinct.values()].sort((a, b) => compareText(a.file ?? '', b.file ?? '') || (a.row ?? 0) - (b.row ?? 0));
}

/** Reads all tables, or throws an InputError that lists everything wrong with them. */
export function buildContent(schema: ContentSchema, sources: ContentSources): Content {
  const problems = [
    ...(sources.own?.problems ?? []),
    ...(sources.modRows?.unknownTables(schema.tables, sources) ?? []),
  ];
  const drafts = schema.tables.map((table) => gatherDrafts(table, sources, problems));
  const declared: Tables['declared'] = (kind, name) => schema.declared[kind]?.get(name);
  const declaredNames = Object.entries(schema.declared).map(([kind, byName]) => [kind, [...byName.keys()]]);
  const names = { ...namesIn(drafts, Object.fromEntries(declaredNames), schema.unions), declared };
  const areNamesShared =
    schema.areNamesShared || drafts.some((entry) => entry.drafts.some((draft) => draft.isQualified));
  const checked = drafts.map((entry) => {
    const isForgiven =
      entry.table.isCosmetic && entry.drafts.every(({ file, patched }) => file.startsWith('bundled ') && !patched);
    const found = isForgiven ? [] : problems;
    const check = (seen: Names): CheckedRow[] =>
      checkRows(entry, seen, areNamesShared ? sources.modRows : undefined, found);
    return { table: entry.table, rows: areNamesShared ? check(names) : remembering(entry, names, found, check) };
  });
  const tables = new Map(checked.map(({ table, rows }) => [table.name, rows.map((row) => row.values)]));

  function rows<S extends Shape>(table: TableDefinition<S>): readonly RecordOf<S>[] {
    const installed = areNamesShared ? schema.tables.find(({ original }) => original === table) : undefined;
    const found = tables.get((installed ?? table).name);
    if (!found) throw new Error(`no installed mod declares the table "${table.name}"`);
    return found as RecordOf<S>[];
  }

  for (const { table, rows: valid } of checked) {
    for (const { draft, values } of valid) {
      const complain = (column: string, cause: string): void => {
        const place = draft.patched?.[column]?.place;
        problems.push(place ? { place, cause } : cellProblem(draft.file, draft.row, column, cause));
      };
      table.check?.(values, complain, { rows, declared });
    }
  }
  const errors = problems.filter(({ isWarning }) => !isWarning);
  const misfits = (sources.own ?? sources.modRows)?.misfitsAmong(errors, drafts, sources) ?? [];
  if (misfits.length > 0)
    return buildContent(schema, { ...sources, leftOut: new Set([...(sources.leftOut ?? []), ...misfits]) });
  const explained = (found: Problem[]): Problem[] => inReadingOrder(sources.own?.explain(found) ?? found);
  if (errors.length > 0) throw new InputError(explained(errors));

  const positions = new Map(
    schema.tables.map((table) => [table.name, new Map(rows(table).map((row, index) => [row[keyOf(table)], index]))]),
  );
  for (const [union, members] of Object.entries(schema.unions)) {
    const ids = members.flatMap((member) => [...(positions.get(member)?.keys() ?? [])]);
    positions.set(union, new Map(ids.map((id, index) => [id, index])));
  }
  const indexOf = (table: string, id: string): number => positions.get(table)?.get(id) ?? -1;
  const hash = once(() =>
    hashOf(
      hashedRows(checked, sources)
        .sort((a, b) => compareText(a.table.name, b.table.name))
        .map(({ table, rows: hashed }) => [table.name, canonicalRows(table, hashed)]),
    ),
  );

  return {
    get hash() {
      return hash();
    },
    tables,
    definitions: schema.tables,
    names,
    warnings: explained(problems),
    rows,
    declared,
    indexOf,
    nameOf(table, id) {
      const row = tables.get(table)?.[indexOf(table, id)];
      return row && { en: String(row.name ?? id), ko: String(row.nameKo ?? row.name ?? id) };
    },
  };
}
