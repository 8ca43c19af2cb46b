import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../support/browser.js';
import { driveFirefox, driveWebKit } from '../support/other-browsers.js';
import { serveSite } from '../support/site.ts';

const BROWSERS = [
  ['Firefox', findProgram('firefox-esr'), driveFirefox],
  ['WebKit', findProgram('WebKitWebDriver'), driveWebKit],
];
/** Longer than a double tap. */
const PAUSE_MS = 600;

for (const [name, program, drive] of BROWSERS) {
  test.skipIf(!program)(`in ${name}, a first battle is fought and saved, and a reload comes back to it`, async () => {
    const server = await serveSite();
    onTestFinished(() => server.close());
    const [home] = server.resolvedUrls.local;
    const browser = await drive(program);
    const textOf = (selector) =>
      expect.poll(() => browser.run(`document.querySelector('${selector}')?.textContent ?? null`), { timeout: 60_000 });
    async function press(selector) {
      await textOf(selector).not.toBeNull();
      await setTimeout(PAUSE_MS);
      await browser.click(selector);
    }

    await browser.goto(home);
    await press('.title-screen .main-button');
    await press('.skip-scene');
    await press('.field-screen .main-button');
    await press('.placing .main-button');
    await press('.controls [aria-label="Skip"]');
    await textOf('.result').toContain('Victory');
    await press('.leave-result');
    await textOf('.field-screen .main-button').not.toBeNull();
    const purse = await browser.run(`document.querySelector('.hud-top').textContent`);
    expect(purse).toContain('1-1');

    await browser.goto(`${home}?again`);
    await textOf('.hud-top').toBe(purse);
    expect(await browser.run(`document.querySelector('.storage-warning') === null`)).toBe(true);
  });
}
