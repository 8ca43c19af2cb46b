import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeReplay } from 'ninefold';
import { expect, test } from 'vitest';
import { enterStage, fight } from '../../src/game/index.ts';
import { encodeLink } from '../../src/sim/replay/link.ts';
import { duel, unit } from '../support/battles.ts';
import { folderWith } from '../support/command.ts';
import { gameWith, saveAt, scenesIn } from '../support/game.ts';
import { richSave } from '../support/screens.ts';
import { sendInput } from '../support/tabs.ts';
import { useTours } from '../support/tour.ts';
import { button, enter, inStore, press, see, stored } from '../support/town-page.ts';

const start = useTours();
const game = gameWith();
const linkTo = (page, battle) => ({ route: `#/${page}?data=${encodeLink(battle)}` });

/** With a finger, and with the times that it really takes. */
async function doubleTap(page, control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await page.evaluate('window.isTappingFast = true');
  const began = Date.now() / 1000;
  for (const timestamp of [began, began + 0.4]) {
    await sendInput(page, 'dispatchTouchEvent', {
      type: 'touchStart',
      timestamp,
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    });
    await sendInput(page, 'dispatchTouchEvent', { type: 'touchEnd', timestamp, touchPoints: [] });
    await page.waitForTimeout(400);
  }
  await page.evaluate('window.isTappingFast = false');
}

test('a double tap on Try again does not also start the fight', async () => {
  const save = fight(game, enterStage(game, saveAt(game, '3-10')));
  const page = await start({ save }, { hasTouch: true });
  await press(page, 'Skip');
  await doubleTap(page, button(page, /^Try again/));
  await page.locator('.placing').waitFor();
  expect(await stored(page)).toMatchObject({
    fight: { activity: 'stages', plan: { stage: '3-10' }, wave: 0 },
    rolls: save.rolls,
  });
});

test('a double tap buys once, and a sale can be bought back', async () => {
  const page = await start({ save: richSave }, { hasTouch: true });
  await enter(page, 'Shop');
  await doubleTap(page, button(page, /Buy Skill Book/));
  expect(Object.values((await stored(page)).items)).toEqual([1]);
  await page.locator('.panel-tabs').getByText('Buy back').click();
  await press(page, /^Buy back .+ more/);
  await inStore(page, ({ gear }) => Object.keys(gear).length).toBe(Object.keys(richSave.gear).length + 5);
});

test('advice can be declined, and a preset brings its heroes in town', async () => {
  const page = await start({ save: richSave });
  await press(page, 'Not now: Equip better gear');
  await expect.poll(() => page.locator('.main-button').textContent()).toContain('1-1');
  await enter(page, 'Inn');
  await press(page, 'Presets');
  await page.getByRole('button', { name: 'Load' }).first().click();
  await inStore(page, ({ party }) => party[0].hero).toBe('h5');
});

test('the party stands still behind the menu', async () => {
  const page = await start({ save: { ...saveAt(game, '1-10'), hintsSeen: ['backup:1', ...scenesIn(game)] } });
  await page.evaluate(() => {
    document.querySelector('.town-button').click();
    document.querySelector('.top-bar > button').click();
  });
  await page.getByRole('dialog', { name: 'Menu' }).waitFor();
  await page.waitForTimeout(400);
  const { place } = await stored(page);
  await page.waitForTimeout(800);
  expect([(await stored(page)).place, await button(page, 'Stop').count()]).toEqual([place, 0]);
});

test('Space pauses whatever was clicked last, and the cards give the numbers that a hit used', async () => {
  const battle = {
    heroes: [unit('a', 1, { attack: 40, maxHp: 900, statuses: ['attack-up'] })],
    enemies: [unit('x', 1, { maxHp: 900, skills: ['thick-hide'] })],
    rules: { combo: true },
  };
  const page = await start({ route: `${linkTo('battle', battle).route}&round=2` });
  await press(page, '2×');
  await page.keyboard.press('Space');
  await button(page, /^Play$/).waitFor();
  const { attack } = game.engine.record(battle).events.find(({ type }) => type === 'struck');
  await page.locator('.plate').first().click();
  await see(page, `${attack} (base 40)`);
  await page.keyboard.press('Escape');
  await page.keyboard.press('s');
  await page.locator('.log button.heroes').nth(1).dispatchEvent('click');
  await see(page, 'Damage cut (Thick Hide)');
  expect(await page.locator('.inspector dt').allTextContents()).toEqual(expect.arrayContaining(['Combo']));
  expect(await page.getByText('Other effects').count()).toBe(0);
});

