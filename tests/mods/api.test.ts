import * as nf from 'ninefold';
import { describe, expect, test } from 'vitest';
import thorns from '../../examples/mods/thorns.ts';
import { duel, hitsOf, refusal, rounds, unit } from '../support/battles.ts';

const { createEngine, defineComponent, field, whole, Hit, NONE } = nf;

const idle = () => () => {};
const system = (name, placement) => ({ name, each: idle, ...placement });
const engineWith = (...systems) => createEngine({ lanes: 8, mods: [{ name: 'test', systems }] });

describe('a mod is refused at load, by name, for', () => {
  const Other = defineComponent('Other', { x: nf.state() });
  const uses = (thing) => system('s', { at: 'hit', each: (world) => world.use(thing) && (() => {}) });
  test.each([
    ['a taken name', [{ name: 'a' }, { name: 'a' }], 'mod a: duplicate'],
    [
      'a taken system name',
      [{ name: 'a', systems: [system('death', { at: 'hit' })] }],
      'mod a: duplicate system "death": mod core already',
    ],
    [
      'a taken field',
      [{ name: 'a', components: [defineComponent('A', { attack: field(whole(0, 1)) })] }],
      'duplicate field "attack": mod core',
    ],
    [
      'a reserved field',
      [{ name: 'a', components: [defineComponent('A', { id: field(whole(0, 1)) })] }],
      'the field name "id" is reserved',
    ],
    [
      'a taken row',
      [{ name: 'a', rows: { items: [{ id: 'twig' }, { id: 'twig' }] } }],
      'mod a, table items, row 2, column id: duplicate: "twig"',
    ],
    [
      'a bad row',
      [{ name: 'a', rows: { drops: [{ id: 'd', item: 'hreb', chance: 1 }] } }],
      '"hreb" (nearest known: "herb")',
    ],
    [
      'an unknown table',
      [{ name: 'a', rows: { monster: [] } }],
      'mod a: unknown table "monster" (nearest known: "monsters")',
    ],
    ['an unknown key', [{ name: 'a', system: [] }], 'mod a: unknown key "system" (nearest known: "systems")'],
    [
      'an unknown moment',
      [{ name: 'a', systems: [system('s', { at: 'afterhit' })] }],
      'unknown moment "afterhit" (nearest known: "afterHit")',
    ],
    [
      'an unknown anchor',
      [{ name: 'a', systems: [system('s', { after: 'targetting' })] }],
      'system "s": unknown system "targetting" (nearest known: "targeting")',
    ],
    [
      'an anchor at another moment',
      [{ name: 'a', systems: [system('s', { at: 'hit', after: 'reward' })] }],
      '"reward" runs at battleEnd',
    ],
    [
      'a second system that gives turns',
      [{ name: 'a', systems: [system('s', { at: 'turn' })] }],
      'only one system can give the turn',
    ],
    [
      'an async system',
      [{ name: 'a', systems: [{ name: 's', at: 'hit', each: () => async () => {} }] }],
      'a system cannot be async',
    ],
    [
      'a bare filter',
      [{ name: 'a', systems: [system('s', { at: 'hit', only: nf.Stats })] }],
      'write "only" as { unit: X }',
    ],
    [
      'a gap in an effect',
      [{ name: 'a', effects: [{ name: 'e', text: { en: '{pwer}' }, create: idle }] }],
      'unknown field "pwer"',
    ],
    ['no placement', [{ name: 'a', systems: [system('s', {})] }], 'it needs "at"'],
    [
      'a cycle of systems',
      [{ name: 'a', systems: [system('x', { at: 'hit', after: 'y' }), system('y', { after: 'x' })] }],
      'a cycle: "x" runs after "y" runs after "x"',
    ],
    [
      'a cycle of mods',
      [
        { name: 'a', requires: ['b'] },
        { name: 'b', requires: ['a'] },
      ],
      'a cycle: a requires b requires a',
    ],
    [
      'a missing dependency',
      [{ name: 'a', requires: ['status'] }],
      'requires an unknown mod "status" (nearest known: "statuses")',
    ],
    [
      'an undeclared dependency',
      [{ name: 'a', systems: [uses(nf.Statuses)] }],
      'belongs to mod statuses: add it to "requires"',
    ],
    [
      'an undeclared component',
      [{ name: 'a', systems: [uses(Other)] }],
      'component "Other" is not in the "components" of any installed mod',
    ],
    [
      'replacing what is already replaced',
      ['a', 'b'].map((name) => ({ name, systems: [system(name, { replaces: 'targeting' })] })),
      '"targeting" is already replaced by "a" of mod a',
    ],
    [
      'a filter that its moment lacks',
      [{ name: 'a', systems: [system('s', { at: 'roundEnd', only: { unit: nf.Stats } })] }],
      '"only.unit" means nothing at roundEnd',
    ],
    [
      'a gap in a line',
      [{ name: 'a', events: [nf.defineEvent('e', { unit: 'unit' }, { line: { en: '{unti}' } })] }],
      'unknown field "unti"',
    ],
  ])('%s', (_, mods, message) => {
    expect(refusal(() => createEngine({ lanes: 1, mods }))).toContain(message);
  });
});

