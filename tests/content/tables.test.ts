import iconv from 'iconv-lite';
import { createEngine, readContentFolder } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { refusal } from '../support/battles.ts';
import { folderWith } from '../support/command.ts';

const table = (name) => readContentFolder('data')[name];

const ITEMS = `${table('items.csv')}charm,"Charm, ""lucky""",똠방각하,\n`;
const DROPS = `${table('drops.csv')}odd,charm,0.125\n`;
const MONSTERS = `${table('monsters.csv').trimEnd()}\n`;
const CLEAN = { 'items.csv': ITEMS, 'drops.csv': DROPS, 'monsters.csv': MONSTERS, 'rules.csv': table('rules.csv') };

const read = (files) => createEngine({ content: readContentFolder(folderWith(files)) }).content;
const cleanHash = createEngine({ content: CLEAN }).content.hash;

const cellsOf = (line) => [...line.matchAll(/(?:^|,)("(?:[^"]|"")*"|[^,]*)/g)].map((match) => match[1]);

function rewrite(text, changeRow, delimiter = ',') {
  const rows = text.trimEnd().split('\n').map(cellsOf);
  return `${rows.map((cells, index) => changeRow(cells, index).join(delimiter)).join('\n')}\n`;
}

const same = (cells) => cells;
const decimalCommas = (cells) => cells.map((cell) => cell.replace(/^(\d+)\.(\d+)$/, '$1,$2'));
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

const FORMS = {
  'a byte-order mark': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'no last line end': (text) => text.trimEnd(),
  'semicolons and decimal points': (text) => rewrite(text, same, ';'),
  'semicolons and decimal commas': (text) => rewrite(text, decimalCommas, ';'),
  'a sep= line': (text) => `sep=;\n${rewrite(text, same, ';')}`,
  tabs: (text) => rewrite(text, same, '\t'),
  CP949: (text) => iconv.encode(text, 'cp949'),
  'UTF-16 and tabs': (text) => utf16(rewrite(text, same, '\t')),
  'UTF-16, big-endian': (text) => utf16(text).swap16(),
  'UTF-16 without a mark': (text) => Buffer.from(text, 'utf16le'),
  'decomposed Hangul': (text) => text.normalize('NFD'),
  'upper-case, padded headers': (text) =>
    rewrite(text, (cells, row) => (row ? cells : cells.map((cell) => ` ${cell.toUpperCase()} `))),
  'columns in reverse': (text) => rewrite(text, (cells) => cells.toReversed()),
  'blank rows': (text) => `\n${text.replaceAll('\n', '\n\n,,\n')}`,
  'trailing empty columns': (text) => rewrite(text, (cells) => [...cells, '', '']),
  'an empty first column': (text) => rewrite(text, (cells) => ['', ...cells]),
  'a title row': (text) => `Balance; draft 3, by id,,\n\n${text}`,
  'every cell quoted': (text) =>
    rewrite(text, (cells) => cells.map((cell) => (cell.startsWith('"') ? cell : `"${cell}"`))),
  'scientific notation': (text) => text.replace(',1200,', ',1.200E+03,'),
  'a quoted 1,200': (text) => text.replace(',1200,', ',"1,200",'),
  'a 1,200 among semicolons': (text) => rewrite(text, same, ';').replace(';1200;', ';"1,200";'),
  'a note column': (text) => rewrite(text, (cells, row) => [row ? '"why,\nnot"' : 'Note', ...cells]),
};

describe('tables read the same with', () => {
  test.each(Object.entries(FORMS))('%s', (_, save) => {
    const content = read(Object.fromEntries(Object.entries(CLEAN).map(([name, text]) => [name, save(text)])));
    expect(content.hash).toBe(cleanHash);
    expect(content.tables.get('items').at(-1)).toEqual({ id: 'charm', name: 'Charm, "lucky"', nameKo: '똠방각하' });
    expect(content.tables.get('drops').at(-1).chance).toBe(0.125);
  });

  test('rows sorted another way, and lock files beside them', () => {
    const [header, ...rows] = MONSTERS.trimEnd().split('\n');
    const files = {
      ...CLEAN,
      'monsters.csv': [header, ...rows.sort()].join('\n'),
      '~$monsters.csv': '\0',
      'README.txt': 'x',
    };
    expect(read(files).hash).toBe(cleanHash);
  });
});

test('a changed number changes the hash', () => {
  expect(read({ ...CLEAN, 'drops.csv': DROPS.replace('0.125', '0.126') }).hash).not.toBe(cleanHash);
});

test('a rule that a folder leaves out is the bundled one', () => {
  const { rules } = createEngine({ content: { 'rules.csv': 'rule,value\nROUNDLIMIT,5' } });
  expect(rules).toMatchObject({ roundLimit: 5, maxRounds: 30 });
});

describe('a bad table is refused with file, row, column and cause', () => {
  const heroes = (...rows) => ({ 'heroes.csv': ['id,maxHp,attack,defense,element', ...rows].join('\n') });
  test.each([
    [heroes('a,ten,1,1,'), 'heroes.csv, row 2, column maxHp: expected a whole number from 1 to 1000000000, got "ten"'],
    [heroes('', 'a,0,1,1,'), 'heroes.csv, row 3, column maxHp: expected a whole number from 1 to 1000000000, got 0'],
    [heroes('a,1,2.5,1,'), 'row 2, column attack: expected a whole number from 0 to 1000000, got 2.5'],
    [heroes('a,1,1,1,', 'Total,1,1,1,'), 'row 3: this looks like a row of totals'],
    [heroes('a,1,,1,'), 'row 2, column attack: is missing'],
    [heroes('a,1,1,1,watr'), 'row 2, column element: unknown element "watr" (nearest known: "water")'],
    [heroes('a,1,1,1,', 'A,1,1,1,'), 'row 3, column id: duplicate: "A" is already defined in row 2'],
    [heroes('slime,1,1,1,'), 'column id: duplicate: "slime" is also in the heroes table'],
    [heroes('a,1.200,1,1,'), 'row 2, column maxHp: "1.200" is ambiguous: it could be 1200 or 1.2'],
    [heroes('a,1,200,1,1,'), 'row 2, column element: unknown element "1"'],
    [
      heroes('b,1,1,1,', 'a,1,200,1,1,'),
      'row 3: the row has more cells than the header; write a number such as 1,200 as 1200',
    ],
    [heroes('a,1,1,1,,stray'), 'row 2, column 6: "stray" is under no header'],
    [heroes('"a,1,1,1,'), 'row 2: a quotation mark is not closed'],
    [{ 'heroes.csv': 'id;maxHp;attack;defense\na;1,000;1;1' }, '"1,000" is ambiguous: it could be 1000 or 1'],
    [{ 'drops.csv': 'id;item;chance\nslime;herb;1,250' }, '"1,250" is ambiguous: it could be 1250 or 1.25'],
    [
      { 'heroes.csv': 'id,maxHp,atack,defense\na,1,1,1' },
      'row 1, column atack: unknown column "atack" (nearest known: "attack")',
    ],
    [{ 'heroes.csv': 'id,maxHp,defense\na,1,1\nb,1,1' }, 'heroes.csv, row 1, column attack: this column is missing'],
    [{ 'heroes.csv': 'id,maxHp,attack,defense,ID\n' }, 'row 1, column id: this column appears twice'],
    [{ 'heroes.csv': 'id,hp,attack,defense' }, 'unknown column "hp" (nearest known: "maxHp")'],
    [{ 'heroes.csv': 'id,maxHp,atk,defense' }, 'unknown column "atk" (nearest known: "attack")'],
    [{ 'monsters.csv': 'id,maxHp,attack,defense' }, 'replaces the whole bundled table'],
    [{ 'heroes.csv': '' }, 'heroes.csv, row 1: the file is empty'],
    [{ 'heroes.csv': 'PK\u0003\u0004' }, 'heroes.csv: this is a workbook'],
    [
      { 'heroes.csv': Buffer.from('id,name\na,caf\xe9,', 'latin1') },
      'heroes.csv: line 2: the text is not UTF-8, UTF-16 or CP949',
    ],
    [{ 'monster.csv': 'id' }, 'unknown table "monster.csv" (nearest known: "monsters.csv")'],
    [{ 'rules.csv': 'rule,value\nmaxRounds,5' }, 'rules.csv, row 2, column value: 5 is below roundLimit, 10'],
    [
      { 'rules.csv': 'rule,value\nroundLimt,5' },
      'row 2, column rule: unknown rule "roundLimt" (nearest known: "roundLimit")',
    ],
    [
      { 'elements.csv': table('elements.csv').replace('불,earth', '불,water') },
      '"fire" and "water" cannot beat each other',
    ],
    [
      { 'elements.csv': table('elements.csv').replace(/none.*\n/, '') },
      'elements.csv: it needs a row with the id "none"',
    ],
    [{}, 'there are no .csv or .tsv tables in this folder'],
  ])('%#: %j', (files, message) => {
    expect(refusal(() => read(files))).toContain(message);
  });

  test('all errors come at once, and a bad row does not break references to it', () => {
    const files = {
      'heroes.csv': table('heroes.csv').replace('fire,170,32', 'fire,0,x'),
      'drops.csv': table('drops.csv').replace('treant,herb,100', 'treant,herb,101').replace('oak-staff', 'oak'),
    };
    const places = refusal(() => read(files))
      .split('\n')
      .map((line) => line.split(':')[0]);
    expect(places).toEqual([
      'drops.csv, row 14, column item',
      'drops.csv, row 15, column chance',
      'heroes.csv, row 2, column attack',
      'heroes.csv, row 2, column maxHp',
    ]);
  });
});
