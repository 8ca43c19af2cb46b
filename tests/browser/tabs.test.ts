import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.js';
import { MONDAY } from '../support/game.ts';
import { useSite, withoutWebGl } from '../support/site.ts';

const open = useSite();
const pages = [];

/** Runs in the page. */
async function surroundings() {
  return {
    stored: [localStorage.left, sessionStorage.left, (await indexedDB.databases()).find(({ name }) => name === 'left')],
    steps: history.length,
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
});

test('the next has the same tab, and finds none of them', async () => {
  const page = await open('#/lab', { time: MONDAY.time });
  expect(pages.every((earlier) => earlier === page)).toBe(true);
  expect(await page.evaluate(surroundings)).toEqual({
    stored: [undefined, undefined, undefined],
    steps: 2,
    width: 1000,
    isCalm: false,
    hasCanvas: true,
  });
  expect(Math.abs((await page.evaluate(() => Date.now())) - MONDAY.time)).toBeLessThan(60_000);
  await page.route('**/nothing', (route) => route.abort());
});

test('a tab that cannot be put back as it was is not used again', async () => {
  expect(pages).not.toContain(await open('#/lab', { time: MONDAY.time }));
});
