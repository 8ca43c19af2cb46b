import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { loadLab } from '../../src/cli/lab/load-lab.ts';
import { prepareRewrite } from '../../src/cli/lab/write-cell.ts';
import { folderWith, ninefold } from '../support/command.ts';
import { table } from '../support/game.ts';
import { workbookOf } from '../support/own-tables.ts';

async function written(name, bytes, key, value) {
  const data = folderWith({ [name]: bytes });
  (await prepareRewrite(await loadLab({ data }), { data }, key, value)).write();
  return readFileSync(join(data, name));
}

const SETTINGS = (value) =>
  `제목 "똠",,\r\n\r\n메모,Value,id\r\n"여러 줄,\r\n""똠""",7,levelsPerGrade\r\n방,${value},enhancePercent`;
const encoded = (encoding) => (value) => iconv.encode(SETTINGS(value), encoding, { addBOM: encoding !== 'utf16-le' });

test.each([
  ['UTF-8 with a mark', 'settings.csv', encoded('utf8')],
  ['CP949', 'My book - Settings.CSV', encoded('cp949')],
  ['UTF-16, big end first', 'settings.csv', encoded('utf16-be')],
  [
    'tabs and old line ends',
    'settings.tsv',
    (value) => iconv.encode(`id\tvalue\renhancePercent\t ${value} \r`, 'utf16-le'),
  ],
  [
    'quoted cells and a percent sign',
    'settings.csv',
    (value) => Buffer.from(`\ufeff"id";"value"\n"enhancePercent";"${value}%"\n`),
  ],
])('a value is written into %s, and no other byte changes', async (_, name, fileWith) => {
  expect(await written(name, fileWith(5), 'settings.enhancePercent.value', '12')).toEqual(fileWith(12));
});

test('it finds a rule, a row of a group and every row, and keeps a decimal comma', async () => {
  const text = async (...parts) => String(await written(...parts));
  expect(await text('rules.csv', 'rule,value\nminDamage,1\n', 'minDamage', '40')).toBe('rule,value\nminDamage,40\n');
  const drops = table('drops')
    .replaceAll(',', ';')
    .replace(/(\d)\.(\d)/g, '$1,$2');
  const second = /(^beast;.*\r?\nbeast;[^;]*;)[\d,]+/m;
  expect(await text('drops.csv', drops, 'drops.beast.2.chance', '2.5')).toBe(
    drops.replace(second, (_, start) => `${start}2,5`),
  );
  const steps = (chance) => `step,chance\n1,${chance}\n2,${chance}\n`;
  expect(await text('enhancements.csv', steps(5), 'enhancements.*.chance', '100')).toBe(steps(100));
});

test.each([
  ['warrior.attack', 'no cell of a table'],
  ['heroes.mage.attack', 'it has no heroes.csv'],
  ['settings.trainingPercent.value', 'it has no row "trainingpercent"'],
])('%s cannot be written', async (key, cause) => {
  await expect(written('settings.csv', 'id,value\nenhancePercent,5\n', key, '3')).rejects.toThrow(cause);
});

test('a workbook is not written to', async () => {
  const data = join(folderWith({ 'game.xlsx': await workbookOf({ 'heroes.csv': table('heroes') }) }), 'game.xlsx');
  await expect(prepareRewrite(await loadLab({ data }), { data }, 'heroes.mage.attack', '9')).rejects.toThrow(
    'a workbook cannot',
  );
});

test('tune --write changes the table, and a kept experiment shows what that changed', () => {
  const cwd = folderWith();
  for (const folder of ['tables', 'kept']) mkdirSync(join(cwd, folder));
  const stages = join(cwd, 'tables/stages.csv');
  writeFileSync(stages, table('stages'));
  const run = (line, folder = cwd) => ninefold(line.split(' '), '', { cwd: folder });
  const question = '--stage 1-5 --level 3 --runs 100 --data tables';
  const tune = `tune ${question} --vary stages.1-5.strength=50..250 --target 30 --write`;

  expect(run(`sim ${question} --json --keep kept/boss.json`).status).toBe(0);
  expect(run(tune.replace(' --data tables', ''))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--data'),
  });
  const { status, stdout, stderr } = run(`${tune} --json`);
  const { value } = JSON.parse(stdout).nearest;
  expect([status, stderr]).toEqual([0, expect.stringContaining(`Wrote ${value} to`)]);
  expect(readFileSync(stages, 'utf8')).toBe(table('stages').replace(/^(S1-5,(?:[^,]*,){7})\d+/m, `$1${value}`));

  const changed = run('rerun boss.json', join(cwd, 'kept'));
  expect(changed.status).toBe(1);
  expect(changed.stdout).toMatch(/^- +victory .*\n\+ +victory .*Changed since it was kept: tables\.\n$/ms);
  expect(run('rerun kept/boss.json --update').status).toBe(0);
  expect(run('rerun kept/boss.json')).toMatchObject({ status: 0, stdout: 'The answer is the same.\n' });
  expect(run(`sim ${question} --keep tables/stages.csv`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('left alone'),
  });
}, 60_000);

test('--save takes a file or a code, on any number of workers', () => {
  const file = resolve('tests/fixtures/save-code-v1.txt');
  const sim = (...more) => ninefold(['sim', '--stage', 'dungeons:vault-1', '--runs', '600', '--json', ...more]);
  const { stdout } = sim('--save', file);
  expect(JSON.parse(stdout).subject).toMatchObject({
    party: [{ hero: 'h1' }, {}, {}],
    player: { hash: expect.any(String) },
  });
  expect(sim('--save', readFileSync(file, 'utf8'), '--workers', '2').stdout).toBe(stdout);
  expect(sim('--save', 'examples/duel.json')).toMatchObject({
    status: 2,
    stderr: 'examples/duel.json: This is not a Ninefold backup.\n',
  });
});
