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
const PATIENCE_MS = 60_000;

for (const [name, program, drive] of BROWSERS) {
  test.skipIf(!program)(
    `in ${name}, a first battle is fought and saved, a reload comes back to it, and flicks give Node’s bits`,
    async () => {
      const server = await serveSite();
      onTestFinished(() => server.close());
      const [home] = server.resolvedUrls.local;
      const browser = await drive(program);
      const textOf = (selector) => browser.run(`document.querySelector('${selector}')?.textContent ?? null`);
      /** A click can be lost on a busy machine. So, like a player, this presses again. */
      async function pressUntil(selector, next) {
        const deadline = Date.now() + PATIENCE_MS;
        while ((await textOf(next)) === null) {
          if (Date.now() > deadline) throw new Error(`${selector} did not lead to ${next}: ${await textOf('body')}`);
          await setTimeout(PAUSE_MS);
          if ((await textOf(next)) === null) await browser.click(selector);
        }
      }

      await browser.goto(home);
      await pressUntil('.title-screen .main-button', '.skip-scene');
      await pressUntil('.skip-scene', '.field-screen .main-button');
      await pressUntil('.field-screen .main-button', '.placing .main-button');
      await pressUntil('.placing .main-button', '.controls [aria-label="Skip"]');
      await pressUntil('.controls [aria-label="Skip"]', '.result');
      expect(await textOf('.result')).toContain('Victory');
      await pressUntil('.leave-result', '.field-screen .main-button');
      const purse = await textOf('.hud-top');
      expect(purse).toContain('1-1');

      await browser.goto(`${home}?again`);
      await expect.poll(() => textOf('.hud-top'), { timeout: PATIENCE_MS }).toBe(purse);
      expect(await browser.run(`document.querySelector('.storage-warning') === null`)).toBe(true);

      const { route, events } = battleToCompare(createEngine());
      await browser.goto(home + route);
      await pressUntil('.controls [aria-label="Skip"]', '.result');
      await browser.run(SAVE_EVENTS);
      await expect.poll(() => browser.run('window.saved ?? null'), { timeout: PATIENCE_MS }).toBe(events);
    },
  );
}
