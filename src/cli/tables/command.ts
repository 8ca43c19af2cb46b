import type { Command } from 'commander';
import { examples, withEngineOptions } from '../options.ts';

export function addTablesCommand(program: Command): void {
  const tables = program.command('tables').description('turn the tables into one workbook, and back into CSV files');

  const exporting = tables
    .command('export')
    .description('write the tables as one workbook: a sheet for each, and a guide to their columns')
    .argument('<workbook>', 'the .xlsx file to write')
    .option('--force', 'replace the file if it exists');
  withEngineOptions(exporting)
    .addHelpText(
      'after',
      examples('ninefold tables export game.xlsx', 'ninefold tables export game.xlsx --data my-tables'),
    )
    .action(async (path, options) => (await import('./export.ts')).exportTables(path, options));

  const importing = tables
    .command('import')
    .description('check a workbook, and write its sheets as CSV files')
    .argument('<workbook>', 'the .xlsx file to read')
    .argument('[dir]', 'the folder to write to (that of --data or the config file by default)')
    .option('--force', 'replace the files that differ from their sheets');
  withEngineOptions(importing)
    .addHelpText(
      'after',
      examples('ninefold tables import game.xlsx my-tables', 'ninefold tables import game.xlsx my-tables --force'),
    )
    .action(async (path, folder, options) => (await import('./import.ts')).importTables(path, folder, options));

  tables.addHelpText(
    'after',
    examples(
      'ninefold tables export game.xlsx',
      'ninefold check game.xlsx',
      'ninefold tables import game.xlsx my-tables',
    ),
  );
}
