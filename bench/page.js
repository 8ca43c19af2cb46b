import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build, preview } from 'vite';
import { inStorage, launchChromium, PHONE, skipTitle } from '../tests/support/browser.js';
import { count, median, report } from './measure.js';

const BATTLES = 200;
const BIOMES = ['forest', 'desert', 'snow'];

/** Runs in the page: counts what reaches WebGL, and times every frame's script. */
function instrument() {
  const meter = { draws: 0, live: 0, frames: [] };
  const wrap = (name, note) => {
    const original = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...parts) {
      note();
      return original.apply(this, parts);
    };
  };
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    wrap(name, () => meter.draws++);
  for (const kind of ['Buffer', 'Texture']) {
    wrap(`create${kind}`, () => meter.live++);
    wrap(`delete${kind}`, () => meter.live--);
  }
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const before = { draws: meter.draws, time: performance.now() };
      callback(now);
      if (meter.draws > before.draws)
        meter.frames.push({ draws: meter.draws - before.draws, time: performance.now() - before.time });
    });
  window.meter = meter;
}

/** All that a new player fetches from opening the page until the first battle plays. */
async function weighFirstBattle(browser, home) {
  const page = await browser.newPage({ viewport: PHONE, locale: 'en', serviceWorkers: 'block' });
  const bodies = { js: [], json: [] };
  page.on('response', (response) => bodies[response.url().split('.').at(-1)]?.push(response.body()));
  await page.goto(home);
  for (const control of ['.title-screen .main-button', '.skip-scene', '.dock .main-button', '.placing .main-button']) {
    await page.locator(control).waitFor();
    // Longer than a double tap.
    await page.waitForTimeout(600);
    await page.locator(control).click();
  }
  await page.locator('.battle .plate').first().waitFor();
  const weigh = async (list) => (await Promise.all(list)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  const [kilobytes, tables] = await Promise.all([bodies.js, bodies.json].map(weigh));
  await page.close();
  report(
    'JavaScript before the first battle',
    `${kilobytes.toFixed(1)} kB gzipped, beside ${count(tables)} kB of tables`,
    '350 kB',
    kilobytes <= 350,
  );
}

async function watchOneBattle(page, home) {
  await page.goto(`${home}#/battle?file=examples/full-depth.json&speed=3`);
  await page.locator('.result').waitFor({ timeout: 600_000 });

  const frames = await page.evaluate(() => meter.frames);
  const draws = Math.max(...frames.map((frame) => frame.draws));
  report('draw calls', `${draws} in the busiest of ${frames.length} frames`, '120', draws <= 120);
  const time = median(frames.map((frame) => frame.time));
  report('script', `${time.toFixed(1)} ms in the median frame`, '3 ms', time <= 3);
}

/** Holds a hero over every cell in turn, before a boss. A move's time is that of the forecast and of the page's redraw. */
async function timeForecasts(browser, home) {
  const page = await browser.newPage({ viewport: PHONE, locale: 'en', serviceWorkers: 'block' });
  const save = JSON.parse(readFileSync('tests/fixtures/save-v3.json', 'utf8'));
  const fight = { activity: 'stages', plan: { stage: '1-10' }, wave: 2, rounds: 0, isScouted: false };
  await page.addInitScript(skipTitle);
  await page.addInitScript(instrument);
  await page.goto(`${home}icons/192.png`);
  await page.evaluate(inStorage, {
    ...save,
    fight,
    report: undefined,
    steering: undefined,
    isChainMode: false,
    hintsSeen: ['scene:1-10:boss'],
  });
  await page.goto(home);
  await page.locator('.plate').first().waitFor();
  await page.waitForTimeout(4000);
  const times = await page.evaluate(async () => {
    const send = (target, type, cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      target.dispatchEvent(
        new PointerEvent(type, { bubbles: true, isPrimary: true, clientX: x + width / 2, clientY: y + height / 2 }),
      );
    };
    const cells = [...document.querySelectorAll('.cell[data-side="heroes"]')];
    const found = [];
    for (const hero of cells.filter((cell) => cell.dataset.movable === 'true')) {
      send(hero, 'pointerdown', hero);
      for (const cell of cells.filter((other) => other !== hero)) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        send(window, 'pointermove', cell);
        const heldOver = `.cell[data-side="heroes"][data-cell="${cell.dataset.cell}"] .plate`;
        // Preact redraws in a microtask.
        await Promise.resolve();
        if (!document.querySelector(heldOver)) throw new Error('the forecast did not follow');
        found.push(performance.now() - start);
      }
      send(window, 'pointercancel', hero);
      await new Promise(requestAnimationFrame);
    }
    return found;
  });
  const frames = (await page.evaluate(() => meter.frames)).slice(-30);
  await page.close();
  const time = median(times);
  report(
    'a held hero’s new forecast',
    `${time.toFixed(0)} ms in the median of ${times.length} moves, ${Math.max(...times).toFixed(0)} at most`,
    '33 ms',
    time <= 33,
  );
  report(
    'placing',
    `${Math.max(...frames.map(({ draws }) => draws))} draw calls, ${median(frames.map((frame) => frame.time)).toFixed(1)} ms of script a frame`,
  );
}

async function watchManyBattles(page) {
  const devtools = await page.context().newCDPSession(page);
  const samples = [];
  await page.setViewportSize({ width: 360, height: 300 });
  for (let battle = 1; battle <= BATTLES; battle++) {
    const biome = BIOMES[battle % 20 === 0 ? 0 : battle % BIOMES.length];
    await page.evaluate(async (hash) => {
      const lastField = document.querySelector('.battlefield');
      location.hash = hash;
      while (lastField.isConnected || !document.querySelector('.plate')) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    }, `#/battle?file=examples/full-depth.json&seed=${battle}&biome=${biome}`);
    if (battle !== 20 && battle !== BATTLES) continue;
    await devtools.send('HeapProfiler.collectGarbage');
    samples.push({
      live: await page.evaluate(() => meter.live),
      heap: (await devtools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20,
    });
  }
  const [early, late] = samples;
  report(
    'GPU buffers and textures',
    `${early.live} in battle 20, ${late.live} in battle ${BATTLES}`,
    'flat',
    late.live <= early.live,
  );
  report(
    'heap',
    `${early.heap.toFixed(1)} MiB, then ${late.heap.toFixed(1)} MiB`,
    'within 20%',
    late.heap <= early.heap * 1.2,
  );
}

await build({ logLevel: 'error' });
const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await launchChromium();
try {
  await weighFirstBattle(browser, server.resolvedUrls.local[0]);
  await timeForecasts(browser, server.resolvedUrls.local[0]);
  const page = await browser.newPage({ viewport: { width: 800, height: 500 }, locale: 'en' });
  await page.addInitScript(instrument);
  await watchOneBattle(page, server.resolvedUrls.local[0]);
  await watchManyBattles(page);
} finally {
  await Promise.all([browser.close(), server.close()]);
}
