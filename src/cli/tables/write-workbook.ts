import stringWidth from 'string-width';
import writeXlsxFile, { type Cell, type Feature, type Sheet } from 'write-excel-file/universal';
import {
  getCellAddress,
  getOrderOfSiblings,
  getSelfClosingTagMarkup,
  insertElementMarkupAccordingToOrderOfSiblings,
} from 'write-excel-file/utility';
import type { Content } from '../../content/content.ts';
import { GUIDE, sheetNameOf } from '../../content/file-names.ts';
import { type Sheet as ReadSheet, readSheet } from '../../content/sheet.ts';
import { keyOf, type TableDefinition } from '../../content/table.ts';
import { type Explanation, explainColumns, explainNotes, explainRows } from './guide.ts';
import { recordsOf } from './records.ts';

export interface TableText {
  readonly table: TableDefinition;
  readonly text: string;
}

type Records = readonly (readonly string[])[];

/** A table's sheet, with what the header's tips and the guide need. */
interface Page {
  readonly table: TableDefinition;
  readonly records: Records;
  readonly sheet: ReadSheet;
  readonly columns: readonly Explanation[];
}

const SHEET_FILE = 'xl/worksheets/sheet{id}.xml';
const HEADER = { fontWeight: 'bold', textColor: '#ffffff', backgroundColor: '#3b3663' } as const;
const AS_TEXT = '@';
const NARROWEST = 6;
const WIDEST = 60;
/** Excel calls a workbook damaged if a tip is longer. */
const LONGEST_TIP = 255;
const LONGEST_TIP_TITLE = 32;
const GUIDE_COLUMNS = { table: 22, column: 26, meaning: 70, range: 50, 'if empty': 16 };

function pageOf({ table, text }: TableText, content: Content): Page {
  // The tables have been checked, so each has a header.
  const sheet = readSheet('', text, Object.keys(table.columns), []) as ReadSheet;
  const columns = [...explainColumns(table, content), ...explainNotes(sheet.header)];
  return { table, records: recordsOf(table, text), sheet, columns };
}

/** Only the column's type can tell what `1.200` or `12,5` means, and that `007` is a name. */
function numberIn({ table, sheet }: Page, record: readonly string[], index: number): number | undefined {
  const text = record[index];
  const column = sheet.header[index];
  const key = record[sheet.header.indexOf(keyOf(table))];
  const type = Object.hasOwn(table.columns, column)
    ? (table.typeOfCell?.(column, key) ?? table.columns[column])
    : undefined;
  const value = type?.fromCell(text.trim(), sheet.mark);
  const number = typeof value === 'number' ? value : Number(text);
  const isMeant = typeof value === 'number' || String(number) === text;
  // A spreadsheet would lose any further digits.
  return isMeant && Number.isFinite(number) && Number(number.toPrecision(15)) === number ? number : undefined;
}

