import { createEngine, defineMod, ENEMIES, HEROES, Health } from 'ninefold';
import { expect, test } from 'vitest';
import { duel, hitsOf, rounds } from '../support/battles.ts';

const attackingAt = (at, seen) =>
  defineMod({
    name: 'flurry',
    systems: [
      {
        name: 'flurry',
        at,
        each: (world) => (entity) => {
          const battle = world.battleOf(entity);
          const [hero, enemy] = [HEROES, ENEMIES].map((side) => world.firstUnit(battle, side));
          world.dealDamage(hero, enemy, 1);
          for (const power of [100, 250]) {
            world.attackNow(hero, enemy, power);
            seen.push(world.use(Health).hp[enemy]);
          }
        },
      },
    ],
  });

test('an attack lands after those that wait, and before the system goes on', () => {
  const seen = [];
  const engine = createEngine({ mods: [attackingAt('roundStart', seen)], lanes: 1 });
  const result = engine.run(duel({}, { skills: ['spikes'] }, rounds(1)));
  expect(seen).toEqual([89, 64]);
  expect(
    hitsOf(result)
      .slice(0, 4)
      .map((line) => line.slice(0, 3)),
  ).toEqual(['a>x', 'a>x', 'x>a', 'a>x']);
});

test('it is refused in the middle of a hit', () => {
  const engine = createEngine({ mods: [attackingAt('afterHit', [])], lanes: 1 });
  expect(() => engine.run(duel())).toThrow(/attackNow: call it at roundStart/);
});
