import type { TableFiles } from './drafts.ts';
import { gridOf, headerKey, NOTE_COLUMNS } from './sheet.ts';
import { fileOf, type TableDefinition } from './table.ts';
import { outlineOf } from './values.ts';

/** Of a file's headers, the share that must be a table's columns. The rest may be the designer's own. */
const LEAST_SHARE = 0.6;

/** The tables whose columns a file has. Of several, such as heroes and monsters, those whose bundled ids it shares most. */
export function tablesResembledBy(
  text: string,
  tables: readonly TableDefinition[],
  bundled: TableFiles,
): TableDefinition[] {
  const { records, headerIndex } = gridOf(
    text,
    tables.flatMap(({ columns }) => Object.keys(columns)),
  );
  const header = (records[headerIndex] ?? []).map(headerKey).filter((key) => key !== '' && !NOTE_COLUMNS.has(key));
  const firstCells = new Set(records.slice(headerIndex + 1).map(([first]) => first));

  function fitOf(table: TableDefinition): number {
    const columns = Object.entries(table.columns);
    const needed = columns.filter(([, type]) => outlineOf(type)?.kind !== 'optional');
    const present = columns.filter(([name]) => header.includes(headerKey(name)));
    const hasNeeded = needed.every(([name]) => header.includes(headerKey(name)));
    return hasNeeded && present.length > 1 && present.length >= LEAST_SHARE * header.length ? present.length : 0;
  }

  function sharedIds(table: TableDefinition): number {
    const lines = (bundled[fileOf(table)] ?? '').split('\n');
    return lines.filter((line) => line !== '' && firstCells.has(line.split(',', 1)[0])).length;
  }

  const fitting = tables.filter((table) => fitOf(table) > 0);
  return bestBy(sharedIds, bestBy(fitOf, fitting));
}

function bestBy<T>(score: (each: T) => number, candidates: readonly T[]): T[] {
  const best = Math.max(...candidates.map(score));
  return candidates.filter((each) => score(each) === best);
}
