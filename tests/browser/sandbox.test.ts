import { readFileSync } from 'node:fs';
import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../../src/sim/replay/link.ts';
import { makeReplay } from '../../src/sim/replay/replay.ts';
import { DESKTOP, PHONE } from '../support/browser.js';
import { seriousAxeFindings, useSite, withoutWebGl } from '../support/site.ts';
import { sendInput } from '../support/tabs.ts';

const openSite = useSite();

const example = (name) => JSON.parse(readFileSync(`examples/${name}.json`, 'utf8'));

async function open(query = '', options = {}) {
  // Portraits are slow to draw in software, and without WebGL they are plain discs.
  const page = await openSite(`#/sandbox?${query}`, { viewport: DESKTOP, beforeLoad: withoutWebGl, ...options });
  await page.locator('.sandbox-cell').first().waitFor();
  return page;
}

const cell = (page, side, number) => page.locator(`.sandbox-cell[data-side="${side}"][data-cell="${number}"]`);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const labelOf = (page, side, number) => cell(page, side, number).locator('.visually-hidden').textContent();
const parametersOf = (href) => new URLSearchParams(href.split('?')[1]);

async function battleInAddress(page) {
  return decodeLink(parametersOf(await page.evaluate(() => location.hash)).get('data'));
}

async function lineUp(page, side) {
  const battle = await battleInAddress(page);
  return Object.fromEntries(battle[side].map((unit) => [unit.cell, unit.unit]));
}