test('in the sandbox taps only read, written stats follow the form, and the board outlives a visit elsewhere', async () => {
  const battle = {
    heroes: [{ unit: 'warrior', cell: 1, maxHp: 1000 }],
    enemies: [{ unit: 'slime', cell: 1 }],
    commands: [{ turn: 1, name: 'reseed', value: 5 }],
  };
  const page = await start(linkTo('sandbox', battle));
  const address = page.url();
  for (const side of ['enemies', 'heroes'])
    await page.locator(`.sandbox-cell[data-side=${side}][data-cell="1"]`).click();
  expect(page.url()).toBe(address);
  await page.getByLabel('Level', { exact: true }).first().fill('11');
  await page.keyboard.press('Tab');
  await expect.poll(() => page.locator('.sandbox-stats').textContent()).toContain('1300');
  await page.getByLabel('Unit', { exact: true }).selectOption('mage');
  await expect.poll(() => page.locator('.sandbox-stats').textContent()).toContain('143');
  await see(page, 'Commands in this battle: 1');
  await press(page, 'Clear commands');
  await button(page, 'Clear commands').waitFor({ state: 'detached' });

  const edited = page.url();
  for (const name of ['Lab', 'Sandbox']) await page.getByRole('link', { name, exact: true }).click();
  expect(page.url()).toBe(edited);
});

test('Back finds each replay that was opened', async () => {
  const page = await start({ route: '#/sandbox' });
  for (const id of ['first', 'second']) {
    const buffer = Buffer.from(JSON.stringify(makeReplay(game.engine, duel({ id }))));
    await page.locator('input[type=file]').setInputFiles({ name: 'r.json', mimeType: 'application/json', buffer });
    await see(page, `${id} hits`);
    await page.getByRole('link', { name: 'Sandbox', exact: true }).click();
  }
  await page.evaluate(() => history.go(-3));
  await see(page, 'first hits');
});

test('a link reaches the real clipboard, and is shown where the browser refuses', async () => {
  const page = await start(linkTo('battle', duel()), { permissions: ['clipboard-read', 'clipboard-write'] });
  await press(page, 'Skip');
  await press(page, 'Copy link');
  await see(page, 'Link copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain('#/replay?data=nf1-');
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await press(page, 'Copy link');
  expect(await page.getByRole('textbox', { name: 'Copy this yourself' }).inputValue()).toBe(link);
});

test('a real file dropped on the lab is read, and the inspector offers each wave', async () => {
  const path = join(folderWith(), 'rules.tsv');
  writeFileSync(path, 'rule\tvalue\tmy sums\nelementPercent\t90\t1\n');
  const page = await start({ route: '#/lab' });
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await sendInput(page, 'dispatchDragEvent', {
      type,
      x: 500,
      y: 300,
      data: { items: [], files: [path], dragOperationsMask: 1 },
    });
  }
  await see(page, 'rules.tsv, row 1, column my sums');
  await press(page, 'Inspector');
  await page.getByLabel('Stage or battle').selectOption('stage:1-3');
  await press(page, 'Wave 2');
  await page.locator('.lab-entity').first().waitFor();
});

test('a Korean player is told in Korean why the sandbox is not ready, and that a link is broken', async () => {
  const terrain = [{ side: 'heroes', cell: 1, type: 'barricade' }];
  const page = await start(linkTo('sandbox', { ...duel(), terrain }), { locale: 'ko' });
  await see(page, '장애물은 빈칸에만');
  await page.evaluate((hash) => location.assign(hash), linkTo('sandbox', { ...duel(), enemies: [] }).route);
  await see(page, '적군: HP가 남은 유닛');
  await page.evaluate(() => location.assign('#/lab?data=nf1-cut'));
  await see(page, '링크를 읽을 수 없습니다');
});

test('progress is saved after the browser has closed the database', async () => {
  const page = await start({ save: richSave });
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...rest) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return transaction.apply(this, rest);
    };
  });
  await page.locator('.main-button').click();
  await see(page, 'The party put on its best gear');
  expect([
    Object.keys((await stored(page)).heroes.h1.gear).length > 0,
    await page.locator('.storage-warning').count(),
  ]).toEqual([true, 0]);
});
