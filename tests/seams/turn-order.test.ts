import * as nf from 'ninefold';
import { describe, expect, test } from 'vitest';
import sideBySide from '../../examples/mods/side-by-side.ts';
import { roundOfTurns } from '../../src/render/turn-bar.ts';
import { openingsOf } from '../../src/ui/sandbox/openings.ts';
import { rounds, unit } from '../support/battles.ts';
import { onEveryPath, turnsOf } from '../support/seams.ts';

const Paced = nf.defineComponent('Paced', { halfTurns: nf.field(nf.whole(0, 999)) });
const Eager = nf.defineComponent('Eager', { eager: nf.field(nf.flag()) });

/** `halfTurns` is twice the turns that a unit has in a round. An `eager` one acts again after a kill. */
const pace = nf.defineMod({
  name: 'pace',
  components: [Paced, Eager],
  systems: [
    {
      name: 'pace',
      at: 'roundStart',
      each(world) {
        const paced = world.query(Paced);
        const { halfTurns } = world.use(Paced);
        const { round } = world.use(nf.Battle);
        const turnsAfter = (paced, rounds) => Math.floor((rounds * halfTurns[paced]) / 2);
        return (battle) => {
          for (const one of paced.units(battle)) {
            world.setTurns(one, turnsAfter(one, round[battle]) - turnsAfter(one, round[battle] - 1));
          }
        };
      },
    },
    {
      name: 'eager',
      at: 'afterHit',
      only: { source: Eager },
      each(world) {
        const { source, target } = world.use(nf.Hit);
        return (hit) => void (world.isAlive(target[hit]) || world.giveTurn(source[hit]));
      },
    },
  ],
});

const engine = nf.createEngine({ mods: [sideBySide, pace] });

const twoASide = ({ a, b, x, y }, rules) => ({
  heroes: [unit('a', 1, a), unit('b', 2, b)],
  enemies: [unit('x', 1, x), unit('y', 2, y)],
  ...rounds(2, rules),
});

const CASES = [
  ['the lines alternate', twoASide({}), ['a x b y', 'a x b y']],
  ['one side after the other', twoASide({}, { sideBySide: true }), ['a b x y', 'a b x y']],
  ['a policy whose rule is off', twoASide({}, { sideBySide: false }), ['a x b y', 'a x b y']],
  [
    'extra turns come after all first turns',
    twoASide({ a: { halfTurns: 6 }, y: { halfTurns: 3 } }),
    ['a x b y a a', 'a x b y a y a'],
  ],
  ['a slow unit sits a round out', twoASide({ x: { halfTurns: 1 } }), ['a b y', 'a x b y']],
  ['extra turns under a policy', twoASide({ b: { halfTurns: 4 } }, { sideBySide: true }), ['a b x y b', 'a b x y b']],
];

describe('turns', () => {
  test.each(CASES)('%s', (_, battle, expected) => {
    expect(turnsOf(engine.record(battle))).toEqual(expected);
    onEveryPath(engine, battle);
  });

  test('one that is given in the middle of a round is taken in it', () => {
    const battle = twoASide({ a: { eager: true }, x: { hp: 1 } });
    expect(turnsOf(engine.record(battle))).toEqual(['a a b y', 'a b y']);
  });

  test('the fallen lose the turns that they had left', () => {
    const battle = twoASide({ b: { cell: 4 }, x: { hp: 15, halfTurns: 6 } });
    expect(turnsOf(engine.record(battle))[0]).toBe('a x b y');
  });

  test('a round in which nobody acts still passes', () => {
    const idle = { halfTurns: 0 };
    const battle = twoASide({ a: idle, b: idle, x: idle, y: idle });
    expect(onEveryPath(engine, battle)).toMatchObject({ outcome: 'draw', rounds: 2, log: [] });
  });

  test('a mod that always gives another turn cannot keep a round from ending', () => {
    const again = { name: 'again', at: 'turnEnd', each: (world) => (actor) => void world.giveTurn(actor) };
    const endless = nf.createEngine({ mods: [{ name: 'again', systems: [again] }] });
    const sturdy = { maxHp: 1e6 };
    const [first] = turnsOf(endless.record(twoASide({ a: sturdy, b: sturdy, x: sturdy, y: sturdy })));
    expect(first.split(' ')).toHaveLength(4 + 256);
  });

  test('a policy must pick a unit that is waiting', () => {
    const stubborn = nf.turnOrderSystem('stubborn', (world) => (battle) => world.firstUnit(battle, nf.HEROES));
    const broken = nf.createEngine({ mods: [{ name: 'stubborn', systems: [stubborn] }] });
    expect(() => broken.run(twoASide({}))).toThrow('a turn order must return a unit that is waiting');
  });
});

