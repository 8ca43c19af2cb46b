import fc from 'fast-check';
import { InputError } from 'ninefold';
import { expect, test } from 'vitest';
import { runPlan } from '../../src/lab/planned.ts';
import { createMerger, writeShard } from '../../src/lab/shards/shards.ts';
import { about, answer, coinToss, runner } from './support.js';

const provenance = { command: 'ninefold', seed: 0, contentHash: 'c', modsHash: 'm', version: '1' };
const sim = { kind: 'sim', ...about(coinToss(40)), runs: 100 };

async function shardOf(question, index, count, { origin, controls = {} } = {}) {
  const done = await runPlan(runner, question, controls, { index, count });
  return JSON.parse(JSON.stringify(writeShard(done, { index, count }, { ...provenance, ...origin })));
}

function merge(...shards) {
  const merger = createMerger();
  for (const [index, shard] of shards.entries()) merger.add(`file${index + 1}`, shard);
  return merger.finish().answer;
}

test.each([
  { kind: 'sim', stage: '1-4,1-5', runs: 101 },
  { ...sim, runs: 3 },
  { kind: 'sweep', ...about(coinToss(40)), vary: [{ key: 'aria.critChance', values: '0,50' }], worth: true, runs: 99 },
  { kind: 'matrix', runs: 50 },
  { kind: 'matrix', stage: '1-5', runs: 20 },
])('shards of $kind merge to the whole, in any number and order', async (question) => {
  const whole = JSON.stringify(await answer(question));
  for (const count of [1, 2, 7]) {
    const shards = [];
    for (let index = count; index >= 1; index--) shards.push(await shardOf(question, index, count));
    expect(JSON.stringify(merge(...shards))).toBe(whole);
  }
});

test('a missing, repeated, mismatched or unfinished shard is refused by name', async () => {
  const first = await shardOf(sim, 1, 3);
  const withSecond = (second) => () => merge(first, second);
  expect(withSecond(await shardOf(sim, 3, 3))).toThrow('missing: shard 2/3');
  expect(withSecond(first)).toThrow('file2: repeated: shard 1/3 is also in file1');
  expect(withSecond(await shardOf(sim, 2, 4))).toThrow('file2: mismatched: its number of shards is 4');
  expect(withSecond(await shardOf({ ...sim, seed: 1 }, 2, 3))).toThrow('file2: mismatched: its seed is 1');
  expect(withSecond(await shardOf({ ...sim, ...about(coinToss(41)) }, 2, 3))).toThrow('its battle, party or settings');
  expect(withSecond(await shardOf(sim, 2, 3, { origin: { contentHash: 'd' } }))).toThrow('its content hash is d');
  expect(withSecond(await shardOf(sim, 2, 3, { controls: { signal: AbortSignal.abort() } }))).toThrow('interrupted');
  expect(withSecond(await answer(sim))).toThrow('file2: this is not a shard');
});

test('any change to a shard is refused', async () => {
  const shard = await shardOf(sim, 1, 1);
  const pathsIn = (value) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
      : [];
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(shard)), fc.jsonValue(), (path, value) => {
      const copy = structuredClone(shard);
      path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
      fc.pre(JSON.stringify(copy) !== JSON.stringify(shard));
      expect(() => merge(copy)).toThrow(InputError);
    }),
    { numRuns: 500, seed: 1 },
  );
});
