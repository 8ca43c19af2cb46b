import { expect, test } from 'vitest';
import { enlist, rollHeroKind } from '../../src/game/heroes/heroes.ts';
import { equip, newSave, powerOf, sellPriceOf, sheetWearing } from '../../src/game/index.ts';
import { forgeGear } from '../../src/game/items/gear.ts';
import { DESKTOP, PHONE } from '../support/browser.js';
import { edited, gameWith, pastStory, saveAt } from '../support/game.ts';
import { seriousAxeFindings, useSite, withoutWebGl } from '../support/site.ts';
import { inStore, stored } from '../support/town-page.ts';

const openSite = useSite();
const game = gameWith();

const inTown = (change) => edited(newSave(game, 1), change);
const hunter = { class: 'hunter', palette: 'pine', grade: 2 };

async function open(save, options = {}) {
  const page = await openSite('', {
    save: pastStory(game, save),
    viewport: PHONE,
    beforeLoad: withoutWebGl,
    ...options,
  });
  page.setDefaultTimeout(20_000);
  return page;
}

const button = (page, name) => page.getByRole('dialog').getByRole('button', { name }).first();
const press = (page, name) => button(page, name).click();
const see = (page, text) => page.getByRole('dialog').getByText(text).filter({ visible: true }).first().waitFor();
const rowsOf = (page, name) => page.getByRole('list', { name, exact: true }).getByRole('button');
const openLeader = (page) => page.locator('.dock-party button').first().click();
const powerWith = (save, gearId) => powerOf(game, sheetWearing(game, save, save.heroes.h1, gearId));

async function enter(page, building) {
  await page.locator('.town-button').click();
  await press(page, building);
}

test('the shop says who gains, sells a piece to wear at once, and refuses a short purse', async () => {
  const page = await open(inTown((draft) => Object.assign(draft, { gold: 130 })));
  await enter(page, /^Shop/);
  const offer = await page.locator('.entry', { hasText: 'Common Iron Sword' }).first().textContent();
  await press(page, /^Buy Common Iron Sword/);
  await see(page, 'It is yours!');
  const bought = await stored(page);
  const [gearId] = Object.keys(bought.gear);
  expect(bought.gold).toBe(130 - game.wares.get('iron-sword').price);
  expect(offer).toContain(`Hob+${powerWith(bought, gearId) - powerWith(bought)}`);

  await press(page, /Hob/);
  await inStore(page, (save) => save.heroes.h1.gear).toEqual({ weapon: gearId });
  await button(page, /^Buy Skill Book/).press('Enter');
  await see(page, 'Not enough gold.');
});

test('a slot lists what fits, best first and with signed changes, and a tap wears it', async () => {
  const pieces = inTown((draft) => {
    for (const item of ['dune-blade', 'iron-sword', 'glacier-sword', 'frost-bow'])
      forgeGear(game, draft, item, 'common');
  });
  const [blade, sword, glacier] = Object.keys(pieces.gear);
  const save = equip(game, pieces, 'h1', blade);
  const page = await open(save);
  await openLeader(page);
  await press(page, /^Weapon/);
  await see(page, 'Pick a piece to wear it');
  const rows = await rowsOf(page, 'Pick a piece to wear it').allTextContents();
  expect(rows).toHaveLength(2);
  expect(rows[0]).toMatch(
    new RegExp(`Glacier Sword.*Attack \\+\\d+ Power \\+${powerWith(save, glacier) - powerWith(save)}$`),
  );
  expect(rows[1]).toMatch(new RegExp(`Iron Sword.*Attack −\\d+ Power −${powerWith(save) - powerWith(save, sword)}$`));

  await press(page, /Iron Sword/);
  await inStore(page, (now) => now.heroes.h1.gear).toEqual({ weapon: sword });
  await press(page, /^Weapon/);
  await press(page, 'Take off');
  await inStore(page, (now) => now.heroes.h1.gear).toEqual({});
  await press(page, 'Best gear');
  await inStore(page, (now) => now.heroes.h1.gear).toEqual({ weapon: glacier });

  await press(page, /^Armour/);
  await page.keyboard.press('Escape');
  await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe('Armour: empty');
});

