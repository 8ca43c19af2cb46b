import { readFileSync } from 'node:fs';
import * as nf from 'ninefold';
import { expect, test } from 'vitest';
import { duel, refusal } from '../support/battles.ts';

const engineWith = (...mods) => nf.createEngine({ lanes: 2, mods });
const firstBlow = (engine, battle) => engine.run(battle).log[0].damage;
const hero = (fields, rest) => duel({ attack: 10, ...fields }, { defense: 0, maxHp: 9999 }, rest);

/** Two of these share every name that they have. */
function zealous(name, times) {
  const blades = nf.defineTable({ name: 'blades', columns: { id: nf.word(), bonus: nf.whole(0, 999) } });
  const Zeal = nf.defineComponent(
    'Zeal',
    { zeal: nf.field(nf.whole(0, 99)), blade: nf.field(nf.reference('blades')) },
    { check: ({ zeal }, complain) => zeal === 13 && complain('zeal', 'unlucky') },
  );
  const Zealotry = nf.defineBattleComponent('Zealotry', { zealBonus: nf.rule(nf.whole(0, 999), { default: 0 }) });
  const Roused = nf.defineEvent('roused', { unit: 'unit', roll: 'number' });
  const Rolls = nf.defineStream('zeal');
  return nf.defineMod({
    name,
    requires: ['statuses'],
    components: [Zeal, Zealotry],
    events: [Roused],
    streams: [Rolls],
    tables: [blades],
    rows: {
      blades: [{ id: 'axe', bonus: 100 * times }],
      statuses: [{ id: 'roused', name: `Roused by ${name}`, harmful: false, turns: 1 }],
      monsters: [{ id: 'zealot', maxHp: 50 * times, attack: 1, defense: 0, zeal: 1, blade: 'axe' }],
      waves: [{ id: `${name}-cult`, enemies: 'zealot@1' }],
    },
    systems: [
      {
        name: 'zeal',
        at: 'attack',
        only: { source: Zeal },
        each(world) {
          const { zeal, blade } = world.use(Zeal);
          const { zealBonus } = world.use(Zealotry);
          const { source, attack } = world.use(nf.Hit);
          const rows = world.derive((content) => content.rows(blades));
          return (hit) => {
            const unit = source[hit];
            attack[hit] += times * zeal[unit] + zealBonus[hit] + (rows.current[blade[unit] - 1]?.bonus ?? 0);
            world.use(nf.Statuses).give(unit, 'roused');
            world.use(Roused)(hit, { unit, roll: world.use(Rolls).between(hit, 0, 999_999) });
          };
        },
      },
      { name: 'after-zeal', after: 'zeal', each: () => () => {} },
    ],
  });
}

const [one, two] = [zealous('one', 1), zealous('two', 3)];
const both = engineWith(one, two);

test('each mod’s field, rule and table is reached by its name, whichever is installed first', () => {
  for (const engine of [both, engineWith(two, one)]) {
    expect(firstBlow(engine, hero({ 'one:zeal': 5 }))).toBe(15);
    expect(firstBlow(engine, hero({ 'one:zeal': 5, 'two:zeal': 2 }))).toBe(21);
    expect(
      firstBlow(engine, hero({ 'two:blade': 'axe' }, { rules: { 'two:zealBonus': 7, 'one:zealBonus': 900 } })),
    ).toBe(317);
  }
  expect(both.mods.slice(-2)).toEqual([one, two]);
});

test.each([
  [hero({ zeal: 5 }), 'ambiguous key "zeal": write "one:zeal" or "two:zeal"'],
  [hero({}, { rules: { zealBonus: 1 } }), 'write "one:zealBonus" or "two:zealBonus"'],
  [{ ...duel(), enemies: [{ unit: 'zealot', cell: 1 }] }, 'write "one:zealot" or "two:zealot"'],
  [hero({ 'two:zeal': 13 }), 'heroes[0].two:zeal: unlucky'],
])('a bare name is an error that offers both, and checks still run: %#', (battle, message) => {
  expect(refusal(() => both.run(battle))).toContain(message);
});

test('within a mod’s own rows and code, a bare name is its own', () => {
  const [wave] = both.content.tables.get('waves').filter(({ id }) => id === 'two-cult');
  expect(wave.enemies[0].unit).toBe('two:zealot');
  const { combatants, events } = both.record({ ...duel(), enemies: [{ unit: 'two:zealot', cell: 1 }] });
  expect(combatants[1]).toMatchObject({ maxHp: 150, fields: { 'two:zeal': 1, 'two:blade': 'axe' } });
  expect(events.find(({ type }) => type === 'statusGiven').status).toBe('statuses:two:roused');
});

test('another mod’s arrival shifts no roll, and a replay keeps the names', () => {
  const rollIn = (engine, key, type) =>
    engine.record(hero({ [key]: 1 })).events.find((event) => event.type === type).roll;
  expect(rollIn(both, 'one:zeal', 'one:roused')).toBe(rollIn(engineWith(one), 'zeal', 'roused'));
  const replay = nf.readReplay(JSON.parse(JSON.stringify(nf.makeReplay(both, hero({ 'one:zeal': 1 })))));
  expect(replay.names['statuses:one:roused'].en).toBe('Roused by one');
});

test('a shared table has a file of its own, and a bare column of a sheet is refused', () => {
  const withFiles = (content) => nf.createEngine({ lanes: 1, mods: [one, two], content });
  expect(firstBlow(withFiles({ 'two.blades.csv': 'id,bonus\naxe,4\n' }), hero({ 'two:blade': 'axe' }))).toBe(14);
  const monsters = readFileSync('data/monsters.csv', 'utf8').replace(',note', ',zeal');
  expect(refusal(() => withFiles({ 'monsters.csv': monsters }))).toContain('write "one:zeal" or "two:zeal"');
});

test('a user’s name wins over a bundled one, and the bundled tables keep their meaning', () => {
  const Own = nf.defineComponent('Critical', { critChance: nf.field(nf.choice(['never', 'ever'])) });
  const engine = engineWith({
    name: 'skills',
    components: [Own],
    systems: [{ name: 'critical', at: 'hit', each: () => () => {} }],
    rows: { monsters: [{ id: 'slime', maxHp: 7, attack: 1, defense: 0 }] },
  });
  expect(engine.record(hero({ critChance: 'ever' })).mods).toEqual(['skills']);
  expect(engine.record({ ...duel(), enemies: [{ unit: 'slime', cell: 1 }] }).combatants[1].maxHp).toBe(7);
  expect(engine.content.tables.get('waves')[0].enemies[0].unit).toBe('ninefold:slime');
  expect(engine.content.warnings).toMatchObject([{ cause: expect.stringContaining('use "patches"') }]);

  const wolves = {
    seed: 3,
    heroes: [{ unit: 'warrior', cell: 1 }],
    enemies: [
      { unit: 'wolf', cell: 1 },
      { unit: 'goblin', cell: 2 },
    ],
  };
  expect(engine.record(wolves).events).toEqual(engineWith().record(wolves).events);
});
