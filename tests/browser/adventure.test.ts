import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import * as rules from '../../src/game/index.ts';
import { PHONE } from '../support/browser.js';
import { pastStory, scenesIn } from '../support/game.ts';
import { inStorage, seriousAxeFindings, useSite, withoutWebGl } from '../support/site.ts';

const open = useSite();
const game = rules.createGame(createEngine());
const [first, second] = game.stages.all;
const ON_A_PHONE = { viewport: PHONE, hasTouch: true, reducedMotion: 'reduce' };

const button = (page, name) => page.getByRole('button', { name });
const cell = (page, side, number) => page.locator(`.cell[data-side="${side}"][data-cell="${number}"]`);
const walk = (save, goal) =>
  rules.pathTo(game, save, goal).reduce((at, to) => (at.fight ? at : rules.step(game, at, to)), save);
const standingAt = (save, { region, x, y }) => rules.reconcile(game, { ...save, place: { region, x, y } });
const facing = (save, stage) => rules.enterStage(game, standingAt(save, stage));

/** A new game whose luck meets nobody on the way to the first stage. */
function newGame() {
  for (let seed = 1; ; seed++) {
    const save = pastStory(game, rules.newSave(game, seed));
    if (!walk(save, first).fight) return save;
  }
}

function veterans(cleared) {
  const save = newGame();
  const heroes = Object.entries(save.heroes).map(([id, hero]) => [id, { ...hero, grade: 6, level: 60 }]);
  const stars = game.stages.all.slice(0, cleared).map(({ id }) => [id, rules.STARS.won]);
  return { ...save, heroes: Object.fromEntries(heroes), stars: Object.fromEntries(stars) };
}

const stored = (page) => page.evaluate(inStorage);

async function resume(save, options = {}) {
  const page = await open('#/', { save, beforeLoad: withoutWebGl, reducedMotion: 'reduce', ...options });
  await page.locator('.adventure').waitFor();
  return page;
}

