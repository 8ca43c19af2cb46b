import { sniffUtf16 } from '../../content/encoding.ts';

/** A table file as text in which every byte is kept, whatever its encoding. */
export interface RawText {
  readonly text: string;
  bytesOf(text: string): Buffer;
}

/** Where a cell lies in a text, with its quotation marks. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** In UTF-8 and CP949, no separator, quotation mark or line end is ever part of another character, so a byte can stand for one. */
export function rawTextOf(bytes: Buffer): RawText {
  const utf16 = sniffUtf16(bytes);
  if (!utf16) return { text: bytes.toString('latin1'), bytesOf: (text) => Buffer.from(text, 'latin1') };
  const ordered = (units: Buffer): Buffer => (utf16 === 'utf-16be' ? Buffer.from(units).swap16() : units);
  return { text: ordered(bytes).toString('utf16le'), bytesOf: (text) => ordered(Buffer.from(text, 'utf16le')) };
}

/** The cells of each row, with blank rows kept, so that row n of a spreadsheet is at n - 1. */
export function spansOf(text: string, delimiter: string): Span[][] {
  const cell = new RegExp(`((?:"(?:[^"]|"")*")?[^${delimiter}\\r\\n]*)(${delimiter}|\\r\\n?|\\n|$)`, 'y');
  cell.lastIndex = text.match(/^(\ufeff|\xef\xbb\xbf)/)?.[0].length ?? 0;
  const rows: Span[][] = [[]];
  for (;;) {
    const start = cell.lastIndex;
    const [, content, after] = cell.exec(text) ?? ['', '', ''];
    rows[rows.length - 1].push({ start, end: start + content.length });
    if (after === '') return rows;
    if (after !== delimiter) rows.push([]);
  }
}

/** A row's text with one cell's value replaced. Its quotation marks, its padding and a percent sign stay. */
export function withValue(
  text: string,
  row: readonly Span[],
  column: number,
  delimiter: string,
  value: string,
): string {
  const last = row[row.length - 1];
  if (column >= row.length) {
    return text.slice(0, last.end) + delimiter.repeat(column - row.length + 1) + value + text.slice(last.end);
  }
  const { start, end } = row[column];
  const [, before, after] = text.slice(start, end).match(/^("? *).*?( ?%? *"? *)$/s) ?? [];
  return text.slice(0, start) + before + value + after + text.slice(end);
}
