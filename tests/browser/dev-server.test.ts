import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createServer } from 'vite';
import { afterAll, beforeAll, test } from 'vitest';
import { newProfile } from '../support/profiles.js';

// A copy of the project, so that the edits below never touch the real one.
const root = mkdtempSync(join(tmpdir(), 'ninefold-dev-'));
let server;
let page;

beforeAll(async () => {
  for (const part of [
    'index.html',
    'package.json',
    'tsconfig.json',
    'vite.config.ts',
    'src',
    'tools',
    'data',
    'examples',
  ]) {
    cpSync(part, join(root, part), { recursive: true });
  }
  mkdirSync(join(root, 'mods'));
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  server = await createServer({
    root,
    mode: 'development',
    cacheDir: join(root, '.cache'),
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0 },
  });
  await server.listen();
  page = await (await newProfile()).newPage();
  await page.goto(`${server.resolvedUrls.local[0]}#/battle?file=examples/duel.json`);
  await page.getByText('Round 1/10').waitFor();
});

afterAll(async () => {
  await Promise.all([page?.context().close(), server?.close()]);
  rmSync(root, { recursive: true, force: true });
});

const save = (path, text) => writeFileSync(join(root, path), text);
const seen = (text) => page.getByText(text).first().waitFor();

test('an edited table reloads the page: first with its error, then with its numbers', async () => {
  const rules = readFileSync('data/rules.csv', 'utf8');
  save('data/rules.csv', rules.replace('roundLimit,10', 'roundLimit,ten'));
  await seen(/rules\.csv, row \d+, column value: expected a whole number/);
  save('data/rules.csv', rules.replace('roundLimit,10', 'roundLimit,7'));
  await seen(/Round \d\/7/);
});

test('a mod is picked up when it is dropped into mods/, and again when it is edited', async () => {
  const mod = (amount) => `import { defineMod, Hit } from 'ninefold';
    const each = (world) => (hit) => { world.use(Hit).damage[hit] = ${amount}; };
    export default defineMod({ name: 'fixed', systems: [{ name: 'fixed', at: 'multiply', each }] });`;
  save('mods/fixed.ts', mod(3));
  await seen('aria hits imp for 3 ');
  save('mods/fixed.ts', mod(5));
  await seen('aria hits imp for 5 ');
});

test("the lab's workers have the mods too", async () => {
  save(
    'mods/fixed.ts',
    `import { defineMod, Hit } from 'ninefold';
    const each = (world) => (hit) => { world.use(Hit).damage[hit] = 9999; };
    export default defineMod({ name: 'fixed', systems: [{ name: 'fixed', at: 'multiply', each }] });`,
  );
  await seen('aria hits imp for 9999 ');
  await page.evaluate(() => location.assign('#/lab'));
  await page.getByLabel('Stage or battle').selectOption('battle:examples/duel.json');
  await page.locator('.lab-run').click();
  await seen('Rounds: mean 1.00');
  await seen('--mod mods/fixed.ts');
});
