import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { skipTitle, spaceOutPresses } from '../support/browser.js';
import { freshTab } from '../support/profiles.js';
import { seriousAxeFindings, serveSite, useSite, withoutWebGl } from '../support/site.ts';

const open = useSite();

/** Visits a copy of the built site once, on a server of its own that the test may change or stop. */
async function visitOnce() {
  const folder = mkdtempSync(join(tmpdir(), 'ninefold-site-'));
  cpSync('dist/web', folder, { recursive: true });
  const server = await serveSite(folder);
  const [home] = server.resolvedUrls.local;
  onTestFinished(async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  });
  const page = await freshTab({}, [withoutWebGl, spaceOutPresses, skipTitle]);
  await page.goto(`${home}#/sandbox`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  return { folder, server, home, context: page.context(), page };
}

async function publishUpdate({ folder, page }) {
  appendFileSync(join(folder, 'sw.js'), '\n// The next version.');
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await page.locator('.update-notice').waitFor({ state: 'attached' });
}

/** A tab that has all that it will fetch: a request that reaches the old worker during the handover holds it up. */
async function openQuietTab({ home, context }) {
  const page = await context.newPage();
  await page.goto(`${home}#/sandbox`, { waitUntil: 'networkidle' });
  await page.locator('.odds[aria-busy=false]').waitFor();
  await page.getByText('An update is ready').waitFor();
  await page.waitForFunction(() => document.fonts.status === 'loaded');
  return page;
}

const isWorkerWaiting = (page) => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);

test('after one visit, the game starts with no server, and has every file of the site', async () => {
  const { folder, server, home, context, page } = await visitOnce();
  expect(await page.locator('.update-notice').count()).toBe(0);
  await Promise.all([page.close(), server.close()]);
  await context.setOffline(true);

  const offline = await context.newPage();
  await offline.goto(`${home}?from=home-screen`);
  await offline.locator('main button').first().waitFor();
  await offline.getByRole('button', { name: 'Menu' }).click();
  await offline.getByRole('button', { name: '한국어' }).click();
  await offline.waitForFunction(() => [...document.fonts].some(({ status }) => status === 'loaded'));

  const files = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  const missing = await offline.evaluate(async (paths) => {
    const answers = await Promise.allSettled(paths.map((path) => fetch(path, { cache: 'no-store' })));
    return paths.filter((_, index) => !answers[index].value?.ok);
  }, files);
  // The loader of `ninefold play` is of no use to the static site.
  expect(missing.filter((path) => !path.includes('played-mods')).toSorted()).toEqual(['share.jpg', 'sw.js']);
});

test('the manifest and the page name pictures of the right size, under the sub-path', async () => {
  const page = await open('#/lab', { beforeLoad: withoutWebGl });
  const home = new URL('.', page.url()).href;
  const devtools = await page.context().newCDPSession(page);
  const { errors, data, manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: home, scope: home });
  const { icons, display } = JSON.parse(data);
  expect(display).toBe('fullscreen');
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');

  // A build for publishing names this picture by the site's public address.
  const shared = await page.getAttribute('[property="og:image"]', 'content');
  const publicHome = process.env.SITE_URL?.replace(/\/?$/, '/') ?? '';
  expect(shared.startsWith(publicHome), shared).toBe(true);
  const pictures = [
    ...icons,
    { src: await page.getAttribute('[rel=icon]', 'href'), sizes: '64x64' },
    { src: await page.getAttribute('[rel=apple-touch-icon]', 'href'), sizes: '180x180' },
    { src: shared.slice(publicHome.length), sizes: '1200x630' },
  ];
  for (const { src, sizes } of pictures) {
    const found = await page.evaluate(async (path) => {
      const { width, height } = await createImageBitmap(await (await fetch(path)).blob());
      return `${width}x${height}`;
    }, src);
    expect(found, src).toBe(sizes);
  }
});

test('an update waits out a battle, and reloads only the tab that asks', async () => {
  const site = await visitOnce();
  const { home, page } = site;
  await page.goto(`${home}#/battle?file=examples/boss.json`);
  const battle = await page.waitForSelector('main.battle');
  await publishUpdate(site);
  expect(await page.locator('.update-notice').isVisible()).toBe(false);
  expect(await isWorkerWaiting(page)).toBe(true);

  const other = await openQuietTab(site);
  // Laid out already, so that the press fetches no font.
  expect(await other.getByText('Updating…').evaluate((label) => label.offsetWidth)).toBeGreaterThan(0);
  expect(await seriousAxeFindings(other)).toEqual([]);
  await Promise.all([other.waitForEvent('load'), other.getByRole('button', { name: 'Update' }).click()]);
  expect(await isWorkerWaiting(other)).toBe(false);
  expect(await battle.evaluate((main) => main.isConnected)).toBe(true);

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('link', { name: 'Sandbox', exact: true }).click();
  await page.getByRole('button', { name: 'Later' }).click();
  await page.locator('.update-notice').waitFor({ state: 'detached' });
});

test('an update that is left alone applies on the next start', async () => {
  const site = await visitOnce();
  await publishUpdate(site);
  await site.page.close();
  async function isWaitingOnStart() {
    const page = await site.context.newPage();
    await page.goto(`${site.home}#/sandbox`);
    return isWorkerWaiting(page).finally(() => page.close());
  }
  await expect.poll(isWaitingOnStart, { timeout: 30_000, interval: 1000 }).toBe(false);
});

test('a tab that still runs the old build finishes its battle after another has taken a real new one', async () => {
  const site = await visitOnce();
  const { folder, home, page } = site;
  await page.goto(`${home}#/`);
  await page.locator('.main-button').waitFor();
  const before = readdirSync(join(folder, 'assets'));
  // Unminified, every script has another name.
  const build = ['node_modules/vite/bin/vite.js', 'build', '--minify', 'false', '--outDir', folder, '--emptyOutDir'];
  execFileSync(process.execPath, build, { stdio: 'pipe', env: { ...process.env, NODE_ENV: 'production' } });
  expect(
    readdirSync(join(folder, 'assets')).filter((name) => /^fight-result.*js$/.test(name) && before.includes(name)),
  ).toEqual([]);
  await publishUpdate(site);

  const other = await openQuietTab(site);
  await Promise.all([other.waitForEvent('load'), other.getByRole('button', { name: 'Update' }).click()]);

  await page.getByRole('button', { name: 'Later' }).click();
  await page.locator('.skip-scene').click();
  await page.locator('.dock .main-button').click();
  await page.locator('.placing .main-button').click();
  await page.getByRole('button', { name: 'Skip' }).click();
  await page.locator('.result, .passing-result').waitFor();
});
