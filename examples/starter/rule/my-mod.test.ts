import { checkMod, createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import mod from './my-mod.ts';

const engine = createEngine({ mods: [mod] });

const battleWith = (fields: object) => ({
  heroes: [{ id: 'hero', cell: 1, maxHp: 100, hp: 10, attack: 40, defense: 0, ...fields }],
  enemies: [{ id: 'dummy', cell: 1, maxHp: 40, attack: 0, defense: 0 }],
});

test('a unit heals by its share of the damage that it deals', () => {
  expect(engine.run(battleWith({ myMod: 50 })).hp.hero).toBe(30);
});

test('a battle without the field is unchanged', () => {
  expect(engine.run(battleWith({}))).toEqual(createEngine().run(battleWith({})));
});

test('it keeps its state in columns, and gives one result for one battle', () => {
  expect(checkMod(mod, { battles: [battleWith({ myMod: 50 })] }).faults).toEqual([]);
});
