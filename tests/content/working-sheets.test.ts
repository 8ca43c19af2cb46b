import { createEngine, defineComponent, defineMod, field, readContentFolder, unknownName, whole } from 'ninefold';
import { expect, test } from 'vitest';
import { folderWith } from '../support/command.ts';

const heroes = readContentFolder('data')['heroes.csv'];
const contentOf = (content) => createEngine({ content, lanes: 1 }).content;
const withColumn = (name) => ({ 'heroes.csv': heroes.replace('\n', `,${name}\n`).replace('cleave', 'cleave,7') });
const { hash } = contentOf({});

test('a .tsv is read, unless the .csv is there too', () => {
  const files = readContentFolder(folderWith({ 'Rules.TSV': 'rule\tvalue\nelementPercent\t90\n' }));
  expect(createEngine({ content: files }).rules.elementPercent).toBe(90);
  const both = contentOf({ ...files, 'rules.csv': 'rule,value\n', 'notes.tsv': '' });
  expect([both.hash, both.warnings.map(({ file }) => file)]).toEqual([hash, ['notes.tsv', 'rules.tsv']]);
});

test.each(['HP x attack', 'DPS', 'Power', 'EHP', '전투력'])(
  'the helper column %s is ignored, with a warning',
  (name) => {
    expect(contentOf(withColumn(name))).toMatchObject({
      hash,
      warnings: [{ file: 'heroes.csv', row: 1, column: name }],
    });
  },
);

test.each([
  ['atack', 'attack'],
  ['Crit Damge', 'critDamage'],
  ['dodgeMel', 'dodgeMelee'],
])('%s is a near miss of %s', (name, meant) => {
  expect(() => contentOf(withColumn(name))).toThrow(`unknown column "${name}" (nearest known: "${meant}")`);
});

test('what a formula leaves past 15 digits is dropped, and a true fraction is refused', () => {
  const withHp = (hp) => ({ 'heroes.csv': heroes.replace(',170,', `,${hp},`) });
  expect(['170.00000000000003', '169.99999999999997'].map((hp) => contentOf(withHp(hp)).hash)).toEqual([hash, hash]);
  expect(() => contentOf(withHp('192.50000000000003'))).toThrow(/got 192\.5; if a formula gives it, round/);
});

test('Google Sheets’ names are read, but not beside another file of that table', () => {
  const files = readContentFolder(folderWith({ 'My Book - v2 - Heroes.csv': heroes, 'My Book - guide.csv': 'x' }));
  expect(contentOf(files)).toMatchObject({ hash, warnings: [] });
  expect(() => contentOf({ 'Book - heroes.csv': heroes.replace(',170,', ',x,') })).toThrow(/^Book - heroes.csv, row 2/);
  expect(() => contentOf({ ...files, 'heroes.csv': heroes })).toThrow(
    'it is the same table as My Book - v2 - Heroes.csv',
  );
});

test.each([
  ['party.csv', 'heroes.csv', 'unknown table "party.csv": its columns resemble those of "heroes.csv"; rename it'],
  ['Book - monsters (1).csv', 'monsters.csv', 'its columns resemble those of "monsters.csv"; rename it'],
  [
    'rules.csv',
    'drops.csv',
    'rules.csv: it is named for the table rules, but its columns resemble those of "drops.csv"',
  ],
  ['grades.csv', 'waves.csv', 'it is named for the table grades, but its columns resemble those of "waves.csv"'],
])('%s with the rows of %s is told so, and nothing else', (file, source, message) => {
  const read = () => contentOf({ [file]: readContentFolder('data')[source] });
  expect(read).toThrow(message);
  expect(read).not.toThrow(/no header|is missing/);
});

test('a name is suggested only when it is near', () => {
  const known = ['attack', 'defense', 'maxHp', 'mage.attack', 'role', 'luck', 'gold', 'drops', 'skills'];
  const hintFor = (word) => unknownName('key', word, known).match(/nearest known: "(.*)"/)?.[1];
  const near = ['atack', 'ATK', 'rloe', 'attackPower', 'mag.atack'];
  expect(near.map(hintFor)).toEqual(['attack', 'attack', 'role', 'attack', 'mage.attack']);
  expect(['banana', 'speed', 'x', '공격', 'zzz.attack'].filter(hintFor)).toEqual([]);
  expect(unknownName('side', 'banana', ['heroes', 'enemies'])).toBe(
    'unknown side "banana" (known: "heroes", "enemies")',
  );
});

test('a misspelt option of a mod’s field is refused', () => {
  const modWith = (options) =>
    defineMod({ name: 'a', components: [defineComponent('A', { rage: field(whole(0, 9), options) })] });
  expect(() => createEngine({ mods: [modWith({ defualt: 1 })] })).toThrow(
    'mod a: component "A", column "rage": unknown option "defualt" (nearest known: "default")',
  );
  expect(() => createEngine({ mods: [modWith({ default: 1, author: 'me' })], lanes: 1 })).not.toThrow();
});

test('the fence of a pasted table is no row', () => {
  const elements = readContentFolder('data')['elements.csv'];
  expect(contentOf({ 'elements.csv': `\`\`\`csv\n${elements}\`\`\`\n` }).hash).toBe(hash);
});