async function expectAccessible(page, selector) {
  await page.locator(selector).first().waitFor();
  expect(await seriousAxeFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

test('an unknown address opens a new game', async () => {
  const page = await open('#/nowhere', { beforeLoad: withoutWebGl, withTitle: true });
  expect(await page.locator('.title-screen .main-button').textContent()).toBe('Begin');
});

test('four taps on a phone start the first battle, and one leads on from its result', async () => {
  const page = await resume({ ...newGame(), hintsSeen: [] }, { ...ON_A_PHONE, beforeLoad: undefined, withTitle: true });
  for (const name of ['Begin', 'Skip', /^1-1 First Steps Walk/, 'Fight']) await button(page, name).tap();
  await button(page, 'Skip').tap();
  await button(page, 'Equip better gear').tap();
  await page.getByText(/now has the|best gear/).waitFor();
  const save = await stored(page);
  expect(rules.isCleared(save, first)).toBe(true);
  expect(await page.locator('.hud-top .amount[title=Gems]').textContent()).toBe(String(first.gems));
});

test('the first stage is played by keyboard alone, without WebGL', async () => {
  const page = await resume(newGame());
  const focused = (text) => page.locator('.main-button:focus', { hasText: text }).waitFor();
  await focused('1-1');
  await page.keyboard.press('Enter');
  await focused('Fight');
  const [{ hero, cell: from }] = (await stored(page)).party;
  while (!(await page.locator('.cell:focus').count())) await page.keyboard.press('Shift+Tab');
  for (const key of ['Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect.poll(async () => (await stored(page)).party[0]).toEqual({ hero, cell: from + 1 });
  while (!(await page.locator('.main-button:focus').count())) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.locator('.battle .plate').first().waitFor();
  await expect.poll(() => page.keyboard.press('s').then(() => page.locator('.result').count())).toBe(1);
  await focused('Equip');
  await page.keyboard.press('Enter');
  await page.locator('.dock .main-button:focus').waitFor();
  await page.keyboard.press('ArrowLeft');
  await expect.poll(async () => (await stored(page)).place.x).toBe(first.x - 1);
  expect(rules.isCleared(await stored(page), first)).toBe(true);
});

test('a reload in mid-battle shows the same battle at the same speed, and pays once', async () => {
  const before = { ...facing(newGame(), first), hintsSeen: ['placing', ...scenesIn(game)] };
  const paid = rules.fight(game, before);
  const page = await resume(before);
  await button(page, 'Fight').click();
  await button(page, '2×').click();
  expect(await page.locator('.hud-top, .result').count()).toBe(0);
  await button(page, 'Skip').click();
  const log = await page
    .locator('.result')
    .waitFor()
    .then(() => page.locator('.log').textContent());
  await button(page, 'Watch again').click();
  await page.reload();
  expect(await button(page, '2×').getAttribute('aria-pressed')).toBe('true');
  await button(page, 'Skip').click();
  await page.locator('.result').waitFor();
  expect(await page.locator('.log').textContent()).toBe(log);
  await button(page, 'Map').click();
  await page.locator('.hud-top').waitFor();
  // The page has also started today and this week.
  const after = await stored(page);
  expect(after).toEqual({
    ...rules.dismissReport(game, paid),
    firstDay: after.firstDay,
    days: after.days,
    weeks: after.weeks,
  });
});

test('a battle that was fought under other tables shows only its result', async () => {
  const paid = rules.fight(game, facing(newGame(), first));
  const page = await resume({ ...paid, report: { ...paid.report, contentHash: 'older' } });
  await expectAccessible(page, '.result');
  expect(await page.locator('.battlefield').count()).toBe(0);
});

test('heroes move by drag, and a preset brings them back', async () => {
  const start = facing(newGame(), first);
  const [leader, other] = start.party;
  const page = await resume(start, ON_A_PHONE);
  const party = async () => (await stored(page)).party;
  await button(page, 'Presets').tap();
  await button(page, 'Save').first().tap();
  await button(page, 'Close').tap();
  await cell(page, 'heroes', leader.cell).dragTo(cell(page, 'heroes', other.cell));
  await expect.poll(async () => (await party())[0].cell).toBe(other.cell);
  await cell(page, 'heroes', other.cell).dragTo(cell(page, 'heroes', 1));
  await expect.poll(async () => (await party())[0].cell).toBe(1);
  await button(page, 'Leader').tap();
  await page.locator('.leader-choice').nth(1).tap();
  await expect.poll(async () => (await party())[0].hero).toBe(other.hero);
  await button(page, 'Presets').tap();
  await button(page, 'Load').first().tap();
  await expect.poll(party).toEqual(start.party);
});

test('a walk that an encounter cut short goes on in one tap', async () => {
  // From a town the party would ride.
  let start = standingAt(veterans(2), second);
  const isMetOnce = (met) => met.fight && !walk(rules.retreat(game, met), first).fight;
  while (!isMetOnce(walk(start, first))) start = { ...start, seed: start.seed + 1 };
  const page = await resume(start);
  await button(page, /^1-1 /).click();
  await button(page, 'Retreat').click();
  await button(page, 'Walk on').click();
  await button(page, 'Repeat').waitFor();
  expect((await stored(page)).place).toMatchObject({ x: first.x, y: first.y });
});

test('a locked stage says what opens it', async () => {
  const page = await resume(standingAt(newGame(), second));
  await button(page, /^1-2 .*locked/).click();
  await page.getByText('1-2 opens once 1-1 is cleared').waitFor();
  expect((await stored(page)).fight).toBeUndefined();
});

test('a cleared stage is repeated, with one summary', async () => {
  const page = await resume(standingAt(veterans(1), first));
  await button(page, 'Enter 1-1').click();
  await expectAccessible(page, 'dialog');
  await button(page, 'Repeat ×5').click();
  await expectAccessible(page, 'dialog:has-text("Cleared 5 of 5")');
  expect((await stored(page)).battles).toBe(5);
});

test('a wipe says what went wrong and what was lost', async () => {
  const last = game.stages.all.at(-1);
  const weak = {
    ...newGame(),
    stars: veterans(game.stages.all.length - 1).stars,
    pack: { gold: 300, items: {}, gear: [] },
  };
  const paid = rules.fight(game, facing(weak, last));
  const page = await resume(paid, ON_A_PHONE);
  await button(page, 'Skip').tap();
  await expectAccessible(page, '.lesson');
  expect(await page.locator('.losses').textContent()).toContain(`Lost: ${rules.stakeOf(game, weak).gold} gold`);

  await page.setViewportSize({ width: 1280, height: 720 });
  await page.locator('.advice:not([aria-busy])').waitFor();
  const [board, card, body, falls] = await Promise.all(
    ['.clearing', '.result', '.result-body', '.fall-list'].map((part) => page.locator(part).boundingBox()),
  );
  expect(board.x + board.width).toBeLessThanOrEqual(card.x);
  expect(falls.y + falls.height).toBeLessThan(body.y + body.height);
});

test.each([
  [
    'opens a region',
    game.stages.all.findIndex(({ region }) => region !== first.region) - 1,
    '.milestone:has-text("road to")',
  ],
  ['ends the game', game.stages.all.length - 1, '.ending'],
])('the stage that %s says so', async (_, index, sign) => {
  let save = rules.fight(game, facing(veterans(index), game.stages.all[index]));
  while (save.fight) save = rules.fight(game, rules.dismissReport(game, save));
  const page = await resume(save);
  await button(page, 'Skip').click();
  if (sign === '.ending') await button(page, 'Continue').click();
  await expectAccessible(page, sign);
});

test.each(['en', 'ko'])('every screen passes axe on a phone, in %s', async (locale) => {
  const page = await resume({ ...newGame(), hintsSeen: [] }, { ...ON_A_PHONE, locale, withTitle: true });
  await expectAccessible(page, '.title-screen');
  await page.locator('.main-button').tap();
  await expectAccessible(page, '.speech');
  await page.locator('.skip-scene').tap();
  await expectAccessible(page, '.dock');
  await page.locator('.top-bar > .button').tap();
  await expectAccessible(page, '.menu');
  await button(page, /Help|도움말/).tap();
  await expectAccessible(page, '.help');
  expect(await page.locator('.help').textContent()).not.toMatch(/[{}]/);
  await button(page, /Close|닫기/).tap();
  await page.locator('.main-button').tap();
  await cell(page, 'enemies', game.waves.get(first.waves[0]).enemies[0].cell).tap();
  await expectAccessible(page, '.spot-card');
  await page.locator('.main-button').tap();
  await expectAccessible(page, '.battle .plate');
  await button(page, /Skip|건너뛰기/).tap();
  await expectAccessible(page, '.result');
  await page.locator('.leave-result').tap();
  await expectAccessible(page, '.coach');
  await button(page, /To town|마을로/)
    .last()
    .tap();
  await expectAccessible(page, '.notice, .placing');
});
