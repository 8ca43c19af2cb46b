import { expect, test } from 'vitest';
import { tablesOf } from '../../src/lab/index.ts';
import { about, answer } from './support.js';

/** Aria gets in two attacks, and so leaves 80% of the ogre. */
const lost = about({
  heroes: [{ id: 'aria', cell: 1, maxHp: 15, attack: 100, defense: 0 }],
  enemies: [{ id: 'ogre', cell: 1, maxHp: 1000, attack: 10, defense: 0 }],
});
const attack = (values) => ({ key: 'aria.attack', values });
const isFalling = (values) => values.every((value, index) => index === 0 || value <= values[index - 1]);

test('a sweep that always loses has the margin of each value, and names the best', async () => {
  const swept = await answer({ kind: 'sweep', ...lost, vary: [attack('100,200,50')], runs: 5 });
  expect(swept.results[0].points.map(({ margin }) => margin)).toEqual([-80, -60, -90]);
  expect(tablesOf(swept)[0].notes[0].en).toContain('the best is aria.attack=200, and the worst aria.attack=50');
});

test('the worth of a point is ranked by margin where no stat moves the win rate', async () => {
  const [{ worth, isByMargin }] = (await answer({ kind: 'sweep', ...lost, vary: [], runs: 5 })).results;
  expect([isByMargin, worth[0].stat, worth[0].margin]).toEqual([true, 'attack', 0.2]);
});

test('tune’s nearest is the value that loses, or wins, by the least', async () => {
  const nearest = async (values) =>
    (await answer({ kind: 'tune', ...lost, vary: attack(values), target: 50, runs: 5 })).results[0].nearest.value;
  expect(await nearest('10..300')).toBe(300);
  expect(await nearest('500..2000')).toBe(500);
});

test('compare judges the margin where both sides always lose', async () => {
  const [certain] = (await answer({ kind: 'compare', ...lost, newSet: { 'aria.attack': '150' }, runs: 5 })).results;
  expect(certain).toMatchObject({
    verdict: 'same',
    margin: { before: -80, after: -70, low: 10, high: 10, verdict: 'real' },
  });
  const swapped = {
    set: { 'aria.critChance': '50', 'aria.critDamage': '200' },
    newSet: { 'aria.critChance': '25', 'aria.critDamage': '300' },
  };
  const [{ margin }] = (await answer({ kind: 'compare', ...lost, ...swapped, runs: 400 })).results;
  expect([margin.verdict, margin.low < 0, margin.high > 0]).toEqual(['noise', true, true]);
});

test('a matrix that is always lost is ranked by margin', async () => {
  const { results, matchUps } = await answer({ kind: 'matrix', stage: '3-1/1', runs: 40 });
  const margins = results.filter(({ group }) => group === 'class').map(({ margin }) => margin);
  expect([isFalling(margins), margins[0] > margins.at(-1)]).toEqual([true, true]);
  expect(matchUps.every(({ margin }) => margin < 0)).toBe(true);
});

test.each(['raid:dragon', '1-1'])('solve ranks by margin in %s, where every run ends alike', async (stage) => {
  const [{ best, median }] = (await answer({ kind: 'solve', stage, party: 'warrior,archer', levels: [9], runs: 20 }))
    .results;
  expect(isFalling(best.map(({ margin }) => margin))).toBe(true);
  expect(best[0].margin).toBeGreaterThan(median.margin);
});
