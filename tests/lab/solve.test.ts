import { expect, test } from 'vitest';
import { about, answer, engine, lab } from './support.js';

const unit = (id, cell, element, maxHp, attack, defense) => ({ id, cell, element, maxHp, attack, defense });
const heroes = [
  unit('a', 1, 'fire', 150, 25, 9),
  unit('b', 2, 'water', 90, 40, 4),
  unit('c', 3, 'earth', 110, 31, 6),
  unit('d', 4, 'none', 70, 45, 2),
];
const enemies = [
  unit('w', 1, 'water', 120, 33, 5),
  unit('x', 2, 'earth', 100, 36, 6),
  unit('y', 6, 'fire', 110, 35, 4),
  unit('z', 8, 'none', 90, 38, 3),
];

function* placementsOf(party, taken = []) {
  if (taken.length === party.length) yield party.map((hero, index) => ({ ...hero, cell: taken[index] }));
  else for (let cell = 1; cell <= 9; cell++) if (!taken.includes(cell)) yield* placementsOf(party, [...taken, cell]);
}

const cellsOf = (party) => Object.fromEntries(party.map(({ id, cell }) => [id, cell]));

function bruteForce(teams, rules) {
  const parties = teams.flatMap((team) => [...placementsOf(team)]);
  return engine
    .runAll(parties.map((party) => ({ rules, heroes: party, enemies: enemies.slice(0, party.length) })))
    .map(({ victory, survivors, hp }, index) => ({
      cells: cellsOf(parties[index]),
      winRate: Number(victory),
      survivors: survivors.length,
      hp: parties[index].reduce((sum, { id }) => sum + hp[id], 0),
    }))
    .sort((a, b) => b.winRate - a.winRate || b.survivors - a.survivors || b.hp - a.hp);
}

test('under the core rules it equals brute force', async () => {
  const all = bruteForce([heroes]);
  const winning = all.filter(({ winRate }) => winRate === 1).length;
  expect(winning).toBeGreaterThan(100);
  expect(winning).toBeLessThan(2900);
  expect((await answer({ kind: 'solve', ...about({ heroes, enemies }) })).results[0]).toMatchObject({
    placements: 3024,
    winning,
    certain: true,
    best: all.slice(0, 10),
    median: all[1512],
    given: { cells: cellsOf(heroes) },
  });
});

test('a roster tries every team', async () => {
  const rules = { maxParty: 2 };
  const teams = heroes.flatMap((first, index) => heroes.slice(index + 1).map((second) => [first, second]));
  const file = { rules, heroes: heroes.map(({ cell, ...hero }) => hero), enemies: enemies.slice(0, 2) };
  const [result] = (await answer({ kind: 'solve', ...about(file), roster: true })).results;
  expect(result).toMatchObject({ placements: 6 * 72, best: bruteForce(teams, rules).slice(0, 10) });
});

test('with rolls it comes near the best of brute force, and reports the rate that sim does', async () => {
  const rolling = (side) => side.slice(0, 3).map((each) => ({ ...each, critChance: 30 }));
  const file = { heroes: rolling(heroes), enemies: rolling(enemies) };
  const parties = [...placementsOf(file.heroes)];
  const formations = Uint8Array.from(parties.flat(), ({ cell }) => cell);
  const rates = Array.from(engine.trials([file]).score(formations, 99, 0, 600).wins, (wins) => wins / 600);
  const [{ best, winning, median }] = (await answer({ kind: 'solve', ...about(file) })).results;
  const sorted = rates.toSorted((a, b) => b - a);
  expect(sorted[0] - sorted[252]).toBeGreaterThan(0.15);
  expect(best[0].winRate).toBeGreaterThan(sorted[0] - 0.05);
  expect(Math.abs(median.winRate - sorted[252])).toBeLessThan(0.1);
  expect(Math.abs(winning - rates.filter((rate) => rate > 0.5).length)).toBeLessThan(50);

  const placed = { ...file, heroes: file.heroes.map((hero) => ({ ...hero, cell: best[0].cells[hero.id] })) };
  const { results } = await answer({ kind: 'sim', ...about(placed), runs: 1000 });
  expect(results[0].rates.victory.rate).toBe(best[0].winRate);
});

test("a stage's team has the bonus of its own leader", async () => {
  const question = { kind: 'solve', stage: '1-1', party: 'warrior,paladin,mage,priest,archer', roster: true };
  const [{ subject }] = (await answer({ ...question, runs: 1 }, stopEarly())).results;
  const [team] = lab.wavesOf({ subject, set: {}, team: [1, 2, 3, 4] });
  const [alone] = lab.wavesOf({ subject: { ...subject, party: subject.party.slice(1) }, set: {} });
  const statsOf = ({ heroes: party }) => party.map(({ maxHp, attack, defense }) => [maxHp, attack, defense]);
  expect(statsOf(team)).toEqual(statsOf(alone));
});

function stopEarly() {
  const stop = new AbortController();
  return { signal: stop.signal, onProgress: () => stop.abort() };
}

test('nine heroes are taken on, and a larger search is refused with its size', async () => {
  const nine = Array.from({ length: 9 }, (_, index) => unit(`h${index}`, index + 1, 'none', 10, 10 + index, 0));
  const file = { rules: { maxParty: 9 }, heroes: nine, enemies: [unit('x', 1, 'none', 1, 1, 0)] };
  const { results } = await answer({ kind: 'solve', ...about(file) }, stopEarly());
  expect(results[0].best[0]).toMatchObject({ winRate: 1, survivors: 9 });
  const ten = { ...file, heroes: [...nine, unit('h9', 1, 'none', 10, 10, 0)] };
  await expect(answer({ kind: 'solve', ...about(ten), roster: true })).rejects.toThrow('3,628,800 placements');
});