describe('the turn bar', () => {
  /** The bar just after each event of a type, with a star on the current turn. */
  function barsAfter(type, battle, fighter = engine) {
    const recording = fighter.record(battle);
    return recording.events.flatMap((event, index) => {
      if (event.type !== type) return [];
      const { turns, begun } = roundOfTurns(recording, index + 1);
      return turns.map((id, turn) => (turn + 1 === begun ? `*${id}` : id)).join(' ');
    });
  }

  test.each(CASES)('shows each round as it opens: %s', (_, battle, expected) => {
    expect(barsAfter('roundStarted', battle)).toEqual(expected);
    expect(roundOfTurns(engine.record(battle), 0)).toEqual({ turns: expected[0].split(' '), begun: 0 });
  });

  test('tells one turn of a unit from its next', () => {
    const bars = barsAfter('turnStarted', twoASide({ a: { halfTurns: 4 } })).slice(0, 5);
    expect(bars).toEqual(['*a x b y a', 'a *x b y a', 'a x *b y a', 'a x b *y a', 'a x b y *a']);
  });

  test.each([
    [false, 'a x b y'],
    [true, 'a b x y'],
  ])('gives away no coming death or victory, with sideBySide %s', (isOn, expected) => {
    const dying = { hp: 1 };
    expect(barsAfter('roundStarted', twoASide({ x: dying }, { sideBySide: isOn }))[0]).toBe(expected);
    expect(barsAfter('roundStarted', twoASide({ x: dying, y: dying }, { sideBySide: isOn }))).toEqual([expected]);
  });

  test('shows a turn that was earned only once it is planned', () => {
    const bars = barsAfter('turnStarted', twoASide({ b: { eager: true }, y: { hp: 1 } }));
    expect(bars.slice(0, 4)).toEqual(['*a x b y', 'a *x b y', 'a x *b y', 'a x b *b']);
  });

  test('follows a system that replaces turn-order by hand', () => {
    const each = (world) => (battle) => world.startTurn(battle, 31 - Math.clz32(world.use(nf.Turn).waiting[battle]));
    const backwards = nf.createEngine({
      mods: [{ name: 'm', systems: [{ name: 'm', replaces: 'turn-order', each }] }],
    });
    expect(barsAfter('roundStarted', twoASide({}), backwards)).toEqual(['y b x a', 'y b x a']);
  });
});

test('the forecast numbers the turns by the policy, and aims a unit that falls before its own', () => {
  const openings = openingsOf(engine, twoASide({ x: { hp: 1 } }, { sideBySide: true }));
  expect(openings.map(({ combatant, turn, target }) => [combatant.id, turn, target.cell])).toEqual([
    ['a', 1, 1],
    ['b', 2, 2],
    ['x', 3, 1],
    ['y', 4, 2],
  ]);
});

describe('a newcomer’s first tries', () => {
  const duel = {
    heroes: [{ id: 'a', cell: 1, maxHp: 900, attack: 1, defense: 0 }],
    rules: { roundLimit: 2, atRoundLimit: 'draw' },
  };
  const battle = { ...duel, enemies: [{ ...duel.heroes[0], id: 'x' }] };

  test.each([
    ['battleStart', '1a 1x 1a 2a 2x'],
    ['roundEnd', '1a 1x 2a 2x 2a'],
  ])('a turn given at %s is taken in the next round', (at, expected) => {
    const each = (world) => (fight) => world.giveTurn(world.firstUnit(fight, nf.HEROES));
    const { log } = nf.createEngine({ mods: [{ name: 'm', systems: [{ name: 'm', at, each }] }] }).run(battle);
    expect(log.map(({ round, actorId }) => round + actorId).join(' ')).toBe(expected);
  });

  test('a policy that rolls fails, with a log and without', () => {
    const Dice = nf.defineStream('dice');
    const random = nf.turnOrderSystem('random', (world) => {
      const dice = world.use(Dice);
      return (fight, waiting) => world.unitsIn(fight, waiting).at(-dice.between(fight, 0, 1));
    });
    const rolling = nf.createEngine({ mods: [{ name: 'm', streams: [Dice], systems: [random] }] });
    expect(() => rolling.run(battle)).toThrow('a turn order must not roll');
    expect(() => rolling.runBatch(rolling.pack([battle]))).toThrow('a turn order must not roll');
  });

  test('everyone is only the units that are there', () => {
    const counts = [];
    const each = (world) => (fight) => counts.push(world.unitsIn(fight, nf.EVERYONE).length);
    nf.createEngine({ mods: [{ name: 'm', systems: [{ name: 'm', at: 'battleStart', each }] }] }).run(battle);
    expect(counts).toEqual([2]);
  });
});
