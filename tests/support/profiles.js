import { onTestFinished } from 'vitest';
import { launchChromium, PHONE, withoutOutput } from './browser.js';

let launching;

/** One for all the files that a worker runs. It ends with the worker. */
export function sharedChromium() {
  launching ??= launchChromium();
  return launching;
}

/** Runs in the page. The lab starts a worker for each core, and each has an engine to build and warm up. */
function withOneCore() {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1, configurable: true });
}

/** Storage, caches and tabs that nothing else has used. Each of `scripts` runs in every page before it loads. */
export async function newProfile(options = {}, scripts = []) {
  const context = await (await sharedChromium()).newContext({ viewport: PHONE, locale: 'en', ...options });
  for (const script of [withoutOutput, withOneCore, ...scripts]) await context.addInitScript(script);
  return context;
}

/** A tab in a new profile, which is closed when the test ends. */
export async function freshTab(options, scripts) {
  const profile = await newProfile(options, scripts);
  onTestFinished(() => profile.close());
  return profile.newPage();
}
