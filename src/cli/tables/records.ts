import Papa from 'papaparse';
import { gridOf } from '../../content/sheet.ts';
import type { TableDefinition } from '../../content/table.ts';

const BYTE_ORDER_MARK = '\ufeff';

/** A row of a file, with the text that it was written as. */
interface Line {
  readonly cells: readonly string[];
  readonly text: string;
}

function withoutTrailing<T>(list: readonly T[], isEmpty: (each: T) => boolean): T[] {
  return list.slice(0, list.findLastIndex((each) => !isEmpty(each)) + 1);
}

const filledPart = (cells: readonly string[]): string[] => withoutTrailing(cells, (cell) => cell === '');

/** Equal for rows that a sheet could not tell apart. */
const keyOfCells = (cells: readonly string[]): string => JSON.stringify(filledPart(cells));

function linesOf(table: TableDefinition, file: string): { delimiter: string; lines: Line[] } {
  const { delimiter } = gridOf(file, Object.keys(table.columns));
  const text = file.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const lines: Line[] = [];
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, meta }) {
      lines.push({ cells: data, text: text.slice(start, meta.cursor).replace(/\n$/, '') });
      start = meta.cursor;
    },
  });
  return { delimiter, lines: withoutTrailing(lines, ({ cells }) => cells.every((cell) => cell === '')) };
}

/** Every cell of a file, with its titles, notes and blank rows. */
export const recordsOf = (table: TableDefinition, text: string): (readonly string[])[] =>
  linesOf(table, text).lines.map(({ cells }) => cells);

export function haveSameCells(table: TableDefinition, first: string, second: string): boolean {
  const [ofFirst, ofSecond] = [first, second].map((text) => recordsOf(table, text).map(keyOfCells).join());
  return ofFirst === ofSecond;
}

/**
 * A sheet's CSV text, written in the manner of an earlier file: with its line ends and byte-order mark, and with each
 * unchanged row as it was, so that a diff shows only the edits. Excel needs the mark to read anything but ASCII.
 */
export function writtenLike(table: TableDefinition, sheet: string, earlier: string, delimiter: string): string {
  const old = linesOf(table, earlier);
  const kept = new Map(old.delimiter === delimiter ? old.lines.map((line) => [keyOfCells(line.cells), line]) : []);
  const lines = recordsOf(table, sheet).map((cells) => {
    const line = kept.get(keyOfCells(cells));
    // Its empty cells must not reach past the header, which may have lost a column.
    return line && line.cells.length <= cells.length ? line.text : Papa.unparse([cells], { delimiter });
  });
  const text = `${lines.join('\n')}\n`;
  const isAscii = (each: string): boolean => /^\p{ASCII}*$/u.test(each);
  const isMarked = earlier.startsWith(BYTE_ORDER_MARK) || !isAscii(text);
  return (isMarked ? BYTE_ORDER_MARK : '') + (earlier.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
}
