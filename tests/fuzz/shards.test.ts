import { InputError } from 'ninefold';
import { test } from 'vitest';
import { runPlan } from '../../src/lab/planned.ts';
import { checksumOf, createMerger, writeShard } from '../../src/lab/shards/shards.ts';
import { tablesOf } from '../../src/lab/tables/index.ts';
import { csvOf } from '../../src/lab/tables/table.ts';
import { about, coinToss, runner } from '../lab/support.js';
import { fuzz, mutateJson } from './mutate.js';

const provenance = { command: 'ninefold', seed: 0, contentHash: 'c', modsHash: 'm', version: '1' };
const whole = { index: 1, count: 1 };

test.each([
  { kind: 'sim', stage: '1-4', runs: 20 },
  { kind: 'sweep', ...about(coinToss(40)), vary: [{ key: 'aria.critChance', values: '0,50' }], worth: true, runs: 20 },
  { kind: 'matrix', stage: '1-2', runs: 5 },
])('a shard of $kind with a fresh checksum is refused, or merges and prints', async (question) => {
  const shard = writeShard(await runPlan(runner, question, {}, whole), whole, provenance);
  fuzz({
    cases: 150,
    make(dice) {
      const changed = JSON.parse(JSON.stringify(mutateJson(dice, shard)));
      return dice.below(10) === 0 ? changed : { ...changed, checksum: checksumOf(changed) };
    },
    read(json) {
      const merger = createMerger();
      merger.add('shard.json', json);
      return merger.finish().answer;
    },
    use: (answer) => tablesOf(answer).map((table) => csvOf(table)),
    refusals: [InputError],
  });
});
