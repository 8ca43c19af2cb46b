import { expect, test } from 'vitest';
import { about, answer } from './support.js';

test('compare seldom finds a change between equal rates, even when the runs are each other’s opposites', async () => {
  const hero = { id: 'h', cell: 1, maxHp: 1, attack: 10, defense: 0, critChance: 50, critDamage: 200 };
  const battle = { heroes: [hero], enemies: [{ id: 'e', cell: 1, maxHp: 20, attack: 100, defense: 0 }] };
  const newSet = { 'h.critChance': '0', 'h.maxHp': '150', 'e.critChance': '50', 'e.critDamage': '200' };
  const results = [];
  for (let seed = 0; seed < 300; seed++) {
    results.push(...(await answer({ kind: 'compare', ...about(battle), newSet, seed, runs: 400 })).results);
  }
  expect(results.filter(({ verdict }) => verdict === 'real').length).toBeLessThanOrEqual(18);
  expect(results.filter(({ low, high }) => low > 0 || high < 0).length).toBeLessThanOrEqual(24);
});

test('solve puts the least bad first where every placement loses', async () => {
  const [{ best, median }] = (await answer({ kind: 'solve', stage: '3-10', party: 'warrior,mage', runs: 50 })).results;
  const margins = best.map(({ margin }) => margin);
  expect(best.map(({ winRate }) => winRate)).toEqual(Array(10).fill(0));
  expect(margins).toEqual(margins.toSorted((a, b) => b - a));
  expect(margins[0]).toBeGreaterThan(median.margin);
});

test('a hero’s level in a stage is the level that its stats come from', async () => {
  const question = { kind: 'sim', stage: '1-3', party: 'warrior', runs: 50 };
  const marginsOf = async (more) => (await answer({ ...question, ...more })).results[0].margins;
  expect(await marginsOf({ set: { 'warrior.level': '9' } })).toEqual(await marginsOf({ levels: [9] }));
  expect(await marginsOf({ levels: [9] })).not.toEqual(await marginsOf({}));
});

test.each([
  ['warrior.level', '11', 'the cap of grade 1'],
  ['slime.level', '9', 'set stages.ID.level'],
  ['heroes.warrior.element', 'earth', 'takes its element from its colour'],
])('%s=%s cannot take effect in a stage, and says why', async (key, value, cause) => {
  await expect(answer({ kind: 'sim', stage: '1-1', set: { [key]: value }, runs: 1 })).rejects.toThrow(cause);
});
