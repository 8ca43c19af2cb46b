import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { duel } from '../support/battles.ts';
import { folderWith, fromLines, ninefold, toLines } from '../support/command.ts';

const UNLUCKY = `import { Battle, defineMod } from 'ninefold';
const each = (world) => (battle) => {
  if (world.use(Battle).seed[battle] === 13) throw new Error('bad luck');
};
export default defineMod({ name: 'unlucky', systems: [{ name: 'omen', at: 'roundEnd', each }] });`;

describe('--mod', () => {
  test('loads TypeScript in worker threads', () => {
    const input = toLines([duel({ thorns: 50 }), duel()]);
    const { stdout } = ninefold(['batch', '-', '--workers', '2', '--mod', 'examples/mods/thorns.ts'], input);
    expect(fromLines(stdout).map(({ rounds }) => rounds)).toEqual([7, 10]);
  });

  test.each(['js', 'mjs', 'ts'])('reports a throwing system of a .%s file, and exits with 1', (ending) => {
    const mod = join(folderWith({ [`unlucky.${ending}`]: UNLUCKY }), `unlucky.${ending}`);
    const { status, stderr } = ninefold(['battle', '-', '--mod', mod], JSON.stringify(duel({}, {}, { seed: 13 })));
    expect(status).toBe(1);
    expect(stderr).toContain('mod unlucky, system "omen" failed in battle 0 with seed 13: bad luck');
    expect(stderr).toContain(`unlucky.${ending}:3`);
  });

  test('loses only the line whose battle throws', () => {
    const mod = join(folderWith({ 'unlucky.js': UNLUCKY }), 'unlucky.js');
    const { status, stdout } = ninefold(
      ['batch', '-', '--mod', mod],
      toLines([12, 13, 14].map((seed) => duel({}, {}, { seed }))),
    );
    expect(status).toBe(1);
    expect(fromLines(stdout)).toMatchObject([
      { rounds: 10 },
      { line: 2, error: expect.stringContaining('seed 13') },
      { rounds: 10 },
    ]);
  });

  test.each([
    ['export default {', 'the mod could not be loaded'],
    ['export const mod = {};', 'expected "export default defineMod'],
    ['throw new Error("no");', 'the mod could not be loaded: no'],
  ])('refuses the file %j', (text, message) => {
    const { status, stderr } = ninefold(['check', '--mod', join(folderWith({ 'bad.ts': text }), 'bad.ts')]);
    expect(status).toBe(2);
    expect(stderr).toContain(`bad.ts: ${message}`);
  });
});

describe('mod new', () => {
  test('writes a rule, an activity and a mode that run, and whose tests pass', () => {
    const cwd = folderWith({ 'package.json': '{"type":"module"}' });
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(resolve('.'), join(cwd, 'node_modules/ninefold'), 'junction');
    symlinkSync(resolve('node_modules/vitest'), join(cwd, 'node_modules/vitest'), 'junction');
    expect(ninefold(['mod', 'new', 'blood-pact'], '', { cwd }).status).toBe(0);
    for (const kind of ['activity', 'mode'])
      expect(ninefold(['mod', 'new', `an-${kind}`, `--${kind}`], '', { cwd }).status).toBe(0);
    expect(ninefold(['battle', 'mods/blood-pact.json', '--mod', 'mods/blood-pact.ts'], '', { cwd }).stdout).toContain(
      '(blood-pact)',
    );
    const { status, stdout } = spawnSync(
      process.execPath,
      ['node_modules/vitest/vitest.mjs', 'run', '--reporter=json'],
      { cwd, encoding: 'utf8' },
    );
    expect([status, JSON.parse(stdout).numPassedTests]).toEqual([0, 9]);
  });

  test('adds settings for the type checker, unless the project has its own', () => {
    const [bare, settled] = [folderWith(), folderWith({ 'tsconfig.json': '{}' })];
    for (const cwd of [bare, settled]) ninefold(['mod', 'new', 'pact'], '', { cwd });
    expect([bare, settled].map((cwd) => existsSync(join(cwd, 'mods/tsconfig.json')))).toEqual([true, false]);
  });

  test.each([
    ['../up', 'expected up to 40 letters'],
    ['shield', '"shield" is already the name'],
    ['mine', 'mine.json: it already exists, so nothing was written'],
  ])('refuses the name %s', (name, message) => {
    const cwd = folderWith({ 'mine.json': 'kept' });
    const { status, stderr } = ninefold(['mod', 'new', name, '--dir', '.'], '', { cwd });
    expect([status, readFileSync(join(cwd, 'mine.json'), 'utf8')]).toEqual([2, 'kept']);
    expect(stderr).toContain(message);
  });
});

test('profile lists the systems, and writes a trace of nested calls', () => {
  const out = join(folderWith(), 'trace.json');
  const { systems, runs } = JSON.parse(
    ninefold(['profile', 'examples/full-depth.json', '--runs', '300', '--json', '--trace', out]).stdout,
  );
  expect(runs).toBe(300);
  expect(systems.find(({ name }) => name === 'reward').entities).toBe(300);

  const calls = JSON.parse(readFileSync(out, 'utf8')).traceEvents.filter(({ ph }) => ph === 'X');
  const [stage, outer] = ['critical', 'damage'].map((name) =>
    calls.findLast((call) => call.name === name && call.args.entities > 50),
  );
  expect(stage).toMatchObject({ cat: 'hits', pid: 1, tid: 1 });
  expect(
    calls.some(({ name, ts, dur }) => name === outer.name && ts <= stage.ts && stage.ts + stage.dur <= ts + dur),
  ).toBe(true);
});
