import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LARGEST_REPLAY_BYTES } from '../../src/sim/replay/replay-format.ts';
import { duel } from '../support/battles.ts';
import { folderWith, ninefold } from '../support/command.ts';

function recordReplay(args, input = '') {
  const file = join(folderWith(), 'replay.json');
  expect(ninefold(['battle', ...args, '--replay', file], input)).toMatchObject({ status: 0, stderr: '' });
  return file;
}

test('a fresh replay gives the same result', () => {
  expect(ninefold(['replay', recordReplay(['examples/duel.json'])])).toMatchObject({
    status: 0,
    stdout: "Same: today's rules still give this victory in round 3.\n",
  });
});

test('a balance change exits with 1, and names the first event that differs', () => {
  const data = folderWith({ 'rules.csv': 'rule,value\nelementPercent,50' });
  const { status, stdout } = ninefold(['replay', recordReplay(['examples/duel.json']), '--json', '--data', data]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ same: false, contentChanged: true, difference: { index: 2 } });
});

test('a modded replay needs its mod', () => {
  const mod = ['--mod', 'examples/mods/thorns.ts'];
  const file = recordReplay(['examples/mods/thorns.json', ...mod]);
  expect(ninefold(['replay', file, ...mod]).status).toBe(0);
  const { status, stdout } = ninefold(['replay', file]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/can no longer be fought.*see --mod.*unknown key "thorns"/s);
});

test('control characters are escaped', () => {
  const file = recordReplay(['-'], JSON.stringify(duel({ id: 'a\u009b\u202e' })));
  const replay = JSON.parse(readFileSync(file, 'utf8'));
  replay.events[2].damage++;
  const { status, stdout } = ninefold(['replay', '-'], JSON.stringify(replay));
  expect(status).toBe(1);
  expect(stdout).toContain('"source":"a\\u009b\\u202e"');
});

test.each([
  ['this is a battle file', JSON.stringify(duel())],
  ['not valid JSON', readFileSync('tests/fixtures/replay-v1.json', 'utf8').slice(0, 500)],
  ['too large', ' '.repeat(LARGEST_REPLAY_BYTES + 1)],
])('bad input exits with 2: %s', (message, text) => {
  const { status, stdout, stderr } = ninefold(['replay', join(folderWith({ 'bad.json': text }), 'bad.json')]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
});

test('a replay that cannot be written is bad usage', () => {
  const { status, stderr } = ninefold(['battle', 'examples/duel.json', '--replay', folderWith()]);
  expect(status).toBe(2);
  expect(stderr).toContain('this is a folder');
});
