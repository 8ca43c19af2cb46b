import { readFileSync } from 'node:fs';
import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import { ask, createLab, createLocalRunner } from '../../src/lab/index.ts';
import { about, answer, lab } from '../lab/support.js';
import { folderWith, ninefold } from '../support/command.ts';
import { table } from '../support/game.ts';

const EXAMPLE = 'examples/slingshot.json';
const example = about(JSON.parse(readFileSync(EXAMPLE, 'utf8')));
const askWith = (content, question) =>
  ask(
    createLocalRunner(createLab(createEngine({ content })), () => performance.now()),
    question,
  );

test('a stage is fought by the party that is asked for, and pays nothing', async () => {
  const { results } = await answer({ kind: 'sim', stage: 'f2-6', party: 'paladin,hunter', grades: [1, 5], runs: 3 });
  expect(results.map(({ subject, counts }) => [subject.stage, counts.victory])).toEqual([
    ['F2-6', 0],
    ['F2-6', 3],
  ]);
  expect(results[1].rewards).toMatchObject({ exp: 0, gold: 0 });
  const [{ heroes, rules }] = lab.wavesOf({ subject: results[0].subject, set: { 'paladin.x': '3.5' } });
  expect([heroes[0], rules]).toMatchObject([{ troop: 'spear', x: 3.5 }, { enemyWits: 'normal' }]);
});

test('sweep, tune and compare move the cells of its tables', async () => {
  const [stage, key, runs] = ['F1-1', 'slingshot-stages.F1-1.strength', 3];
  const swept = await answer({ kind: 'sweep', stage, runs, vary: [{ key, values: '100,900' }] });
  expect(swept.results[0].points.map(({ win }) => win.rate)).toEqual([1, 0]);
  const tuned = await answer({ kind: 'tune', stage, runs, target: 50, vary: { key, values: '100..900:800' } });
  expect(tuned.results[0].tried.map(({ win }) => win.rate)).toEqual([1, 0]);
  const compared = await answer({ kind: 'compare', stage, runs, newSet: { [key]: '900' } });
  expect(compared.results[0].change).toBe(-1);
});

test('it takes fewer runs than the grid, in tasks that are short enough to cancel', async () => {
  const signal = { aborted: false };
  const question = { kind: 'sim', stage: 'F1-1' };
  const runner = createLocalRunner(
    lab,
    () => performance.now(),
    async () => Object.assign(signal, { aborted: true }),
  );
  expect((await ask(runner, question, { signal })).results[0].runs).toBeLessThan(10);
  const swept = await answer({ kind: 'sweep', stage: 'F1-1', vary: [{ key: 'rules.enemyWits', values: 'easy' }] });
  expect(swept.results[0].points[0].win.runs).toBe(100);
});

test.each([
  [{ kind: 'solve', stage: 'F1-1' }, 'only on the grid'],
  [{ kind: 'solve', ...example, roster: true }, 'formations can be searched only on the grid'],
  [{ kind: 'matrix', stage: 'F1-1' }, 'only on the grid'],
  [{ kind: 'matrix', ...example }, 'random parties can be placed only on the grid'],
  [{ kind: 'sim', stage: 'F2-7' }, 'unknown Slingshot stage "F2-7"'],
  [{ kind: 'sim', stage: 'F1-1', set: { 'slime.level': '4' } }, 'set slingshot-stages.ID.level'],
])('refusal %#: %s', async (question, message) => {
  await expect(answer(question)).rejects.toThrow(message);
});

test('verify holds a stage to its bands, and takes no formation for it', async () => {
  const question = { kind: 'verify', stage: 'F1-6', runs: 4 };
  expect(await answer(question)).toMatchObject({ missed: 0, results: [{ least: 0.9 }, { most: 0.25 }] });
  expect((await answer({ ...question, set: { 'slingshot-stages.F1-6.strength': '500' } })).missed).toBe(1);
  await expect(askWith({ 'bands.csv': 'stage,formation\nF1-6,best' }, question)).rejects.toThrow('has no cells');
});

test('our bands do not trouble a folder that has other stages', async () => {
  const content = {
    'slingshot-stages.csv': 'id,chapter,level,par,x,y\nopener,meadow,1,3,10,6',
    'slingshot-lines.csv': 'stage,soldiers,x,y\nopener,slime,10,12',
    'slingshot-ground.csv': 'stage,type,x,y,radius',
    'bands.csv': 'stage,least\nopener,90',
  };
  const { missed, results } = await askWith(content, { kind: 'verify', stage: 'slingshot' });
  expect([missed, results.map(({ subject }) => subject.stage)]).toEqual([0, ['opener']]);
});

test('shards of a stage merge', () => {
  const question = ['sim', '--stage', 'F1-1', '--runs', '4', '--json'];
  const shards = ['1/2', '2/2'].map((part, index) => [
    `${index}.json`,
    ninefold([...question, '--shard', part]).stdout,
  ]);
  const merged = ninefold(['merge', '0.json', '1.json', '--json'], '', { cwd: folderWith(Object.fromEntries(shards)) });
  expect(merged.stdout).toBe(ninefold(question).stdout);
});

test('check names each stage whose units overlap or stand in an obstacle', () => {
  const data = folderWith({
    'slingshot-lines.csv': `${table('slingshot-lines')}F1-1,slime slime,row,3,3,1\nF1-1,slime,row,3,3,\n`,
    'slingshot-ground.csv': `${table('slingshot-ground')}F1-2,wall,10,8,,20,1,\n`,
  });
  const { status, stderr } = ninefold(['check', '--data', data]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/stage F1-1, .* overlaps .*stage F1-2, .*"hero-1" .* is in the wall/s);
});

test('battle shows each unit’s troop and position', () => {
  expect(ninefold(['battle', EXAMPLE]).stdout).toMatch(
    /^side +unit +troop +x +y +element.*\nhero +Warrior +infantry +10 +6 /,
  );
});

test('battle says so when a file forgets its mode', () => {
  const { stderr } = ninefold(['battle', '-'], JSON.stringify({ ...example.battle.file, mode: undefined }));
  expect(stderr).toContain('mode: is missing: the units are placed as for "slingshot"');
});
