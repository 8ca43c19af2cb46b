import { readFileSync } from 'node:fs';
import { produce } from 'immer';
import { createEngine } from 'ninefold';
import { createGame, dismissReport, enterStage, fight, newSave, passTime, Refused } from '../../src/game/index.ts';

export const table = (name) => readFileSync(`data/${name}.csv`, 'utf8');

/** The bundled game with other `settings`, and with tables replaced by text or by a function of their text. */
export function gameWith({ settings = {}, ...tables } = {}) {
  const lines = Object.entries(settings).map(([id, value]) => `${id},${value}\n`);
  const content = { 'settings.csv': `id,value\n${lines.join('')}` };
  for (const [name, edit] of Object.entries(tables)) {
    content[`${name}.csv`] = typeof edit === 'function' ? edit(table(name)) : edit;
  }
  return createGame(createEngine({ content }));
}

export const edited = (save, change) => produce(save, (draft) => void change(draft));

/** What `hintsSeen` holds once the whole story has been read. */
export const scenesIn = (game) => [...new Set(game.lines.map(({ stage, when }) => `scene:${stage}:${when}`))];

export const pastStory = (game, save) => ({ ...save, hintsSeen: [...save.hintsSeen, ...scenesIn(game)] });

/** A new save on a stage's site, with the stages before it cleared and the starters at a grade. */
export function saveAt(game, stageId, { grade = 1, seed = 1 } = {}) {
  const { region, x, y } = game.stages.get(stageId);
  return edited(newSave(game, seed), (draft) => {
    for (const { id } of game.stages.all.slice(0, game.content.indexOf('stages', stageId))) draft.stars[id] = 1;
    for (const hero of Object.values(draft.heroes)) hero.grade = grade;
    draft.place = { region, x, y };
    draft.hintsSeen = scenesIn(game);
  });
}

export const DAY = 86_400_000;
/** Noon. */
export const MONDAY = { time: Date.UTC(2027, 0, 4, 12), offset: 0 };

/** A rich save in the first town on MONDAY, with every stage cleared and so every feature open. */
export function townSave(game, { grade = 1 } = {}) {
  return edited(passTime(game, newSave(game, 1), MONDAY), (draft) => {
    for (const { id } of game.stages.all) draft.stars[id] = 1;
    for (const hero of Object.values(draft.heroes)) hero.grade = grade;
    draft.gold = 1e6;
    draft.hintsSeen = scenesIn(game);
  });
}

export const playStage = (game, save) => fightOut(game, enterStage(game, save));

/** Fights what is waiting to its end, and returns the last save and each wave's report. */
export function fightOut(game, start) {
  const reports = [];
  let save = start;
  while (save.fight) {
    save = fight(game, save);
    reports.push(save.report);
    save = dismissReport(game, save);
  }
  return { save, reports };
}

/** The English reason of the Refused that `work` throws. */
export function reasonFor(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof Refused) return error.message;
    throw error;
  }
  throw new Error('expected the game to refuse');
}

/** The first wave of a stage, as a save holds it. */
export const stageFight = (stage, more) => ({
  activity: 'stages',
  plan: { stage },
  wave: 0,
  rounds: 0,
  isScouted: false,
  ...more,
});

export const sliceHolding = (data) => ({ version: 1, data });
export const withFloor = (save, floor) => ({ ...save, slices: { ...save.slices, tower: sliceHolding({ floor }) } });
