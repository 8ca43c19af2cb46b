import { onTestFinished } from 'vitest';
import { launchChromium, lowerQuality, PHONE, withoutOutput } from './browser.js';

let launching;

/** One for all the files that a worker runs. It ends with the worker. */
export function sharedChromium() {
  launching ??= launchChromium();
  return launching;
}

/** Storage, caches and tabs that nothing else has used. Each of `scripts` runs in every page before it loads. */
export async function newProfile(options = {}, scripts = []) {
  const context = await (await sharedChromium()).newContext({ viewport: PHONE, locale: 'en', ...options });
  for (const script of [lowerQuality, withoutOutput, ...scripts]) await context.addInitScript(script);
  return context;
}

/** A tab in a new profile, which is closed when the test ends. */
export async function freshTab(options, scripts) {
  const profile = await newProfile(options, scripts);
  onTestFinished(() => profile.close());
  return profile.newPage();
}
