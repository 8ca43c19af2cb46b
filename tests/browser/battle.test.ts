import { existsSync, readFileSync } from 'node:fs';
import { createEngine } from 'ninefold';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { DESKTOP, launchChromium, PHONE } from '../support/browser.ts';

let browser;
let server;

beforeAll(async () => {
  if (!existsSync('dist/web/index.html')) throw new Error('run "npm run build" first');
  browser = await launchChromium();
  server = await preview({
    configFile: false,
    base: '/games/ninefold/',
    build: { outDir: 'dist/web' },
    preview: { host: '127.0.0.1', port: 0 },
  });
});

afterAll(() => Promise.all([browser?.close(), server?.close()]));

async function open(example, viewport = DESKTOP) {
  const page = await browser.newPage({ viewport });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`${server.resolvedUrls.local[0]}?battle=examples/${example}.json`);
  await page.locator('.hp').first().waitFor();
  return page;
}

const resultInNode = (example) => createEngine().run(JSON.parse(readFileSync(`examples/${example}.json`, 'utf8')));

const hpShown = (page) =>
  page.$$eval('.hp', (bars) =>
    Object.fromEntries(bars.map((bar) => [bar.dataset.unit, bar.querySelector('progress').value])),
  );

test('a battle plays by itself to the engine’s outcome', async () => {
  const page = await open('duel', PHONE);
  await page.getByRole('heading', { name: 'Victory' }).waitFor();
  expect(await hpShown(page)).toEqual({ aria: 74 });
  expect(await page.getByRole('log').textContent()).toContain('aria hits imp for 49 (strong)');
});

test.each(['forest', 'full-depth', 'boss'])(
  'skipping %s shows the HP that Node arrives at, and Replay starts again',
  async (example) => {
    const page = await open(example);
    const { hp, outcome } = resultInNode(example);
    await page.getByRole('button', { name: 'Skip' }).click();
    await page.locator(`.outcome.${outcome}`).waitFor();
    const shown = await hpShown(page);
    for (const [id, left] of Object.entries(hp)) expect(shown[id] ?? 0, id).toBe(left);

    await page.getByRole('button', { name: 'Replay' }).click();
    await page.locator('.outcome').waitFor({ state: 'detached' });
    expect(Object.keys(await hpShown(page))).toEqual(expect.arrayContaining(Object.keys(hp)));
  },
);

test.each([DESKTOP, PHONE])('the board is drawn, and every bar fits, at %j', async (viewport) => {
  const page = await open('forest', viewport);
  for (const bar of await page.locator('.hp').all()) {
    const { x, width } = await bar.boundingBox();
    expect(x >= 0 && x + width <= viewport.width).toBe(true);
  }
  // Read in the frame that drew it, before the browser clears the buffer.
  const colours = await page.$eval('canvas', async (canvas) => {
    await new Promise(requestAnimationFrame);
    const context = new OffscreenCanvas(64, 64).getContext('2d');
    context.drawImage(canvas, 0, 0, 64, 64);
    return new Set(new Uint32Array(context.getImageData(0, 0, 64, 64).data.buffer)).size;
  });
  expect(colours).toBeGreaterThan(20);
});
