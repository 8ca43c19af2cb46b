import { expect, test } from 'vitest';
import { enterStage, fight } from '../../src/game/index.ts';
import { gameWith, saveAt } from '../support/game.ts';
import { richSave } from '../support/screens.ts';
import { useTours } from '../support/tour.ts';
import { button, enter, press, see, stored } from '../support/town-page.ts';

const start = useTours();
const game = gameWith();
const placing = enterStage(game, saveAt(game, '3-10'));

/** Waits until the history has an entry for the screen and for each thing that is open over it. */
async function goBack(page, depth = 1) {
  await page.waitForFunction((wanted) => history.state?.depth === wanted, depth);
  await page.evaluate(() => history.back());
}

test('Back asks before a retreat, closes a card, pauses a battle and leaves its result', async () => {
  const page = await start({ save: placing });
  await goBack(page);
  await see(page, 'Leave this fight?');
  await goBack(page, 2);
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await press(page, /^Fight/);
  await button(page, 'Pause').waitFor();
  await goBack(page);
  await button(page, /^Play$/).waitFor();
  await page.locator('.plate').first().click();
  await goBack(page, 2);
  await page.locator('.inspector').waitFor({ state: 'detached' });

  await press(page, 'Skip');
  await button(page, /^Try again/).waitFor();
  // A link away from the result is not Back.
  await page.evaluate(() => location.assign('#/gallery'));
  await page.locator('.result').waitFor({ state: 'detached' });
  expect((await stored(page)).report).toBeDefined();
  await page.evaluate(() => history.back());
  await press(page, 'Skip');
  await goBack(page);
  await page.locator('.town-button').waitFor();
  await page.waitForFunction(() => !history.state?.depth);
});

test('Escape closes a dialog, and leaves the sheet that opened it', async () => {
  const page = await start({ save: richSave });
  await enter(page, 'Inn');
  await press(page, 'Presets');
  await button(page, 'Load').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Load').waitFor({ state: 'detached' });
  expect(await page.locator('.sheet').getAttribute('aria-label')).toBe('Inn');
  await page.keyboard.press('Escape');
  await page.locator('.sheet').waitFor({ state: 'detached' });
});

test('Back pauses a steered battle', async () => {
  const page = await start({ save: fight(game, { ...placing, isChainMode: true }) });
  await goBack(page);
  await button(page, 'Resume').waitFor();
});
