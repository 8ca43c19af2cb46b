import { checkMod, createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import mod from './my-mod.ts';

const engine = createEngine({ mods: [mod] });

const unit = (id: string, hour: number) => ({ id, hour, maxHp: 30, attack: 10, defense: 0 });
const battle = { mode: 'my-mod', heroes: [unit('hero', 11)], enemies: [unit('behind', 10), unit('ahead', 2)] };

test('a unit attacks the next foe clockwise', () => {
  const [first] = engine.record(battle).events.filter(({ type }) => type === 'struck');
  expect(first).toMatchObject({ source: 'hero', target: 'ahead' });
});

test('two units cannot share an hour', () => {
  expect(() => engine.run({ ...battle, heroes: [unit('hero', 2)] })).toThrow('already stands there');
});

test('it keeps its state in columns, and gives one result for one battle', () => {
  expect(checkMod(mod, { battles: [battle] }).faults).toEqual([]);
});
