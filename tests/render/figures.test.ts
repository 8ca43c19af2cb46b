import { createEngine, makeReplay, readReplay } from 'ninefold';
import { Box3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { SIDE_NAMES } from '../../src/combat/sides.ts';
import { ANIMATIONS, MONSTER_MODELS, palettesTable, VARIANTS } from '../../src/mods/presentation.ts';
import { createFigure } from '../../src/render/figures/figure.ts';
import { lookOf } from '../../src/render/figures/look.ts';
import { partAwaited } from '../../src/render/figures/wardrobe.ts';

const { content } = createEngine();
const [palette] = content.rows(palettesTable);
const heroes = content.tables.get('heroes');
const rows = [...heroes, ...content.tables.get('monsters')].filter(({ model }) => !model);
const models = [...rows.map(({ id }) => id), 'barricade', 'keg'];

await partAwaited({ model: 'dragon', palette });

const look = (unit) => lookOf(content, { id: 'a', side: SIDE_NAMES[0], kind: 'listed', fields: {}, ...unit });
const figureOf = (model, grade = 1) => createFigure({ model, palette, grade });
const meshesOf = ({ object }) => object.getObjectsByProperty('isMesh', true);
const verticesOf = (figure) => meshesOf(figure)[0].geometry.getAttribute('position');

function jointsAt(figure, animation, progress) {
  figure.pose(animation, progress);
  figure.object.updateMatrixWorld(true);
  return meshesOf(figure)[0].skeleton.bones.flatMap((bone) => bone.matrixWorld.elements);
}

test('every hero and monster that borrows no model has its own', () => {
  for (const row of rows) expect(look({ unit: row.id }).model).toBe(row.id);
  const shapes = models.map((model) => verticesOf(figureOf(model)).array.join());
  expect(new Set(shapes).size).toBe(models.length);
});

test('other units look like their side and role, or their obstacle', () => {
  expect(look({ fields: { role: 'utility' } }).model).toBe('mage');
  expect(look({ unit: 'modded', side: SIDE_NAMES[1], fields: { role: 'attack' } }).model).toBe('goblin');
  expect(look({ id: 'keg-2', kind: 'obstacle' }).model).toBe('keg');
});

test('each class has its own palette, of its element', () => {
  const palettes = heroes.map((row) => look({ unit: row.id, fields: row }).palette);
  expect(palettes.map(({ element }) => element)).toEqual(heroes.map(({ element }) => element));
  expect(new Set(palettes).size).toBe(heroes.length);
});

test('a unit without a palette never gets that of a named hero', () => {
  for (const element of ['fire', 'water', 'earth', 'none', 'modded'])
    for (const id of 'abcdefghijklmnopqrstuvwx')
      expect(look({ id, fields: { element } }).palette.emblem).toBeUndefined();
});

test('each emblem has a shape of its own, which a figure made before the emblems arrived puts on', async () => {
  const looks = content
    .rows(palettesTable)
    .filter(({ emblem }) => emblem)
    .map((named) => ({ model: 'warrior', palette: named, grade: 1 }));
  const shapeOf = (figure) => verticesOf(figure).array.join();
  const early = looks.map(createFigure);
  await Promise.all(looks.map(partAwaited));
  await expect.poll(() => new Set([...early, figureOf('warrior')].map(shapeOf)).size).toBe(9);
  expect(early.map(shapeOf)).toEqual(looks.map(createFigure).map(shapeOf));
});

test('the grade rises every ten levels, up to six', () => {
  const grades = [undefined, 10, 11, 60, 99].map((level) => look({ fields: { level } }).grade);
  expect(grades).toEqual([1, 1, 2, 6, 6]);
});

test('the fields for looks reach the figure through a replay, and change no result', () => {
  const engine = createEngine();
  const battle = (looks) => ({
    heroes: [{ unit: 'archer', cell: 1, ...looks }],
    enemies: [{ unit: 'wolf', cell: 1 }],
  });
  const looks = { model: 'priest', palette: 'onyx', grade: 5, variant: 'shiny' };
  const replay = readReplay(JSON.parse(JSON.stringify(makeReplay(engine, battle(looks)))));
  expect(lookOf(content, replay.combatants[0])).toMatchObject({ ...looks, palette: { id: 'onyx' } });
  const plain = makeReplay(engine, battle({}));
  expect(replay.events).toEqual(plain.events);
  expect(replay.result).toMatchObject(plain.result);
});

test.each(heroes.map(({ id }) => id))('the %s gains ornament with each grade', (model) => {
  const counts = [1, 2, 3, 4, 5, 6].map((grade) => verticesOf(figureOf(model, grade)).count);
  for (let index = 1; index < counts.length; index++) expect(counts[index]).toBeGreaterThan(counts[index - 1]);
});

test.each(MONSTER_MODELS)('the %s is larger as an elite, larger still as a boss, and golden when shiny', (model) => {
  const plain = figureOf(model);
  const [elite, shiny, boss] = VARIANTS.map((variant) => createFigure({ model, palette, grade: 1, variant }));
  expect(elite.height).toBeGreaterThan(plain.height * 1.15);
  expect(boss.height).toBeGreaterThan(elite.height * 1.15);
  const colors = meshesOf(shiny)[0].geometry.getAttribute('color');
  const golden = Array.from({ length: colors.count }, (_, index) => colors.getX(index) > 2 * colors.getZ(index));
  expect(golden.filter(Boolean).length / colors.count).toBeGreaterThan(0.6);
  for (const figure of [elite, shiny, boss]) {
    expect(meshesOf(figure)).toHaveLength(1);
    expect(verticesOf(figure).count).toBeGreaterThan(verticesOf(plain).count);
  }
});

describe.each(models)('%s', (model) => {
  const figure = figureOf(model, 6);

  test('is one small mesh', () => {
    expect(meshesOf(figure)).toHaveLength(1);
    expect(verticesOf(figure).count / 3).toBeLessThan(figure.height > 2 ? 3000 : 1900);
  });

  test('has finite poses that move', () => {
    for (const animation of ANIMATIONS) {
      const poses = [0, 0.3, 0.7, 1].map((progress) => jointsAt(figure, animation, progress));
      expect(poses.flat().every(Number.isFinite)).toBe(true);
      expect(Number.isFinite(figure.weaponTip(new Vector3()).length())).toBe(true);
      if (model !== 'barricade') expect(poses[1]).not.toEqual(poses[0]);
    }
  });

  test('loops without a seam, and attacks from its wind-up', () => {
    for (const loop of ['idle', 'run', 'victory']) expect(jointsAt(figure, loop, 1)).toEqual(jointsAt(figure, loop, 0));
    expect(jointsAt(figure, 'attack', 0)).toEqual(jointsAt(figure, 'windUp', 1));
  });

  test('ends its death lower than it stood', () => {
    jointsAt(figure, 'death', 1);
    expect(new Box3().setFromObject(figure.object, true).max.y).toBeLessThan(figure.height);
  });
});
