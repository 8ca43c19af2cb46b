import { onTestFinished } from 'vitest';
import { lowerQuality, spaceOutPresses } from './browser.js';
import { newProfile } from './profiles.js';

/** The server's empty page. A tab that waits there keeps its process, and with it the site's compiled code and fonts. */
export const BLANK_PAGE = 'blank';
const PLAYWRIGHT_TIMEOUT_MS = 30_000;

/** What these do outlasts a page load, so a tab on which a test has called one is not lent again. */
const lastingMethods = (page, hasClock) => [
  [page, ['addInitScript', 'addLocatorHandler', 'emulateMedia', 'exposeBinding', 'exposeFunction']],
  [page, ['routeFromHAR', 'routeWebSocket', 'setDefaultNavigationTimeout', 'setExtraHTTPHeaders']],
  [page.context(), ['addCookies', 'addInitScript', 'clearPermissions', 'grantPermissions', 'newCDPSession', 'newPage']],
  [page.context(), ['exposeBinding', 'exposeFunction', 'route', 'setExtraHTTPHeaders', 'setGeolocation', 'setOffline']],
  [page.clock, ['install', 'setFixedTime']],
  // Only a tab that is lent with a time has its clock set anew.
  [page.clock, hasClock ? [] : ['fastForward', 'pauseAt', 'runFor', 'setSystemTime']],
  [page.keyboard, ['down']],
];

/** By the options that a tab cannot change. */
const idleTabs = new Map();
const sessions = new WeakMap();

/** Sends a command of Chromium's `Input` domain. A test's own session might leave anything behind, and spoils its tab. */
export const sendInput = (page, command, event) => sessions.get(page).send(`Input.${command}`, event);

async function newTab(options, hasClock) {
  const page = await (await newProfile(options, [spaceOutPresses, lowerQuality])).newPage();
  const tab = { page, devtools: await page.context().newCDPSession(page) };
  sessions.set(page, tab.devtools);
  for (const [owner, names] of lastingMethods(page, hasClock)) {
    for (const name of names) {
      const method = owner[name].bind(owner);
      owner[name] = (...args) => {
        tab.isSpoiled = true;
        return method(...args);
      };
    }
  }
  return tab;
}

/** Leaves nothing that a page could read. */
async function wipe({ page, devtools, scripts }, home) {
  await Promise.all([page.unrouteAll(), ...scripts.map((script) => script.dispose())]);
  await page.goto(home + BLANK_PAGE);
  await page.evaluate(() => sessionStorage.clear());
  await page.mouse.up();
  await page.mouse.move(-1, -1);
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(home).origin, storageTypes: 'all' });
  await devtools.send('Page.resetNavigationHistory');
}

/**
 * A tab for the length of a test, with empty storage and history. It is an earlier test's where possible, because the
 * site starts in half the time there. Each of `scripts` is the arguments of an `addInitScript`.
 */
export async function borrowTab(home, { viewport, reducedMotion = 'no-preference', time, scripts, ...options }) {
  const key = JSON.stringify([home, Boolean(time), Object.entries(options).sort()]);
  const tab = idleTabs.get(key) ?? (await newTab({ viewport, ...options }, Boolean(time)));
  const { page } = tab;
  idleTabs.delete(key);
  const ownListeners = page.eventNames().flatMap((name) => page.listeners(name));

  onTestFinished(async ({ task }) => {
    for (const name of page.eventNames()) {
      for (const listener of page.listeners(name)) if (!ownListeners.includes(listener)) page.off(name, listener);
    }
    if (tab.isSpoiled || task.result.state !== 'pass' || idleTabs.has(key)) return page.context().close();
    await wipe(tab, home).then(
      () => idleTabs.set(key, tab),
      () => page.context().close(),
    );
  });

  page.setDefaultTimeout(PLAYWRIGHT_TIMEOUT_MS);
  await page.setViewportSize(viewport);
  await page.emulateMedia({ reducedMotion });
  if (time) await page.clock.install({ time }).then(() => page.clock.resume());
  tab.scripts = [];
  for (const script of scripts) tab.scripts.push(await page.addInitScript(...script));
  tab.isSpoiled = options.serviceWorkers !== 'block';
  return page;
}
