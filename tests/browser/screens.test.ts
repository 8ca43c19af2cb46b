import { expect, test } from 'vitest';
import { controlsTappedTwice } from '../support/double-taps.js';
import { layoutFaults } from '../support/layout-faults.js';
import { TOURS } from '../support/screens.ts';
import { goBackToStart, settled, useTours } from '../support/tour.ts';

/** Controls are pressed at the first size. */
const SIZES = [
  [360, 640],
  [360, 560],
  [375, 553],
  [740, 340],
  [1280, 600],
  [1280, 720],
];
/** With this set to a folder, every screen at every size is also saved there as a picture. */
const PICTURES = process.env.SCREEN_PICTURES;
/** Hundreds of tiles would be styled anew at every step, so they are shown only while the field itself is measured. */
const FEWER_TILES = 'body:is(:not(.measured), :has(dialog:modal)) .field-flat > [aria-hidden] { display: none }';

const start = useTours();

test.each(TOURS.flatMap((tour) => ['en', 'ko'].map((locale) => [tour.name, locale, tour])))(
  'every control fits small screens and takes a double tap as one, and Back closes what was opened: %s, %s',
  async (_, locale, tour) => {
    const page = await start(tour, { locale, reducedMotion: 'reduce' });
    if (PICTURES) await page.evaluate('veil.disabled = true');
    else await page.addStyleTag({ content: FEWER_TILES });
    // A sandbox writes its battle after the question mark, in its own time.
    const routeNow = () => page.url().split('?')[0];
    const route = routeNow();
    const faults = [];
    for (const [name, presses] of tour.stops) {
      await page.setViewportSize({ width: 360, height: 640 });
      for (const control of presses) await page.locator(control).click();
      await page.evaluate(settled);
      await page.evaluate(() => document.body.classList.add('measured'));
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await page.evaluate(settled);
        faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${name} at ${width}×${height}: ${fault}`));
        if (PICTURES) await page.screenshot({ path: `${PICTURES}/${name}-${locale}-${width}x${height}.png` });
      }
      faults.push(...(await page.evaluate(controlsTappedTwice)).map((fault) => `${name}: ${fault}`));
      await page.evaluate(() => document.body.classList.remove('measured'));
      await goBackToStart(page);
      expect(routeNow()).toBe(route);
    }
    expect(faults.length, `${faults.join('\n')}\n`).toBe(0);
  },
);