function importText(page, text) {
  const file = { name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.locator('input[type="file"]').setInputFiles(file);
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('dragging moves, swaps, places and removes, and the forecast follows', async () => {
  const page = await open();
  expect(await labelOf(page, 'heroes', 1)).toContain('Warrior, level 3, Fire, turn 1, targets Slime, weak');
  await cell(page, 'heroes', 1).dragTo(cell(page, 'heroes', 6));
  expect(await labelOf(page, 'heroes', 6)).toContain('turn 3, targets Sporeling, strong');

  await cell(page, 'heroes', 7).dragTo(cell(page, 'heroes', 8));
  await cell(page, 'heroes', 3).dragTo(page.locator('.sandbox-shelf'));
  await button(page, 'Yeti').dragTo(cell(page, 'heroes', 2));
  expect(await lineUp(page, 'heroes')).toEqual({ 2: 'yeti', 6: 'warrior', 7: 'archer', 8: 'mage' });

  await button(page, 'Barricade').dragTo(cell(page, 'enemies', 3));
  expect(await labelOf(page, 'heroes', 6)).toContain('targets Enemies, cell 3');
  await button(page, 'Undo').click();
  expect(await battleInAddress(page)).not.toHaveProperty('terrain');
});

test('the forecast follows a skill that chooses another target', async () => {
  const battle = (skills) => ({
    heroes: [{ unit: 'archer', cell: 1, skills }],
    enemies: [
      { unit: 'slime', cell: 1 },
      { unit: 'wolf', cell: 7 },
    ],
  });
  expect(await labelOf(await open(`data=${encodeLink(battle([]))}`), 'heroes', 1)).toContain('targets Slime');
  expect(await labelOf(await open(`data=${encodeLink(battle(['snipe']))}`), 'heroes', 1)).toContain('targets Wolf');
});

test('the inspector sets a hero’s palette and grade, and a monster’s variant', async () => {
  const page = await open();
  await page.getByLabel('Palette').selectOption('onyx');
  await page.getByLabel('Grade').fill('5');
  await cell(page, 'enemies', 2).click();
  await page.getByLabel('Look', { exact: true }).selectOption('elite');
  const { heroes, enemies } = await battleInAddress(page);
  expect(heroes.find((unit) => unit.cell === 1)).toMatchObject({ palette: 'onyx', grade: 5 });
  expect(enemies.find((unit) => unit.cell === 2)).toMatchObject({ variant: 'elite' });
});

test('a phone places by tap and by touch drag, with Fight in view', async () => {
  const page = await open('', { viewport: PHONE, hasTouch: true });
  await cell(page, 'heroes', 1).tap();
  await page.locator('.sandbox-move').tap();
  await cell(page, 'heroes', 3).tap();
  await button(page, 'Priest').tap();
  await cell(page, 'heroes', 7).tap();

  const touch = (type, touchPoints) => sendInput(page, 'dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [await centreOf(cell(page, 'heroes', 8))]);
  await touch('touchMove', [await centreOf(cell(page, 'heroes', 5))]);
  await touch('touchMove', [await centreOf(cell(page, 'heroes', 2))]);
  await touch('touchEnd', []);
  await expect.poll(() => lineUp(page, 'heroes')).toEqual({ 1: 'paladin', 2: 'archer', 3: 'warrior', 7: 'priest' });

  const { y, height } = await button(page, 'Fight').boundingBox();
  expect(y + height).toBeLessThanOrEqual(PHONE.height);
  expect(await page.$eval('main', (main) => main.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
});

test('the keyboard picks up, puts down, cancels and removes', async () => {
  const page = await open();
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
  }
  await cell(page, 'heroes', 1).focus();
  await press('Enter', 'ArrowLeft', 'Space');
  expect(await page.getByRole('status').textContent()).toBe('Warrior placed: Heroes, cell 4.');
  await press('Enter', 'ArrowRight', 'Escape', 'Enter', 'ArrowRight', 'Delete');
  expect(await lineUp(page, 'heroes')).toEqual({ 3: 'paladin', 4: 'warrior', 7: 'mage', 8: 'archer' });

  await button(page, 'Imp').press('Enter');
  await press('ArrowRight', 'Enter');
  expect(await lineUp(page, 'enemies')).toEqual({ 2: 'wolf', 4: 'imp', 6: 'sporeling', 8: 'goblin' });
});

test('an invalid setup disables Fight, and survives a reload', async () => {
  const page = await open();
  await button(page, 'Priest').dragTo(cell(page, 'heroes', 9));
  await page.reload();
  expect(await page.getByRole('alert').textContent()).toContain('Heroes: 5 units, but a side may have 4');
  expect(await button(page, 'Fight').isDisabled()).toBe(true);
  await button(page, 'Allow 5 a side').click();
  expect(await button(page, 'Fight').isEnabled()).toBe(true);
});

test('an imported file is exported with every field, and its names stay text', async () => {
  const page = await open();
  const battle = { ...example('duel'), rankBonus: 5 };
  battle.heroes[0].name = '<b>Aria</b>';
  await importText(page, JSON.stringify(battle));
  await cell(page, 'heroes', 8).getByText('<b>Aria</b>', { exact: true }).waitFor();
  await cell(page, 'enemies', 2).dragTo(cell(page, 'enemies', 9));
  battle.enemies[0].cell = 9;

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(battle);
});

test('an imported replay is handed to the replay page', async () => {
  const page = await open();
  page.removeAllListeners('pageerror');
  await importText(page, JSON.stringify(makeReplay(createEngine(), example('duel'))));
  await page.waitForURL(/#\/replay/);
});

test('a refused file or link says why and changes nothing', async () => {
  const page = await open(`data=${encodeLink({ heroes: 3 })}`);
  await page.getByRole('alert').getByText('heroes: expected a list of units').waitFor();
  for (const [text, message] of [
    ['{"heroes": [', 'not valid JSON'],
    [JSON.stringify({ ...example('duel'), sede: 1 }), 'unknown key "sede"'],
    [`{}${' '.repeat(2 ** 20)}`, 'larger than 1 MiB'],
  ]) {
    await importText(page, text);
    await page.getByRole('alert').getByText(message).waitFor();
  }
  expect(await battleInAddress(page)).toEqual(example('forest'));
});

test('a moved unit keeps only the fields that its new side may have', async () => {
  const page = await open(`data=${encodeLink(example('duel'))}`);
  await cell(page, 'enemies', 2).dragTo(cell(page, 'heroes', 8));
  const { gold, drops, ...imp } = example('duel').enemies[0];
  expect((await battleInAddress(page)).heroes).toEqual([{ ...imp, cell: 8 }]);
  expect(await button(page, 'Fight').isEnabled()).toBe(true);

  await cell(page, 'enemies', 2).press('Delete');
  expect(await button(page, 'Fight').isDisabled()).toBe(true);
  expect(await labelOf(page, 'heroes', 8)).toBe('Heroes, cell 8: imp, level 3, Fire, turn 1');
});

test('the copied link and Fight carry every choice', async () => {
  const page = await open('seed=99&speed=4', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByLabel('Level', { exact: true }).fill('9');
  await page.getByLabel('Element', { exact: true }).selectOption('water');
  await page.getByLabel('Skill 1', { exact: true }).selectOption('cleave');
  await page.getByLabel('Level of skill 1').fill('3');
  await page.getByLabel('Terrain', { exact: true }).selectOption('fog');
  await page.locator('summary').first().click();
  await page.getByLabel('Combos').check();
  await button(page, 'Snow').click();
  const expected = { ...example('forest'), seed: 99, rules: { combo: true } };
  expected.terrain = [{ side: 'heroes', cell: 1, type: 'fog' }];
  Object.assign(expected.heroes[0], { level: 9, element: 'water', skills: ['cleave:3'] });

  await button(page, 'Copy link').click();
  await page.getByText('Link copied.').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const other = await open(parametersOf(link).toString());
  expect(await battleInAddress(other)).toEqual(expected);

  // What the battle page makes of it is tested with that page.
  other.removeAllListeners('pageerror');
  await button(other, 'Fight').click();
  const hash = await other.evaluate(() => location.hash);
  expect(hash).toMatch(/^#\/battle\?/);
  const { data, ...others } = Object.fromEntries(parametersOf(hash));
  expect(decodeLink(data)).toEqual(expected);
  expect(others).toEqual({ biome: 'snow', speed: '4' });
});

test.each([
  { viewport: DESKTOP, locale: 'en' },
  { viewport: PHONE, locale: 'ko' },
])('axe finds nothing serious with %j', async (options) => {
  const page = await open(`data=${encodeLink(example('boss'))}`, options);
  await page.locator('summary').first().click();
  expect(await seriousAxeFindings(page)).toEqual([]);
});

test('a battle that is set up is fought, and can be edited again', async () => {
  const page = await open();
  await cell(page, 'heroes', 1).click();
  await page.locator('.sandbox-move').click();
  await cell(page, 'heroes', 9).click();
  await expect.poll(() => lineUp(page, 'heroes')).toMatchObject({ 9: 'warrior' });
  const battle = await battleInAddress(page);
  const { rounds, totalDamage } = createEngine().run(battle);
  await page.getByText('Fight', { exact: true }).click();
  await button(page, 'Skip').click();
  await page.getByText(`Round ${rounds} · ${totalDamage} damage`).waitFor();
  await button(page, 'Edit battle').click();
  await cell(page, 'heroes', 9).waitFor();
  expect(await lineUp(page, 'heroes')).toMatchObject({ 9: 'warrior' });
});
