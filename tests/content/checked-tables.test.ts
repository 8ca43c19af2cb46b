import { readdirSync } from 'node:fs';
import { createEngine, readContentFolder } from 'ninefold';
import { expect, test } from 'vitest';
import { createEngine as createBuiltEngine } from '../../dist/lib/node.js';
import { checkedTablesIn } from '../../src/node/checked-tables.ts';
import { refusal } from '../support/battles.ts';

test('the tables that the build has checked are those that the source reads', () => {
  const [built, source] = [createBuiltEngine({ lanes: 1 }).content, createEngine().content];
  expect(readdirSync('dist/lib/checked-tables').length).toBeGreaterThan(source.tables.size * 0.9);
  expect([...built.tables]).toStrictEqual([...source.tables]);
  expect(built.hash).toBe(source.hash);
});

test('a checked table is checked again when a row that it names has gone', () => {
  const content = { 'statuses.csv': 'id,name,nameKo,turns\nburn,Burn,화상,2' };
  const expected = refusal(() => createEngine({ content }));
  expect(expected).toContain('bundled chain-skills.csv');
  expect(() => createBuiltEngine({ content, lanes: 1 })).toThrow(expected);
});

test('a bundled file that has been edited since the build is not taken from it', () => {
  const table = createEngine().content.definitions.find(({ name }) => name === 'elements');
  const text = readContentFolder('data')['elements.csv'];
  const rowsOf = (given) => checkedTablesIn('dist/lib/checked-tables')(table, 'elements.csv', given);
  expect(rowsOf(text).map(({ cells }) => cells.id)).toContain('water');
  expect(rowsOf(text.replace('water', 'ice'))).toBeUndefined();
});