/** A workbook spells a character as `_x001B_`. The library would drop control characters, and leave such text as it is. */
function escaped(text: string): string {
  const spelt = (char: string): string => `_x${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  return text.replace(/_(?=x[\da-f]{4}_)|(?![\n\t])\p{Cc}/giu, spelt);
}

function cellOf(page: Page, record: readonly string[], index: number): Cell {
  const text = record[index];
  if (text === '') return undefined;
  const number = numberIn(page, record, index);
  if (number !== undefined) return number;
  // Otherwise it would turn into a date or a formula once it was edited.
  const isMistakable = /^[\d=+@-]/.test(text);
  const isMap = page.sheet.header[index] === 'tiles';
  return {
    value: escaped(text),
    type: String,
    ...(isMistakable && { format: AS_TEXT }),
    ...(isMap && { fontFamily: 'Courier New' }),
  };
}

function tableSheet(page: Page): Sheet<Blob> {
  const { table, records, sheet } = page;
  const data = records.map((record, row) =>
    record.map((text, index) => {
      if (row >= sheet.headerRow) return cellOf(page, record, index);
      return { value: escaped(text), type: String, ...(row === sheet.headerRow - 1 && HEADER) };
    }),
  );
  const columns = sheet.header.map((_, index) => {
    const widest = Math.max(...records.slice(sheet.headerRow - 1).map((record) => stringWidth(record[index] ?? '')));
    return { width: Math.min(WIDEST, Math.max(NARROWEST, 1.2 * widest + 2)) };
  });
  return { sheet: sheetNameOf(table), data, columns, stickyRowsCount: sheet.headerRow, stickyColumnsCount: 1 };
}

function notesOf({ table, records, sheet }: Page): Map<string, string> {
  const [key, note] = [keyOf(table), 'note'].map((column) => sheet.header.indexOf(column));
  return new Map(records.map((record) => [record[key], record[note] ?? '']));
}

/** It has every table and column that there can be, and not only those in the sheets. */
function guideSheet(pages: readonly Page[], content: Content): Sheet<Blob> {
  const tables = content.definitions.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  const rows = tables.flatMap((table) => {
    const page = pages.find((each) => each.table === table);
    const explained = [
      ...(page?.columns ?? explainColumns(table, content)),
      ...explainRows(table, content, page ? notesOf(page) : new Map()),
    ];
    return explained.map(({ column, meaning, range, fallback }, index) =>
      [sheetNameOf(table), column, meaning, range, fallback ?? 'must be filled'].map(
        (value): Cell => ({
          value,
          type: String,
          wrap: true,
          alignVertical: 'top',
          ...(index === 0 && { topBorderStyle: 'thin' }),
        }),
      ),
    );
  });
  return {
    sheet: GUIDE,
    data: [Object.keys(GUIDE_COLUMNS).map((value) => ({ value, ...HEADER })), ...rows],
    columns: Object.values(GUIDE_COLUMNS).map((width) => ({ width })),
    stickyRowsCount: 1,
  };
}

function tipOf({ meaning, range, fallback }: Explanation): string {
  const tip = `${meaning ? `${meaning}. ` : ''}Takes: ${range}.${fallback ? ` If empty: ${fallback}.` : ''}`;
  return tip.length > LONGEST_TIP ? `${tip.slice(0, LONGEST_TIP - 1)}…` : tip;
}

/** A spreadsheet shows a header's tip while that cell is selected. */
function withTips(xml: string, { sheet, columns }: Page): string {
  const tips = columns
    .filter(({ column }) => sheet.header.includes(column))
    .map((explanation) =>
      getSelfClosingTagMarkup('dataValidation', {
        sqref: getCellAddress(sheet.headerRow - 1, sheet.header.indexOf(explanation.column)),
        allowBlank: 1,
        showInputMessage: 1,
        promptTitle: explanation.column.slice(0, LONGEST_TIP_TITLE),
        prompt: tipOf(explanation),
      }),
    );
  const markup = `<dataValidations count="${tips.length}">${tips.join('')}</dataValidations>`;
  const order = getOrderOfSiblings(SHEET_FILE, 'worksheet') ?? [];
  return insertElementMarkupAccordingToOrderOfSiblings(xml, markup, order, 'worksheet');
}

/** The guide, and then each table cell for cell as its file has it. */
export async function writeWorkbook(tables: readonly TableText[], content: Content): Promise<Uint8Array> {
  const pages = tables.map((each) => pageOf(each, content));
  const tips: Feature<Blob> = {
    files: {
      transform: {
        [SHEET_FILE]: {
          transform: (xml, _, { sheetIndex }) => (sheetIndex === 0 ? xml : withTips(xml, pages[sheetIndex - 1])),
        },
      },
    },
  };
  const sheets = [guideSheet(pages, content), ...pages.map(tableSheet)];
  const blob = await writeXlsxFile(sheets, { features: [tips], fontFamily: 'Calibri', fontSize: 11 }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}
