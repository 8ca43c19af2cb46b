import type { Content } from '../../content/content.ts';
import { NOTE_COLUMNS } from '../../content/sheet.ts';
import type { TableDefinition } from '../../content/table.ts';
import { optional, text, type ValueType } from '../../content/values.ts';
import type { Field } from '../../ecs/mods/catalog.ts';
import { UNIT_TABLE_NAMES } from '../../sim/input/unit-tables.ts';
import { COMMON_MEANINGS, MEANINGS } from './meanings.ts';
import { fallbackOf, rangeOf } from './ranges.ts';

/** One column of a table or, in a table of settings, the value of one row. */
export interface Explanation {
  readonly column: string;
  readonly meaning: string;
  readonly range: string;
  /** What an empty cell stands for. Undefined if it must be filled. */
  readonly fallback: string | undefined;
}

const explanation = (column: string, meaning: string, type: ValueType, usual?: unknown): Explanation => ({
  column,
  meaning,
  range: rangeOf(type),
  fallback: usual === undefined ? fallbackOf(type) : String(usual),
});

function meaningOf(table: TableDefinition, column: string): string | undefined {
  const { name } = (table.original ?? table) as TableDefinition;
  return table.about?.[column] ?? MEANINGS[name]?.[column] ?? COMMON_MEANINGS[column];
}

/** A unit field or a rule says what it is where it is declared. A mod's column that does not has no meaning here. */
export function explainColumns(table: TableDefinition, content: Content): Explanation[] {
  const isOfUnits = UNIT_TABLE_NAMES.some((name) => name === table.name);
  return Object.entries(table.columns).map(([column, type]) => {
    const field = isOfUnits ? (content.declared('unit field', column) as Field | undefined) : undefined;
    const explained = explanation(column, meaningOf(table, column) ?? field?.about ?? '', type, field?.default);
    const variesByRow = content.names.idsOf(table.name).some((id) => table.typeOfCell?.(column, id));
    return variesByRow ? { ...explained, range: 'it depends on the row; see the guide' } : explained;
  });
}

/** For a sheet's columns that are read by people alone. */
export function explainNotes(header: readonly string[]): Explanation[] {
  const notes = header.filter((column) => NOTE_COLUMNS.has(column));
  return notes.map((column) =>
    explanation(column, COMMON_MEANINGS[column] ?? COMMON_MEANINGS.note ?? '', optional(text())),
  );
}

/** For the tables in which each row has a range of its own. The rules include those that have no row yet. */
export function explainRows(
  table: TableDefinition,
  content: Content,
  notes: ReadonlyMap<string, string>,
): Explanation[] {
  const isOfRules = table.name === 'rules';
  return content.names.idsOf(isOfRules ? 'rule' : table.name).flatMap((id) => {
    const rule = isOfRules ? (content.declared('rule', id) as Field) : undefined;
    return Object.keys(table.columns).flatMap((column) => {
      const type = table.typeOfCell?.(column, id);
      return type ? explanation(`${column} of ${id}`, rule?.about ?? notes.get(id) ?? '', type) : [];
    });
  });
}
