import { expect, test } from 'vitest';
import * as rules from '../../src/game/index.ts';
import { gameWith, saveAt } from '../support/game.ts';
import { withoutWebGl } from '../support/site.ts';
import { inStore, press, see, useClockedGame } from '../support/town-page.ts';

const open = useClockedGame();
const game = gameWith();
const underWay = { ...saveAt(game, '1-3'), battles: 4 };

test('Continue costs one tap, a reload none, and the extras keep their addresses', async () => {
  const page = await open(underWay, { withTitle: true });
  await press(page, 'Extras');
  const links = await page.locator('dialog a').evaluateAll((all) => all.map((link) => link.hash));
  expect(links).toEqual(['#/battle', '#/sandbox', '#/lab', '#/gallery']);
  await press(page, 'Close');
  await press(page, /^Continue 1-3/);
  await page.locator('.dock').waitFor();
  await page.reload();
  await page.locator('.dock').waitFor();
});

test('a scene is read line by line, and is not shown again', async () => {
  const page = await open(rules.newSave(game, 1), { locale: 'ko' });
  for (const { textKo } of game.lines.filter(({ stage }) => stage === '1-1')) {
    await see(page, textKo);
    await press(page, '다음');
  }
  await inStore(page, ({ hintsSeen }) => hintsSeen).toEqual(['scene:1-1:opening']);
});

test('settings take effect at once and outlast a reload', async () => {
  const page = await open(underWay);
  const openSettings = async () => [await press(page, 'Menu'), await press(page, 'Settings')];
  const textPixels = () => page.evaluate(() => Number.parseFloat(getComputedStyle(document.body).fontSize));
  const usual = await textPixels();
  await openSettings();
  await page.getByRole('slider', { name: 'Music' }).fill('35');
  for (const name of [/^Large$/, 'Medium']) await press(page, name);
  await page.reload();
  await openSettings();
  expect(await page.getByRole('slider', { name: 'Music' }).inputValue()).toBe('35');
  expect(await page.locator('.settings [aria-pressed="true"]').allTextContents()).toEqual([
    'English',
    'Large',
    'Medium',
  ]);
  expect((await textPixels()) / usual).toBeCloseTo(1.12);
});

/** Runs in the page. */
function plugInGamepad() {
  window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [window.pad];
  dispatchEvent(new Event('gamepadconnected'));
}

/** Runs in the page. */
async function pressOnPad(button) {
  for (const pressed of [true, false]) {
    window.pad.buttons[button].pressed = pressed;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  }
}

test('a gamepad moves a hero, opens and closes the menu, and starts the fight', async () => {
  const [A, B, X, LB, START, LEFT] = [0, 1, 2, 4, 9, 14];
  const page = await open(rules.enterStage(game, underWay), { beforeLoad: withoutWebGl });
  await page.evaluate(plugInGamepad);
  await page.locator('html[data-gamepad]').waitFor();
  for (let presses = 0; presses < 20 && !(await page.locator('.cell:focus').count()); presses++)
    await page.evaluate(pressOnPad, LB);
  for (const button of [A, LEFT, A]) await page.evaluate(pressOnPad, button);
  await inStore(page, ({ party }) => party[0].cell).toBe(1);
  await page.evaluate(pressOnPad, START);
  await page.locator('dialog .menu').waitFor();
  // Placing holds one entry of the history, and the menu another.
  await page.waitForFunction(() => history.state?.depth === 2);
  await page.evaluate(pressOnPad, B);
  await page.locator('dialog').waitFor({ state: 'detached' });
  await page.evaluate(pressOnPad, X);
  await inStore(page, ({ report }) => report?.kind).toBe('battle');
});
