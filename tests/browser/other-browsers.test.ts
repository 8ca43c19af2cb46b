import { setTimeout } from 'node:timers/promises';
import { createEngine } from 'ninefold';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../support/browser.js';
import { driveFirefox, driveWebKit } from '../support/other-browsers.js';
import { serveSite } from '../support/site.ts';
import { battleToCompare, SAVE_EVENTS } from '../support/slingshot.ts';

const BROWSERS = [
  ['Firefox', findProgram('firefox-esr'), driveFirefox],
  ['WebKit', findProgram('WebKitWebDriver'), driveWebKit],
];
/** Longer than a double tap. */
const PAUSE_MS = 600;
const POLL_MS = 100;
const RETRY_MS = 5000;
const PATIENCE_MS = 90_000;
const SKIP = '.controls [aria-label="Skip"]';

for (const [name, program, drive] of BROWSERS) {
  test.skipIf(!program)(
    `in ${name}, a first battle is fought and saved, a reload comes back to it, and flicks give Node’s bits`,
    async () => {
      const server = await serveSite();
      onTestFinished(() => server.close());
      const [home] = server.resolvedUrls.local;
      const browser = await drive(program);
      const textOf = (selector) => browser.run(`document.querySelector('${selector}')?.textContent ?? null`);
      /**
       * On a busy machine a click may be lost, or land on the screen that follows. So, like a player, this presses
       * whichever of the controls is showing, and tries again if nothing comes of it.
       */
      async function pressUntil(goal, ...controls) {
        const deadline = Date.now() + PATIENCE_MS;
        let last = {};
        for (; (await textOf(goal)) === null; await setTimeout(POLL_MS)) {
          if (Date.now() > deadline) throw new Error(`${goal} did not come: ${await textOf('body')}`);
          const shown = await browser.run(
            `${JSON.stringify(controls)}.find((each) => document.querySelector(each)) ?? null`,
          );
          if (shown !== last.shown) last = { shown, dueAt: Date.now() + PAUSE_MS };
          if (!shown || Date.now() < last.dueAt) continue;
          await browser.click(shown);
          last.dueAt = Date.now() + RETRY_MS;
        }
      }

      await browser.goto(home);
      await pressUntil(
        '.result',
        '.title-screen .main-button',
        '.skip-scene',
        '.field-screen .main-button',
        '.placing .main-button',
        SKIP,
      );
      expect(await textOf('.result')).toContain('Victory');
      await pressUntil('.field-screen .main-button', '.leave-result');
      const purse = await textOf('.hud-top');
      expect(purse).toContain('1-1');

      await browser.goto(`${home}?again`);
      await expect.poll(() => textOf('.hud-top'), { timeout: PATIENCE_MS }).toBe(purse);
      expect(await browser.run(`document.querySelector('.storage-warning') === null`)).toBe(true);

      const { route, events } = battleToCompare(createEngine());
      await browser.goto(home + route);
      await pressUntil('.result', SKIP);
      await browser.run(SAVE_EVENTS);
      await expect.poll(() => browser.run('window.saved ?? null'), { timeout: PATIENCE_MS }).toBe(events);
    },
  );
}
