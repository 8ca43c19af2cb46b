import { readFileSync } from 'node:fs';
import { createEngine, encodeLink, makeReplay } from 'ninefold';
import { expect, test } from 'vitest';
import { enterStage } from '../../src/game/index.ts';
import { PHONE } from '../support/browser.js';
import { gameWith, saveAt } from '../support/game.ts';
import { inStorage, seriousAxeFindings, useSite, withoutWebGl } from '../support/site.ts';
import { sendInput } from '../support/tabs.ts';

const open = useSite();
const engine = createEngine();
const FLAT = { beforeLoad: withoutWebGl, reducedMotion: 'reduce' };
const ON_A_PHONE = { ...FLAT, viewport: PHONE, hasTouch: true };
const PATIENT = { timeout: 30_000 };

/** One hero, so that every block is his, and no new blocks. */
const drill = (rules) => ({
  heroes: [{ unit: 'warrior', cell: 1, maxHp: 5000 }],
  enemies: [{ unit: 'slime', cell: 1, maxHp: 1000 }],
  rules: { chain: true, chainOpening: 9, chainFill: 0, chainGauge: 100, chainEnemyHp: 200, ...rules },
});
const linkTo = (page, value) => `#/${page}?data=${encodeLink(value)}`;
const button = (page, name) => page.getByRole('button', { name });
const blocksOn = (page) => page.locator('.block').evaluateAll((all) => all.map(({ dataset }) => Number(dataset.block)));
const logged = (page, text) => page.locator('.log').getByText(text).first().waitFor();
const lesson = (page, id) => page.locator(`[data-lesson="${id}"]`).waitFor();

