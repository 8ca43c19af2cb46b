import { expect } from 'vitest';
import { inStorage, PHONE } from './browser.js';
import { MONDAY } from './game.ts';
import { useSite, withoutWebGl } from './site.ts';

/** Gives a way to open the game with a save, on a phone whose clock shows noon on MONDAY and runs on from there. */
export function useClockedGame(openSite = useSite()) {
  return async function open(save, options = {}) {
    const page = await openSite('', {
      save,
      time: MONDAY.time,
      viewport: PHONE,
      timezoneId: 'UTC',
      beforeLoad: withoutWebGl,
      ...options,
    });
    page.setDefaultTimeout(20_000);
    await page.locator('.adventure').waitFor();
    return page;
  };
}

export const stored = (page) => page.evaluate(inStorage);
export const inStore = (page, read) => expect.poll(async () => read(await stored(page)), { timeout: 20_000 });
export const button = (page, name) => page.getByRole('button', { name }).last();
export const press = (page, name) => button(page, name).click();
/** For a button that looks unavailable, and says why when pressed. */
export const insist = (page, name) => button(page, name).press('Enter');
export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

export async function enter(page, building, tab) {
  await page.locator('.town-button').click();
  await page
    .locator('.place')
    .filter({ has: page.getByText(building, { exact: true }) })
    .click();
  if (tab) await page.locator('.panel-tabs').getByRole('button', { name: tab }).click();
}

/** Sets the clock as a player would while in another app. */
export async function comeBackAt(page, time) {
  await page.clock.setSystemTime(time);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}
