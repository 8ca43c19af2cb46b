import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as rules from '../../src/game/index.ts';
import { replayLastScene, sceneDue } from '../../src/game/story.ts';
import { createEngine, defineMod, defineTable, text } from '../../src/index.ts';
import { readSave } from '../../src/save/read-save.ts';
import { makeReplay } from '../../src/sim/replay/replay.ts';
import { replayVocabulary } from '../../src/sim/results/narration.ts';
import { edited, gameWith, scenesIn, stageFight } from '../support/game.ts';
import { followSuggestion } from '../support/moves.ts';

const game = gameWith();

test('a play through the game meets every scene once, in the order of the table', () => {
  let save = edited(rules.newSave(game, 1), (draft) => {
    for (const hero of Object.values(draft.heroes)) Object.assign(hero, { grade: 6, level: 60, enhance: 100 });
  });
  for (let presses = 0; presses < 2000; presses++) {
    const scene = sceneDue(game, save);
    if (scene) save = rules.markHintSeen(game, save, scene.key);
    else if (rules.nextStage(game, save) || save.report) save = followSuggestion(game, save);
  }
  expect(save.hintsSeen).toEqual(scenesIn(game));
  expect(sceneDue(game, replayLastScene(game, save)).key).toBe('scene:3-10:cleared');
});

test('every line and character has its Korean', () => {
  expect(game.lines.filter(({ textKo }) => !textKo)).toEqual([]);
  expect(game.cast.all.filter(({ nameKo, aboutKo }) => !nameKo || !aboutKo)).toEqual([]);
});

test('the keeper goes unnamed until the letter names her, and each region ends with a beacon lit', () => {
  const naming = game.lines.findIndex(({ text }) => text.includes('Maren'));
  const hers = game.lines.slice(0, naming).filter(({ speaker }) => speaker === 'maren');
  expect(hers.map(({ alias, aliasKo }) => Boolean(alias && aliasKo))).toEqual([true, true]);
  const lit = game.lines.filter(({ lightsBeacon }) => lightsBeacon).map(({ stage, when }) => `${stage} ${when}`);
  expect(lit).toEqual(['1-10 cleared', '2-10 cleared', '3-10 cleared']);
});

test('the starters go by their names in a battle, in both languages', () => {
  const save = rules.newSave(game, 1);
  const [battle] = rules.previewOf(game, save, stageFight('1-1'));
  const replay = makeReplay(game.engine, battle);
  expect(['en', 'ko'].map((language) => replayVocabulary(replay, language).nameOfUnit('h1'))).toEqual(['Hob', '호브']);
});

test('rewriting the story changes no hash, and a mod may have a table of the same name', () => {
  const rewritten = gameWith({ scenes: (lines) => lines.replace('Did somebody say light?', 'Light!') });
  expect(rewritten.lines[2].text).toBe('Light!');
  expect(rewritten.content.hash).toBe(game.content.hash);

  const mod = defineMod({ name: 'theatre', tables: [defineTable({ name: 'cast', columns: { id: text() } })] });
  const modded = rules.createGame(createEngine({ mods: [mod], content: { 'cast.csv': 'id\nlead\n' } }));
  expect([modded.content.tables.get('cast').length, modded.lines.length]).toEqual([1, game.lines.length]);
});

test('no two features open on consecutive stages, and an old save keeps those that it had', () => {
  const openings = [...new Set(game.features.all.map(({ after }) => game.content.indexOf('stages', after)))];
  expect(openings.filter((stage) => openings.includes(stage + 1))).toEqual([]);

  const old = JSON.parse(readFileSync('tests/fixtures/save-v1.json', 'utf8'));
  const stars = Object.fromEntries(game.stages.all.slice(0, 10).map(({ id }) => [id, 1]));
  const save = readSave(JSON.stringify({ ...old, stars }));
  expect(['arena', 'training'].map((feature) => rules.isOpen(game, save, feature))).toEqual([true, false]);
});
