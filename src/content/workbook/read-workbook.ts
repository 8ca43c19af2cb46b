import { zipSync } from 'fflate';
import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/universal';
import type { TableFiles } from '../drafts.ts';
import { fileOfSheet } from '../file-names.ts';
import { InputError } from '../problems.ts';
import { isObject } from '../values.ts';
import { checkWorkbookSize, LARGEST_INFLATED_BYTES, tooInflated } from './limits.ts';
import { type Correction, numberAsText, surveyWorkbook } from './survey.ts';
import { xmlPartsOf } from './unzip.ts';

export { checkWorkbookSize };

/** How both an old `.xls` and a workbook with a password start. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

function textOf(value: unknown): string {
  // The only objects are dates, and one that is out of range has no text.
  if (isObject(value)) return (value as { toJSON(): string | null }).toJSON() ?? '#NUM!';
  return typeof value === 'number' ? numberAsText(value) : String(value ?? '');
}

/** Every row as wide as the widest, as a spreadsheet writes CSV. */
function recordsOf(values: readonly (readonly unknown[])[], corrections: readonly Correction[]): string[][] {
  const height = corrections.reduce((most, { row }) => Math.max(most, row + 1), values.length);
  const width = corrections.reduce((most, { column }) => Math.max(most, column + 1), values[0]?.length ?? 0);
  const records = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => textOf(values[row]?.[column])),
  );
  for (const { row, column, text } of corrections) records[row][column] = text;
  return records;
}

async function sheetsOf(bytes: Uint8Array): Promise<{ name: string; records: string[][] }[]> {
  const parts = xmlPartsOf(bytes);
  const corrections = surveyWorkbook(parts);
  // The library is given only what has been measured.
  const measured = zipSync(parts, { level: 0 });
  const sheets = await readXlsxFile(measured.buffer as ArrayBuffer, { trim: false });
  return sheets.map(({ sheet, data }) => ({ name: sheet, records: recordsOf(data, corrections.get(sheet) ?? []) }));
}

/** Each sheet that is not empty as CSV text, row for row, so that it goes through the one reader of tables. */
export async function readWorkbook(name: string, bytes: Uint8Array): Promise<TableFiles> {
  checkWorkbookSize(bytes.length);
  if (COMPOUND_FILE.every((byte, at) => bytes[at] === byte))
    throw InputError.at('', 'it has a password or is in the old .xls format; save it as .xlsx, with no password');
  const sheets = await sheetsOf(bytes).catch((error) => {
    if (error instanceof InputError) throw error;
    throw InputError.at('', 'it is damaged, or is no .xlsx workbook; open it in a spreadsheet and save it as one');
  });
  const characters = sheets.flatMap(({ records }) => records.flat()).reduce((sum, { length }) => sum + length, 0);
  if (characters > LARGEST_INFLATED_BYTES) throw tooInflated();
  const filled = sheets.filter(({ records }) => records.length > 0);
  if (filled.length === 0) throw InputError.at('', 'all its sheets are empty');
  return Object.fromEntries(
    filled.map((sheet) => [fileOfSheet(name, sheet.name), Papa.unparse(sheet.records, { newline: '\n' })]),
  );
}