test('selling: an item, the loot, a rarity after a question, and one piece; never what is worn', async () => {
  const pieces = inTown((draft) => {
    Object.assign(draft, { gold: 0, items: { herb: 1, 'skill-book': 1, pelt: 3 } });
    for (const rarity of ['common', 'common', 'common', 'rare']) forgeGear(game, draft, 'leather-vest', rarity);
  });
  const [worn, , , rare] = Object.keys(pieces.gear);
  const page = await open(equip(game, pieces, 'h1', worn));
  await enter(page, /^Shop/);
  await press(page, /^Sell$/);
  await button(page, /^Sell one Wild Herb/).dblclick({ delay: 150 });
  await press(page, /^Sell all loot/);
  await inStore(page, (save) => save.items).toEqual({ 'skill-book': 1 });

  await press(page, /^Common gear ×2/);
  await press(page, 'Back');
  await press(page, /^Common gear ×2/);
  await press(page, /^Sell for/);
  await inStore(page, (save) => Object.keys(save.gear)).toEqual([worn, rare]);
  await press(page, 'Sell a piece');
  await press(page, /Rare Leather Vest/);
  await press(page, /^Sell Gold/);
  await inStore(page, (save) => Object.keys(save.gear)).toEqual([worn]);
  const price = (item, rarity) => sellPriceOf(game, item, rarity);
  expect((await stored(page)).gold).toBe(
    price('herb') + 3 * price('pelt') + 2 * price('leather-vest', 'common') + price('leather-vest', 'rare'),
  );
});

test('training shows the next level and spends books', async () => {
  const page = await open(inTown((draft) => Object.assign(draft.items, { 'skill-book': 2 })));
  await openLeader(page);
  await see(page, /Next level: \d+% → \d+%/);
  await press(page, 'Train');
  await see(page, 'Skill books: needs 3, you have 1');
  expect((await stored(page)).heroes.h1.skillLevel).toBe(2);
});

test('at the inn a hero swaps in, leads, leaves and comes back', async () => {
  const start = inTown((draft) => enlist(draft, hunter));
  const page = await open(start, { viewport: DESKTOP });
  const party = (save) => save.party.map(({ hero }) => hero).join();
  await enter(page, /^Inn/);
  await press(page, /Pine Hunter/);
  await press(page, 'Swap into party');
  await rowsOf(page, 'Who makes way for Pine Hunter?').nth(2).click();
  await inStore(page, (save) => save.party[2]).toEqual({ hero: 'h5', cell: start.party[2].cell });
  await press(page, 'Make leader');
  await inStore(page, party).toBe('h5,h1,h2,h4');
  await press(page, 'Remove');
  await inStore(page, party).toBe('h1,h2,h4');
  await press(page, 'Add to party');
  await inStore(page, party).toBe('h1,h2,h4,h5');
});

test('in the field nobody swaps, and the bag says what a wipe would cost', async () => {
  const save = edited(saveAt(game, '1-1'), (draft) => {
    enlist(draft, hunter);
    draft.pack = { gold: 90, items: { herb: 3 }, gear: [forgeGear(game, draft, 'iron-sword', 'epic')] };
  });
  const page = await open(save);
  await openLeader(page);
  await see(page, 'Heroes can be swapped only in town.');
  expect(await button(page, 'Remove').isDisabled()).toBe(true);
  await press(page, 'Roster');
  await press(page, /Pine Hunter/);
  expect(await button(page, 'Swap into party').isDisabled()).toBe(true);
  await press(page, 'Close');

  await page.locator('.pack-button').click();
  await see(page, 'A wipe would cost 45 gold and 2 of the 4 things');
  await press(page, 'Gear');
  await press(page, /Epic Iron Sword.*Carried/);
  await press(page, /Hob/);
  await press(page, 'Loot and rank');
  await see(page, 'A wipe would cost 45 gold and 1 of the 3 things');
});

test('the coach counts stars, goes to an open region and says what opens the next', async () => {
  const page = await open({ ...saveAt(game, '2-1'), place: newSave(game, 1).place });
  await enter(page, /^Coach/);
  await see(page, 'Mossy Wood · ★ 10 / 30');
  await see(page, 'Opens when you clear 2-10');
  await press(page, /^Last Well/);
  await inStore(page, (save) => save.place.region).toBe('desert');
});

