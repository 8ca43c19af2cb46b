import { execFile, spawn } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { globSync } from 'tinyglobby';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { addressOf, fromLines } from '../support/command.ts';
import { followTutorial, playBellkeeper } from './tutorial.js';

const LARGEST_TARBALL_BYTES = 6e6;
const root = mkdtempSync(join(tmpdir(), 'ninefold-install-'));
// Vitest sets NODE_ENV, which would change what npm installs and how the package is built.
const { NODE_ENV, ...env } = process.env;
let tarball;

const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd, env })).stdout;

/** A repository with the working tree's files, so that uncommitted changes are tested too. */
async function gitUrl() {
  const folder = join(root, 'repository');
  const files = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(folder, file));
  await run(folder, 'git', 'init', '--quiet');
  await run(folder, 'git', 'add', '.');
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  await run(folder, 'git', ...author, 'commit', '--quiet', '--message', 'Test');
  return `git+${pathToFileURL(folder)}`;
}

beforeAll(async () => {
  if (!existsSync('dist/web/index.html')) throw new Error('run "npm run build" first');
  const report = await run('.', 'npm', 'pack', '--json', '--ignore-scripts', '--pack-destination', root);
  [tarball] = Object.values(JSON.parse(report));
});

afterAll(() => rmSync(root, { recursive: true, force: true }));

test('the tarball holds the build, the tables, the manual and the licences, and nothing else', () => {
  const paths = tarball.files.map(({ path }) => path);
  const parts = new Set(paths.map((path) => path.match(/^(dist\/)?[^/]+/)[0]));
  expect([...parts].sort().join(' ')).toBe(
    'LICENSE README.md data dist/battle.schema.json dist/lib dist/types dist/web docs examples package.json',
  );
  expect(tarball.size).toBeLessThan(LARGEST_TARBALL_BYTES);
});

test('the notices cover the page, its font, its workers and the service worker', () => {
  const notices = readFileSync('dist/web/notices.txt', 'utf8');
  const workbox = readFileSync('dist/web/sw.js', 'utf8').match(/workbox:[a-z-]+/g);
  for (const name of ['three', 'preact', 'comlink', ...workbox.map((mark) => mark.replace(':', '-'))]) {
    expect(notices).toContain(`\n${name} `);
  }
  expect(notices).toMatch(/^bitecs .*\nSource: https:.*\n\nMozilla Public License/m);
  expect(notices).toMatch(/SIL OPEN FONT LICENSE/i);
});

test('the library has notices for the packages that are bundled into it', () => {
  const notices = readFileSync('dist/lib/notices.txt', 'utf8');
  for (const name of ['zod', 'commander', 'papaparse']) expect(notices).toContain(`\n${name} `);
});

/** A new project with the package installed, and a mod made by its command. */
function useProject(name, specOf) {
  const folder = join(root, name);
  const command = join(folder, 'node_modules/.bin/ninefold');
  const ninefold = (line) => run(folder, command, ...line.split(' '));

  beforeAll(async () => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
    await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await specOf());
    await ninefold('mod new vampire');
  });

  test('it brings no build tools', () => {
    const installed = readdirSync(join(folder, 'node_modules'));
    expect(installed.filter((name) => /^(vite|vitest|typescript|three|ninefold)$/.test(name))).toEqual(['ninefold']);
  });

  return { folder, command, ninefold, modded: (line) => ninefold(`${line} --mod mods/vampire.ts`) };
}

describe('installed from git', () => {
  const { folder, modded } = useProject('git', gitUrl);

  test('it has the very files of the tarball, and they work', async () => {
    const installed = join(folder, 'node_modules/ninefold');
    const paths = tarball.files.map(({ path }) => path);
    expect(globSync('**', { cwd: installed, dot: true, ignore: ['node_modules'] }).sort()).toEqual(paths.toSorted());
    const differing = paths.filter((path) => !readFileSync(join(installed, path)).equals(readFileSync(path)));
    expect(differing, 'if the source has changed, run "npm run build" first').toEqual([]);
    expect(JSON.parse(await modded('battle mods/vampire.json --json'))).toHaveProperty('outcome');
  });
});

