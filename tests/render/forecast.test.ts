import { expect, test } from 'vitest';
import * as rules from '../../src/game/index.ts';
import { forecastOf, tollOn } from '../../src/render/forecast.ts';
import { gameWith, saveAt } from '../support/game.ts';

const game = gameWith();
const { engine } = game;
const unit = (id, cell, fields) => ({ id, cell, maxHp: 100, attack: 20, defense: 0, ...fields });
const cellsOf = (places) => places.map(({ cell }) => cell);

test('it gives the order, each first target with its damage and matchup, the losses and the falls', () => {
  const forecast = forecastOf(engine, {
    heroes: [unit('a', 1, { element: 'water' }), unit('b', 3, { attack: 50, element: 'water' })],
    enemies: [unit('x', 1, { element: 'fire', defense: 6 }), unit('y', 3, { hp: 30, element: 'earth' })],
  });
  const read = ([id, { turn, attack, loss, isLikelyToFall }]) => [id, turn, attack, loss, isLikelyToFall];
  expect([...forecast.prospects].map(read)).toEqual([
    ['a', 1, { target: 'x', damage: 18, advantage: 1 }, 14, false],
    ['b', 3, { target: 'y', damage: 35, advantage: -1 }, 0, false],
    ['x', 2, { target: 'a', damage: 14, advantage: -1 }, 18, false],
    ['y', 4, undefined, 30, true],
  ]);
  expect(tollOn(forecast, 'enemies')).toEqual({ loss: 48, falls: 1 });
});

test('it follows a skill that aims elsewhere, and shows splash on empty cells too', () => {
  const { prospects } = forecastOf(engine, {
    heroes: [unit('sniper', 2, { skills: ['snipe', 'magic-burst'] })],
    enemies: [unit('front', 2), unit('back', 8)],
  });
  expect(prospects.get('sniper').attack.target).toBe('back');
  expect(cellsOf(prospects.get('sniper').splash)).toEqual([5, 7, 9]);
});

test('healing counts, and a fall that only luck brings is told apart from a likely one', () => {
  const { prospects } = forecastOf(engine, {
    heroes: [
      unit('drinker', 1, { attack: 40, skills: ['bloodthirst'] }),
      unit('lucky', 3, { critChance: 25, critDamage: 1000 }),
    ],
    enemies: [unit('x', 1, { skills: ['opening-shot'] }), unit('y', 3)],
  });
  expect(prospects.get('drinker').loss).toBe(12 - 6 + 20);
  expect(prospects.get('y')).toMatchObject({ mayFall: true, isLikelyToFall: false });
});

test('a boss’s pattern follows the hero whom it faces', () => {
  const threatWith = (cell) =>
    forecastOf(engine, {
      heroes: [unit('a', cell, { maxHp: 999 })],
      enemies: [unit('tree', 2, { maxHp: 999, boss: 'root-surge' })],
    }).threat;
  expect(threatWith(1)).toMatchObject({ cast: 'bosses:root-surge', round: 3 });
  expect([1, 6].map((cell) => cellsOf(threatWith(cell).places))).toEqual([
    [1, 4, 7],
    [3, 6, 9],
  ]);
});

test('obstacles stand from the start, draw attacks and count for no toll', () => {
  const forecast = forecastOf(engine, {
    heroes: [unit('a', 1)],
    enemies: [unit('x', 4)],
    terrain: [{ side: 'enemies', cell: 1, type: 'barricade' }],
  });
  expect(forecast.prospects.get('a').attack.target).toBe('barricade');
  expect(tollOn(forecast, 'enemies').loss).toBe(0);
});

test('it is the same whatever the save’s luck, and wherever traps are hidden', () => {
  const withoutTraps = gameWith({ stages: (text) => text.replace('trap@2 trap@8 ', '') });
  const [first, ...others] = [
    [game, 1],
    [game, 2],
    [withoutTraps, 1],
  ].map(([played, seed]) => {
    const save = rules.enterStage(played, saveAt(played, '1-9', { seed }));
    return forecastOf(played.engine, { ...rules.previewOf(played, save, save.fight)[0], seed }).prospects;
  });
  expect(withoutTraps.stages.get('1-9').terrain.length).toBe(game.stages.get('1-9').terrain.length - 2);
  expect(others).toEqual([first, first]);
});
