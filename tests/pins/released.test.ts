/** What users made with version 0.1.0. Nothing in its folder is ever edited. */
import { readFileSync } from 'node:fs';
import { checkReplay, createEngine, decodeLink, readContentFolder, readReplay } from 'ninefold';
import { expect, test } from 'vitest';
import { createGame } from '../../src/game/index.ts';
import { SAVE_VERSION } from '../../src/game/state/save.ts';
import { readSave } from '../../src/save/read-save.ts';
import { ninefold } from '../support/command.ts';
import { typeErrorsIn } from '../support/type-check.ts';

const FOLDER = 'tests/fixtures/0.1.0';
const textOf = (file) => readFileSync(`${FOLDER}/${file}`, 'utf8').trim();
const content = readContentFolder(`${FOLDER}/data`);
const engine = createEngine({ content });

test('its tables load, with the hash that they had, and make a game', () => {
  expect(engine.content.hash).toBe(textOf('content-hash.txt'));
  expect(createGame(engine).stages.all).toHaveLength(30);
});

test('its save opens whole', () => {
  const text = readFileSync('tests/fixtures/save-v1.json', 'utf8');
  const { towerFloor, fight, today, thisWeek, ...unmoved } = JSON.parse(text);
  const { raidTries: tries, raidDamage: damage, raidPercent: percent, ...week } = thisWeek;
  expect(readSave(text)).toMatchObject({
    ...unmoved,
    version: SAVE_VERSION,
    fight: { activity: 'stages', plan: { stage: fight.stage }, wave: fight.wave, rounds: fight.rounds },
    slices: { tower: { data: { floor: towerFloor } } },
    today: { rivalsBeaten: today.rivalsBeaten, slices: { dungeons: { data: { wins: today.dungeonWins } } } },
    thisWeek: { ...week, slices: { raid: { data: { tries, damage, percent } } } },
  });
});

test.each([
  ['file', JSON.parse(textOf('replay.json'))],
  ['link', decodeLink(textOf('replay-link.txt'))],
])('its replay %s is fought again, event for event', (_, json) => {
  const { same, difference } = checkReplay(engine, readReplay(json));
  expect({ same, difference }).toEqual({ same: true });
});

test('its shards merge', () => {
  const { stdout } = ninefold(['merge', `${FOLDER}/shard-1.json`, `${FOLDER}/shard-2.json`, '--json']);
  expect(JSON.parse(stdout).counts).toEqual({ victory: 198, draw: 0, defeat: 2 });
});

test.each(Object.entries(JSON.parse(textOf('mod-results.json'))))(
  'its mod %s gives what it gave',
  async (name, result) => {
    const { default: mod } = await import(`../fixtures/0.1.0/mods/${name}.ts`);
    expect(createEngine({ content, mods: [mod] }).run(JSON.parse(textOf(`mods/${name}.json`)))).toEqual(result);
  },
);

test('its mods still compile, and every type that it exported is there', () => {
  expect(typeErrorsIn(FOLDER)).toBe('');
});

test('any one of its tables loads beside today’s others, which name rows that it lacks', () => {
  for (const [file, text] of Object.entries(content))
    expect(() => createGame(createEngine({ content: { [file]: text } })), file).not.toThrow();
});

test('its tables get the rows that have been added since, and so Expedition', () => {
  expect(engine.content.indexOf('statuses', 'haste')).toBeGreaterThan(0);
  expect(engine.content.tables.get('cards')).toEqual(createEngine().content.tables.get('cards'));
});

test('a later row that names what a folder has removed is left out, with whatever names that row', () => {
  const without = (file, id) => content[file].replace(new RegExp(`^${id},.*\\n`, 'm'), '');
  const terrain = content['terrain.csv'].replace(',freeze,', ',stun,');
  const skills = content['skills.csv'].replaceAll(',freeze,', ',stun,');
  const tables = {
    ...content,
    'statuses.csv': without('statuses.csv', 'freeze'),
    'terrain.csv': terrain,
    'skills.csv': skills,
  };
  const { indexOf } = createEngine({ content: tables }).content;
  expect([indexOf('cards', 'black-ice'), indexOf('cards', 'high-perch')]).toEqual([-1, 0]);
});