test('moments come once each, in their order', () => {
  const moments =
    'enter battleStart roundStart turnStart target hit attack defense multiply absorb apply lethal death afterHit turnEnd settle roundEnd limit battleEnd';
  const seen = [];
  const engine = engineWith(
    ...moments.split(' ').map((at) => ({ name: `at ${at}`, at, each: () => () => void seen.push(at) })),
  );
  engine.run(duel({}, { maxHp: 20 }));
  const attack = 'turnStart target hit attack defense multiply absorb apply';
  const round = `roundStart ${attack} afterHit turnEnd ${attack} afterHit turnEnd settle roundEnd limit`;
  expect(seen.join(' ')).toBe(
    `enter enter battleStart ${round} roundStart ${attack} lethal death afterHit settle battleEnd`,
  );
});

test('before and after overrule the order installed', () => {
  const seen = [];
  const noting = (name, placement) => ({ name, ...placement, each: () => () => void seen.push(name) });
  engineWith(
    noting('c', { at: 'battleStart', after: 'b' }),
    noting('b', { at: 'battleStart' }),
    noting('a', { before: 'b' }),
  ).run(duel());
  expect(seen).toEqual(['a', 'b', 'c']);
});

test('a replacement takes only the units that it asks for', () => {
  const Pacifist = defineComponent('Pacifist', { pacifist: field(nf.flag()) });
  const each = (world) => (hit) => {
    world.use(Hit).target[hit] = NONE;
  };
  const mod = {
    name: 'peace',
    components: [Pacifist],
    systems: [{ name: 'peace', replaces: 'targeting', only: { source: Pacifist }, each }],
  };
  expect(hitsOf(createEngine({ mods: [mod] }).run(duel({ pacifist: true }, {}, rounds(2))))).toEqual([
    'x>a 10',
    'x>a 10',
  ]);
});

test('turn order can be replaced', () => {
  const each = (world) => (battle) => world.startTurn(battle, 31 - Math.clz32(world.use(nf.Turn).waiting[battle]));
  expect(hitsOf(engineWith({ name: 'last first', replaces: 'turn-order', each }).run(duel({}, {}, rounds(1))))).toEqual(
    ['x>a 10', 'a>x 10'],
  );
});

test('a mod can decide the battle, and add to its reward', () => {
  const win = (world) => (battle) => world.endBattle(battle, 'victory');
  const bonus = (world) => (battle) => {
    world.use(nf.Reward).gold[battle] *= 2.2;
  };
  const engine = engineWith(
    { name: 'win', at: 'roundEnd', each: win },
    { name: 'bonus', after: 'reward', each: bonus },
  );
  expect(engine.run(duel({}, { gold: 4 }))).toMatchObject({ outcome: 'victory', rounds: 1, goldGained: 8 });
});

