import { expect, test } from 'vitest';
import { DAY, gameWith, MONDAY, saveAt } from '../support/game.ts';
import { richSave } from '../support/screens.ts';
import { settled, useTours } from '../support/tour.ts';
import { button, comeBackAt, enter, press, see } from '../support/town-page.ts';

const start = useTours();
const viewport = { width: 375, height: 553 };

test('a result’s buttons are in view on a short phone without scrolling', async () => {
  const page = await start({ route: '#/battle?file=examples/boss.json' }, { viewport });
  await press(page, 'Skip');
  await page.evaluate(settled);
  const [card, last] = [await page.locator('.result').boundingBox(), await button(page, 'Copy link').boundingBox()];
  expect(last.y + last.height).toBeLessThanOrEqual(card.y + card.height);
});

test('the note on a wrong date fits, and the arena’s styles leave the inn’s questions their full height', async () => {
  const page = await start({ save: richSave }, { viewport });
  await enter(page, 'Arena');
  await comeBackAt(page, MONDAY.time - 30 * DAY);
  await see(page, 'before your game began');
  const note = await page.locator('.countdown').boundingBox();
  expect(note.x + note.width).toBeLessThanOrEqual(viewport.width);

  await press(page, 'Back');
  await page.locator('.place').filter({ hasText: 'Inn' }).first().click();
  await press(page, /Azure Warrior/);
  await press(page, /^Release/);
  await page.evaluate(settled);
  const heightOf = async (selector) => (await page.locator(selector).last().boundingBox()).height;
  expect(await heightOf('.sheet')).toBe(await heightOf('.panel-root'));
});

test('the first region’s town is seen whole, and a toast leaves the next stage’s label in sight', async () => {
  const save = { ...saveAt(gameWith(), '1-9'), place: richSave.place };
  const page = await start({ save }, { viewport: { width: 320, height: 568 }, beforeLoad: undefined });
  await page.locator('.camp-button').click();
  const toast = await page.locator('.toasts p').boundingBox();
  const goal = page.locator('.field-label[data-state="goal"]');
  await expect.poll(async () => (await goal.boundingBox()).y).toBeGreaterThan(toast.y + toast.height);

  await page.locator('.town-button').click();
  const list = page.locator('.panel-scroll:has(.places)');
  expect(await list.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
  await page.setViewportSize({ width: 1280, height: 720 });
  expect(await list.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
});
