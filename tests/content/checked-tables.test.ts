import { readdirSync } from 'node:fs';
import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import { createEngine as createBuiltEngine } from '../../dist/lib/node.js';
import { bundledDraftsOf } from '../../src/content/bundled-drafts.ts';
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

test('a bundled file that has been edited since the build is read afresh', () => {
  const table = { name: 'edited', columns: { id: {} } };
  const sheet = { rows: [{ row: 2, cells: { id: 'built' } }] };
  const checked = () => ({ text: 'id\nbuilt', columns: 'id,since', sheet, values: [{ id: 'built' }], lookUps: [] });
  const [unchanged] = bundledDraftsOf(table, 'edited.csv', 'id\nbuilt', checked, []);
  const [changed] = bundledDraftsOf(table, 'edited.csv', 'id\nchanged', checked, []);
  expect(unchanged.sheet).toBe(sheet);
  expect(changed.cells).toEqual({ id: 'changed' });
});
