import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { csvOf, formatPercent, tablesOf } from '../../src/lab/index.ts';
import { chanceOfNoise, rateOf, standingTests } from '../../src/lab/statistics.ts';
import { about, answer, coinToss, sureThing } from './support.js';

describe('sweep', () => {
  test('follows known odds over two values', async () => {
    const vary = [
      { key: 'aria.critChance', values: '20..80:30' },
      { key: 'imp.maxHp', values: '150,300' },
    ];
    const [{ points }] = (await answer({ kind: 'sweep', ...about(coinToss(1)), vary, runs: 5000 })).results;
    expect(points.map(({ values, win }) => [...values, Math.round(win.rate * 10)].join())).toEqual([
      ...['20,150,2', '20,300,0', '50,150,5', '50,300,0', '80,150,8', '80,300,0'],
    ]);
  });

  test('shares a change out among the points that made it', async () => {
    const [{ worth }] = (await answer({ kind: 'sweep', ...about(sureThing), vary: [] })).results;
    expect(worth.map(({ stat, change }) => [stat, change])).toEqual([
      ['maxHp', 0],
      ['attack', 1 / 20],
      ['defense', 0],
    ]);
  });

  test('that is too large is refused with its size', async () => {
    const vary = [{ key: 'aria.attack', values: '1..1000000' }];
    await expect(answer({ kind: 'sweep', ...about(coinToss(1)), vary })).rejects.toThrow('1,000,000 points');
  });
});

describe('tune', () => {
  const tune = async (key, values, percent) => {
    const question = { kind: 'tune', ...about(coinToss(percent)), vary: { key, values }, target: 60, runs: 20_000 };
    return (await answer(question)).results[0];
  };

  test('finds the value', async () => {
    const { status, nearest } = await tune('aria.critChance', '0..100', 1);
    expect(status).toBe('found');
    expect(Math.abs(nearest.value - 60)).toBeLessThanOrEqual(1);
  });

  test('says where a falling rate jumps over the target', async () => {
    const { status, between } = await tune('imp.maxHp', '1..1000', 100);
    expect([status, ...between.map(({ value }) => value)]).toEqual(['jumps', 200, 201]);
  });

  test('says when nothing in range will do', async () => {
    expect(await tune('aria.critChance', '0..40', 1)).toMatchObject({ status: 'none', nearest: { value: 40 } });
  });
});

describe('matrix', () => {
  test('flags a class made too strong, and gives equal parties even odds', async () => {
    const set = { 'heroes.mage.maxHp': '900' };
    const question = { kind: 'matrix', set, runs: 500, parties: ['archer,priest', 'archer,priest', 'mage,mage'] };
    const { results, mean, matchUps } = await answer(question);
    expect(mean).toBe(0.5);
    expect(results[0]).toMatchObject({ group: 'class', id: 'mage', outlier: 'strong' });
    const rateAt = (row, column) => matchUps.find((each) => each.row === row && each.column === column).win.rate;
    expect(rateAt(0, 1)).toBeCloseTo(0.5, 9);
    expect(rateAt(2, 0)).toBeGreaterThan(0.9);
    expect(rateAt(0, 2)).toBeCloseTo(1 - rateAt(2, 0), 9);
  });

  test('against a stage gives a party the rate that sim does', async () => {
    const scope = { stage: '1-5', runs: 200 };
    const { matchUps, results } = await answer({ kind: 'matrix', ...scope });
    expect(matchUps[0].win).toEqual((await answer({ kind: 'sim', ...scope })).results[0].rates.victory);
    expect(results.filter(({ group }) => group === 'class')).toHaveLength(6);
  });
});

describe('compare', () => {
  test.each([
    [{ 'aria.critChance': '60' }, 'real'],
    [{ 'aria.critChance': '50.1' }, 'noise'],
    [{ 'imp.defense': '1' }, 'same'],
  ])('calls %j %s', async (newSet, verdict) => {
    const { results } = await answer({ kind: 'compare', ...about(coinToss(50)), newSet, runs: 2000 });
    expect(results[0].verdict).toBe(verdict);
  });

  test('asks more of each test when there are many', () => {
    expect(standingTests([0.03])).toEqual([true]);
    expect(standingTests([0.03, 0.001, 0.04])).toEqual([false, true, false]);

    expect(chanceOfNoise(rateOf(500, 1000), rateOf(550, 1000), 275)).toBeCloseTo(0.028, 3);
    expect(chanceOfNoise(rateOf(500, 1000), rateOf(550, 1000), 0)).toBeCloseTo(0.13, 2);
    expect(chanceOfNoise(rateOf(500, 1000), rateOf(510, 1000), 500)).toBeCloseTo(0.0044, 4);
    expect(chanceOfNoise(rateOf(4, 500), rateOf(0, 500), 0)).toBeGreaterThan(0.05);
  });
});

describe('tables', () => {
  test('show 0% and 100% only for what is certain', () => {
    expect([0, 0.0004, 0.9996, 1].map((rate) => formatPercent(rate))).toEqual(['<0.1%', '<0.1%', '>99.9%', '>99.9%']);
    expect([0, 1].map((rate) => formatPercent(rate, true))).toEqual(['0%', '100%']);
  });

  test.each(['=1+1', '@SUM(A1)', ' -2', '+cmd|"a",\nb'])('keep the name %j as text in CSV', async (id) => {
    const battle = coinToss(50);
    battle.heroes[0].id = id;
    const [, units] = tablesOf(await answer({ kind: 'sim', ...about(battle), runs: 10 }));
    const { data } = Papa.parse(csvOf(units).trim(), { delimiter: ',' });
    expect(data).toHaveLength(3);
    expect(data[1][0]).toBe(`'${id.replace('\n', '\\u000a')}`);
  });
});
