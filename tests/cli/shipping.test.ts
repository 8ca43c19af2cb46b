import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { OUR_ACTIVITIES } from '../../src/cli/config.ts';
import { CLIENT_EXPORTS } from '../../src/cli/play/client-exports.ts';
import { BUNDLED_PARTS } from '../../src/game/activities/bundled.ts';
import { duel } from '../support/battles.ts';
import { folderWith, fromLines, ninefold, toLines } from '../support/command.ts';
import { clientExports } from '../support/surface.js';

const fixed = (name, amount) => `import { defineMod, Hit } from 'ninefold';
export default defineMod({ name: '${name}', systems: [{ name: 'fixed', at: 'multiply',
  each: (world) => (hit) => { world.use(Hit).damage[hit] += ${amount}; } }] });`;
const BATTLE = JSON.stringify(duel({ attack: 10, maxHp: 9999 }, { defense: 0, maxHp: 9999 }));

function project(config) {
  const cwd = folderWith({
    'fierce.mjs': fixed('fierce', 5),
    'b.json': BATTLE,
    'ninefold.config.json': JSON.stringify(config),
  });
  const [tables, installed] = ['tables', 'node_modules/@someone/mild'].map((folder) => join(cwd, folder));
  for (const folder of [tables, installed]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(tables, 'rules.csv'), 'rule,value\nroundLimit,3\natRoundLimit,draw\n');
  writeFileSync(join(installed, 'package.json'), '{ "type": "module", "exports": { "import": "./mod.js" } }');
  writeFileSync(join(installed, 'mod.js'), fixed('mild', 100));
  return (args, input) => ninefold(args.split(' '), input, { cwd });
}

describe('ninefold.config.json', () => {
  const config = { mods: ['./fierce.mjs'], data: 'tables' };

  test.each([
    ['', 15, 3],
    [' --mod fierce.mjs', 15, 3],
    [' --mod @someone/mild', 115, 3],
    [' --no-config', 10, 10],
  ])('battle%s', (flags, damage, rounds) => {
    const { stdout, stderr } = project(config)(`battle b.json --json${flags}`);
    const { log, rounds: fought } = JSON.parse(stdout);
    expect([log[0].damage, Math.min(fought, 10)]).toEqual([damage, rounds]);
    expect(stderr).toBe(
      flags.includes('no-config') ? '' : 'Using ninefold.config.json: mods ./fierce.mjs; tables tables\n',
    );
  });

  test('reaches worker threads, and gives way to a folder that is named', () => {
    const run = project({ ...config, mods: ['@someone/mild'] });
    const { stdout } = run('batch - --workers 2 --log', toLines([JSON.parse(BATTLE)]));
    expect(fromLines(stdout)[0].log[0].damage).toBe(110);
    expect(run('check nowhere').stderr).toContain('nowhere');
  });

  test.each([
    [{ mod: [] }, 'ninefold.config.json: unknown key "mod" (nearest known: "mods")'],
    [{ mods: 'a.js' }, 'ninefold.config.json: mods: expected a list'],
    [{ mods: ['missing'] }, 'ninefold.config.json: mods: missing: there is no such file, and no package'],
  ])('%j is refused', (bad, message) => {
    expect(project(bad)('check')).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

describe('mod check', () => {
  test('exits with 1, and prints a battle that can be fought again', () => {
    const cwd = folderWith({ 'lucky.js': fixed('lucky', 'Math.floor(Math.random() * 9)') });
    const { status, stdout } = ninefold(['mod', 'check', 'lucky.js'], '', { cwd });
    expect([status, stdout]).toEqual([1, expect.stringContaining('mod lucky, system "fixed": it called Math.random')]);
    expect(ninefold(['battle', '-', '--mod', 'lucky.js'], stdout.match(/\{.*\}/)[0], { cwd }).status).toBe(0);
  });

  const checkFolder = (files) => ninefold(['mod', 'check', 'a.js'], '', { cwd: folderWith(files) });

  test.each([
    [undefined, 'a.js: line 1: the mod could not be loaded: Could not resolve "./client.js"'],
    ["import { Buton } from 'ninefold/client'; export default Buton;", /^client\.js: line 1: .*"Buton"/],
    ["import * as ui from 'ninefold/client';\nexport default ui.Buton;", /^client\.js: line 2: .*"Buton"/],
  ])('refuses the client half %j', (client, message) => {
    const mod = "export default { name: 'a', client: () => import('./client.js') };";
    const { status, stderr } = checkFolder({ 'a.js': mod, ...(client && { 'client.js': client }) });
    expect(status).toBe(2);
    expect(stderr).toMatch(message);
  });

  test('knows every value that a client half may import', () => {
    const values = clientExports().flatMap(({ name, isType }) => (isType ? [] : name));
    expect(CLIENT_EXPORTS.toSorted()).toEqual(values.sort());
  });

  test('warns of a missing asset', () => {
    const mod = "export default { name: 'a', rows: { models: [{ id: 'wolf', file: 'wolf.glb' }] } };";
    expect(checkFolder({ 'a.js': mod })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('unknown file "wolf.glb"'),
    });
  });

  test('says that it has not played an activity', () => {
    const { status, stdout } = ninefold(['mod', 'check', 'examples/starter/activity/my-mod.ts']);
    expect([status, stdout]).toEqual([0, expect.stringContaining('Not checked: activity "bouts"')]);
  });

  test.each(['line.ts', 'summoner.ts', 'parry.ts'])('passes the example %s', (name) => {
    expect(ninefold(['mod', 'check', join('examples/mods', name)])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('No faults'),
    });
  });
});

test('the manual names every export of the mod API', async () => {
  const manual = readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => readFileSync(join('docs', name), 'utf8'))
    .join();
  const api = await import('../../src/mod-api.ts');
  const { createEngine } = await import('../../src/node/index.ts');
  let members;
  const each = (world) => {
    members = Object.keys(world);
    return () => {};
  };
  createEngine({ lanes: 1, mods: [{ name: 'a', systems: [{ name: 'a', at: 'hit', each }] }] });
  expect([...Object.keys(api), ...members].filter((name) => !new RegExp(`[\`.]${name}\\b`).test(manual))).toEqual([]);
});

test('a config can leave out any of our activities', () => {
  expect(OUR_ACTIVITIES).toEqual(BUNDLED_PARTS.map(({ name }) => name));
});
