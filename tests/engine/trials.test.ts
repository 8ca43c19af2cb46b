import { createEngine, mergeTallies, seedOfRun } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { duel, refusal, unit } from '../support/battles.ts';

const engine = createEngine();
/** Everything is spelt out, so that balancing the tables cannot make these fights one-sided. */
const fighter = (id, cell, skills) => unit(id, cell, { attack: 25, attackMax: 45, defense: 5, critChance: 20, skills });
const side = (prefix) => [
  fighter(`${prefix}1`, 2, ['counter']),
  fighter(`${prefix}2`, 7, ['ignite']),
  fighter(`${prefix}3`, 6, ['mend']),
  fighter(`${prefix}4`, 8, ['split']),
];
const deep = { heroes: side('h'), enemies: side('e') };
const drops = [
  { item: 'a', chance: 40 },
  { item: 'b', chance: 10 },
];
const waveOf = (count) => ({
  heroes: deep.heroes,
  enemies: deep.enemies.slice(0, count).map((enemy) => ({ ...enemy, gold: 7, drops })),
  terrain: [{ side: 'heroes', cell: 2, type: 'swamp' }],
});
const waves = [waveOf(2), waveOf(3), waveOf(2)];

/** The slow way: one battle file at a time, with wounds copied from each result. */
function runAlone(course, seed, run, cells) {
  let heroes = course[0].heroes.map((hero, index) => ({ ...hero, cell: cells?.[index] ?? hero.cell }));
  const ids = engine.trials(course).units.map(({ id }) => id);
  const results = [];
  for (const [index, wave] of course.entries()) {
    const first = seedOfRun(seed, run);
    const result = engine.run({ ...wave, heroes, seed: index === 0 ? first : seedOfRun(first, index) });
    results.push(result);
    if (!result.victory) break;
    heroes = heroes.map((hero, at) => ({ ...hero, hp: result.hp[ids[at]] }));
  }
  return results;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

describe.each([
  ['one battle', [deep]],
  ['three waves', waves],
])('%s', (_, course) => {
  const trials = engine.trials(course);

  test('a tally is the sum of the runs fought alone', () => {
    const runs = Array.from({ length: 150 }, (_, run) => runAlone(course, 5, 20 + run));
    const battles = runs.flat();
    const tally = trials.tally(5, 20, 150);
    const ending = (outcome) => runs.filter((results) => results.at(-1).outcome === outcome).length;
    expect(Math.min(ending('victory'), ending('defeat'))).toBeGreaterThan(0);
    expect(tally.counts).toEqual({ victory: ending('victory'), draw: ending('draw'), defeat: ending('defeat') });
    expect(tally.battles).toBe(battles.length);
    expect(sum(tally.rounds.map((count, rounds) => count * rounds))).toBe(sum(battles.map(({ rounds }) => rounds)));
    expect(Number(tally.gold)).toBe(sum(battles.map(({ goldGained }) => goldGained)));
    expect(Number(tally.exp)).toBe(sum(battles.flatMap(({ expGained }) => Object.values(expGained))));
    expect(sum(tally.damage.slice(0, 4).map(Number))).toBe(sum(battles.map(({ totalDamage }) => totalDamage)));
    const dropped = battles.flatMap(({ itemsDropped }) => itemsDropped);
    expect(tally.drops).toEqual(trials.items.map((item) => dropped.filter((each) => each === item).length));
    trials.units.slice(0, 4).forEach(({ id }, hero) => {
      expect(tally.mvps[hero]).toBe(battles.filter(({ mvp }) => mvp === id).length);
      expect(tally.deaths[hero]).toBe(runs.filter((results) => results.at(-1).dead.includes(id)).length);
    });
  });

  test('any split of the runs merges to the same tally', () => {
    const parts = [trials.tally(9, 700, 300), trials.tally(9, 0, 1), trials.tally(9, 1, 0), trials.tally(9, 1, 699)];
    expect(parts.reduce(mergeTallies)).toEqual(trials.tally(9, 0, 1000));
  });

  test('formations score as they do when written into the file', () => {
    const formations = [
      [1, 2, 3, 4],
      [9, 5, 1, 7],
      [6, 8, 3, 2],
    ];
    const scores = trials.score(Uint8Array.from(formations.flat()), 3, 10, 30);
    formations.forEach((cells, index) => {
      const endings = Array.from({ length: 30 }, (_, run) => runAlone(course, 3, 10 + run, cells).at(-1));
      expect(scores.wins[index]).toBe(endings.filter(({ victory }) => victory).length);
      expect(scores.survivors[index]).toBe(sum(endings.map(({ survivors }) => survivors.length)));
      expect(scores.hp[index]).toBe(sum(endings.flatMap(({ survivors, hp }) => survivors.map((id) => hp[id]))));
    });
  });

  test('the battles of a run play it again', () => {
    for (let run = 0; run < 10; run++) {
      expect(trials.battlesOfRun(4, run).map(engine.run)).toEqual(runAlone(course, 4, run));
    }
  });
});

test('a battle is certain when nothing but its drops is rolled', () => {
  expect(engine.trials([duel({}, { drops })]).isCertain()).toBe(true);
  expect(engine.trials([duel({ critEvery: 2 })]).isCertain()).toBe(true);
  expect(engine.trials([duel({ critChance: 1 })]).isCertain()).toBe(false);
  expect(engine.trials([duel(), duel({}, { dodgeRanged: 1 })]).isCertain()).toBe(false);
});

test('a margin is the share of HP that the winning side kept', () => {
  const marginOf = (battle) => engine.trials([battle]).tally(0, 0, 1).margins.indexOf(1) - 100;
  expect(marginOf(duel({ attack: 50 }))).toBe(90);
  expect(marginOf(duel({}, { attack: 50 }))).toBe(-80);
});

test('cells under an obstacle, repeated cells and bad ranges are refused', () => {
  const terrain = [{ side: 'heroes', cell: 5, type: 'barricade' }];
  const trials = engine.trials([{ heroes: [unit('a', 1), unit('b', 2)], enemies: [unit('x', 1)], terrain }]);
  expect(trials.freeCells()).toEqual([1, 2, 3, 4, 6, 7, 8, 9]);
  for (const cells of [[1, 5], [3, 3], [0, 1], [33, 2], [1]]) {
    expect(refusal(() => trials.score(Uint8Array.from(cells), 0, 0, 1))).toContain('2 different cells');
  }
  expect(refusal(() => trials.tally(0, 2 ** 32, 1))).toContain('runs');
  expect(refusal(() => engine.trials([duel(), duel({}, { attack: -1 })]))).toContain('waves[1]: enemies[0].attack');
});
