import * as nf from 'ninefold';
import { describe, expect, test } from 'vitest';
import { duel, hitsOf, rounds, unit } from '../support/battles.ts';

const Red = nf.defineComponent('Red', { red: nf.field(nf.flag()) });
const Big = nf.defineComponent('Big', { big: nf.field(nf.flag()) });
const engineWith = (system, options) =>
  nf.createEngine({ mods: [{ name: 'm', components: [Red, Big], systems: [{ name: 'm', ...system }] }], ...options });

describe('world.query', () => {
  const mixed = {
    heroes: [unit('b', 9, { red: true, big: true }), unit('a', 1, { red: true })],
    enemies: [unit('x', 1, { red: true, big: true }), unit('y', 2, { big: true })],
    ...rounds(1),
  };

  function slotsFound(prepare, battles) {
    const found = [];
    const each = (world) => {
      const both = world.query(Red, Big);
      const act = prepare(world);
      return (battle) => {
        act(battle);
        const byBitecs = nf
          .query(world.ecs, [world.use(Red), world.use(Big)])
          .filter((one) => world.battleOf(one) === battle);
        expect(both.units(battle)).toEqual([...byBitecs]);
        found.push(both.units(battle).map(world.slotOf));
      };
    };
    expect(engineWith({ at: 'battleStart', each }, { lanes: 2 }).runAll(battles)).not.toContainEqual(expect.any(Error));
    return found;
  }

  test('gives one battle’s units in slot order, as bitECS knows them, whatever was fought before', () => {
    const other = duel({ red: true, big: true }, {}, rounds(1));
    const found = slotsFound(() => () => {}, [mixed, other, mixed, other, mixed]);
    expect(found.map(String).sort()).toEqual(['0', '0', '1,2', '1,2', '1,2']);
  });

  test('follows attach, detach and summons, and forgets them for the next battle', () => {
    const change = (world) => {
      const giant = world.template({ id: 'giant', maxHp: 1, attack: 0, defense: 0, red: true, big: true });
      const { seed } = world.use(nf.Battle);
      return (battle) => {
        if (seed[battle] === 0) return;
        world.attach(world.unitInSlot(battle, 0), Big);
        world.detach(world.unitInSlot(battle, 1), Red);
        world.summon(battle, nf.ENEMIES, giant);
      };
    };
    const changed = { ...mixed, seed: 1 };
    expect(slotsFound(change, [changed, changed, mixed, mixed]).map(String)).toEqual(['0,2,5', '0,2,5', '1,2', '1,2']);
  });

  test('takes only components of units', () => {
    const each = (world) => world.query(nf.Battle).slots;
    expect(() => engineWith({ at: 'battleStart', each })).toThrow('world.query takes one or more components of units');
  });
});

describe('an edited engine', () => {
  const goldOf = (content) => content.tables.get('monsters')[0].gold;
  const withGold = (engine, gold) => engine.edited([{ table: 'monsters', position: 0, cells: { gold: String(gold) } }]);
  const firstHit = (engine) => hitsOf(engine.run(duel({ red: true }, {}, rounds(1))))[0];

  test.each([
    ['derive', (world) => world.derive(goldOf), 1],
    ['world.content', (world) => ({ current: goldOf(world.content) }), 3],
  ])('has its own numbers, read through %s', (_, read, expectedSetUps) => {
    let setUps = 0;
    const each = (world) => {
      setUps++;
      const gold = read(world);
      return (battle) => void world.dealDamage(nf.NONE, world.firstUnit(battle, nf.ENEMIES), gold.current);
    };
    const first = engineWith({ at: 'battleStart', each });
    const second = withGold(first, 41);
    const third = withGold(second, 42);
    const original = `>x ${goldOf(first.content)} m`;
    expect([third, first, second, third].map(firstHit)).toEqual(['>x 42 m', original, '>x 41 m', '>x 42 m']);
    expect(setUps).toBe(expectedSetUps);
  });

  test('can fight in the middle of its relative’s live battle', () => {
    const first = nf.createEngine();
    const second = first.edited([{ table: 'skills', position: 0, cells: { power: '400' } }]);
    const battle = duel({ skills: [first.content.tables.get('skills')[0].id] }, {}, { seed: 1 });
    battle.enemies.push(unit('y', 2));
    const expected = [first.run(battle), second.run(battle)];
    const lives = [first.start(battle), second.start(battle)];
    while (lives.some(({ isOver }) => !isOver)) for (const live of lives) live.step();
    expect(lives.map((live) => live.result().hp)).toEqual(expected.map(({ hp }) => hp));
    expect(expected[0].log).not.toEqual(expected[1].log);
  });
});
