import { accessSync, constants, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { foldCase } from '../../content/draft.ts';
import type { RowEdit } from '../../content/drafts.ts';
import { filesByTable, isWorkbookFile, keyOfFile } from '../../content/file-names.ts';
import { InputError, quote, within } from '../../content/problems.ts';
import { gridOf, readSheet, type Sheet } from '../../content/sheet.ts';
import { fileOf, keyOf, type TableDefinition } from '../../content/table.ts';
import type { Lab } from '../../lab/lab.ts';
import { readSettings } from '../../lab/settings.ts';
import { scanContentFolder, tableFilesIn } from '../../node/content-folder.ts';
import { createEngine } from '../../node/create-engine.ts';
import { decodeBytes, packagePath, withFile } from '../../node/files.ts';
import { loadMod } from '../../node/load-mod.ts';
import type { Engine } from '../../sim/engine.ts';
import type { EngineSources } from '../options.ts';
import { rawTextOf, spansOf, withValue } from './cell-bytes.ts';

/** A table file with a new value in it, not yet written. */
export interface Rewrite {
  readonly path: string;
  /** Where the value goes, in words. */
  readonly place: string;
  write(): void;
}

/** A rule is a row of rules.csv, even where the lab would lay it over the battle instead. */
function editsOf(engine: Engine, key: string, value: string): readonly RowEdit[] {
  const { edits, rules } = readSettings(engine, { [key]: value });
  const [rule] = Object.keys(rules);
  if (!rule && edits.length === 0) {
    throw InputError.at(
      '',
      `${quote(key)} is a field of one unit, and no cell of a table; tune one such as heroes.mage.attack`,
    );
  }
  if (!rule) return edits;
  const position = engine.content.indexOf('rules', rule);
  if (position < 0) throw InputError.at('', `rules.csv has no row for ${rule}; add one first`);
  return [{ table: 'rules', position, cells: { value } }];
}

function checkFolder(folder: string | undefined): string {
  if (folder === undefined) {
    throw InputError.at(
      '',
      'it writes only to tables of your own; name their folder with --data, such as a copy of data',
    );
  }
  if (isWorkbookFile(folder)) {
    throw InputError.at(
      folder,
      'a workbook cannot be changed in one cell alone; type the value in, or tune the CSV files that ninefold tables import writes',
    );
  }
  const ours = realpathSync(packagePath());
  if (ours.split(sep).includes('node_modules') && `${realpathSync(folder)}${sep}`.startsWith(`${ours}${sep}`)) {
    throw InputError.at(
      folder,
      'these are the installed package’s own tables, which an update would replace; copy the folder first',
    );
  }
  return folder;
}

/** The file that is read for a table, such as `Heroes.tsv` or `Book - heroes.csv`. */
function fileFor(folder: string, { content }: Engine, table: TableDefinition): string {
  const names = Object.fromEntries(tableFilesIn(folder).map((name) => [name, '']));
  const [name] = filesByTable(names, content.definitions).get(table) ?? [];
  if (name === undefined) throw InputError.at(folder, `it has no ${fileOf(table)}; copy that table into it first`);
  return name;
}

/** The number of the file's row from which a row of the table comes. */
function rowOf({ content }: Engine, table: TableDefinition, sheet: Sheet, position: number): number {
  const key = keyOf(table);
  const ids = (content.tables.get(table.name) ?? []).map((row) => foldCase(row[key]));
  const earlier = ids.slice(0, position).filter((id) => id === ids[position]).length;
  const idIn = (cell = ''): string => foldCase(table.idInCell?.(cell) ?? cell);
  const found = sheet.rows.filter(({ cells }) => idIn(cells[key]) === ids[position])[earlier];
  if (!found)
    throw InputError.at(
      '',
      `it has no row ${quote(ids[position])}, which comes from a bundled table or a mod; add it first`,
    );
  return found.row;
}

function rewritten(engine: Engine, table: TableDefinition, bytes: Buffer, edits: readonly RowEdit[]) {
  const [column, value] = Object.entries(edits[0].cells)[0];
  const decoded = decodeBytes(bytes);
  const sheet = readSheet('', decoded, Object.keys(table.columns), []);
  if (!sheet?.columns.includes(column)) throw InputError.at('', `it has no column ${column}; add it first`);
  const { delimiter } = gridOf(decoded, Object.keys(table.columns));
  const at = sheet.header.indexOf(column);

  const { text, bytesOf } = rawTextOf(bytes);
  const spans = spansOf(text, delimiter);
  const rows = edits.map(({ position }) => rowOf(engine, table, sheet, position)).sort((a, b) => a - b);
  const written = sheet.mark === ',' ? value.replace('.', ',') : value;
  // From the end, so that the spans before each stay true.
  const changed = rows.reduceRight((soFar, row) => withValue(soFar, spans[row - 1], at, delimiter, written), text);
  return {
    bytes: bytesOf(changed),
    place: `${rows.length > 1 ? `${rows.length} rows` : `row ${rows[0]}`}, column ${column}`,
  };
}

/** Whether the folder, with these bytes in one file, gives the table that was tuned. A mod's patch, for one, would undo it. */
async function readsBack(
  tuned: Engine,
  table: string,
  sources: EngineSources,
  name: string,
  bytes: Buffer,
): Promise<boolean> {
  const { files } = scanContentFolder(String(sources.data));
  const mods = await Promise.all((sources.mod ?? []).map((file) => loadMod(file)));
  const { content } = createEngine({ mods, lanes: 1, content: { ...files, [keyOfFile(name)]: decodeBytes(bytes) } });
  return JSON.stringify(content.tables.get(table)) === JSON.stringify(tuned.content.tables.get(table));
}

/** Prepares to put a value into the cells that a key names, or refuses with what stands in the way. */
export async function prepareRewrite(lab: Lab, sources: EngineSources, key: string, value: string): Promise<Rewrite> {
  const engine = lab.engineWith({});
  const edits = within('--write', () => editsOf(engine, key, value));
  const table = engine.content.definitions.find(({ name }) => name === edits[0].table) as TableDefinition;
  const folder = within('--write', () => checkFolder(sources.data));
  const name = within('--write', () => fileFor(folder, engine, table));
  const path = join(folder, name);
  const { bytes, place } = withFile(`--write: ${path}`, () => {
    accessSync(path, constants.W_OK);
    return rewritten(engine, table, readFileSync(path), edits);
  });
  if (
    !(await readsBack(
      within(key, () => engine.edited(edits)),
      table.name,
      sources,
      name,
      bytes,
    ))
  ) {
    throw InputError.at(
      `--write: ${path}`,
      'the game would not read the value from there, as a mod or another file sets it',
    );
  }
  return { path, place, write: () => withFile(path, () => writeFileSync(path, bytes)) };
}