test('a unit that moves is targeted on its new cell, and trades its position bonus', () => {
  const retreat = (world) => (battle) => void world.move(world.unitAt(battle, nf.HEROES, 1), 6);
  const heroes = [unit('a', 1, { attack: 100 }), unit('b', 7)];
  const battle = { heroes, enemies: [unit('x', 1, { maxHp: 999 })], ...rounds(1, { positionBonus: true }) };
  expect(hitsOf(engineWith({ name: 'retreat', at: 'battleStart', each: retreat }).run(battle)).slice(0, 2)).toEqual([
    'a>x 110',
    'x>b 10',
  ]);
});

test('a mod’s table has defaults that a CSV file replaces', () => {
  const table = nf.defineTable({ name: 'omens', columns: { id: nf.text(), weight: whole(1, 9) } });
  const mods = [{ name: 'omens', tables: [table], rows: { omens: [{ id: 'crow', weight: 1 }] } }];
  expect(createEngine({ mods }).content.rows(table)).toEqual([{ id: 'crow', weight: 1 }]);
  expect(createEngine({ mods, content: { 'omens.csv': 'id,weight\nowl,2' } }).content.rows(table)).toEqual([
    { id: 'owl', weight: 2 },
  ]);
});

test('one mod’s rolls do not shift another’s', () => {
  const Noise = nf.defineStream('noise');
  const each = (world) => (hit) => void world.use(Noise).fraction(hit);
  const noisy = createEngine({
    mods: [{ name: 'noise', streams: [Noise], systems: [{ name: 'noise', at: 'hit', each }] }],
  });
  const battle = duel(
    { critChance: 50, attackMax: 30 },
    { avoid: 50, drops: [{ item: 'a', chance: 50 }] },
    { seed: 9 },
  );
  expect(noisy.run(battle)).toEqual(createEngine().run(battle));
});

test('a mod that no battle uses is never called, and leaves its neighbours alone', () => {
  const engine = createEngine({ mods: [thorns] });
  const { systems } = engine.profile(engine.pack([duel()]));
  expect(systems.filter(({ calls }) => calls > 0).map(({ mod }) => mod)).toEqual(Array(7).fill('core'));
  const [, plain] = engine.runAll([duel({ thorns: 50 }), duel(), duel({}, { thorns: 50 })], { log: true });
  expect(plain).toEqual(createEngine().run(duel()));
});

test('a flag that is false gives no component', () => {
  const Leader = defineComponent('Leader', { leader: field(nf.flag()) });
  const each = (world) => (leader) => world.endBattle(world.battleOf(leader), 'draw');
  const engine = createEngine({
    mods: [
      {
        name: 'leader',
        components: [Leader],
        systems: [{ name: 'truce', at: 'turnStart', only: { unit: Leader }, each }],
      },
    ],
  });
  expect([true, false].map((leader) => engine.run(duel({ leader })).outcome)).toEqual(['draw', 'victory']);
});

test('a row in rules.csv switches a mod on, even at its default', () => {
  const Truce = nf.defineBattleComponent('Truce', { truce: nf.rule(whole(0, 9), { default: 1 }) });
  const each = (world) => (battle) => world.endBattle(battle, 'draw');
  const mods = [{ name: 'truce', components: [Truce], systems: [{ name: 'truce', at: 'roundEnd', each }] }];
  const outcomes = [{}, { 'rules.csv': 'rule,value\ntruce,1' }].map(
    (content) => createEngine({ mods, content }).run(duel()).outcome,
  );
  expect(outcomes).toEqual(['victory', 'draw']);
});

test('a stream refuses a unit in place of a battle', () => {
  const Luck = nf.defineStream('luck');
  const each = (world) => (actor) => void world.use(Luck).chance(actor, 50);
  const engine = createEngine({
    mods: [{ name: 'luck', streams: [Luck], systems: [{ name: 'luck', at: 'turnStart', each }] }],
  });
  expect(() => engine.run(duel())).toThrow('is not a battle; for a unit, pass world.battleOf(unit)');
});

