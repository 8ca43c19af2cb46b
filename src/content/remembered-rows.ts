import type { CheckedRow } from './check-rows.ts';
import type { Draft } from './draft.ts';
import type { DraftTable } from './drafts.ts';
import type { Problem } from './problems.ts';
import type { TableDefinition } from './table.ts';
import type { Names } from './values.ts';

/** A question that a check put to the names, and the answer that it got. */
export type LookUp = readonly [question: keyof Names, name: string, text: string, answer: unknown];

interface Memory {
  readonly table: TableDefinition;
  readonly rows: readonly CheckedRow[];
  readonly lookUps: readonly LookUp[];
}

/** By the table's first row. */
const memories = new WeakMap<Draft, Memory>();

const ask = (names: Names, question: keyof Names, name: string, text: string): unknown =>
  question === 'idsOf' ? names.idsOf(name).join() : (names[question]?.(name, text) ?? null);

/** Notes that all of these rows are sound. */
export function remember(table: TableDefinition, rows: readonly CheckedRow[], lookUps: readonly LookUp[]): void {
  if (rows.length > 0) memories.set(rows[0].draft, { table, rows, lookUps });
}

/** Runs a check, and returns its rows with all that it looked up. */
export function noting(names: Names, check: (names: Names) => CheckedRow[]): Omit<Memory, 'table'> {
  const lookUps = new Map<string, LookUp>();
  function note(question: keyof Names, name: string, text = ''): void {
    const key = `${question} ${name} ${text}`;
    if (!lookUps.has(key)) lookUps.set(key, [question, name, text, ask(names, question, name, text)]);
  }
  const rows = check({
    idsOf(name) {
      note('idsOf', name);
      return names.idsOf(name);
    },
    find(name, text) {
      note('find', name, text);
      return names.find(name, text);
    },
    declared(kind, name) {
      note('declared', kind, name);
      return names.declared?.(kind, name);
    },
  });
  return { rows, lookUps: [...lookUps.values()] };
}

/**
 * Most engines differ in a table or two, so a sound table's check stands while it has the very same rows and everything
 * that it looked up is as it was.
 */
export function remembering(
  { table, drafts }: DraftTable,
  names: Names,
  problems: readonly Problem[],
  check: (names: Names) => CheckedRow[],
): readonly CheckedRow[] {
  const known = memories.get(drafts[0]);
  const hasSameRows =
    known?.table === table &&
    known.rows.length === drafts.length &&
    known.rows.every(({ draft }, at) => draft === drafts[at]);
  const holds = ([question, name, text, answer]: LookUp): boolean => ask(names, question, name, text) === answer;
  if (hasSameRows && known.lookUps.every(holds)) return known.rows;

  const problemsBefore = problems.length;
  const { rows, lookUps } = noting(names, check);
  if (problems.length === problemsBefore) remember(table, rows, lookUps);
  return rows;
}