async function savedReplay(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save replay').click()]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

test('by touch: the lessons, a long press, chains and a follow-up', async () => {
  const page = await open(linkTo('battle', drill()), ON_A_PHONE);
  await lesson(page, 'chain-tap');
  expect(await page.locator('.plate.enemies .hp').textContent()).toBe('2000');

  const { x, y } = await page.locator('.block').first().boundingBox();
  await sendInput(page, 'dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] });
  expect(await page.getByRole('tooltip').textContent()).toContain('the frontmost enemy for 50/120/200% damage');
  expect(await seriousAxeFindings(page)).toEqual([]);
  await sendInput(page, 'dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.getByRole('tooltip').waitFor({ state: 'detached' });
  expect([(await blocksOn(page)).length, await page.locator('.log > *').count()]).toEqual([9, 0]);

  await page.locator('.block').nth(1).tap();
  expect(await blocksOn(page)).toEqual([1, 5, 6, 7, 8, 9]);
  await lesson(page, 'chain-follow-up');
  expect(await seriousAxeFindings(page)).toEqual([]);
  await button(page, 'Follow-up: Whirlwind').tap();
  await logged(page, 'follows up with Whirlwind');
  for (const id of ['chain-two', 'chain-three']) {
    await lesson(page, id);
    await page.locator('.block.suggested').first().tap();
  }
  expect([await blocksOn(page), await page.locator('.chain-lesson').count()]).toEqual([[], 0]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);

  await page.reload();
  await logged(page, 'Warrior hits');
  expect(await page.locator('.chain-lesson').count()).toBe(0);
});

test('by keyboard, from the sandbox’s switch to a replay that shows the bar', async () => {
  const page = await open(linkTo('sandbox', drill({ chain: false })), FLAT);
  await page.locator('.sandbox-rules summary').press('Enter');
  expect(await page.getByLabel('Opening blocks').count()).toBe(0);
  await page.getByLabel('Chain mode').press('Space');
  expect(await page.getByLabel('Opening blocks').inputValue()).toBe('9');
  await page.locator('.sandbox-fight').press('Enter');

  await lesson(page, 'chain-tap');
  await page.keyboard.press('2');
  expect(await blocksOn(page)).toEqual([1, 5, 6, 7, 8, 9]);
  await lesson(page, 'chain-follow-up');
  await page.keyboard.press('f');
  await logged(page, 'follows up with Whirlwind');
  await button(page, 'No tips').press('Enter');
  await page.keyboard.press('s');
  expect(await button(page, 'Speed').textContent()).toContain('2×');
  await page.keyboard.press('Escape');
  await button(page, 'Resume').waitFor();
  await page.locator('.block').first().focus();
  await page.getByRole('tooltip').waitFor();
  await page.keyboard.press('Space');
  await button(page, 'Resume').waitFor({ state: 'detached' });
  await page.keyboard.press('9');
  expect(await blocksOn(page)).toHaveLength(6);
  await page.keyboard.press('a');
  await expect.poll(async () => (await blocksOn(page)).length, PATIENT).toBeLessThan(6);
  await page.keyboard.press('End');

  const replay = await savedReplay(page);
  expect(replay.battle.commands.slice(0, 3).map(({ name }) => name)).toEqual([
    'chain-tap',
    'chain-follow-up',
    'chain-auto',
  ]);
  expect(replay).toEqual(makeReplay(engine, replay.battle));
  await page.getByLabel('Timeline').fill(String(replay.events.findIndex(({ type }) => type === 'roundStarted')));
  await page.locator('.block').first().click();
  expect(await blocksOn(page)).toHaveLength(9);
});

test('in the adventure, a reload resumes at the same turn, and the battle pays once', async () => {
  const game = gameWith();
  const page = await open('#/', { ...ON_A_PHONE, save: { ...enterStage(game, saveAt(game, '1-1')), battles: 2 } });
  await page.getByRole('switch', { name: 'Chain mode', checked: false }).tap();
  await page.getByRole('switch', { checked: true }).waitFor();
  expect(await seriousAxeFindings(page)).toEqual([]);
  await page.locator('.main-button').tap();
  await page.locator('.block.suggested').first().tap();
  await logged(page, 'casts');
  await button(page, 'Pause').tap();
  await button(page, 'No tips').tap();
  await page.locator('.chain-lesson').waitFor({ state: 'detached' });
  const before = { blocks: await blocksOn(page), steering: (await page.evaluate(inStorage)).steering };
  expect(before.steering.battle.commands).toMatchObject([{ turn: 0, name: 'chain-tap' }]);

  await page.reload();
  await button(page, 'Resume').waitFor();
  await logged(page, 'casts');
  expect({ blocks: await blocksOn(page), steering: (await page.evaluate(inStorage)).steering }).toEqual(before);
  expect(await page.locator('.chain-lesson').count()).toBe(0);

  await button(page, 'Skip').tap();
  await page.locator('.result.victory').waitFor({ timeout: 10_000 });
  const paid = await page.evaluate(inStorage);
  expect([paid.steering, paid.battles, paid.report.battle.seed]).toEqual([undefined, 3, before.steering.battle.seed]);
  await page.reload();
  await page.locator('.result.victory').waitFor();
  expect((await page.evaluate(inStorage)).pack).toEqual(paid.pack);
});

test.each([false, true])('a replay goes on from the turn shown with other luck, with chain %s', async (chain) => {
  const commands = [{ turn: 8, name: 'reseed', value: 1 }];
  const first = makeReplay(engine, { ...drill({ chain }), commands });
  const fourthTurn = first.events.flatMap(({ type }, index) => (type === 'turnStarted' ? index : []))[3];
  const page = await open(linkTo('replay', first), FLAT);
  await page.getByLabel('Timeline').fill(String(fourthTurn + 1));
  await button(page, 'other luck').click();
  await (chain ? button(page, 'Resume') : button(page, 'Pause')).waitFor();
  expect(await page.getByRole('button', { name: 'Auto', pressed: false }).count()).toBe(Number(chain));
  await button(page, 'Skip').click();

  const { battle, events } = await savedReplay(page);
  expect(battle.commands.filter(({ name }) => name === 'reseed').map(({ turn }) => turn)).toEqual([4]);
  expect(events.slice(0, fourthTurn + 2)).toEqual(first.events.slice(0, fourthTurn + 2));
});

test('a replay that today’s rules no longer give says so, and plays on', async () => {
  const older = createEngine({ content: { 'rules.csv': 'rule,value\nminDamage,90' } });
  const page = await open(linkTo('replay', makeReplay(older, drill({ chain: false }))), { ...FLAT, locale: 'ko' });
  await button(page, '다른 운으로').click();
  await page.getByText('재현되지 않아').waitFor();
  await logged(page, '피해 90');
});
