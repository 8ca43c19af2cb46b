import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { createEngine, readTables } from 'ninefold';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { MEANINGS } from '../../src/cli/tables/meanings.ts';
import { writtenLike } from '../../src/cli/tables/records.ts';
import { folderWith, ninefold } from '../support/command.ts';
import { table } from '../support/game.ts';
import { workbookOf } from '../support/own-tables.ts';

const { content } = createEngine({ lanes: 1 });
const textsIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
const runIn = (cwd, words) => ninefold(words.split(' '), '', { cwd });

/** A folder with a workbook of these tables, by name. */
async function folderWithBook(tables, files = {}) {
  const sheets = Object.fromEntries(Object.entries(tables).map(([name, text]) => [`${name}.csv`, text]));
  return folderWith({ ...files, 'b.xlsx': await workbookOf(sheets) });
}

test('an export explains every column, and imports as the very same files with the same hash', async () => {
  const cwd = folderWith();
  expect(runIn(cwd, 'tables export all.xlsx')).toMatchObject({ status: 0, stderr: '' });
  const imported = runIn(cwd, 'tables import all.xlsx back');
  expect(imported).toMatchObject({ stderr: '', stdout: expect.stringContaining(`Content hash ${content.hash}`) });
  expect(textsIn(join(cwd, 'back'))).toEqual(textsIn('data'));
  expect(runIn(cwd, 'tables export all.xlsx')).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });

  const guide = Papa.parse((await readTables(join(cwd, 'all.xlsx')))['all.xlsx, sheet guide']).data;
  const isExplained = (name, column) =>
    guide.some((row) => row[0] === name && row[1] === column && row[2] !== '' && !/^$|NaN|undefined/.test(row[3]));
  const unexplained = content.definitions.flatMap(({ name, columns }) =>
    Object.keys(columns).flatMap((column) => (isExplained(name, column) ? [] : `${name}.${column}`)),
  );
  expect(unexplained, 'give each a meaning in src/cli/tables/meanings.ts').toEqual([]);
  expect(guide).toContainEqual(['drops', 'chance', expect.any(String), 'a number from 0 to 100', 'must be filled']);

  const sheet = strFromU8(unzipSync(readFileSync(join(cwd, 'all.xlsx')))['xl/worksheets/sheet2.xml']);
  expect(sheet).toMatch(/<pane [^>]*ySplit="1"[^>]*state="frozen"/);
  expect(sheet).toMatch(/<dataValidation sqref="A1"[^>]* prompt="[^"]+Takes: /);
});

test('no meaning is left over from a column that has gone', () => {
  const stale = Object.entries(MEANINGS).flatMap(([name, meanings]) => {
    const { columns } = content.definitions.find((each) => each.name === name);
    return Object.keys(meanings).flatMap((column) => (column in columns ? [] : `${name}.${column}`));
  });
  // These tables share their meanings with others that have more columns.
  expect(stale.filter((key) => !/^(heroes|monsters|chests)\./.test(key))).toEqual([]);
});

test('numbers in any notation become numbers, and text that looks like something else stays text', async () => {
  const items = 'id,name,note\n007,=1+1,1-5\n1e3,"a ""b"", <c> & _x0041_\u001b.","two\nlines"\n';
  const cwd = await folderWithBook({ items, drops: 'Our drops\nid;item;chance\nx;007;12,5\ny;007;1,250\n' });
  expect(await readTables(join(cwd, 'b.xlsx'))).toMatchObject({
    'b.xlsx, sheet items': items.trimEnd(),
    'b.xlsx, sheet drops': 'Our drops,,\nid,item,chance\nx,007,12.5\ny,007,1.25',
  });
});

test('an import replaces files only with --force, changes only the edited rows, and writes nothing after an error', async () => {
  const heroes = table('heroes').replace('Warrior', '=Warrior');
  const cwd = await folderWithBook({ heroes, rules: 'rule,value\ncritCap,5\n' });
  const mine = join(cwd, 'mine');
  const windows = (text) => text.replace('Mage', '"Mage"').replaceAll('\n', '\r\n');
  const before = { 'Book - Heroes.csv': windows(table('heroes')), 'screen.csv': 'id,value\n' };
  mkdirSync(mine);
  for (const [name, text] of Object.entries(before)) writeFileSync(join(mine, name), text);

  expect(runIn(cwd, 'tables import b.xlsx mine')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('differs'),
  });
  copyFileSync(
    join(await folderWithBook({ heroes: heroes.replace(',170,', ',-1,') }), 'b.xlsx'),
    join(cwd, 'bad.xlsx'),
  );
  const refusal = runIn(cwd, 'tables import bad.xlsx mine --force');
  expect(refusal).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^bad.xlsx, sheet heroes, cell F2 \(maxHp\): /),
  });
  expect(textsIn(mine)).toEqual(before);

  expect(runIn(cwd, 'tables import b.xlsx mine --force').stderr).toContain('the text "=Warrior" for a formula');
  expect(textsIn(mine)).toEqual({
    ...before,
    'Book - Heroes.csv': windows(heroes),
    'rules.csv': 'rule,value\ncritCap,5\n',
  });
});

test('check, --data and the config file read a workbook, with the hash of its CSV files', async () => {
  const rules = 'rule,value\nroundLimit,1\natRoundLimit,draw\n';
  const cwd = await folderWithBook({ rules }, { 'ninefold.config.json': '{ "data": "b.xlsx" }' });
  const { hash } = createEngine({ content: { 'rules.csv': rules }, lanes: 1 }).content;
  expect(JSON.parse(runIn(cwd, 'check --json').stdout)).toMatchObject({
    hash,
    bundled: expect.arrayContaining(['heroes']),
  });
  const fought = ninefold(['battle', resolve('examples/forest.json'), '--json', '--data', join(cwd, 'b.xlsx')]);
  expect(JSON.parse(fought.stdout)).toMatchObject({ outcome: 'draw', rounds: 1 });
});

test('a row that is kept loses the empty cell of a column that has gone', () => {
  const rules = content.definitions.find(({ name }) => name === 'rules');
  expect(writtenLike(rules, 'rule,value\ncritCap,5', 'rule,value,note\ncritCap,5,\n', ',')).toBe(
    'rule,value\ncritCap,5\n',
  );
});
