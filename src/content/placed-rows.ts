import { type Draft, foldCase, idOf } from './draft.ts';
import type { Problem } from './problems.ts';
import { inScope, type NameScope } from './qualified-names.ts';
import { cellProblem } from './sheet.ts';
import type { TableDefinition } from './table.ts';

/** The positions of the rows that someone means by an id. */
export function rowsNamed(
  table: TableDefinition,
  drafts: readonly Draft[],
  id: string,
  scope: NameScope = [],
): number[] {
  const positionsOf = (name: string): number[] =>
    drafts.flatMap((draft, position) => (foldCase(idOf(table, draft)) === foldCase(name) ? position : []));
  const named = positionsOf(inScope(scope, id, (name) => positionsOf(name).length > 0));
  return named.length > 0 ? named : positionsOf(table.idInCell?.(id) ?? id);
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
