import type { Draft } from './draft.ts';
import { foldCase, idOf } from './draft.ts';
import type { Problem } from './problems.ts';
import { quote, unknownName } from './problems.ts';
import type { NameScope } from './qualified-names.ts';
import { BUNDLED, inScope, ownersGivingUp, qualified } from './qualified-names.ts';
import { cellProblem } from './sheet.ts';
import type { Row, TableDefinition } from './table.ts';
import { keyOf } from './table.ts';

/** What mods do to the rows of a table: share ids, patch cells, and place a row after another. */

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
export function withSharedIdsQualified(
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

/** The positions of the rows that someone means by an id. */
function rowsNamed(table: TableDefinition, drafts: readonly Draft[], id: string, scope: NameScope = []): number[] {
  const positionsOf = (name: string): number[] =>
    drafts.flatMap((draft, position) => (foldCase(idOf(table, draft)) === foldCase(name) ? position : []));
  const named = positionsOf(inScope(scope, id, (name) => positionsOf(name).length > 0));
  return named.length > 0 ? named : positionsOf(table.idInCell?.(id) ?? id);
}

const idsIn = (table: TableDefinition, drafts: readonly Draft[]): string[] =>
  drafts.flatMap((draft) => idOf(table, draft) ?? []);

/** Where two mods patch one cell the later wins, with a warning unless it requires the earlier. */
export function withPatches(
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

/** Rows that follow the same one keep the order in which they are written. */
export function inPlacedOrder(table: TableDefinition, drafts: readonly Draft[], problems: Problem[]): readonly Draft[] {
  const column = table.placedAfter;
  if (column === undefined || drafts.every(({ cells }) => cells[column] === undefined)) return drafts;
  // A name that is no row is reported when the cell is checked.
  const leaders = drafts.map(({ cells, scope }) =>
    typeof cells[column] === 'string' ? drafts[rowsNamed(table, drafts, cells[column], scope)[0]] : undefined,
  );
  const following = (leader: Draft | undefined): Draft[] =>
    drafts.filter((_, position) => leaders[position] === leader).flatMap((draft) => [draft, ...following(draft)]);
  const ordered = following(undefined);
  const circling = drafts.filter((draft) => !ordered.includes(draft));
  for (const { file, row } of circling)
    problems.push(cellProblem(file, row, column, 'following these leads round in a circle'));
  return [...ordered, ...circling];
}
