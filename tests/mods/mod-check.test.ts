import * as nf from 'ninefold';
import { expect, test } from 'vitest';
import { duel } from '../support/battles.ts';

const Power = nf.defineComponent('Power', {
  power: nf.field(nf.whole(1, 50)),
  stacks: nf.state(),
  share: nf.realState(),
});

/** An innocent system stands on either side of the one that is tried. */
function modWith(create, more = []) {
  const innocent = (name) => ({
    name,
    at: 'attack',
    each: (world) => (hit) => {
      world.use(nf.Hit).attack[hit] += 1;
    },
  });
  const each = (world) => create({ world, ...world.use(nf.Hit), ...world.use(Power) });
  const systems = [
    innocent('before'),
    { name: 'tried', at: 'attack', only: { source: Power }, each },
    innocent('after'),
    ...more,
  ];
  return nf.defineMod({ name: 'mine', components: [Power], systems });
}

const adding = (amountOf) => (columns) => {
  const amount = amountOf(columns);
  return (hit) => {
    columns.attack[hit] += amount(columns.source[hit]);
  };
};

function counter() {
  let count = 0;
  return () => count++ % 7;
}

test.each([
  ['a counter in a closure', adding(counter), 'kept in a variable'],
  ['Math.random', adding(() => () => Math.floor(Math.random() * 0)), 'Math.random'],
  ['Date.now', adding(() => () => Date.now() * 0), 'the clock'],
  ['new Date', adding(() => () => new Date().getDay() * 0), 'the clock'],
  ['performance.now', adding(() => () => performance.now() * 0), 'the clock'],
  [
    'NaN',
    ({ share, source }) =>
      (hit) =>
        share.set && Reflect.set(share, source[hit], 0 / 0),
    'wrote NaN to Power.share',
  ],
  [
    'a fraction',
    ({ stacks, source }) =>
      (hit) =>
        Reflect.set(stacks, source[hit], 1.5),
    'wrote 1.5 to Power.stacks, which holds whole',
  ],
  [
    'a write at no entity',
    ({ stacks }) =>
      (hit) =>
        Reflect.set(stacks, hit.unit, 1),
    'which is no entity',
  ],
  [
    'a unit’s column read at a hit',
    ({ stacks }) =>
      (hit) =>
        stacks[hit],
    'read Power.stacks at 1, which is a battle or a hit and not a unit',
  ],
  [
    'a battle’s column read at a unit',
    ({ damage, source }) =>
      (hit) =>
        damage[source[hit]],
    'which is no entity of that column',
  ],
  [
    'a unit passed for a battle',
    ({ world, source }) =>
      (hit) =>
        world.firstUnit(source[hit], nf.HEROES),
    'to firstUnit, which takes a battle',
  ],
  [
    'a hit passed for a unit',
    ({ world }) =>
      (hit) =>
        world.sideOf(hit),
    'to sideOf, which takes a unit',
  ],
  ['a throw', () => () => JSON.parse('{'), 'it threw'],
])('%s is found, with its system and a battle', (_, create, cause) => {
  const { faults } = nf.checkMod(modWith(create));
  expect(faults).toMatchObject([{ mod: 'mine', part: 'system "tried"', cause: expect.stringContaining(cause) }]);
  expect(faults[0].battle.heroes.length).toBeGreaterThan(0);
});

test.each([
  ['shared by the battles of a batch', () => 0, 'in a batch'],
  ['kept for each battle, which a snapshot misses', (battle) => battle, 'snapshot'],
])('state that is reset at the start but %s', (_, keyOf, how) => {
  const counts = new Map();
  const reset = { name: 'reset', at: 'battleStart', each: () => (battle) => counts.set(keyOf(battle), 0) };
  const create =
    ({ attack }) =>
    (hit) => {
      attack[hit] += counts.get(keyOf(hit));
      counts.set(keyOf(hit), counts.get(keyOf(hit)) + 3);
    };
  const { faults } = nf.checkMod(modWith(create, [reset]));
  expect(faults).toMatchObject([{ part: 'system "tried"', cause: expect.stringContaining(how) }]);
});

test('a mode that makes a mask of units’ numbers instead of their slots is named', () => {
  const create = (world) => ({
    targetOf: (_, among, battle) => world.firstIn(battle, among),
    around: (target) => 1 << world.nextUnit(target),
  });
  const mod = nf.defineMod({ name: 'mine', modes: [nf.defineMode({ name: 'heap', unitsPerSide: 9, create })] });
  const crowd = (side) =>
    [...'abcdefghi'].map((id) => ({ id: side + id, maxHp: 90, attack: 20, defense: 0, skills: ['cleave'] }));
  const { faults } = nf.checkMod(mod, { battles: [{ mode: 'heap', heroes: crowd('h'), enemies: crowd('e') }] });
  expect(faults).toMatchObject([{ part: 'mode "heap"', cause: expect.stringContaining('where its slot is meant') }]);
});

test('a sound mod passes, with a cache, bitECS queries and fractions where they fit, and an idle system is named', () => {
  const squares = new Map();
  const create =
    ({ world, power, share, source, attack }) =>
    (hit) => {
      const own = power[source[hit]];
      if (!squares.has(own)) squares.set(own, own * own);
      if (!nf.hasComponent(world.ecs, source[hit], world.use(Power))) throw new Error('bitECS has lost the component');
      share[source[hit]] = own / 3;
      attack[hit] += squares.get(own);
    };
  const idle = { name: 'idle', at: 'move', each: () => () => {} };
  const { random } = Math;
  expect(nf.checkMod(modWith(create, [idle]))).toEqual({ faults: [], battles: 40, unused: ['system "idle"'] });
  expect(Math.random).toBe(random);
});

test('an action may share its name with a member of the world, and take something else', () => {
  const Tide = nf.defineActions('tide', () => ({ depthOf: () => 2 }));
  const create =
    ({ world, attack }) =>
    (hit) => {
      attack[hit] += world.use(Tide).depthOf(hit);
    };
  expect(nf.checkMod({ ...modWith(create), actions: [Tide] }).faults).toEqual([]);
});

test('a battle with luck from outside is not called certain', () => {
  const engine = nf.createEngine({ lanes: 4, mods: [modWith(adding(() => () => Math.floor(Math.random() * 1000)))] });
  const isCertain = (fields) => engine.trials(duel(fields, { maxHp: 1_000_000 })).isCertain();
  expect([isCertain({ power: 1 }), isCertain({})]).toEqual([false, true]);
});
