import { expect, test } from 'vitest';
import { ask, performTask, tablesOf } from '../../src/lab/index.ts';
import { about, answer, coinToss, engine, lab, sureThing } from './support.js';

test('95% intervals hold the true odds about 95 times in 100', async () => {
  for (const percent of [5, 30, 50]) {
    let held = 0;
    for (let seed = 0; seed < 600; seed++) {
      const { results } = await answer({ kind: 'sim', ...about(coinToss(percent)), seed, runs: 400 });
      const { low, high } = results[0].rates.victory;
      held += Number(low <= percent / 100 && percent / 100 <= high);
    }
    expect(held / 600).toBeGreaterThan(0.92);
    expect(held / 600).toBeLessThan(0.98);
  }
});

test('each example run of a stage can be fought again', async () => {
  const { results, seed, set } = await answer({ kind: 'sim', stage: '1-5', runs: 300 });
  for (const example of Object.values(results[0].examples)) {
    const { battles } = lab.battlesOf({ subject: results[0].subject, set, seed, run: example.run });
    expect(battles[0].seed).toBe(example.seed);
    expect(engine.run(battles.at(-1)).outcome).toBe(example.outcome);
  }
});

test('a battle with no roll is certain, and is still fought as often as asked', async () => {
  const [result] = (await answer({ kind: 'sim', ...about(sureThing), runs: 70 })).results;
  expect(result).toMatchObject({ runs: 70, certain: true, counts: { victory: 70, draw: 0, defeat: 0 } });
  expect(result.rates.victory).toMatchObject({ low: 1, high: 1 });
});

test('the answer is the same however the runner cuts and orders the work', async () => {
  let ticks = 0;
  const shuffling = {
    lab,
    slots: 5,
    clock: () => ticks++ * 7,
    run: (task) =>
      new Promise((resolve) => setTimeout(resolve, task.from % 5)).then(() => performTask(lab, structuredClone(task))),
  };
  for (const question of [
    { kind: 'sim', ...about(coinToss(30)), margin: 0.8 },
    { kind: 'sim', stage: '1-5', runs: 700 },
    { kind: 'solve', stage: '1-5', party: 'warrior,mage', levels: [10], runs: 100 },
    { kind: 'matrix', runs: 300, parties: ['warrior', 'mage'] },
  ]) {
    expect(await ask(shuffling, question)).toEqual(await answer(question));
  }
});

test('a margin is met, and not long before the end', async () => {
  const [{ rates, runs }] = (await answer({ kind: 'sim', ...about(coinToss(50)), margin: 1 })).results;
  expect(rates.victory.high - rates.victory.low).toBeLessThanOrEqual(0.02);
  expect(runs).toBeLessThan(9604 * 1.4);
});

test('cancelling gives what is known, marked as partial', async () => {
  const stop = new AbortController();
  const question = { kind: 'sim', ...about(coinToss(50)), runs: 4e9 };
  const { partial, results } = await answer(question, { signal: stop.signal, onProgress: () => stop.abort() });
  expect(partial).toBe(true);
  expect(results).toEqual((await answer({ ...question, runs: results[0].runs })).results);
});

test.each([
  { kind: 'sim', stage: 'all' },
  { kind: 'solve', stage: '1-1' },
  { kind: 'sweep', stage: '1-1', vary: [] },
  { kind: 'tune', stage: '1-1', vary: { key: 'minDamage', values: '0..99' }, target: 50 },
  { kind: 'matrix' },
  { kind: 'compare', stage: '1-1' },
  { kind: 'verify' },
])('$kind cancelled before it starts still makes a table', async (question) => {
  const empty = await answer(question, { signal: AbortSignal.abort() });
  expect(tablesOf(empty)[0].rows).toEqual([]);
  expect(tablesOf(empty)[0].notes.at(-1).en).toMatch(/Not finished/);
});
