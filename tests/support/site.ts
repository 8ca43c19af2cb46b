import { existsSync, readFileSync } from 'node:fs';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium, lowerQuality, skipTitle, spaceOutPresses, withoutOutput } from './browser.js';

/** Small, because software rendering is paid for by the pixel. */
const SMALL_DESKTOP = { width: 1000, height: 640 };
const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** Compressing every file anew for every page costs more than sending it whole. */
const uncompressed = {
  name: 'uncompressed',
  configurePreviewServer({ middlewares }) {
    middlewares.use((request, _, next) => {
      delete request.headers['accept-encoding'];
      next();
    });
  },
};

export const serveSite = (outDir = 'dist/web', base = '/games/ninefold/') =>
  preview({
    configFile: false,
    base,
    plugins: [uncompressed],
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });

/** Serves the built site from a sub-path. Every page that it opens fails its test on an error or an outside request. */
export function useSite() {
  let browser;
  let server;

  beforeAll(async () => {
    if (!existsSync('dist/web/index.html')) throw new Error('run "npm run build" first');
    browser = await launchChromium();
    server = await serveSite();
  });

  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  return async function open(route, { beforeLoad, withTitle, save, time, ...options } = {}) {
    const [home] = server.resolvedUrls.local;
    const page = await browser.newPage({ viewport: SMALL_DESKTOP, locale: 'en', serviceWorkers: 'block', ...options });
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    // three.js only logs a shader that does not compile.
    page.on('console', (message) => message.text().includes('Shader Error') && faults.push(message.text()));
    page.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(home)) faults.push(request.url());
    });
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.addInitScript(spaceOutPresses);
    await page.addInitScript(lowerQuality);
    await page.addInitScript(withoutOutput);
    if (!withTitle) await page.addInitScript(skipTitle);
    if (beforeLoad) await page.addInitScript(beforeLoad);
    if (save) await page.addInitScript(startWithSave, JSON.stringify(save));
    if (time) await page.clock.install({ time });
    await page.goto(home + route);
    return page;
  };
}

/** Runs in the page. Only a new database gets the save, so a reload finds what the game has stored since. */
function startWithSave(text) {
  const request = indexedDB.open('ninefold');
  request.onupgradeneeded = () => request.result.createObjectStore('saves').put({ revision: 'test', text }, 'save');
}

export function withoutWebGl() {
  HTMLCanvasElement.prototype.getContext = () => null;
}

export async function seriousAxeFindings(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  // Every rule runs, but the elements that pass are not described one by one.
  const violations = await page.evaluate(async () => (await axe.run({ resultTypes: ['violations'] })).violations);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export { inStorage } from './browser.js';
