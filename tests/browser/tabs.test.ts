import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.js';
import { MONDAY } from '../support/game.ts';
import { seriousAxeFindings, useSite, withoutWebGl } from '../support/site.ts';

const open = useSite();
const pages = [];

/** Runs in the page. */
async function surroundings() {
  // This never ends on a clock that is paused.
  await new Promise((resolve) => setTimeout(resolve, 1));
  return {
    stored: [localStorage.left, sessionStorage.left, (await indexedDB.databases()).find(({ name }) => name === 'left')],
    steps: history.length,
    isServed: (await fetch('notices.txt')).ok,
    width: innerWidth,
    isCalm: matchMedia('(prefers-reduced-motion: reduce)').matches,
    hasCanvas: document.createElement('canvas').getContext('2d') !== null,
  };
}

test('a test leaves things in its tab', async () => {
  const options = { time: MONDAY.time + 1e9, viewport: PHONE, reducedMotion: 'reduce', beforeLoad: withoutWebGl };
  const page = await open('#/lab', options);
  pages.push(page);
  await page.evaluate(async () => {
    localStorage.left = sessionStorage.left = 'yes';
    history.pushState(null, '');
    await new Promise((resolve) => indexedDB.open('left').addEventListener('success', resolve));
  });
  await page.route('**/notices.txt', (route) => route.abort());
  await page.clock.pauseAt(MONDAY.time + 2e9);
});

test('the next has the same tab, and finds none of them', async () => {
  const page = await open('#/lab', { time: MONDAY.time });
  expect(pages.every((earlier) => earlier === page)).toBe(true);
  expect(await page.evaluate(surroundings)).toEqual({
    stored: [undefined, undefined, undefined],
    steps: 2,
    isServed: true,
    width: 1000,
    isCalm: false,
    hasCanvas: true,
  });
  expect(Math.abs((await page.evaluate(() => Date.now())) - MONDAY.time)).toBeLessThan(60_000);
  await page.addInitScript(withoutWebGl);
});

test('a tab that cannot be put back as it was is not used again', async () => {
  expect(pages).not.toContain(await open('#/lab', { time: MONDAY.time }));
});

test.each(['main', 'dialog'])('axe sees faint text in a %s, though pages are not painted', async (tag) => {
  const page = await open('blank');
  await page.setContent(`<html lang="en"><title>Faint</title><${tag}><p style="color: #eee">Faint text</p></${tag}>`);
  await page.evaluate(() => document.querySelector('dialog')?.showModal());
  expect(await seriousAxeFindings(page)).toEqual([expect.stringMatching(/^color-contrast/)]);
});

test('a test sets the clock of a tab that came without one', async () => {
  const page = await open('#/lab');
  await page.clock.setSystemTime(0);
  expect(await page.evaluate(() => Date.now())).toBeLessThan(60_000);
});

test('the next finds the real time', async () => {
  const page = await open('#/lab');
  expect(Math.abs((await page.evaluate(() => Date.now())) - Date.now())).toBeLessThan(60_000);
});
