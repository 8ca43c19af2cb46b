import { expect, test } from 'vitest';
import { codexKey, enlist } from '../../src/game/heroes/heroes.ts';
import { forgeGear } from '../../src/game/items/gear.ts';
import { enhance, expToReach, summon } from '../../src/game/long-game.ts';
import { DESKTOP } from '../support/browser.js';
import { edited, gameWith, townSave } from '../support/game.ts';
import { seriousAxeFindings } from '../support/site.ts';
import { button, enter, inStore, insist, press, see, stored, useClockedGame } from '../support/town-page.ts';

const openGame = useClockedGame();
const game = gameWith();
const open = (save, options) => openGame(save, { reducedMotion: 'reduce', ...options });

/** A town save with more heroes, each a ★1 hunter unless it says otherwise. */
function saveWith(heroes, change = () => {}) {
  return edited(townSave(game), (draft) => {
    draft.hintsSeen.push('ending');
    for (const each of heroes) {
      const hero = { class: 'hunter', grade: 1, ...each };
      Object.assign(draft.heroes[enlist(draft, hero)], hero);
    }
    change(draft);
  });
}

const BRANNOC = { class: 'warrior', palette: 'brannoc', grade: 4, level: 40 };
const recruits = (save) => Object.values(save.heroes).slice(4);
const row = (page, name) => page.locator('.windowed .entry', { hasText: name });
const expectAccessible = async (page) => expect(await seriousAxeFindings(page)).toEqual([]);

async function closePrize(page) {
  await page.locator('.prize').getByRole('button', { name: 'Close' }).click();
  await page.locator('.prize').waitFor({ state: 'detached' });
}

test('the altar opens a feature at a time, and is new until visited', async () => {
  const after = (count) =>
    saveWith([], (draft) => {
      draft.stars = Object.fromEntries(game.stages.all.slice(0, count).map(({ id }) => [id, 1]));
    });
  const early = await open(after(1));
  await early.locator('.town-button').click();
  await see(early, 'Summoning opens after stage 1-2');
  expect(await early.locator('.place').count()).toBe(3);
  await press(early, /^Inn/);
  await row(early, 'Hob').click();
  await see(early, 'Skills');
  expect(await early.locator('.growth').count()).toBe(0);

  const page = await open(after(2));
  await page.locator('.town-button').click();
  await press(page, /^Altar.*New/);
  await see(page, 'Spend gems to call new heroes.');
  await see(page, 'Fusion opens after stage 1-6');
  expect(await page.getByText(/Codex/).count()).toBe(0);
  await press(page, 'Back');
  await expect.poll(() => page.locator('.new-mark').count()).toBe(0);
});

