import * as nf from 'ninefold';
import { expect, test } from 'vitest';
import { createGame } from '../../src/game/game.ts';
import { refusal } from '../support/battles.ts';

const engineWith = (...mods) => nf.createEngine({ lanes: 1, mods });
const rowOf = (engine, table, id) => engine.content.tables.get(table).find((row) => row.id === id);
const patching = (name, cells, more) => ({ name, patches: { monsters: { slime: cells } }, ...more });
const stage = (id, x, after) => ({ id, after, region: 'forest', x, y: 13, waves: '1-1a', level: 1, roundTarget: 3 });

test('a mod’s rows take whatever a CSV cell does, beside values', () => {
  const engine = engineWith({
    name: 'a',
    rows: {
      waves: [
        { id: 'text', enemies: 'Wolf@2+howl slime@3', terrain: 'keg@1', strength: '120%' },
        {
          id: 'mixed',
          enemies: ['wolf@2+howl', { unit: 'slime', cell: 3, skills: [] }],
          terrain: ['keg@1'],
          strength: 120,
        },
      ],
    },
  });
  const expected = {
    enemies: [
      { unit: 'wolf', cell: 2, skills: ['howl'] },
      { unit: 'slime', cell: 3, skills: [] },
    ],
    terrain: [{ type: 'keg', cell: 1 }],
    strength: 120,
  };
  expect(['text', 'mixed'].map((id) => rowOf(engine, 'waves', id))).toMatchObject([expected, expected]);
});

test('a patch changes only its cells, in the bundled table or in the user’s own, and an edit wins over it', () => {
  const mod = patching('a', { attack: 77, skills: 'venom', drops: null });
  const { drops, ...plain } = rowOf(engineWith(), 'monsters', 'slime');
  expect(drops).toBe('slime');
  expect(rowOf(engineWith(mod), 'monsters', 'slime')).toEqual({
    ...plain,
    attack: 77,
    skills: [{ id: 'venom', level: 1 }],
  });

  const content = { 'items.csv': `${nf.readContentFolder('data')['items.csv']}twig,Twig,가지\n` };
  const own = nf.createEngine({
    lanes: 1,
    content,
    mods: [{ name: 'a', patches: { items: { twig: { name: 'Stick' } } } }],
  });
  expect(rowOf(own, 'items', 'twig').name).toBe('Stick');

  const position = engineWith().content.indexOf('monsters', 'slime');
  expect(
    rowOf(engineWith(mod).edited([{ table: 'monsters', position, cells: { attack: '5' } }]), 'monsters', 'slime')
      .attack,
  ).toBe(5);
});

test.each([
  [{ monsters: { slim: { attack: 1 } } }, 'mod a, patches.monsters.slim: unknown row "slim" (nearest known: "slime")'],
  [{ monsters: { slime: { atack: 1 } } }, 'mod a, patches.monsters.slime.atack: unknown column "atack"'],
  [{ monsters: { slime: { attack: -1 } } }, 'mod a, patches.monsters.slime.attack: expected a whole number'],
  [{ monsters: { slime: { id: 'ooze' } } }, 'cannot change what a row is called by'],
  [{ monster: { slime: {} } }, 'mod a: unknown table "monster"'],
  [{ synergies: { fire: { amount: 1 } } }, '2 rows share this id'],
  [{ monsters: [] }, '"patches" must give cells by table and id'],
])('the patch %j is refused', (patches, message) => {
  expect(refusal(() => engineWith({ name: 'a', patches }))).toContain(message);
});

test('two mods that patch one cell are reported, unless the later requires the earlier', () => {
  const first = patching('a', { attack: 1, defense: 1 });
  const clashing = engineWith(first, patching('b', { attack: 2, maxHp: 2 }));
  expect(rowOf(clashing, 'monsters', 'slime')).toMatchObject({ attack: 2, defense: 1, maxHp: 2 });
  expect(clashing.content.warnings).toMatchObject([
    { place: 'mod b, patches.monsters.slime.attack', cause: expect.stringContaining('mod a') },
  ]);
  expect(engineWith(patching('b', { attack: 2 }, { requires: ['a'] }), first).content.warnings).toEqual([]);
});

test('a stage can name the one that it comes after', () => {
  const stages = [stage('deeper', 10, 'den'), stage('den', 9, 'S1-2')];
  const order = createGame(engineWith({ name: 'a', rows: { stages } })).stages.all.map(({ id }) => id);
  expect(order.slice(0, 5)).toEqual(['1-1', '1-2', 'den', 'deeper', '1-3']);
  expect(refusal(() => engineWith({ name: 'a', rows: { stages: [stage('den', 9, 'den')] } }))).toContain('in a circle');
  expect(refusal(() => engineWith({ name: 'a', rows: { stages: [stage('den', 9, '1-22')] } }))).toContain(
    'column after: unknown stage',
  );
});

test.each([
  ['^1.2', '1.3.0', undefined],
  ['>=1 <3', '2', undefined],
  ['*', undefined, undefined],
  ['^1.2', '2.0.0', 'it requires base ^1.2, but 2.0.0 is installed'],
  ['^1', undefined, "that mod's version is not given"],
  ['newest', '1', '"newest" is not a range of versions'],
])('requires base@%s, with %s installed', (range, version, message) => {
  const install = () => engineWith({ name: 'a', requires: [`base@${range}`] }, { name: 'base', version });
  if (message) expect(refusal(install)).toContain(message);
  else
    expect(
      install()
        .mods.slice(-2)
        .map(({ name }) => name),
    ).toEqual(['base', 'a']);
});
