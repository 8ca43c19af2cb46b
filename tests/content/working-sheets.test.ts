import { createEngine, readContentFolder } from 'ninefold';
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
