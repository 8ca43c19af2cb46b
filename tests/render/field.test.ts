import { OrthographicCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import type { Look } from '../../src/render/contracts.ts';
import type { FieldMarker, FieldPicture, TileLook } from '../../src/render/field/contracts.ts';
import { MOST_TILES } from '../../src/render/field/land.ts';
import { housesAt, knownMarkers, labelSpot, lineUp, pickTile } from '../../src/render/field/layout.ts';
import { Party } from '../../src/render/field/party.ts';
import { aimCamera, boundsOf, COVERED, isInView, liftFor, toScreen } from '../../src/render/field/view.ts';
import { gameWith } from '../support/game.ts';

const LOOKS: Record<string, TileLook> = { ' ': 'void', '=': 'road', ',': 'wilds', '#': 'town', T: 'thicket' };
const tilesOf = (...rows: string[]) => rows.map((row) => [...row].map((sign) => LOOKS[sign]));
const look = { model: 'slime' } as Look;
const PHONE = { x: 2.3, y: 1.6, width: 390, height: 844 };
const DESKTOP = { ...PHONE, width: 1440, height: 900 };

function marker(changes: Partial<FieldMarker>): FieldMarker {
  return { id: 'a', x: 2, y: 2, kind: 'stage', state: 'open', label: '', description: '', look, ...changes };
}

function picture(changes: Partial<FieldPicture> = {}): FieldPicture {
  const tiles = tilesOf(' ,,,,', ',,,,,', ',,,,,', ',,,,,');
  return {
    biome: 'forest',
    tiles,
    isSeen: () => true,
    markers: [],
    party: [],
    at: { x: 1, y: 1 },
    path: [],
    ...changes,
  };
}

describe.each([PHONE, DESKTOP])('a view $width pixels wide', (view) => {
  test('puts a point where the camera draws it', () => {
    const camera = new OrthographicCamera();
    aimCamera(camera, view);
    camera.updateMatrixWorld();
    const drawn = new Vector3(4, 1.5, -1).project(camera);
    const { x, y } = toScreen(view, { x: 4, y: -1 }, 1.5);
    expect(x).toBeCloseTo(((1 + drawn.x) / 2) * view.width);
    expect(y).toBeCloseTo(((1 - drawn.y) / 2) * view.height);
  });

  test('picks a tile out to its corners, and nothing in the void', () => {
    const pickAt = (x: number, y: number) => pickTile(view, picture(), toScreen(view, { x, y }));
    expect(pickAt(2.55, 1.45)).toEqual({ x: 3, y: 1 });
    expect(pickAt(3.45, 0.55)).toEqual({ x: 3, y: 1 });
    expect(pickAt(-0.4, 1)).toEqual({ x: 0, y: 1 });
    expect(pickAt(0, 0)).toBeUndefined();
    expect(pickAt(2, -1)).toBeUndefined();
  });

  test("picks a monster's tile by its head, but only while it stands there", () => {
    const head = toScreen(view, { x: 2, y: 2 }, 1);
    expect(pickTile(view, picture({ markers: [marker({})] }), head)).toEqual({ x: 2, y: 2 });
    expect(pickTile(view, picture({ markers: [marker({ state: 'done' })] }), head)).toEqual({ x: 3, y: 1 });
    expect(pickTile(view, picture({ markers: [marker({})], isSeen: () => false }), head)).toEqual({ x: 3, y: 1 });
  });

  test("keeps the next stage's label clear of the panels, and drops other distant ones", () => {
    expect(labelSpot(view, marker({ y: 60, state: 'locked' }))).toBeUndefined();
    const spot = labelSpot(view, marker({ y: 60 }));
    expect(spot?.x).toBeLessThan(view.width);
    expect(spot?.y).toBeLessThan(view.height - COVERED.bottom);
  });

  test("moves the next stage's label out from under a toast or a card, but only one in its way", () => {
    const toast = { left: 0, top: 8, width: view.width, height: 130 };
    const card = { ...toast, top: view.height - 330 };
    const [north, south] = [marker({ y: -60 }), marker({ y: 60 })];
    expect(labelSpot(view, north, [toast, card])?.y).toBeGreaterThan(toast.top + toast.height + 30);
    expect(labelSpot(view, south, [toast, card])?.y).toBeLessThan(card.top);
    expect(labelSpot(view, south, [{ ...card, width: 100 }])).toEqual(labelSpot(view, south));
  });

  test('a town’s name is above the head of a hero anywhere on its square', () => {
    const farCorner = toScreen(view, { x: 3, y: 1 }, 1.2);
    expect(labelSpot(view, marker({ kind: 'town' }))?.y).toBeLessThan(farCorner.y);
  });

  test('a town’s name is moved in from the edge of the screen, so that it is not cut', () => {
    const steps = Array.from({ length: 120 }, (_, step) => step / 2 - 30);
    const towns = steps.flatMap((x) => steps.map((y) => marker({ kind: 'town', x, y })));
    const lefts = towns.flatMap((town) => labelSpot(view, town)?.x ?? []);
    expect([Math.min(...lefts), Math.max(...lefts)]).toEqual([64, view.width - 64]);
  });
});

test.each([
  [3840, 2160],
  [2000, 2000],
  [390, 844],
])('the tiles in a view of %i×%i fit its bounds and the batches', (width, height) => {
  const view = { x: 32, y: 32, width, height };
  const all = Array.from({ length: 64 * 64 }, (_, index) => ({ x: index % 64, y: Math.floor(index / 64) }));
  const inView = all.filter((tile) => isInView(view, tile, 2));
  const { from, to } = boundsOf(view, 2);
  expect(inView.length).toBeLessThanOrEqual(MOST_TILES);
  expect(inView.filter(({ x, y }) => x < from.x || x > to.x || y < from.y || y > to.y)).toEqual([]);
});

test('only the next stage is known under the fog', () => {
  const markers = [marker({ id: 'next' }), marker({ state: 'locked' }), marker({ kind: 'chest' })];
  expect(knownMarkers(picture({ markers, isSeen: () => false })).map(({ id }) => id)).toEqual(['next']);
  expect(knownMarkers(picture({ markers }))).toHaveLength(3);
});

test('a party lines up on open ground, and shares a tile when that runs out', () => {
  const line = lineUp(picture({ tiles: tilesOf('TTT', 'T==', 'TT='), party: [look, look, look, look] }));
  expect(line.map(({ x, y }) => `${x},${y}`)).toEqual(['1,1', '2,1', '2,2', '2,2']);
});

test('a card that would cover the leader raises the picture', () => {
  const view = { x: 0, y: 0, width: 320, height: 568 };
  const card = { left: 10, top: 230, width: 300, height: 170 };
  expect(liftFor(view, [])).toBe(0);
  expect(toScreen(view, view).y).toBeGreaterThan(card.top);
  expect(toScreen({ ...view, lift: liftFor(view, [card]) }, view).y).toBeLessThan(card.top - 48);
});

describe('a party that walks home', () => {
  const tiles = tilesOf('###TTTTT', '###=====', '###TTTTT');
  const hero = { model: 'warrior', grade: 1, palette: gameWith().palettes.all[0] } as Look;

  function walkHome(changes: Partial<FieldPicture> = {}) {
    const party = new Party();
    const trodden = new Set<TileLook>();
    for (let x = 7; x >= 2; x--) {
      party.show(picture({ tiles, party: [hero, hero, hero, hero], at: { x, y: 1 }, ...changes }), x === 7);
      for (let frame = 0; frame < 60; frame++) {
        party.advance(1 / 30, 0);
        for (const walker of party.walkers) trodden.add(tiles[Math.round(walker.y)][Math.round(walker.x)]);
      }
    }
    return { party, trodden };
  }

  test('comes in by the road, and gathers round its leader', () => {
    const { party, trodden } = walkHome();
    const spots = party.walkers.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`);
    expect(spots).toEqual(['2,1', '2,2', '1,1', '1,2']);
    expect([...trodden]).toEqual(['road', 'town']);
  });

  test('has its fallen off the ground', () => {
    const { party } = walkHome({ isFallen: [false, true, false, false] });
    const isAloft = party.figureCache.object.children.map(({ position }) => position.y > 0.15);
    expect(isAloft).toEqual([false, true, false, false]);
  });
});

test('no house stands across a road or inside a town', () => {
  const tiles = tilesOf(',,=,,', ',###,', ',###,', ',###,', ',,,,,');
  expect(housesAt(tiles, 2, 1)).toEqual([]);
  expect(housesAt(tiles, 2, 2)).toEqual([]);
  expect(housesAt(tiles, 3, 2)).toMatchObject([{ y: 2, isBehind: true }]);
});