test('2,000 heroes and pieces put only a screenful in the page, and filter, sort and scroll', async () => {
  const save = structuredClone(newSave(game, 1));
  for (let index = 0; index < 1996; index++) enlist(save, rollHeroKind(game, save, 1 + (index % 5)));
  for (let index = 0; index < 2000; index++) forgeGear(game, save, 'leather-vest');
  Object.assign(save.heroes.h2000, { class: 'mage', palette: 'onyx', grade: 6 });
  const page = await open(save);
  await openLeader(page);
  await press(page, 'Roster');
  const rows = rowsOf(page, 'All heroes');
  await rows.first().press('End');
  await page.locator('[aria-posinset="2000"] :focus').waitFor();
  await page.locator('[aria-posinset="1997"]').waitFor();
  expect(await rows.count()).toBeLessThan(20);

  await page.getByLabel('Sort by').selectOption('newest');
  await expect.poll(() => rows.first().textContent()).toContain('Onyx Mage★★★★★★');
  await page.getByRole('combobox', { name: 'Class' }).selectOption('priest');
  await page.getByRole('combobox', { name: 'Element' }).selectOption('water');
  await page.getByRole('combobox', { name: 'Grade' }).selectOption('3');
  const matching = Object.values(save.heroes).filter(
    (hero) => hero.class === 'priest' && hero.grade === 3 && game.palettes.get(hero.palette).element === 'water',
  );
  await see(page, `${matching.length} / 2000`);

  await press(page, 'Close');
  await page.locator('.pack-button').click();
  await press(page, 'Gear');
  await page.locator('[aria-setsize="2000"][aria-posinset="5"]').waitFor();
  expect(await rowsOf(page, 'Gear').count()).toBeLessThan(20);
});

test('a hero and gear of a removed mod are shown as kept, and give back what they wear', async () => {
  const save = inTown((draft) => {
    const ninja = enlist(draft, { class: 'ninja', palette: 'smoke', grade: 3 });
    draft.gear[`g${draft.nextId++}`] = { item: 'kunai', rarity: 'mythic', options: [{ option: 'gone', amount: 1 }] };
    draft.heroes[ninja].gear = { weapon: 'g6', armour: forgeGear(game, draft, 'leather-vest', 'common') };
  });
  const page = await open(save, { viewport: DESKTOP });
  await openLeader(page);
  await press(page, /smoke ninja.*Kept, but unavailable/);
  await press(page, /^Armour/);
  await press(page, 'Take off');
  await inStore(page, (now) => now.heroes.h5.gear).toEqual({ weapon: 'g6' });
  await press(page, 'Close');
  await page.locator('.pack-button').click();
  await press(page, /mythic kunai.*Kept, but unavailable/);
  await see(page, 'There is no hero to give it to.');
});

test.each([
  ['en', PHONE],
  ['ko', DESKTOP],
])('no panel has a serious axe finding or spills sideways (%s)', async (locale, viewport) => {
  const save = inTown((draft) => {
    draft.items = { herb: 2, 'skill-book': 1 };
    for (const { id } of game.rarities.all) forgeGear(game, draft, 'iron-sword', id);
  });
  const page = await open(save, { locale, viewport, reducedMotion: 'reduce' });
  const tours = [
    ['.dock-party button', '.gear-slots button'],
    ['.pack-button', ...(viewport === PHONE ? ['.panel-tabs :last-child'] : []), '.windowed button'],
    ['.town-button', '.places li:nth-child(1) button', '.panel-tabs :nth-child(2)', 'button.entry'],
    ['.town-button', '.places li:nth-child(2) button'],
    ['.town-button', '.places li:nth-child(3) button'],
  ];
  for (const tour of tours) {
    for (const selector of tour) {
      await page.locator(selector).filter({ visible: true }).first().click();
      await page.getByRole('dialog').waitFor();
      expect(await seriousAxeFindings(page)).toEqual([]);
      expect(await page.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
    }
    await page.locator('.dialog-actions button').click();
  }
});
