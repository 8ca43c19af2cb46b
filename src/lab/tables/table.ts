import Papa from 'papaparse';
import { printable } from '../../content/problems.ts';
import { inLanguage, type Language, type Wording } from '../../content/wording.ts';
import type { Change, Rate } from '../answers.ts';
import type { Watch } from '../scenarios.ts';

/** A part of a whole from 0 to 1, with no interval. */
interface Share {
  readonly share: number;
  readonly certain: boolean;
}

/** A string is a user's text, the same in every language. */
export type Cell = string | number | Wording | Rate | Change | Share | null;

export interface Column {
  /** Its header in CSV. */
  readonly key: string;
  readonly label: Wording;
  /** `whole` has thousands marks, `decimal` two places as well, `fine` four, `figure` one place if it is small, and `plain` is a number as it would be typed. */
  readonly type: 'text' | 'plain' | 'whole' | 'decimal' | 'fine' | 'figure' | 'share' | 'rate' | 'change';
}

interface TableRow {
  readonly cells: readonly Cell[];
  /** A run that shows what the row is about. */
  readonly watch?: Watch;
}

/** The form from which terminal text, CSV and a page's tables are all made. */
export interface Table {
  readonly id: string;
  readonly title: Wording;
  readonly columns: readonly Column[];
  readonly rows: readonly TableRow[];
  readonly notes: readonly Wording[];
}

export const column = (key: string, type: Column['type'], en: string, ko: string): Column => ({
  key,
  type,
  label: { en, ko },
});

/** Adding 0 turns the -0 that a small loss rounds to into 0. */
export const formatWhole = (value: number): string => (Math.round(value) + 0).toLocaleString('en');

/** Only what is certain may read 0% or 100%. */
export function formatPercent(share: number, certain = false): string {
  if (certain && (share === 0 || share === 1)) return `${share * 100}%`;
  // A ratio may lie on either side of 0 to 1.
  if (share <= -0.001 || share >= 1.001) return `${(share * 100).toFixed(1)}%`;
  if (share < 0.001) return '<0.1%';
  return share > 0.999 ? '>99.9%' : `${(share * 100).toFixed(1)}%`;
}

export function formatRate({ rate, low, high, certain }: Rate, language: Language): string {
  if (certain) return `${formatPercent(rate, true)} (${inLanguage({ en: 'certain', ko: '확정' }, language)})`;
  return `${formatPercent(rate)} (${formatPercent(low)} – ${formatPercent(high)})`;
}

function formatChange({ change, low, high }: Change): string {
  const points = (value: number): string => `${value > 0 ? '+' : ''}${(value * 100).toFixed(2)}`;
  return low === high ? points(change) : `${points(change)} (${points(low)}, ${points(high)})`;
}

export function formatCell(cell: Cell, { type }: Column, language: Language): string {
  if (cell === null) return '';
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'number') {
    if (type === 'fine') return cell.toFixed(4);
    if (type === 'decimal') return cell.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
    if (type === 'figure') return cell.toLocaleString('en', { maximumFractionDigits: cell < 1000 ? 1 : 0 });
    return type === 'whole' ? formatWhole(cell) : String(cell);
  }
  if ('en' in cell) return inLanguage(cell, language);
  if ('share' in cell) return formatPercent(cell.share, cell.certain);
  return 'rate' in cell ? formatRate(cell, language) : formatChange(cell);
}

function csvFields(cell: Cell, { type }: Column, language: Language): (string | number | null)[] {
  if (cell === null) return type === 'rate' || type === 'change' ? [null, null, null] : [null];
  if (typeof cell === 'number') return [cell];
  if (typeof cell === 'string') return [printable(cell)];
  if ('en' in cell) return [printable(inLanguage(cell, language))];
  if ('share' in cell) return [cell.share];
  return ['rate' in cell ? cell.rate : cell.change, cell.low, cell.high];
}

/** Text that a spreadsheet would take for a formula, even after trimming it or narrowing its characters. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** Rates are unrounded, from 0 to 1, with the ends of each interval in columns of their own. */
export function csvOf({ columns, rows }: Table, language: Language = 'en'): string {
  const header = columns.flatMap(({ key, type }) =>
    (type === 'rate' || type === 'change' ? [key, `${key}Low`, `${key}High`] : [key]).map(printable),
  );
  const records = rows.map(({ cells }) => cells.flatMap((cell, index) => csvFields(cell, columns[index], language)));
  return csvOfRecords([header, ...records]);
}

export function csvOfRecords(records: unknown[][]): string {
  // Some spreadsheets split at semicolons.
  const quotes = (value: unknown): boolean => String(value).includes(';');
  return `${Papa.unparse(records, { escapeFormulae: FORMULA, quotes, newline: '\n' })}\n`;
}
