import type { Draft } from './draft.ts';
import { foldCase, idOf } from './draft.ts';
import type { ContentSources, TableFiles } from './drafts.ts';
import { misfitsAmong } from './misfits.ts';
import { rowsNamed } from './placed-rows.ts';
import type { Problem } from './problems.ts';
import { quote, unknownName } from './problems.ts';
import type { NameScope } from './qualified-names.ts';
import { BUNDLED, inScope, ownersGivingUp, qualified } from './qualified-names.ts';
import { cellProblem } from './sheet.ts';
import type { Row, TableDefinition } from './table.ts';
import { fileOf, keyOf } from './table.ts';

/** What users' mods do to the rows of a table: share ids and patch cells. A page fetches this only with users' mods. */

/** Cells that a mod changes in rows that exist, by the row's id. */
export interface RowPatches {
  readonly mod: string;
  readonly scope: NameScope;
  readonly table: string;
  readonly rows: Readonly<Record<string, Row>>;
}

/** Code relies on the ids of the other tables, or their rows mean something together. */
const canShareIds = (table: TableDefinition): boolean =>
  keyOf(table) === 'id' && !table.grouped && !table.overlays && !table.requiredIds;

/** An id in the user's own folder is shared with nobody: a mod's row with it is a duplicate. */
function withSharedIdsQualified(
  table: TableDefinition,
  drafts: readonly Draft[],
  problems: Problem[],
): readonly Draft[] {
  if (!canShareIds(table)) return drafts;
  const owners = new Map<string, (string | undefined)[]>();
  const ownersOf = (draft: Draft): (string | undefined)[] => owners.get(foldCase(idOf(table, draft))) ?? [];
  for (const draft of drafts) owners.set(foldCase(idOf(table, draft)), [...ownersOf(draft), draft.scope?.[0]]);

  return drafts.map((draft) => {
    const sharers = ownersOf(draft);
    const owner = draft.scope?.[0];
    if (owner === undefined || sharers.includes(undefined)) return draft;
    const losers = ownersGivingUp(sharers as string[]);
    if (owner !== BUNDLED && losers.includes(BUNDLED)) {
      const id = String(idOf(table, draft));
      const cause = `the bundled row ${quote(id)} is now ${quote(qualified(BUNDLED, id))}; to change that row, use "patches"`;
      problems.push({ ...cellProblem(draft.file, draft.row, 'id', cause), isWarning: true });
    }
    return losers.includes(owner) ? { ...draft, isQualified: true } : draft;
  });
}

const idsIn = (table: TableDefinition, drafts: readonly Draft[]): string[] =>
  drafts.flatMap((draft) => idOf(table, draft) ?? []);

/** Where two mods patch one cell the later wins, with a warning unless it requires the earlier. */
function withPatches(
  table: TableDefinition,
  drafts: readonly Draft[],
  patches: readonly RowPatches[],
  problems: Problem[],
): readonly Draft[] {
  const patched = [...drafts];
  for (const { mod, scope, rows } of patches.filter((each) => each.table === table.name)) {
    for (const [id, cells] of Object.entries(rows)) {
      const rowPlace = `mod ${mod}, patches.${table.name}.${id}`;
      const positions = rowsNamed(table, patched, id, scope);
      if (positions.length !== 1) {
        const several = `${positions.length} rows share this id, so a patch cannot tell which is meant`;
        problems.push({
          place: rowPlace,
          cause: positions.length > 1 ? several : unknownName('row', id, idsIn(table, patched)),
        });
        continue;
      }
      for (const [written, value] of Object.entries(cells)) {
        const draft = patched[positions[0]];
        const column = inScope(scope, written, (name) => Object.hasOwn(table.columns, name));
        const place = `${rowPlace}.${written}`;
        const earlier = draft.patched?.[column]?.scope[0];
        if (!Object.hasOwn(table.columns, column)) {
          problems.push({ place, cause: unknownName('column', written, Object.keys(table.columns)) });
        } else if (column === keyOf(table)) {
          problems.push({ place, cause: 'a patch cannot change what a row is called by' });
        } else {
          if (earlier !== undefined && !scope.includes(earlier)) {
            problems.push({
              place,
              cause: `mod ${earlier} patches this cell too, and this later patch wins`,
              isWarning: true,
            });
          }
          patched[positions[0]] = {
            ...draft,
            cells: { ...draft.cells, [column]: value ?? undefined },
            patched: { ...draft.patched, [column]: { place, scope } },
          };
        }
      }
    }
  }
  return patched;
}

function unknownTables(tables: readonly TableDefinition[], { added, patches }: ContentSources): Problem[] {
  const names = tables.map((table) => table.name);
  return [...added, ...patches]
    .filter(({ table }) => !names.includes(table))
    .map(({ mod, table }) => ({ place: `mod ${mod}`, cause: unknownName('table', table, names) }));
}

/** A bundled table that has given up its name takes its file along. */
function filesFollowingTables(bundled: TableFiles, tables: readonly TableDefinition[]): TableFiles {
  const moved = tables.filter(({ name }) => name.startsWith(qualified(BUNDLED, '')));
  const fileFor = (file: string): string =>
    moved.flatMap((table) => (fileOf(table.original as TableDefinition) === file ? fileOf(table) : []))[0] ?? file;
  return Object.fromEntries(Object.entries(bundled).map(([file, text]) => [fileFor(file), text]));
}

/** The row's cells, under the columns that its writer means. */
function cellsInScope(table: TableDefinition, { cells, scope = [], patched = {}, edited = [] }: Draft): Row {
  const isColumn = (name: string): boolean => Object.hasOwn(table.columns, name);
  const columnOf = (name: string): string =>
    name in patched || edited.includes(name) ? name : inScope(scope, name, isColumn);
  return Object.fromEntries(Object.entries(cells).map(([name, cell]) => [columnOf(name), cell]));
}

export const MOD_ROWS = {
  misfitsAmong,
  filesFollowingTables,
  cellsInScope,
  withSharedIdsQualified,
  withPatches,
  unknownTables,
};
