import type { Draft } from './draft.ts';
import type { DraftTable } from './drafts.ts';
import type { Problem } from './problems.ts';
import type { TableDefinition } from './table.ts';
import type { Names } from './values.ts';

interface Memory<Rows> {
  readonly drafts: readonly Draft[];
  readonly rows: Rows;
  /** Each says whether other names give the answer that the check got. */
  readonly lookUps: readonly ((names: Names) => boolean)[];
}

const memories = new WeakMap<TableDefinition, Memory<unknown>>();

/**
 * Most engines differ in a table or two, so a sound table's check stands while it has the very same rows and everything
 * that it looked up is as it was.
 */
export function remembering<Rows>(
  { table, drafts }: DraftTable,
  names: Names,
  problems: readonly Problem[],
  check: (names: Names) => Rows,
): Rows {
  const known = memories.get(table);
  const hasSameRows = known?.drafts.length === drafts.length && known.drafts.every((draft, at) => draft === drafts[at]);
  if (hasSameRows && known.lookUps.every((holds) => holds(names))) return known.rows as Rows;

  const lookUps: Memory<Rows>['lookUps'][number][] = [];
  function noted<T>(lookUp: (names: Names) => T): T {
    const answer = lookUp(names);
    lookUps.push((other) =>
      Array.isArray(answer) ? String(lookUp(other)) === String(answer) : lookUp(other) === answer,
    );
    return answer;
  }

  const problemsBefore = problems.length;
  const rows = check({
    idsOf: (name) => noted((each) => each.idsOf(name)),
    find: (name, text) => noted((each) => each.find(name, text)),
    declared: (kind, name) => noted((each) => each.declared?.(kind, name)),
  });
  if (problems.length === problemsBefore) memories.set(table, { drafts, rows, lookUps });
  return rows;
}
