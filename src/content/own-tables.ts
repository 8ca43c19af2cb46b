/** Matches a user's files and sheets to tables, and words their problems. A page fetches this only if it has any. */

import type { Draft } from './draft.ts';
import type { TableFiles } from './drafts.ts';
import { filesByTable, GUIDE, isTsv, nameIn, sheetIn, sheetNameOf, stemOf } from './file-names.ts';
import { misfitsAmong } from './misfits.ts';
import { isMisspelling, type Problem, quote, unknownName } from './problems.ts';
import { tablesResembledBy } from './resemblance.ts';
import { cellProblem, readSheet, type Sheet } from './sheet.ts';
import { faultInCell } from './spoilt-cells.ts';
import { fileOf, type TableDefinition } from './table.ts';

export interface OwnTables {
  /** Of the files and sheets that are not read. */
  readonly problems: readonly Problem[];
  /** Whether they are every table of the first release, and no later one. */
  readonly isFirstRelease: boolean;
  readonly misfitsAmong: typeof misfitsAmong;
  /** The file or sheet that holds a table. */
  fileOf(table: TableDefinition): string | undefined;
  /** Nothing, if it cannot be split into rows. */
  draftsOf(table: TableDefinition, problems: Problem[]): Draft[] | undefined;
  /** The problems as their owner should read them: by cell in a workbook, and each cell's first cause alone. */
  explain(problems: readonly Problem[]): Problem[];
}

const A = 'A'.charCodeAt(0);

/** From 0: A to Z, then AA. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(A + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

/** A cell under no header has its position, from 1, for a column. */
function byCell(problem: Problem, { header }: Sheet): Problem {
  const { file, row, column } = problem;
  if (row === undefined || column === undefined) return problem;
  const isNamed = header.includes(column);
  const index = isNamed ? header.indexOf(column) : Number(column) - 1;
  if (Number.isNaN(index)) return problem;
  const cell = `${columnLetters(index)}${row}`;
  return { ...problem, cell, place: `${file}, cell ${cell}${isNamed ? ` (${column})` : ''}` };
}

/** A bundled table is sound, so an error in it comes from a row that the user's own table lacks. */
function explainIfBundled(problem: Problem): Problem {
  if (!problem.file?.startsWith('bundled ') || problem.file.endsWith('rules.csv')) return problem;
  return {
    ...problem,
    cause: `${problem.cause}; a table in the folder replaces the whole bundled table, so keep its other rows`,
  };
}

function resemblance(file: string, tables: readonly TableDefinition[]): string {
  const names = tables.map((table) => quote(sheetIn(file) === undefined ? fileOf(table) : sheetNameOf(table)));
  return `its columns resemble those of ${names.join(' or ')}`;
}

const aboutFile = (file: string, cause: string, isWarning = false): Problem => ({
  place: file,
  file,
  cause,
  ...(isWarning && { isWarning }),
});

export function admitTables(files: TableFiles, tables: readonly TableDefinition[], bundled: TableFiles): OwnTables {
  const byTable = filesByTable(files, tables);
  const sheets = new Map<string | undefined, Sheet>();
  const spoilt = new Map<string, Problem>();

  /** A second `.tsv` is only warned of, so that older folders still open. */
  function twinsOf([first, ...others]: readonly string[]): Problem[] {
    return others.map((file) =>
      isTsv(file) && !isTsv(first)
        ? aboutFile(file, `${first} is read in its place`, true)
        : aboutFile(file, `it is the same table as ${first}; keep one of them`),
    );
  }

  /** An unknown `.csv` is usually a misspelt table. */
  function strayFile(file: string): Problem {
    const alike = tablesResembledBy(files[file], tables, bundled);
    const fileNames = tables.map(fileOf);
    const cause =
      alike.length > 0
        ? `unknown table ${quote(file)}: ${resemblance(file, alike)}; rename it, or take it out`
        : unknownName('table', file, fileNames);
    return aboutFile(file, cause, isTsv(file));
  }

  /** Workbooks have sheets of working. One is an error only where it seems meant for a table that has no sheet. */
  function straySheet(file: string, name: string): Problem {
    const lacking = tables.filter((table) => !byTable.has(table));
    const alike = tablesResembledBy(files[file], tables, bundled);
    if (alike.length > 0 && alike.every((table) => lacking.includes(table)))
      return aboutFile(
        file,
        `unknown table ${quote(name)}: ${resemblance(file, alike)}, which has no sheet; rename it`,
      );
    const misspelt = lacking.map(stemOf).filter((stem) => isMisspelling(nameIn(file), stem));
    if (misspelt.length > 0) return aboutFile(file, unknownName('table', name, misspelt));
    return aboutFile(file, 'this is no table, so it is ignored', true);
  }

  function strayProblem(file: string): Problem {
    const sheet = sheetIn(file);
    return sheet === undefined ? strayFile(file) : straySheet(file, sheet);
  }

  /** One line that names the table that it holds says more than all that is wrong with it as this table. */
  function misnaming(table: TableDefinition, file: string): Problem | undefined {
    const alike = tablesResembledBy(files[file], tables, bundled);
    if (alike.length === 0 || tablesResembledBy(files[file], [table], bundled).length > 0) return undefined;
    return aboutFile(file, `it is named for the table ${table.name}, but ${resemblance(file, alike)}`);
  }

  function noteSpoiltCells(file: string, { rows }: Sheet, problems: Problem[]): void {
    for (const { row, cells } of rows) {
      for (const [column, text] of Object.entries(cells)) {
        const cause = faultInCell(text);
        if (cause === undefined) continue;
        const problem = cellProblem(file, row, column, cause);
        spoilt.set(problem.place, problem);
        problems.push(problem);
      }
    }
  }

  function draftsOf(table: TableDefinition, problems: Problem[]): Draft[] | undefined {
    const [file] = byTable.get(table) ?? [];
    const found: Problem[] = [];
    const sheet = readSheet(file, files[file], Object.keys(table.columns), found);
    const misnamed = found.length > 0 && misnaming(table, file);
    for (const problem of misnamed ? [misnamed] : found) problems.push(problem);
    if (misnamed || !sheet) return undefined;
    if (sheetIn(file) !== undefined) sheets.set(file, sheet);
    noteSpoiltCells(file, sheet, problems);
    return sheet.rows.map(({ row, cells }) => ({ file, row, cells, sheet }));
  }

  function explain(given: Problem): Problem {
    const problem = spoilt.get(given.place) ?? given;
    const sheet = sheets.get(problem.file);
    return sheet ? byCell(problem, sheet) : explainIfBundled(problem);
  }

  const matched = new Set([...byTable.values()].flat());
  const strays = Object.keys(files).filter((file) => !matched.has(file) && nameIn(file) !== GUIDE);
  return {
    problems: [...[...byTable.values()].flatMap(twinsOf), ...strays.map(strayProblem)],
    isFirstRelease: tables
      .filter((table) => !table.isCosmetic && Object.hasOwn(bundled, fileOf(table)))
      .every((table) => byTable.has(table) !== (table.isLater === true)),
    fileOf: (table) => byTable.get(table)?.[0],
    misfitsAmong,
    draftsOf,
    explain: (problems) => problems.map(explain),
  };
}
