import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, ninefold } from '../support/command.ts';

test('a shard with a value of the wrong kind is called damaged, at the place that the file has', () => {
  const shard = JSON.parse(readFileSync('tests/fixtures/0.1.0/shard-1.json', 'utf8'));
  shard.shard.count = 'n/a';
  const cwd = folderWith({ 'one.json': JSON.stringify(shard) });
  expect(ninefold(['merge', 'one.json'], '', { cwd })).toMatchObject({
    status: 2,
    stderr: 'one.json: shard.count: it was changed or damaged here; run this shard again\n',
  });
});
