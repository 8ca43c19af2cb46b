import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ninefold } from '../support/command.ts';
import { freshTab } from '../support/profiles.js';
import { serveSite, withoutWebGl } from '../support/site.ts';

const TITLE = 'Tom & <Jerry>';
const MOD = `import { defineMod, Hit } from 'ninefold';
import { amount } from 'numbers';
const each = (world) => (hit) => { world.use(Hit).damage[hit] = amount; };
export default defineMod({ name: 'fixed', systems: [{ name: 'fixed', at: 'multiply', each }] });`;

function project() {
  const cwd = folderWith({
    'fixed.js': MOD,
    'fixed.json': JSON.stringify({
      heroes: [{ id: 'aria', cell: 1, maxHp: 900, attack: 1, defense: 0 }],
      enemies: [{ id: 'imp', cell: 1, maxHp: 900, attack: 1, defense: 0 }],
    }),
    'icon.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
    'ninefold.config.json': JSON.stringify({ mods: ['fixed.js'], title: TITLE, icon: 'icon.svg' }),
  });
  const installed = join(cwd, 'node_modules/numbers');
  mkdirSync(installed, { recursive: true });
  writeFileSync(join(installed, 'package.json'), '{ "type": "module", "main": "index.js" }');
  writeFileSync(join(installed, 'index.js'), 'export const amount = 450;');
  writeFileSync(join(installed, 'LICENSE'), 'Count freely.');
  return { cwd, site: join(cwd, 'site'), build: () => ninefold(['build', '--out', 'site'], '', { cwd }) };
}

test('a built site plays its mods offline from a sub-path, in the page and its workers, with a save of its own', async () => {
  const { site, build } = project();
  expect(build().status).toBe(0);
  const server = await serveSite(site, '/games/mine/');
  const page = await freshTab({}, [withoutWebGl]);
  const [home] = server.resolvedUrls.local;
  await page.goto(home);
  await page.locator('.title-screen h1', { hasText: TITLE }).waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.close();

  await page.goto(`${home}?again#/battle?file=fixed.json`);
  await page.getByText('aria hits imp for 450').waitFor();
  await page.evaluate(() => location.assign('#/lab'));
  await page.getByLabel('Stage or battle').selectOption('battle:fixed.json');
  await page.locator('.lab-run').click();
  await page.getByText('Rounds: mean 2.00').first().waitFor({ state: 'attached' });
  expect(await page.title()).toBe(TITLE);
  expect(
    await page.evaluate(async () => (await fetch(document.querySelector('link[rel=icon]').href)).text()),
  ).toContain('circle');
  expect(await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name))).toEqual([
    'ninefold game /games/mine/',
  ]);
});

test('a second build replaces only its own files, is an update, and no build gives a path away', () => {
  const { cwd, site, build } = project();
  const read = (name) => readFileSync(join(site, name), 'utf8');
  build();
  const worker = read('sw.js');
  expect(read('play-setup.js')).not.toContain(cwd);
  expect(read('notices.txt')).toContain('numbers\n\nCount freely.');

  writeFileSync(join(site, 'CNAME'), 'mine');
  writeFileSync(join(cwd, 'ninefold.config.json'), '{}');
  expect(build().status).toBe(0);
  expect([read('CNAME'), existsSync(join(site, 'icon.svg')), read('sw.js') === worker]).toEqual(['mine', false, false]);

  writeFileSync(join(cwd, 'index.html'), 'my own page');
  expect(ninefold(['build', '--out', '.'], '', { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('index.html: it was not written by'),
  });
  expect(existsSync(join(cwd, 'assets'))).toBe(false);
});
