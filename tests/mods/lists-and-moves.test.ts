import * as nf from 'ninefold';
import { expect, test } from 'vitest';
import { describeEvent, vocabularyOf } from '../../src/sim/results/narration.ts';
import { duel, refusal, unit } from '../support/battles.ts';
import { folderWith } from '../support/command.ts';
import { typeErrorsIn } from '../support/type-check.ts';

const Combo = nf.defineComponent('Blows', { combo: nf.field(nf.listOf(nf.whole(0, 999), 4)), blows: nf.state() });
const combos = nf.defineMod({
  name: 'blows',
  components: [Combo],
  rows: { monsters: [{ id: 'boxer', maxHp: 9999, attack: 10, defense: 0, combo: '50 300' }] },
  systems: [
    {
      name: 'blows',
      at: 'attack',
      only: { source: Combo },
      each(world) {
        const { combo, blows } = world.use(Combo);
        const { source, power } = world.use(nf.Hit);
        return (hit) => {
          const striker = source[hit];
          if (combo.count[striker] > 0) power[hit] = combo.items[blows[striker]++ % combo.count[striker]][striker];
        };
      },
    },
  ],
});

test('a list field is read from a battle file or a table, and leaves nothing behind in its lane', () => {
  const engine = nf.createEngine({ lanes: 1, mods: [combos] });
  const damages = (combo) => {
    const battle = {
      heroes: [unit('a', 1, { maxHp: 9999, attack: 10, combo })],
      enemies: [{ unit: 'boxer', cell: 1 }],
    };
    return engine
      .run(battle)
      .log.slice(0, 8)
      .map(({ damage }) => damage);
  };
  expect(damages([100, 100, 180])).toEqual([10, 5, 10, 30, 18, 5, 10, 30]);
  expect(damages([])).toEqual([10, 5, 10, 30, 10, 5, 10, 30]);
  expect(refusal(() => engine.run(duel({ combo: [1, 2, 3, 4, 5] })))).toContain(
    'heroes[0].combo: expected at most 4 entries',
  );
  expect(refusal(() => engine.run(duel({ combo: [1, 'x'] })))).toContain('heroes[0].combo[1]: expected a whole number');
  expect(
    engine
      .start(duel({ combo: [7, 8] }))
      .read(Combo, 'a')
      .combo.slice(0, 3),
  ).toEqual([2, 7, 8]);
});

/** Runs `act` once on heroes at these cells, and gives what it returned, where they then stand, and the moves heard of. */
function afterActing(cells, act) {
  const seen = { heard: 0 };
  const start = (world) => (battle) => {
    const heroes = world.livingUnits(battle, nf.HEROES);
    seen.returned = act(world, ...heroes, world.firstUnit(battle, nf.ENEMIES));
    seen.cells = heroes.map((hero) => world.use(nf.Position).cell[hero]);
    seen.areFound = heroes.every((hero, index) => world.unitAt(battle, nf.HEROES, seen.cells[index]) === hero);
  };
  const systems = [
    { name: 'act', at: 'battleStart', each: start },
    { name: 'hear', at: 'move', each: () => () => seen.heard++ },
  ];
  const heroes = cells.map((cell) => unit(`h${cell}`, cell));
  nf.createEngine({ lanes: 1, mods: [{ name: 'a', systems }] }).run({ heroes, enemies: [unit('x', 1)] });
  expect(seen.areFound).toBe(true);
  return [seen.returned, seen.cells, seen.heard];
}

test.each([
  ['a swap', (world, a, b) => world.swap(a, b), [true, [8, 2], 2]],
  ['a swap across the sides', (world, a, _, foe) => world.swap(a, foe), [false, [2, 8], 0]],
  ['a swap with itself', (world, a) => world.swap(a, a), [false, [2, 8], 0]],
  ['a push that meets someone', (world, a) => world.push(a, 'back', 2), [1, [5, 8], 1]],
  ['a push that meets the edge', (world, _, b) => world.push(b, 'down', 2), [1, [2, 9], 1]],
  ['a push off the front', (world, a) => world.push(a, 'forward'), [0, [2, 8], 0]],
  ['a push off the back', (world, _, b) => world.push(b, 'back'), [0, [2, 8], 0]],
])('%s', (_, act, expected) => {
  expect(afterActing([2, 8], act)).toEqual(expected);
});

test('an event can name a cell, in the log and in a replay', () => {
  const Fell = nf.defineEvent(
    'rockFell',
    { on: 'spot' },
    { line: { en: 'A rock falls on {on}' }, visual: { shape: 'burst', color: 'gray' } },
  );
  const each = (world) => (battle) => world.use(Fell)(battle, { on: nf.spotOf(nf.ENEMIES, 5) });
  const engine = nf.createEngine({
    lanes: 1,
    mods: [{ name: 'a', events: [Fell], systems: [{ name: 'a', at: 'battleStart', each }] }],
  });
  const replay = nf.readReplay(JSON.parse(JSON.stringify(nf.makeReplay(engine, duel()))));
  const event = replay.events.find(({ type }) => type === 'rockFell');
  expect(event.on).toBe('enemies:5');
  expect(describeEvent(event, vocabularyOf(engine, replay.combatants), 'en')).toBe(
    'A rock falls on the enemies’ cell 5',
  );
});

test('the compiler tells units from battles and hits, and checks the columns of rows', () => {
  const source = `import * as nf from 'ninefold';
    const Rolls = nf.defineStream('r');
    const moment = 'hit' as nf.Moment;
    nf.defineSystem({ name: 'any', at: moment, each: (world) => (entity: number) => void world.heal(entity, 1) });
    nf.defineSystem({ name: 'anchored', after: 'death', each: (world) => (entity) => void world.heal(entity, 1) });
    nf.defineSystem({ name: 'fine', at: 'hit', each: (world) => (hit) => void world.use(Rolls).chance(hit, 1) });
    // @ts-expect-error a hit is no unit
    nf.defineSystem({ name: 'a', at: 'afterHit', each: (world) => (hit) => void world.heal(hit, 1) });
    // @ts-expect-error a unit is no battle
    nf.defineSystem({ name: 'b', at: 'turnEnd', each: (world) => (unit) => void world.use(Rolls).chance(unit, 1) });
    nf.rowsOf(nf.wavesTable, [{ id: 'w', enemies: 'wolf@2', strength: 5 }]);
    // @ts-expect-error there is no such column
    nf.rowsOf(nf.wavesTable, [{ id: 'w', strenght: 5 }]);
    const Blows = nf.defineComponent('Blows', { combo: nf.field(nf.listOf(nf.whole(0, 9), 4), { default: [1] }) });
    export const first = (world: nf.World): number => world.use(Blows).combo.items[0][1];`;
  expect(typeErrorsIn(folderWith({ 'mod.ts': source }))).toBe('');
});
