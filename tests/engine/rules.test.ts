import { readFileSync } from 'node:fs';
import { createEngine } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { duel, isPlausible, unit } from '../support/battles.ts';
import { fromLines } from '../support/command.ts';
import { generate, typicalBattle, variedBattle } from '../support/random-battles.js';
import { referenceOutcome, referenceResult } from '../support/reference.js';

const engine = createEngine();
const OUTCOMES = [undefined, 'victory', 'defeat', 'draw'];

describe('worked cases', () => {
  test.each(fromLines(readFileSync('tests/fixtures/worked-cases.jsonl', 'utf8')))('$name', ({ battle, expected }) => {
    expect(engine.run(battle)).toMatchObject(expected);
    const { outcome, rounds } = engine.runBatch(engine.pack([battle]));
    expect([OUTCOMES[outcome[0]], rounds[0]]).toEqual([expected.outcome, expected.rounds]);
  });
});

describe('against the reference implementation', () => {
  const battles = [...generate(4000, 1, variedBattle), ...generate(1000, 2, typicalBattle)];

  test('every attack of every battle is the same', () => {
    for (const battle of battles) {
      const { itemsDropped: _, ...result } = engine.run(battle);
      expect(result).toEqual(referenceResult(battle));
    }
  });

  test('so is every result that is reached without a log', () => {
    engine.runAll(battles).forEach(({ itemsDropped: _, ...result }, index) => {
      const { log: __, ...expected } = referenceResult(battles[index]);
      expect(result).toEqual(expected);
    });
  });

  test('and every column of a batch, each time that it is run', () => {
    const batch = engine.pack(battles);
    const expected = battles.map(referenceOutcome);
    expect(new Set(expected.map(({ outcome }) => outcome)).size).toBe(3);
    for (const { outcome, rounds } of [engine.runBatch(batch), engine.runBatch(batch)]) {
      expect(battles.map((_, index) => ({ outcome: OUTCOMES[outcome[index]], rounds: rounds[index] }))).toEqual(
        expected,
      );
    }
  });
});

describe('limits', () => {
  test('the longest battle ends in round 1000', () => {
    const rules = { minDamage: 0, elementPercent: 100, roundLimit: 1000, maxRounds: 1000, overtimePercent: 0 };
    const battle = duel({ element: 'fire', maxHp: 1e9 }, { element: 'water' }, { rules });
    expect(engine.run(battle)).toMatchObject({ outcome: 'draw', rounds: 1000, totalDamage: 0 });
    expect(engine.runBatch(engine.pack([battle])).rounds[0]).toBe(1000);
  });

  test('gold past 2³¹ is exact', () => {
    const enemies = [1, 2, 3, 4].map((cell) => unit(`e${cell}`, cell, { maxHp: 1, attack: 0, gold: 1e9 }));
    expect(engine.run({ heroes: [unit('a', 1)], enemies }).goldGained).toBe(4e9);
  });

  test('maxRounds caps overtime only', () => {
    const rules = { roundLimit: 40, atRoundLimit: 'defeat' };
    expect(engine.run(duel({ maxHp: 1000 }, { maxHp: 1000 }, { rules }))).toMatchObject({
      outcome: 'defeat',
      rounds: 40,
    });
  });

  test('an empty batch gives empty columns', () => {
    expect(engine.runBatch(engine.pack([])).outcome).toHaveLength(0);
  });
});

describe('drops', () => {
  const TRIALS = 20_000;

  function countDrops(heroes, drops, rankBonus = 0) {
    const enemies = [unit('x', 1, { maxHp: 1, drops })];
    const results = engine.runAll(Array.from({ length: TRIALS }, (_, seed) => ({ seed, rankBonus, heroes, enemies })));
    return (...items) =>
      results.filter(({ itemsDropped }) => items.every((item) => itemsDropped.includes(item))).length;
  }

  test('come as often as their chances say, each by its own roll', () => {
    const chances = { never: 0, rare: 0.5, some: 25, half: 50, always: 100 };
    const count = countDrops(
      [unit('a', 1)],
      Object.entries(chances).map(([item, chance]) => ({ item, chance })),
    );
    for (const [item, chance] of Object.entries(chances))
      expect(isPlausible(count(item), TRIALS, chance / 100), item).toBe(true);
    expect(isPlausible(count('some', 'half'), TRIALS, 0.125)).toBe(true);
  });

  test('rise with rank, and with the luck and equipment of every listed hero', () => {
    const heroes = [unit('a', 1, { luck: 20 }), unit('b', 2, { hp: 0, luck: 30, dropBonus: 40 })];
    const count = countDrops(
      heroes,
      [
        { item: 'ring', chance: 20 },
        { item: 'capped', chance: 60 },
      ],
      10,
    );
    expect(isPlausible(count('ring'), TRIALS, 0.4)).toBe(true);
    expect(count('capped')).toBe(TRIALS);
  });

  test('need a victory, and an enemy that took part', () => {
    const drops = [{ item: 'ring', chance: 100 }];
    const enemies = [unit('x', 1, { maxHp: 1 }), unit('y', 2, { hp: 0, drops, gold: 9, level: 9 })];
    expect(engine.run({ heroes: [unit('a', 1)], enemies })).toMatchObject({
      itemsDropped: [],
      goldGained: 0,
      expGained: { a: 10 },
    });
    expect(engine.run(duel({ maxHp: 1 }, { drops })).itemsDropped).toEqual([]);
  });

  test('a seed gives the rolls that it always has', () => {
    const drops = [...'abcdefghijkl'].map((item) => ({ item, chance: 50 }));
    const dropped = [0, 7, 2 ** 32 - 1].map((seed) =>
      engine.run(duel({}, { maxHp: 1, drops }, { seed })).itemsDropped.join(''),
    );
    expect(dropped).toMatchInlineSnapshot(`
      [
        "bcfgij",
        "acgkl",
        "cegjl",
      ]
    `);
  });
});
