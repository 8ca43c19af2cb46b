import type { Command } from 'commander';
import { filesByTable, isWorkbookFile } from '../content/file-names.ts';
import { InputError } from '../content/problems.ts';
import { layoutProblems } from '../lab/slingshot.ts';
import { engineOfTables, ownTablesOf, warningsAbout } from './load-engine.ts';
import { type EngineSources, examples, ONE_LANE, withEngineOptions } from './options.ts';
import { formatCount, formatTable, printJson, printLines } from './terminal.ts';

interface CheckOptions extends EngineSources {
  readonly json?: boolean;
}

async function report(data: string | undefined, options: CheckOptions): Promise<void> {
  const reading = await ownTablesOf({ data });
  const engine = await engineOfTables(reading, { ...options, data }, ONE_LANE);
  const problems = layoutProblems(engine);
  if (problems.length > 0) throw new InputError(problems);
  const { content } = engine;
  const tables = Object.fromEntries([...content.tables].map(([name, rows]) => [name, rows.length]));
  const own = data === undefined ? undefined : filesByTable(reading.files, content.definitions);
  const bundled = content.definitions.filter((table) => own && !own.has(table)).map(({ name }) => name);
  if (options.json) {
    printJson({ ok: true, hash: content.hash, tables, bundled, warnings: warningsAbout(engine) });
    return;
  }
  const source = isWorkbookFile(data ?? '') ? 'workbook' : 'folder';
  const rows = Object.entries(tables).map(([name, count]) => [
    name,
    formatCount(count),
    bundled.includes(name) ? `not in the ${source}, so the bundled table is used` : '',
  ]);
  printLines([...formatTable([['table', 'rows', ''], ...rows], 'lrl'), '', `No errors. Content hash ${content.hash}`]);
}

async function check(folder: string | undefined, options: CheckOptions, command: Command): Promise<void> {
  if (folder !== undefined && command.getOptionValueSource('data') === 'cli')
    throw InputError.at('--data', 'give the folder once, with or without --data');
  try {
    await report(folder ?? options.data, options);
  } catch (error) {
    if (options.json && error instanceof InputError) printJson({ ok: false, errors: error.problems });
    throw error;
  }
}

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description('check a folder or a workbook of tables, and list every error in it')
    .argument('[dir]', 'the folder or .xlsx file (the bundled tables by default)')
    .option('--json', 'print the hash and the row counts, or the errors, as JSON');
  withEngineOptions(command)
    .addHelpText(
      'after',
      examples(
        'ninefold check',
        'ninefold check my-tables --json',
        'ninefold check game.xlsx',
        'ninefold check --mod mods/thorns.ts',
      ),
    )
    .action(check);
}
