import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { createEngine, readContentFolder, readTables } from 'ninefold';
import { expect, test } from 'vitest';
import { readWorkbook } from '../../src/content/workbook/read-workbook.ts';

/** An export that was edited and saved in LibreOffice 7.4. Its sheet `mistakes` has what a spreadsheet makes of bad typing. */
const SAVED = 'tests/fixtures/libreoffice.xlsx';
const contentOf = (content) => createEngine({ content, lanes: 1 }).content;

function problemsOf(content) {
  try {
    contentOf(content);
  } catch (error) {
    return error.problems.filter(({ file }) => file.includes('.xlsx'));
  }
  return [];
}

/** The least that a workbook has, with each sheet's rows as XML. Style 1 is a percent, and style 2 only shows the sign. */
function workbookOf(sheets, { settings = '', parts = {} } = {}) {
  const names = Object.keys(sheets);
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const files = {
    'xl/workbook.xml': `<workbook><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`).join('')}</sheets>${settings}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('s', 'styles', 'styles.xml')}${names.map((_, at) => link(`r${at}`, 'worksheet', `/xl/${at}.xml`)).join('')}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0&quot;%&quot;"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, at) => [`xl/${at}.xml`, `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`]),
    ),
    ...parts,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
}

const textCell = (address, text) => `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
const rulesWith = (cell) =>
  `<row r="3">${textCell('B3', 'rule')}${textCell('C3', 'value')}</row><row r="5">${textCell('B5', 'critCap')}${cell}</row>`;
const read = (sheets, more) => readWorkbook('b.xlsx', workbookOf(sheets, more));

test('what LibreOffice saved gives formulas’ values, percents, numbers as text and booleans', async () => {
  const files = await readTables(SAVED);
  const sheets = Object.fromEntries(Object.entries(files).filter(([file]) => !file.endsWith('mistakes')));
  const engine = createEngine({ content: sheets, lanes: 1 });
  const [warrior, paladin] = engine.content.tables.get('heroes');
  expect(warrior).toMatchObject({
    name: 'Warlord',
    nameKo: '전사',
    maxHp: 187,
    attack: 39,
    defense: 15,
    critChance: 25,
  });
  expect([warrior.luck, paladin.name, engine.rules.positionBonus]).toEqual([undefined, '=1+1', true]);
  expect(engine.content.tables.get('drops')[1].chance).toBe(12.5);
  expect(engine.content.warnings.map(({ place }) => place)).toEqual([
    'libreoffice.xlsx, sheet My workings',
    'libreoffice.xlsx, sheet heroes, cell M1 (HP x attack)',
  ]);
});

test('error values and dates are refused by sheet and cell, once each', async () => {
  const sheet = (await readTables(SAVED))['libreoffice.xlsx, sheet mistakes'];
  const problems = problemsOf({ 'b.xlsx, sheet heroes': sheet });
  expect(problems[0].place).toBe('b.xlsx, sheet heroes, cell B2 (name)');
  expect(problems.map(({ cell, cause }) => [cell, cause]).sort()).toEqual([
    ['B2', 'its formula gives the error #NAME?'],
    ['B3', expect.stringMatching(/made it the date "\d{4}-01-05"/)],
    ['C2', 'its formula gives the error #DIV/0!'],
    ['D2', expect.stringContaining('got 2.5; if a formula gives it, round')],
    ['D3', expect.stringContaining('made it the date')],
    ['E3', expect.stringContaining('got "ten"')],
    ['F2', 'its formula gives the error #N/A'],
  ]);
});

test.each([
  ['a percent', '<c r="C5" s="1"><v>0.57</v></c>', 57],
  ['a number that only shows the sign', '<c r="C5" s="2"><v>57</v></c>', 57],
  ['a formula that gives 0', '<c r="C5"><f>1-1</f><v>0</v></c>', 0],
  ['a far row that is only formatted', '<c r="C5"><v>5</v></c></row><row r="1048576"><c r="XFD1048576" s="1"/>', 5],
])('%s is read', async (_, cell, value) => {
  expect(createEngine({ content: await read({ Rules: rulesWith(cell) }), lanes: 1 }).rules.critCap).toBe(value);
});

test.each([
  ['<c r="C5"><f>1+1</f></c>', ''],
  ['<c r="C5"><f>1+1</f><v/></c>', ''],
  ['<c r="C5"><f>1+1</f><v>0</v></c>', '<calcPr fullCalcOnLoad="1"/>'],
])('the uncalculated formula %s is refused', async (cell, settings) => {
  const problems = problemsOf(await read({ rules: rulesWith(cell) }, { settings }));
  expect(problems).toMatchObject([{ cell: 'C5', cause: expect.stringContaining('no stored value') }]);
});

test('a sheet is an error only where it seems meant for a table that has none', () => {
  const { 'monsters.csv': monsters, 'medal-shop.csv': shop } = readContentFolder('data');
  const causesOf = (sheets) =>
    problemsOf(Object.fromEntries(Object.entries(sheets).map(([name, text]) => [`b.xlsx, sheet ${name}`, text]))).map(
      ({ cause }) => cause,
    );
  expect(causesOf({ Enemies: monsters })).toEqual([
    expect.stringContaining('resemble those of "monsters", which has no'),
  ]);
  expect(causesOf({ monstres: 'x' })).toEqual(['unknown table "monstres" (nearest known: "monsters")']);
  expect(causesOf({ monsters, 'monsters (2)': monsters, 'Medal Shop': shop, todo: 'x' })).toEqual([]);
});

test('a workbook past a limit is refused, whatever sizes it states', async () => {
  const bomb = workbookOf({ rules: ' '.repeat(33 * 2 ** 20) });
  const sizes = Buffer.from(bomb.buffer);
  for (let at = 0; at < sizes.length - 4; at++)
    if (sizes.readUInt32LE(at) >> 10 === 33 * 1024) sizes.writeUInt32LE(9, at);
  await expect(readWorkbook('b.xlsx', bomb)).rejects.toThrow('may inflate to at most 32 MiB');

  const repeats = Array.from(
    { length: 40 },
    (_, at) => `<row r="${at + 1}"><c r="A${at + 1}" t="s"><v>0</v></c></row>`,
  );
  const parts = { 'xl/sharedStrings.xml': `<sst><si><t>${'a'.repeat(2 ** 20)}</t></si></sst>` };
  await expect(read({ rules: repeats.join('') }, { parts })).rejects.toThrow('may inflate to at most 32 MiB');
  const far = `<row r="1048576">${textCell('XFD1048576', 'x')}</row>`;
  await expect(read({ notes: far })).rejects.toThrow(/^sheet notes: too large: .* 2000000 cells/);
  await expect(read({ notes: '<row r="999999999999"/>' })).rejects.toThrow('rows in all');
  const many = Object.fromEntries(Array.from({ length: 257 }, (_, at) => [`s${at}`, '']));
  await expect(read(many)).rejects.toThrow('at most 256 sheets');
  await expect(readWorkbook('b.xlsx', new Uint8Array(2 ** 24 + 1))).rejects.toThrow('at most 16 MiB');
});

test.each([
  ['cut off', readFileSync(SAVED).subarray(0, 5000), 'it is damaged'],
  ['CSV text', strToU8('id,name\n'), 'is no .xlsx workbook'],
  ['empty', new Uint8Array(), 'is no .xlsx workbook'],
  ['another zip', zipSync({ 'content.xml': strToU8('<a/>') }), 'is no .xlsx workbook'],
  ['locked', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), 'it has a password'],
  ['blank', workbookOf({ Sheet1: '' }), 'all its sheets are empty'],
])('a file that is %s is told so', async (_, bytes, message) => {
  await expect(readWorkbook('b.xlsx', bytes)).rejects.toThrow(message);
});
