import { expect, test } from 'vitest';
import { codeOf } from '../../src/expedition/link.ts';
import { inPhase, onRun, playUntil, runOf, stepOn, withRun } from '../support/expedition.ts';
import { edited, gameWith, townSave } from '../support/game.ts';
import { useSite, withoutWebGl } from '../support/site.ts';
import { button, inStore, press, see, stored, useClockedGame } from '../support/town-page.ts';

const game = gameWith();
const town = edited(townSave(game), (draft) => void draft.hintsSeen.push('ending', 'placing', 'backup:6'));
const openSite = useSite();
const open = useClockedGame(openSite);
const runIn = (save) => save.slices.expedition?.data.run;

async function draftAndGo(page) {
  for (const position of [0, 1, 2, 3]) await page.locator('.run-tile').nth(position).click();
  await press(page, 'Take these');
  await page.locator('.run-map button[data-state=open]').first().click();
  await press(page, 'Go there');
}

test('from the title to a card: a reload changes no offer, and the card shows in the next forecast', async () => {
  const page = await open(town, { withTitle: true });
  await press(page, 'Expedition');
  await press(page, 'Set out');
  await draftAndGo(page);
  await press(page, 'Fight');
  await press(page, /^Skip/);
  await press(page, 'Continue');
  await page.locator('.card-tile').first().waitFor();
  const offer = await page.locator('.card-name').allTextContents();
  await page.reload();
  await page.locator('.card-tile').first().click();
  expect(await page.locator('.card-name').allTextContents()).toEqual(offer);
  await press(page, 'Take it');
  await inStore(page, (save) => runIn(save).cards.length).toBe(1);
  await page.locator('.run-map button[data-state=open]').first().waitFor();
});

test('a card is a chip while it would act, and its name floats in the battle', async () => {
  const onMap = withRun(game, playUntil(game, onRun(game, town), inPhase('map')), { cards: ['first-volley'] });
  const page = await open(stepOn(game, onMap));
  await page.locator('.chip', { hasText: /^First Volley ×\d/ }).waitFor();
  await press(page, 'Fight');
  await page.locator('.floater.caption', { hasText: 'First Volley' }).first().waitFor({ state: 'attached' });
  await see(page, /First Volley acts for/);
});

test('a friend with no save plays the run of a link', async () => {
  const run = runOf(game, onRun(game, town, { seed: 77, guests: [{ class: 'mage', palette: 'onyx' }] }));
  const page = await openSite(`#/?activity=expedition&with=${codeOf(run)}`, {
    beforeLoad: withoutWebGl,
    withTitle: true,
  });
  await press(page, 'Play this run');
  await see(page, 'Onyx Mage');
  await draftAndGo(page);
  await page.locator('.placing').waitFor();
  expect(runIn(await stored(page))).toMatchObject({ seed: 77, phase: 'fight' });
});

test('a link that is cut short says so', async () => {
  const page = await openSite('#/?activity=expedition&with=77', { beforeLoad: withoutWebGl, withTitle: true });
  await see(page, 'This link’s run cannot be read');
  expect(await button(page, 'Set out').count()).toBe(0);
});

/** Opens a fight with guards, and hands the request for their controls to `handle`. */
async function openGuardedFight(handle) {
  const onMap = withRun(game, playUntil(game, onRun(game, town), inPhase('map')), { cards: ['bucklers'] });
  const page = await open(stepOn(game, onMap));
  await page.evaluate(() => localStorage.setItem('ninefold.guard-pauses', 'yes'));
  await page.route('**/assets/client-*.js', async (route) => {
    const isGuard = (await (await route.fetch()).text()).includes('guard-pauses');
    await (isGuard ? handle(route) : route.continue());
  });
  await page.reload();
  return page;
}

test('a fight whose controls cannot be fetched is not fought without them', async () => {
  const page = await openGuardedFight((route) => route.abort());
  await press(page, 'Fight');
  await see(page, 'That could not be loaded');
  expect(runIn(await stored(page)).phase).toBe('fight');
});

test('a battle with guards waits for the player, even if its controls come late, and stores the answer', async () => {
  let deliver;
  const delivery = new Promise((resolve) => {
    deliver = resolve;
  });
  const page = await openGuardedFight((route) => delivery.then(() => route.continue()));
  await press(page, 'Fight');
  deliver();
  await button(page, 'Let it land').waitFor();
  const ring = await page.locator('.guard-target').boundingBox();
  const middle = [ring.x + ring.width / 2, ring.y + ring.height / 2];
  const ringed = await page.evaluate(
    (point) => document.elementFromPoint(...point).closest('.plate')?.textContent,
    middle,
  );
  const [, target] = (await page.locator('.guard-blow').textContent()).match(/→ (.*):/);
  expect(ringed).toContain(target);
  await page.keyboard.press('g');
  await inStore(page, ({ steering }) => steering.battle.commands).toMatchObject([
    { name: 'guardBlow', guard: 'untimed' },
  ]);
});

test.each([
  [100, 'guards, and is spared'],
  [800, 'guards perfectly'],
])('a guard %i ms into the window', async (milliseconds, line) => {
  const page = await openSite('#/battle?file=examples/guard.json', { beforeLoad: withoutWebGl });
  // The page's own clock is the judge, so the press is timed on it.
  await page.evaluate((delay) => {
    const real = performance.now.bind(performance);
    new MutationObserver((_, observer) => {
      if (!document.querySelector('.guard-window')) return;
      observer.disconnect();
      const opened = real();
      performance.now = () => opened + delay;
      document.querySelector('.guard-panel .main-button').click();
      performance.now = real;
    }).observe(document.body, { childList: true, subtree: true });
  }, milliseconds);
  await see(page, line);
});