describe('installed from a tarball', () => {
  const { folder, command, ninefold, modded } = useProject('tarball', () => join(root, tarball.filename));

  test('a new mod passes its test, and strict type checks that can fail', async () => {
    const tool = (name, line) => run(folder, resolve('node_modules/.bin', name), ...line.split(' '));
    expect(await tool('vitest', 'run --no-color')).toContain('3 passed');
    const strictly = '--strict --noEmit --target es2023 --module nodenext';
    await tool('tsc', `${strictly} mods/vampire.ts`);
    writeFileSync(join(folder, 'wrong.ts'), "import { whole } from 'ninefold';\nwhole('one', 2);\n");
    await expect(tool('tsc', `${strictly} wrong.ts`)).rejects.toMatchObject({
      stdout: expect.stringMatching('TS2345'),
    });
  });

  test('the settings that come with a new mod accept it, a style sheet and what only Node offers', async () => {
    writeFileSync(
      join(folder, 'extra.ts'),
      "import './any.css';\nexport { checkMod } from 'ninefold';\nexport { default } from './mods/vampire.ts';\n",
    );
    writeFileSync(join(folder, 'extra.json'), JSON.stringify({ extends: './mods/tsconfig.json', files: ['extra.ts'] }));
    await run(folder, resolve('node_modules/.bin/tsc'), '-p', 'extra.json');
  });

  test('the commands work', async () => {
    const line = JSON.stringify(JSON.parse(readFileSync(join(folder, 'mods/vampire.json'), 'utf8')));
    writeFileSync(join(folder, 'two.jsonl'), `${line}\n${line}\n`);
    const [battle, batch, sim, profile, campaign] = await Promise.all([
      modded('battle mods/vampire.json --json').then(JSON.parse),
      modded('batch two.jsonl --workers 2').then(fromLines),
      modded('sim mods/vampire.json --workers 2 --runs 500 --report sim.html'),
      modded('profile mods/vampire.json --runs 100'),
      ninefold('campaign --until 1-2 --json').then(JSON.parse),
      ninefold('verify --stage 1-1,1-5'),
    ]);
    expect(batch.map(({ hp }) => hp)).toEqual([battle.hp, battle.hp]);
    expect(sim).toMatch(/\d%/);
    expect(readFileSync(join(folder, 'sim.html'), 'utf8')).toContain('<svg');
    expect(profile).toMatch(/^vampire\s/m);
    expect(campaign.cleared).toBe(2);
  });

  test('the tutorial makes a game that plays offline, across a reload', async () => {
    const game = join(root, 'bellkeeper');
    mkdirSync(game);
    for (const name of ['node_modules', 'package.json']) symlinkSync(join(folder, name), join(game, name));
    await followTutorial(game, run);
    const strictly = '--strict --noEmit --target es2023 --module nodenext --jsx react-jsx --allowImportingTsExtensions';
    await run(game, resolve('node_modules/.bin/tsc'), ...strictly.split(' '), 'bellkeeper.ts');
    await playBellkeeper(join(game, 'site'));
  });

  test('play serves the game with the mod', async () => {
    const server = spawn(command, ['play', '--port', '0', '--mod', 'mods/vampire.ts'], { cwd: folder, env });
    onTestFinished(() => void server.kill());
    const address = await addressOf(server);
    const read = async (path) => (await fetch(new URL(path, address))).text();
    const scripts = [...(await read('/')).matchAll(/<script[^>]* src="([^"]+)"/g)];
    const [setup, game] = await Promise.all(scripts.map(([, path]) => read(path)));
    expect(setup).toContain('drinks deep');
    expect(game).toContain('ninefoldPlay');
  });
});
