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
