import {
  checkReplay,
  commandSystem,
  createEngine,
  defineMod,
  ENEMIES,
  Health,
  makeReplay,
  NONE,
  readReplay,
} from 'ninefold';
import { expect, test } from 'vitest';
import { duel, hitsOf, refusal } from '../support/battles.ts';
import { fullDepthBattles, generate, variedBattle, wildBattles } from '../support/random-battles.js';

const smite = defineMod({
  name: 'smite',
  requires: ['commands'],
  rows: { commands: [{ id: 'smite' }] },
  systems: [
    commandSystem('smite', (world) => (battle, amount) => {
      if (amount === 13) throw new Error('unlucky');
      world.dealDamage(NONE, world.firstUnit(battle, ENEMIES), amount);
    }),
  ],
});
const engine = createEngine();
const steered = createEngine({ mods: [smite] });
const battles = [
  ...generate(120, 21, wildBattles(engine.content)),
  ...generate(40, 22, variedBattle),
  ...generate(40, 23, fullDepthBattles(engine.content)),
];

test('a twin that is saved and restored at every turn matches the original, whatever is fought in between', () => {
  battles.forEach((battle, index) => {
    const other = battles[(index + 1) % battles.length];
    const original = engine.record(battle);
    let twin = engine.start(battle);
    const neighbour = engine.start(other);
    while (!twin.isOver) {
      const saved = twin.snapshot();
      twin.give('reseed', 99);
      twin.step(3);
      neighbour.step();
      if (twin.turn % 5 === 0) engine.runAll([other, battle, other]);
      if (saved.turn % 2 === 0) twin.restore(saved);
      else twin = engine.resume(saved);
      twin.step();
      expect(twin.turn - saved.turn).toBeLessThanOrEqual(1);
    }
    expect(twin.recording()).toEqual({ combatants: original.combatants, events: original.events });
    expect(twin.result()).toEqual(original.result);
    expect(engine.run(battle)).toEqual(original.result);
  });
});

test('a step is one turn, and components can be read after it', () => {
  const live = engine.start(duel({ attack: 60, critEvery: 9 }));
  expect([live.turn, live.result(), live.read(Health, 1)]).toEqual([0, undefined, { maxHp: 100, hp: 100, alive: 1 }]);
  live.step();
  expect([live.turn, live.read(Health, 1).hp, live.read(Health, 0).hp, live.read(Health, 2)]).toEqual([
    1,
    40,
    100,
    undefined,
  ]);
  const [battle, hero, enemy] = live.inspect();
  expect([battle.components.Battle.round, hero.id, hero.components.Critical.hitsSinceForced]).toEqual([1, 'a', 1]);
  expect(enemy.components.Critical).toBeUndefined();
  live.step(Number.POSITIVE_INFINITY);
  expect([live.turn, live.isOver, live.result().outcome]).toEqual([3, true, 'victory']);
});

test('commands land between turns, and the file and the replay play them again', () => {
  const live = steered.start(duel());
  live.step(2);
  live.give('smite', 30);
  live.give('smite', 5);
  live.step(3);
  live.give('smite', 500);
  live.step(9);
  expect(hitsOf(live.result())).toEqual([
    'a>x 10',
    'x>a 10',
    '>x 30 smite',
    '>x 5 smite',
    'a>x 10',
    'x>a 10',
    'a>x 10',
    '>x 500 smite',
  ]);
  expect(live.file().commands.map(({ turn }) => turn)).toEqual([2, 2, 5]);
  expect(steered.runAll([duel(), live.file(), duel()], { log: true })[1]).toEqual(live.result());
  const replay = readReplay(JSON.parse(JSON.stringify(makeReplay(steered, live.file()))));
  expect([replay.result, checkReplay(steered, replay).same]).toEqual([live.result(), true]);
});

test('reseed keeps the turns before it, and changes the luck after it', () => {
  const battle = duel({ attackMax: 20, maxHp: 500 }, { maxHp: 500 });
  const [plain, reseeded] = [battle, { ...battle, commands: [{ turn: 6, name: 'reseed', value: 2 ** 32 - 1 }] }].map(
    (file) => hitsOf(engine.run(file)),
  );
  expect(reseeded.slice(0, 6)).toEqual(plain.slice(0, 6));
  expect(reseeded.slice(6, 20)).not.toEqual(plain.slice(6, 20));
});

test('an unknown command, a foreign snapshot and a throwing command are named, and the battle can go on', () => {
  const live = steered.start({ ...duel(), seed: 4 });
  expect(refusal(() => live.give('smit'))).toContain('unknown command "smit" (nearest known: "smite")');
  expect(refusal(() => engine.resume(live.snapshot()))).toContain('a snapshot that this engine took');
  const before = live.snapshot();
  live.give('smite', 13);
  expect(() => live.step()).toThrow('mod smite, system "smite" failed in battle 0 with seed 4: unlucky');
  live.restore(before);
  live.step(99);
  expect(live.result().victory).toBe(true);
});