test('an effect that throws is named with its own mod', () => {
  const create = () => () => {
    throw new Error('fizzled');
  };
  const skills = [{ id: 'zap', trigger: 'hit', target: 'self', effect: 'zap' }];
  const engine = createEngine({
    mods: [{ name: 'zapper', effects: [{ name: 'zap', text: { en: 'zaps' }, create }], rows: { skills } }],
  });
  expect(() => engine.run(duel({ skills: ['zap'] }))).toThrow(/seed 0: effect "zap" of mod zapper: fizzled$/);
});

test.each([
  [{ trigger: undefined }, 'column trigger: is missing, and no other row'],
  [{ power: -50 }, 'needs a power of 0 or more'],
  [{ status: 'burn' }, 'column status: the effect "damage" does not use it'],
  [{ trigger: 'kill' }, '"other" has already fallen'],
  [{ trigger: 'death', effect: 'strike' }, 'a unit that has fallen cannot use "strike"'],
  [{ id: 'fire jab' }, 'column id: expected up to 64 characters without spaces'],
])('a skill that could never work is refused: %j', (cells, message) => {
  const skills = [{ id: 'jab', trigger: 'hit', target: 'other', effect: 'damage', power: 50, ...cells }];
  expect(refusal(() => createEngine({ lanes: 1, mods: [{ name: 'a', rows: { skills } }] }))).toContain(message);
});

describe('trigger chains', () => {
  const engine = createEngine({ mods: [thorns] });
  const prickly = { thorns: 100, maxHp: 1000 };

  test('two thorns stop at maxTriggerDepth', () => {
    const log = hitsOf(engine.run(duel(prickly, prickly, rounds(1, { maxTriggerDepth: 3 }))));
    expect(log.slice(0, 5)).toEqual(['a>x 10', 'x>a 10 thorns', 'a>x 10 thorns', 'x>a 10 thorns', 'x>a 10']);
    expect(log).toHaveLength(8);
  });

  test('a chain that branches stops at maxHitsPerTurn', () => {
    const each = (world) => (hit) => {
      for (let copy = 0; copy < 3; copy++) world.dealDamage(NONE, world.use(Hit).target[hit], 1);
    };
    const { log } = engineWith({ name: 'hydra', at: 'afterHit', each }).run(
      duel({}, {}, rounds(1, { maxTriggerDepth: 32, maxHitsPerTurn: 20 })),
    );
    expect(log).toHaveLength(2 * 21);
  });

  test('a dying unit’s thorns can force a draw', () => {
    expect(engine.run(duel({ maxHp: 5 }, { maxHp: 10, thorns: 50 }))).toMatchObject({
      outcome: 'draw',
      hp: { a: 0, x: 0 },
      expGained: { a: 0 },
    });
  });
});

test.each([
  ['activator', 'mod'],
  ['stage', 'stage'],
])('world.%s refuses anything but a name', (member, kind) => {
  const each = (world) => world[member]({ name: 'speed' });
  const mod = { name: 'muddled', systems: [{ name: 'muddled', at: 'turnStart', each }] };
  expect(() => createEngine({ mods: [mod], lanes: 1 })).toThrow(`expected the ${kind}’s name as text`);
});

test('a check and an encoding may sort the list that they are handed', () => {
  const seen = [];
  const marks = { ...nf.listOf(nf.text(), 4), encode: (words) => words.sort()[0].length };
  const Marked = defineComponent('Marked', { marks: field(marks) }, { check: ({ marks }) => seen.push(marks.sort()) });
  const engine = createEngine({ mods: [{ name: 'marked', components: [Marked] }], lanes: 1 });
  expect(engine.pack([duel({ marks: ['b', 'a'] })]).size).toBe(1);
  expect(seen).toEqual([['a', 'b']]);
});
