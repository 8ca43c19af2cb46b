import { expect, test } from 'vitest';
import * as rules from '../../src/game/index.ts';
import { edited, gameWith, saveAt } from '../support/game.ts';
import { sendInput } from '../support/tabs.ts';
import { inStore, press, see, stored, useClockedGame } from '../support/town-page.ts';

const open = useClockedGame();
const game = gameWith();
const facing = (stage, options) => rules.enterStage(game, saveAt(game, stage, options));
const cell = (page, number, side = 'heroes') => page.locator(`.cell[data-side="${side}"][data-cell="${number}"]`);
const cellsIn = ({ party }) => party.map((member) => member.cell);
const START = [2, 5, 7, 9];

async function middleOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Leaves the finger down, and returns a function that lifts it. */
async function holdOver(page, from, to) {
  const touch = (type, ...touchPoints) => sendInput(page, 'dispatchTouchEvent', { type, touchPoints });
  const [start, end] = await Promise.all([from, to].map((number) => middleOf(cell(page, number))));
  await touch('touchStart', start);
  await touch('touchMove', end);
  return (type = 'touchEnd') => touch(type);
}

const platesOn = (page) =>
  page.locator('.plate').evaluateAll((plates) =>
    plates.map((plate) => {
      const { x, y } = plate.getBoundingClientRect();
      return [plate.dataset.unit, Math.round(x), Math.round(y)].join();
    }),
  );

test('on the 3D board a finger moves a hero, and the battle starts with everyone where they stood', async () => {
  const page = await open(facing('1-2'), { beforeLoad: undefined, hasTouch: true, reducedMotion: 'reduce' });
  const lift = await holdOver(page, 7, 8);
  await lift();
  await inStore(page, cellsIn).toEqual([2, 5, 8, 9]);
  const placed = (await platesOn(page)).sort();
  const canvas = await page.locator('canvas').elementHandle();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await page.locator('.main-button').dispatchEvent('click');
  await page.locator('.battle .plate').first().waitFor();
  expect((await platesOn(page)).sort()).toEqual(placed);
  expect(await canvas.evaluate((element) => element.closest('.battle') !== null)).toBe(true);
});

test('a plate with both a matchup and a skull keeps its HP inside it on a short phone', async () => {
  const page = await open(facing('1-3', { grade: 2 }), {
    beforeLoad: undefined,
    viewport: { width: 360, height: 640 },
  });
  await page.locator('.plate:has([data-advantage]):has(.falls)').first().waitFor();
  const spilling = await page
    .locator('.plate .figures')
    .evaluateAll((rows) => rows.filter((row) => row.scrollWidth > row.clientWidth + 1).map((row) => row.textContent));
  expect(spilling).toEqual([]);
});

test('the forecast follows a held hero before anything is stored, and a cancelled drag leaves no trace', async () => {
  const save = edited(facing('1-4'), ({ heroes }) =>
    Object.values(heroes).map((hero) => Object.assign(hero, { level: 4 })),
  );
  const page = await open(save, { hasTouch: true });
  const before = await page.locator('.tolls').textContent();
  const lift = await holdOver(page, 2, 1);
  await page.locator('.chip', { hasText: 'Banner 10% more attack, for the whole side' }).waitFor();
  await page.locator('.toll.enemies [data-change="good"]').waitFor();
  expect(cellsIn(await stored(page))).toEqual(START);
  await lift('touchCancel');
  await expect.poll(() => page.locator('.tolls').textContent()).toBe(before);
  expect(cellsIn(await stored(page))).toEqual(START);
});

test('a tap reads and never moves', async () => {
  const page = await open(facing('1-3'), { hasTouch: true });
  await cell(page, 5).tap();
  await see(page, /Hits Slime for about \d+, against the element/);
  for (const number of [1, 2]) await cell(page, number).tap();
  await page.locator('.spot-card', { hasText: 'Hob' }).waitFor();
  expect(cellsIn(await stored(page))).toEqual(START);
});

test('undo takes back one change at a time, a reset too', async () => {
  const page = await open(facing('1-3'));
  for (const [from, to] of [
    [2, 1],
    [5, 9],
  ])
    await cell(page, from).dragTo(cell(page, to));
  for (const [name, cells] of [
    ['Reset', START],
    ['Undo', [1, 9, 7, 5]],
    ['Undo', [1, 5, 7, 9]],
    ['Undo', START],
  ]) {
    await press(page, new RegExp(`^${name}`));
    await inStore(page, cellsIn).toEqual(cells);
  }
  expect(await page.getByRole('button', { name: 'Undo' }).getAttribute('aria-disabled')).toBe('true');
});

test('chips name the synergies that hold, those one hero away, and the bonuses of the columns', async () => {
  const stage = game.stages.all.find(({ rules }) => rules.includes('synergy') && rules.includes('positionBonus'));
  const page = await open(facing(stage.id));
  await page.locator('.chip').first().waitFor();
  expect(await page.locator('.chip').allTextContents()).toEqual(
    expect.arrayContaining([
      '×2 10% more attack',
      'One more Fire hero: Lands criticals 15% more often',
      'Back ×2 Lands criticals 10% more often',
    ]),
  );
});

test('a won wave leads to placing for the next with no tap, and a boss has a bar with its phase', async () => {
  const page = await open(facing('1-5', { grade: 3 }));
  for (const wave of [2, 3]) {
    await press(page, 'Fight');
    await press(page, 'Skip');
    await inStore(page, ({ fight, report }) => [fight.wave + 1, report]).toEqual([wave, undefined]);
  }
  await page.locator('.boss-entrance', { hasText: 'Alpha Wolf' }).waitFor({ state: 'attached' });
  await press(page, 'Fight');
  await page.locator('.boss-bar', { hasText: 'Phase 1' }).waitFor();
  await press(page, 'Skip');
  await page.locator('.boss-bar', { hasText: 'Phase 2' }).waitFor({ state: 'attached' });
  await see(page, 'The party rides home');
});

test('a defeat is reviewed, and one tap takes its advice and faces the stage again', async () => {
  let save = edited(facing('1-6'), (draft) => Object.assign(draft, { gold: 5000 }));
  while (save.fight) save = rules.fight(game, rules.dismissReport(game, save));
  const page = await open(save);
  await press(page, 'Skip');
  await see(page, 'Wave 2');
  await see(page, /Hob fell to/);
  await page.getByRole('button', { name: 'Do that, and try again' }).click({ timeout: 90_000 });
  await inStore(page, ({ fight }) => fight).toMatchObject({ activity: 'stages', plan: { stage: '1-6' }, wave: 0 });
  expect(cellsIn(await stored(page))).not.toEqual(START);
});
