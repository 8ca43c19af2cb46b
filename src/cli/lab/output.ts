import { existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError, unknownName } from '../../content/problems.ts';
import type { Answer, Provenance } from '../../lab/answers.ts';
import { jsonOf } from '../../lab/json.ts';
import { tablesOf } from '../../lab/tables/index.ts';
import { csvOf, formatCell, type Table } from '../../lab/tables/table.ts';
import { withFile } from '../../node/files.ts';
import { formatTable, printJson, printLines } from '../terminal.ts';

export interface OutputOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly table?: string;
  readonly report?: string;
}

function linesOf({ title, columns, rows, notes }: Table): string[] {
  const header = columns.map(({ label }) => label.en);
  const body = rows.map(({ cells }) => cells.map((cell, index) => formatCell(cell, columns[index], 'en')));
  const alignment = columns.map(({ type }) => (['text', 'rate', 'change'].includes(type) ? 'l' : 'r')).join('');
  return [
    title.en,
    ...formatTable(rows.length > 0 ? [header, ...body] : [], alignment).map((line) => `  ${line}`),
    ...notes.map(({ en }) => en),
  ];
}

function chosenTables(answer: Answer, id: string | undefined): Table[] {
  const tables = tablesOf(answer);
  const chosen = tables.filter((table) => id === undefined || table.id === id);
  if (chosen.length > 0) return chosen;
  // The work is done, so it is shown before the refusal.
  printTables(tables);
  const ids = tables.map((table) => table.id);
  throw InputError.at('--table', `${unknownName('table', String(id), ids)}; this answer has ${ids.join(', ')}`);
}

function printTables(tables: readonly Table[]): void {
  printLines(tables.flatMap((table) => ['', ...linesOf(table)]).slice(1));
}

export async function printAnswer(answer: Answer, provenance: Provenance, options: OutputOptions): Promise<void> {
  const { json, csv, table, report } = options;
  if (json) printJson(jsonOf(answer));
  else if (csv) process.stdout.write(csvOf(chosenTables(answer, table)[0]));
  else printTables(chosenTables(answer, table));
  await writeReport(answer, provenance, report);
}

/** Before the work, which may take minutes. */
export function checkReportPath(report: string): void {
  const place = `--report: ${report}`;
  if (!existsSync(dirname(resolve(report)))) throw InputError.at(place, 'no such folder');
  if (existsSync(report) && statSync(report).isDirectory())
    throw InputError.at(place, 'this is a folder; name a file, such as report.html');
}

export async function writeReport(answer: Answer, provenance: Provenance, report: string | undefined): Promise<void> {
  if (report === undefined) return;
  const { renderReport } = await import('../../lab/report/index.ts');
  const page = renderReport(answer, provenance);
  withFile(report, () => writeFileSync(report, page));
}
