import { existsSync, readFileSync } from 'node:fs';
import { preview } from 'vite';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { skipTitle } from './browser.js';
import { BLANK_PAGE, borrowTab } from './tabs.ts';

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

/** A browser that may keep the files with a hash in their name also keeps their compiled code. */
const cacheable = {
  name: 'cacheable',
  configurePreviewServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      if (request.url.endsWith(`/${BLANK_PAGE}`)) return response.setHeader('Content-Type', 'text/html').end();
      if (request.url.includes('/assets/')) response.setHeader('Cache-Control', 'max-age=3600, immutable');
      next();
    });
  },
};

/** Chromium would otherwise look for a real gamepad 250 times a second. A test brings a mock. */
const NO_GAMEPADS = { 'Permissions-Policy': 'gamepad=()' };

export const serveSite = (outDir = 'dist/web', base = '/games/ninefold/', plugins = []) =>
  preview({
    configFile: false,
    base,
    plugins: [uncompressed, ...plugins],
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0, headers: NO_GAMEPADS },
  });

/** These last as long as the worker, like the tabs that point at them. */
const servers = {};

async function homeFor(serviceWorkers) {
  // A test of the service worker must not be helped by the browser's own cache.
  servers[serviceWorkers] ??= serveSite(undefined, undefined, serviceWorkers === 'block' ? [cacheable] : []);
  return (await servers[serviceWorkers]).resolvedUrls.local[0];
}

/** Serves the built site from a sub-path. Every page that it opens fails its test on an error or an outside request. */
export function useSite() {
  beforeAll(() => {
    if (!existsSync('dist/web/index.html')) throw new Error('run "npm run build" first');
  });

  return async function open(route, { beforeLoad, withTitle, save, serviceWorkers = 'block', ...options } = {}) {
    const home = await homeFor(serviceWorkers);
    const scripts = [
      !withTitle && [skipTitle],
      beforeLoad && [beforeLoad],
      save && [startWithSave, JSON.stringify(save)],
    ].filter(Boolean);
    const page = await borrowTab(home, { viewport: SMALL_DESKTOP, locale: 'en', serviceWorkers, scripts, ...options });
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    // three.js only logs a shader that does not compile.
    page.on('console', (message) => message.text().includes('Shader Error') && faults.push(message.text()));
    page.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(home)) faults.push(request.url());
    });
    onTestFinished(() => expect(faults).toEqual([]));
    await page.goto(home + route);
    return page;
  };
}

/** Runs in the page. Only a new database gets the save, so a reload finds what the game has stored since. */
export function startWithSave(text) {
  const request = indexedDB.open('ninefold');
  request.onupgradeneeded = () => request.result.createObjectStore('saves').put({ revision: 'test', text }, 'save');
}

export function withoutWebGl() {
  HTMLCanvasElement.prototype.getContext = () => null;
}

export async function seriousAxeFindings(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    veil.disabled = true;
    // Every rule runs, but the elements that pass are not described one by one.
    const results = await axe.run({ resultTypes: ['violations'] });
    veil.disabled = false;
    return results.violations;
  });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export { inStorage } from './browser.js';
