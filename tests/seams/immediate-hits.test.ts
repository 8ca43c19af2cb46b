import { createEngine, defineEffect, defineMod, ENEMIES, HEROES, Health } from 'ninefold';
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

test('an effect may attack at once, in a batch as in a battle alone', () => {
  const pounce = defineEffect({
    name: 'pounce',
    text: { en: 'pounces on {target}' },
    create: (world) => (owner, target) => world.attackNow(owner, target),
  });
  const row = { id: 'pounce', name: 'Pounce', trigger: 'turnStart', target: 'frontOpponent', effect: 'pounce' };
  const mod = defineMod({ name: 'pounce', requires: ['skills'], effects: [pounce], rows: { skills: [row] } });
  const engine = createEngine({ mods: [mod], lanes: 8 });
  const battles = [1, 2, 3, 4, 5, 6].map((seed) =>
    duel({ skills: ['pounce', 'ignite'] }, { skills: ['counter', 'pounce'] }, { seed, ...rounds(3) }),
  );
  expect(engine.runAll(battles, { log: true })).toEqual(battles.map((battle) => engine.run(battle)));
});