test('a double tap summons once, new kinds are marked, and the prize waits through a reload', async () => {
  const save = saveWith([], (draft) => Object.assign(draft, { gems: 2000 }));
  const expected = summon(game, save, 10);
  const page = await open(save, { reducedMotion: 'no-preference' });
  await enter(page, 'Altar');
  await see(page, '80%');
  expect(await page.locator('.summon-odds li').allTextContents()).toEqual(['★80%', '★★20%']);
  await expectAccessible(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.evaluate(() => Object.assign(window, { isTappingFast: true }));
  await button(page, /^Summon ×10/).dblclick();
  await page.evaluate(() => Object.assign(window, { isTappingFast: false }));
  await expect
    .poll(() => page.clock.runFor(20).then(() => page.locator('.reveal-card').count()), { timeout: 20_000 })
    .toBe(10);
  expect(await page.locator('.reveal-card[data-turned]').count()).toBe(0);
  await insist(page, 'Skip');
  await page.locator('.reveal[data-done]').waitFor();
  await page.clock.resume();
  const fresh = new Set(
    recruits(expected)
      .map(codexKey)
      .filter((key) => !save.codex[key]),
  );
  expect(await page.locator('.reveal-new').count()).toBe(fresh.size);
  expect(await stored(page)).toMatchObject({ gems: 1000, heroes: expected.heroes });

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await page.locator('.reveal').waitFor();
  expect(await page.locator('.reveal-card[data-turned]').count()).toBe(10);
  await expectAccessible(page);
  await closePrize(page);
  await inStore(page, (now) => now.report).toBeUndefined();
});

test('fusion says who cannot be picked, raises in place, warns, and returns gear', async () => {
  const heroes = [
    { palette: 'pine', level: 10, enhance: 2 },
    { palette: 'teal' },
    { palette: 'rose', isLocked: true },
    BRANNOC,
  ];
  const save = saveWith(heroes, (draft) => {
    draft.expPool = 5000;
    forgeGear(game, draft, 'frost-bow', 'common');
    recruits(draft)[0].gear.weapon = Object.keys(draft.gear)[0];
  });
  const page = await open(save);
  await enter(page, 'Altar', /^Fusion/);
  await row(page, 'Brannoc').click();
  await see(page, 'a main hero 5% of the time');
  await press(page, /^Put back Brannoc/);
  await row(page, 'Pine Hunter').click();
  await see(page, 'Back to the bag: Common Frost Bow');
  expect(await row(page, 'Brannoc').textContent()).toContain('Another grade');
  await row(page, 'Teal Hunter').click();
  await row(page, 'Rose Hunter').click();
  await see(page, 'Cannot be picked: Locked');
  await expectAccessible(page);
  await press(page, /^Raise to max/);
  await see(page, 'First at max level');
  await closePrize(page);
  await press(page, /^Fuse$/);
  await see(page, 'Pine Hunter is enhanced to +2');
  expect(recruits(await stored(page))).toHaveLength(4);
  await press(page, 'Fuse anyway');
  await see(page, 'Fusion complete');
  const after = await stored(page);
  expect(recruits(after).map(({ grade }) => grade)).toEqual([1, 4, 2]);
  expect(after.gear).toEqual(save.gear);
  expect(after.expPool).toBe(5000 - expToReach(game, recruits(save)[1]));
});

test('bulk fusion raises only whole pairs, and bulk release takes only the spares', async () => {
  const spares = Array.from({ length: 5 }, () => ({ palette: 'pine' }));
  const kept = [
    { palette: 'rose', isLocked: true },
    { palette: 'teal', enhance: 1 },
  ];
  const page = await open(
    saveWith([...kept, ...spares], (draft) => Object.assign(draft, { expPool: 1e5 })),
    { viewport: DESKTOP },
  );
  await enter(page, 'Altar', /^Fusion/);
  await press(page, 'Fuse in bulk');
  await see(page, 'Skipped: Locked');
  expect(await page.locator('.tally dd').allTextContents()).toEqual(['11', '−4', '−1', '−1', '5']);
  await expectAccessible(page);
  await press(page, /^Raise 4 to max/);
  await closePrize(page);
  await press(page, 'Fuse 2 pairs');
  await closePrize(page);
  const fused = await stored(page);
  expect(recruits(fused).map(({ grade }) => grade)).toEqual([1, 1, 1, 2, 2]);

  await press(page, 'Back');
  await press(page, 'Back');
  await press(page, /^Inn/);
  await press(page, 'Release in bulk');
  await press(page, /^Release 1/);
  await press(page, 'Yes, release 1');
  await inStore(page, (now) => now.gold).toBe(fused.gold + game.grades.get(1).releaseGold);
  expect(recruits(await stored(page))).toMatchObject([...kept, { grade: 2 }, { grade: 2 }]);
});

test('the codex marks each kind, keeps named heroes apart, and pays a milestone', async () => {
  const found = game.colours.slice(0, 6).map(({ id }) => ({ palette: id, grade: 2 }));
  const save = saveWith([...found, BRANNOC], (draft) => {
    draft.codex[`2/hunter/${found[0].palette}`] = 2;
  });
  const page = await open(save);
  await enter(page, 'Altar', /^Codex.*Something to claim/);
  await see(page, '10 / 576 found');
  await press(page, /^Hunter$/);
  await press(page, /^★2/);
  const counts = () =>
    Promise.all(['unknown', 'found', 'mastered'].map((mark) => page.locator(`[data-mark=${mark}]`).count()));
  await expect.poll(counts).toEqual([10, 5, 1]);
  await expectAccessible(page);
  await press(page, 'Named');
  await expect.poll(counts).toEqual([7, 1, 0]);
  await press(page, /^Claim/);
  await closePrize(page);
  expect((await stored(page)).gems).toBe(save.gems + game.milestones[0].gems);
  expect(await page.locator('.feature-tabs .attention-dot').count()).toBe(0);
});

test('a main hero evolves, levels from the pool, is enhanced, locked and at last released', async () => {
  const page = await open(saveWith([BRANNOC], (draft) => Object.assign(draft, { expPool: 1e6 })));
  const brannoc = () => inStore(page, (now) => recruits(now)[0]);
  await enter(page, 'Inn');
  await page.getByLabel('Mark').selectOption('main');
  await expect.poll(() => page.locator('.windowed .marked-name').allTextContents()).toEqual(['BrannocMain']);
  await row(page, 'Brannoc').click();
  await expectAccessible(page);
  await press(page, /^Evolve to ★5/);
  await closePrize(page);
  await press(page, /^\+1 level/);
  await brannoc().toMatchObject({ grade: 5, level: 2 });
  await press(page, /^To max/);
  await closePrize(page);
  await press(page, /^Try \+1 · 100% chance/);
  await see(page, 'Success! Now +1.');
  await press(page, /^Lock$/);
  await brannoc().toMatchObject({ level: 50, enhance: 1, isLocked: true });
  await see(page, 'A locked hero is never fused or released.');
  await press(page, /^Lock$/);
  await press(page, /^Release Gold/);
  await see(page, 'Brannoc is a main hero');
  await press(page, 'Yes, release');
  await brannoc().toBeUndefined();
});

test('a failed enhancement says so, in Korean too, and costs only its gold', async () => {
  const lucky = saveWith([{ palette: 'pine', grade: 2, enhance: 4 }]);
  const id = Object.keys(lucky.heroes).at(-1);
  const seeds = Array.from({ length: 50 }, (_, seed) => ({ ...lucky, seed }));
  const save = seeds.find((each) => enhance(game, each, id).heroes[id].enhance === 4);
  const page = await open(save, { locale: 'ko' });
  await enter(page, '여관');
  await row(page, '솔잎').click();
  await press(page, /^\+5 강화 · 성공률 60%/);
  await see(page, '강화 실패');
  expect(await stored(page)).toMatchObject({ gold: save.gold - 2000, heroes: save.heroes });
});
