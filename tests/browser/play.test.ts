import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addressOf, folderWith, ninefold, startNinefold } from '../support/command.ts';
import { freshTab } from '../support/profiles.js';

const MOD = `import { defineMod, Hit, type World } from 'ninefold';
  import type { Unused } from 'types-only';
  import { amount } from './amount';
  const each = (world: World) => (hit: number) => { world.use(Hit).damage[hit] = amount; };
  export default defineMod({ name: 'fixed', systems: [{ name: 'fixed', at: 'multiply', each }] });`;
const BATTLE = {
  heroes: [{ id: 'aria', cell: 1, maxHp: 900, attack: 1, defense: 0 }],
  enemies: [{ id: 'imp', cell: 1, maxHp: 900, attack: 1, defense: 0 }],
};
const rules = (rounds) => `rule,value\nroundLimit,${rounds}\natRoundLimit,draw\n`;

async function serve() {
  const folder = folderWith({
    'fixed.ts': MOD,
    'amount.js': "import numbers from './numbers.json'; export const amount = numbers.amount;",
    'numbers.json': '{ "amount": 3 }',
    'fixed.json': JSON.stringify(BATTLE),
    'private.txt': 'not for the page',
  });
  const data = folderWith({ 'rules.csv': rules(7) });
  const server = startNinefold(['play', '--port', '0', '--mod', 'fixed.ts', '--data', data], { cwd: folder });
  return { folder, data, address: await addressOf(server) };
}

function statusOf(address, options) {
  return new Promise((resolve, reject) => {
    request(address, options, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end();
  });
}

test('the page and its workers have the mods and tables, and a save reloads the page', async () => {
  const { folder, data, address } = await serve();
  const page = await freshTab();
  page.setDefaultTimeout(60_000);
  const seen = (text) => page.getByText(text).first().waitFor({ state: 'attached' });

  await page.goto(`${address}#/battle?file=fixed.json`);
  await seen('aria hits imp for 3 ');
  await seen(/Round \d\/7/);

  writeFileSync(join(folder, 'amount.js'), 'export const amount = ;');
  await seen('amount.js: line 1: the mod could not be loaded');

  writeFileSync(join(folder, 'amount.js'), 'export const amount = 5;');
  writeFileSync(join(data, 'rules.csv'), rules(4));
  await seen('aria hits imp for 5 ');

  // Blows of 200 would end the battle in round 5, but the table ends it after 4.
  const saveAndWait = (amount) =>
    Promise.all([
      page.waitForEvent('load'),
      writeFileSync(join(folder, 'amount.js'), `export const amount = ${amount};`),
    ]);
  await page.evaluate(() => location.assign('#/lab'));
  await saveAndWait(200);
  const expectRounds = async (mean) => {
    await page.getByLabel('Stage or battle').selectOption('battle:fixed.json');
    await page.locator('.lab-run').click();
    await seen(`Rounds: mean ${mean}`);
  };
  await expectRounds('4.00');
  await saveAndWait(450);
  await expectRounds('2.00');
  await seen(`--data ${data} --mod fixed.ts`);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

  await page.getByRole('button', { name: 'Menu' }).click();
  const notices = await page.getByRole('link', { name: 'Licences' }).getAttribute('href');
  expect(await (await fetch(address + notices)).text()).toMatch(/^bitecs .*MPL-2\.0/m);
});

/** Opens the page as a browser would, and waits to be told to reload it after `change`. */
async function expectReload(address, change) {
  await (await fetch(address)).text();
  const { body } = await fetch(`${address}changes`, { signal: AbortSignal.timeout(20_000) });
  const reader = body.getReader();
  // A new watch notices nothing before its first poll.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  change();
  expect(Buffer.from((await reader.read()).value).toString()).toContain('changed');
  await reader.cancel();
}

test('a first asset reloads the page, and so does mending a file that has never loaded', async () => {
  const { folder, address } = await serve();
  const write = (name, text) => writeFileSync(join(folder, name), text);
  await expectReload(address, () => {
    mkdirSync(join(folder, 'assets'));
    write('assets/bell.svg', '<svg/>');
  });
  await expectReload(address, () => {
    write('new.js', 'export const amount = ;');
    write('amount.js', "export * from './new.js';");
  });
  await expectReload(address, () => write('new.js', 'export const amount = 5;'));
});

test('it serves only the site, uncached, and only under its own names', async () => {
  const { folder, address } = await serve();
  const { headers } = await fetch(`${address}play-setup.js`);
  expect(headers.get('cache-control')).toBe('no-store');
  expect(headers.get('cross-origin-resource-policy')).toBe('same-origin');
  for (const path of ['/../../package.json', '/%2e%2e/lib/cli.js', '/private.txt', `/${folder}/private.txt`, '/%']) {
    expect(await statusOf(address, { path }), path).toBe(404);
  }
  for (const host of ['game.test', 'localhost.game.test', '127.0.0.1.game.test:80']) {
    expect(await statusOf(address, { headers: { host } }), host).toBe(403);
  }
  expect(await statusOf(address, { headers: { host: `localhost:${new URL(address).port}` } })).toBe(200);
  expect(await statusOf(address, { method: 'POST' })).toBe(405);

  const second = ninefold(['play', '--port', new URL(address).port]);
  expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining('it is in use') });
});

test.each([
  [['--mod', 'a.js'], { 'a.js': 'export default 3;' }, 'a.js: expected "export default'],
  [
    ['--mod', 'a.js'],
    { 'a.js': "import 'node:fs'; export default { name: 'a' };" },
    'a.js: line 1: the mod could not be loaded: Could not resolve "node:fs"',
  ],
  [['--data', '.'], { 'rules.csv': rules('ten') }, 'rules.csv, row 2, column value'],
  [['--data', '.'], { 'starters.csv': 'cell,class,palette\n' }, 'starters.csv: the game needs at least one row'],
  [['a.json'], { 'a.json': '{ "heroes": 3 }' }, 'a.json: heroes'],
])('it does not start with %j and %j', (flags, files, cause) => {
  const ended = ninefold(['play', '--port', '0', ...flags], '', { cwd: folderWith(files), timeout: 60_000 });
  expect(ended).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
