import { hasComponent, query } from 'bitecs';
import fc from 'fast-check';
import { createEngine, defineMod, Element, Health, Loot, Position, Stats } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { duel, refusal, unit } from '../support/battles.ts';
import { createDice, generate, variedBattle } from '../support/random-battles.js';

const engine = createEngine();
const anyBattle = fc.nat().map((seed) => variedBattle(createDice(seed)));

describe('a battle gives the same result', () => {
  test.each([1, 2, 7, 256])('in any of %i lanes, after any others', (lanes) => {
    const crowded = createEngine({ lanes });
    const property = fc.property(fc.array(anyBattle, { maxLength: 30, size: 'max' }), (battles) => {
      expect(crowded.runAll(battles, { log: true })).toEqual(battles.map((battle) => engine.run(battle)));
    });
    fc.assert(property, { seed: lanes, numRuns: 30 });
  });

  test('beside an engine with other tables', () => {
    const other = createEngine({ content: { 'rules.csv': 'rule,value\nminDamage,50' } });
    const battles = generate(50, 3, variedBattle);
    const alone = battles.map((battle) => engine.run(battle));
    battles.forEach((battle, index) => {
      expect(other.run(duel()).log[0].damage).toBe(50);
      expect(engine.run(battle)).toEqual(alone[index]);
    });
  });

  test('while another engine fights inside one of its systems', () => {
    const each = () => () => void engine.run(duel({ attack: 77 }));
    const nosy = createEngine({
      mods: [defineMod({ name: 'nosy', systems: [{ name: 'nosy', at: 'afterHit', each }] })],
    });
    expect(nosy.run(duel())).toMatchObject(engine.run(duel()));
  });

  test('from a batch that another engine packed, as long as their content agrees', () => {
    const batch = engine.pack(generate(200, 4, variedBattle));
    expect(createEngine({ lanes: 5 }).runBatch(structuredClone(batch))).toEqual(engine.runBatch(batch));
    const other = createEngine({ content: { 'rules.csv': 'rule,value\nminDamage,50' } });
    expect(refusal(() => other.runBatch(batch))).toBe('batch: it was packed with other mods or content');
  });
});

test('a battle file is left as it was', () => {
  const [battle] = generate(1, 5, variedBattle);
  const before = structuredClone(battle);
  engine.run(battle);
  expect(battle).toEqual(before);
});

test('bitECS knows exactly the units in play', () => {
  const seen = [];
  const each = (world) => {
    const core = [Position, Stats, Element, Health].map((component) => world.use(component));
    return () => {
      const units = [...query(world.ecs, core)];
      seen.push([units.length, units.filter((entity) => hasComponent(world.ecs, entity, world.use(Loot))).length]);
    };
  };
  const watched = createEngine({
    mods: [defineMod({ name: 'census', systems: [{ name: 'census', at: 'battleEnd', each }] })],
  });
  const large = {
    heroes: [unit('a', 1), unit('b', 2), unit('c', 3)],
    enemies: [unit('x', 1, { gold: 1 }), unit('y', 2)],
  };
  watched.run(large);
  watched.run(duel());
  watched.runBatch(watched.pack([duel({ attack: 100 }), large]));
  expect(seen).toEqual([
    [5, 1],
    [2, 0],
    [7, 1],
    [5, 1],
  ]);
});

test.each(['__proto__', 'constructor', '<b>', 'toString', '0', '{target}', '용사\n\u001b[2J'])(
  'the id %j is just text',
  (id) => {
    const result = JSON.parse(JSON.stringify(engine.run(duel({ id, attack: 100 }))));
    expect(result).toMatchObject({ survivors: [id], mvp: id, log: [{ actorId: id }] });
    expect(Object.entries(result.hp)).toEqual([
      [id, 100],
      ['x', 0],
    ]);
    expect(Object.entries(result.expGained)).toEqual([[id, 10]]);
  },
);
