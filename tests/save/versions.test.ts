import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import { createGame, newSave, reconcile } from '../../src/game/index.ts';
import { SAVE_VERSION } from '../../src/game/state/save.ts';
import { MIGRATIONS, migrate } from '../../src/save/migrations.ts';
import { checkSave, readSave } from '../../src/save/read-save.ts';
import { fixtureText } from './support.js';

const game = createGame(createEngine());
const VERSIONS = Array.from({ length: SAVE_VERSION }, (_, index) => index + 1);

test('the migrations lead to the present version', () => {
  expect(MIGRATIONS.length + 1).toBe(SAVE_VERSION);
});

test.each(VERSIONS)('version %i has a fixture, which opens and keeps what a removed mod left', (version) => {
  const old = JSON.parse(fixtureText(version));
  expect(old.version).toBe(version);
  const save = checkSave(JSON.parse(JSON.stringify(reconcile(game, checkSave(old)))));
  const leftovers = (value) => new Set(JSON.stringify(value).match(/\w+-of-a-removed-mod/g));
  expect(leftovers(old).size).toBeGreaterThan(3);
  expect(leftovers(save)).toEqual(leftovers(old));
  expect(save.gold).toBe(old.gold);
});

test('a new game reads back as it was written', () => {
  const save = newSave(game, 7);
  expect(readSave(JSON.stringify(save))).toEqual(save);
});

test("migrations run in order, from the save's own version", () => {
  const steps = [(save) => ({ trail: `${save.trail}a` }), (save) => ({ trail: `${save.trail}b${save.version}` })];
  expect([1, 2, 3].map((version) => migrate({ version, trail: '' }, steps))).toEqual([
    { version: 3, trail: 'ab2' },
    { version: 3, trail: 'b2' },
    { version: 3, trail: '' },
  ]);
});

test.each([
  ['newer', `version ${SAVE_VERSION + 1}`, (save) => (save.version = SAVE_VERSION + 1)],
  ['damaged', 'version: expected a whole number', (save) => (save.version = '1')],
  ['damaged', 'gold: expected at least 0', (save) => (save.gold = -1)],
  ['damaged', 'heroes.h2.level: expected number', (save) => delete save.heroes.h2.level],
  ['damaged', 'save: unknown field cheats', (save) => (save.cheats = true)],
  ['damaged', 'party: it has no hero', (save) => (save.party = [])],
  ['damaged', 'party: there is no hero h2', (save) => delete save.heroes.h2],
  ['damaged', 'party: h1 stands in two cells', (save) => (save.party[1].hero = 'h1')],
  ['damaged', 'party: two heroes stand in cell 2', (save) => (save.party[1].cell = 2)],
  ['damaged', 'presets.0: there is no hero h4', (save) => delete save.heroes.h4],
  ['damaged', 'heroes.h1.gear: there is no gear g5', (save) => delete save.gear.g5],
  ['damaged', 'heroes.h2.gear: g5 is in two places', (save) => (save.heroes.h2.gear.weapon = 'g5')],
  ['damaged', 'pack.gear: there is no gear g7', (save) => delete save.gear.g7],
  ['damaged', 'nextId: it would give out g7 again', (save) => (save.nextId = 7)],
  ['damaged', 'report.gains: there is no hero h8', (save) => save.report.gains.heroes.push('h8')],
])('a save is %s: %s', (reason, detail, spoil) => {
  const save = JSON.parse(fixtureText(SAVE_VERSION));
  spoil(save);
  expect(readSave(JSON.stringify(save))).toMatchObject({ reason, detail: expect.stringContaining(detail) });
});
