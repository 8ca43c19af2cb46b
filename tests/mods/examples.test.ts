import { readFileSync } from 'node:fs';
import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import line from '../../examples/mods/line.ts';
import parry from '../../examples/mods/parry.ts';
import sideBySide from '../../examples/mods/side-by-side.ts';
import summoner from '../../examples/mods/summoner.ts';
import thorns from '../../examples/mods/thorns.ts';
import weakestFirst from '../../examples/mods/weakest-first.ts';
import { duel, hitsOf, rounds, unit } from '../support/battles.ts';
import { ninefold } from '../support/command.ts';

const engine = createEngine({ mods: [thorns, weakestFirst, summoner, sideBySide, parry, line] });

test('thorns returns a share of each hit, rounded down', () => {
  expect(hitsOf(engine.run(duel({ attack: 25 }, { thorns: 30 }, rounds(1))))).toEqual([
    'a>x 25',
    'x>a 7 thorns',
    'x>a 10',
  ]);
});

test('weakest-first replaces targeting only where its rule is on', () => {
  const battle = (weakestFirst) => ({
    heroes: [unit('a', 1)],
    enemies: [unit('x', 1), unit('y', 9, { hp: 50 })],
    rules: { weakestFirst },
  });
  expect(engine.runAll([battle(true), battle(false)], { log: true }).map(({ log }) => log[0].targetId)).toEqual([
    'y',
    'x',
  ]);
});

test('a summon fights from the next round, keeps no side alive and shares no reward', () => {
  const summoning = (hero, enemy) => ({
    heroes: [unit('a', 4, { summonChance: 100, ...hero })],
    enemies: [unit('x', 1, enemy)],
  });
  const won = engine.run(summoning({}, { maxHp: 20 }));
  expect(hitsOf(won)).toEqual(['x>skeleton 8', 'x>skeleton 8', 'skeleton>x 20']);
  expect(won).toMatchObject({
    outcome: 'victory',
    survivors: ['a'],
    hp: { a: 100, x: 0 },
    expGained: { a: 10 },
    totalDamage: 0,
  });

  const lost = engine.run({ ...summoning({ cell: 1, maxHp: 10 }), rules: { maxParty: 1 } });
  expect(lost).toMatchObject({ outcome: 'defeat', rounds: 1 });
});

test('a summoner stops when its grid is full', () => {
  const { combatants } = engine.record(duel({ summonChance: 100, maxHp: 1e6 }, { maxHp: 1e6 }, rounds(12)));
  expect(combatants.filter(({ kind }) => kind === 'summon').map(({ cell }) => cell)).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
});

test.each(['thorns', 'weakest-first', 'summoner', 'side-by-side', 'parry', 'line'])(
  '%s gives the same on the command line',
  (name) => {
    const file = `examples/mods/${name}.json`;
    const { stdout } = ninefold(['battle', file, '--mod', `examples/mods/${name}.ts`, '--json']);
    expect(JSON.parse(stdout)).toEqual(engine.run(JSON.parse(readFileSync(file, 'utf8'))));
  },
);
