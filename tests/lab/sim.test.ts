import { expect, test } from 'vitest';
import { about, answer, coinToss, engine, lab } from './support.js';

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
