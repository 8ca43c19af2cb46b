import { expect, test } from 'vitest';
import { enterStage, newSave } from '../../src/game/index.ts';
import { edited, gameWith, pastStory, saveAt } from '../support/game.ts';
import { inStore, press, see, useClockedGame } from '../support/town-page.ts';

const open = useClockedGame();
const game = gameWith();
const inTown = pastStory(game, newSave(game, 1));
const inField = saveAt(game, '1-2');
const hurt = edited(inField, ({ heroes }) => {
  for (const hero of Object.values(heroes)) hero.wound = 90;
});

const follow = (page, suggestion) => page.locator('.main-button', { hasText: suggestion }).click();

test.each(['.camp-button', '.main-button'])(
  '%s makes camp, names the researched heal and ends the hint',
  async (selector) => {
    const page = await open({ ...hurt, research: { bedrolls: 2 } });
    await see(page, 'Wounds last from fight to fight');
    await page.locator(selector).click();
    await see(page, 'recovers up to 60% of its HP');
    await inStore(page, ({ supplies, heroes }) => [supplies, heroes.h1.wound]).toEqual([hurt.supplies - 1, 0]);
    expect(await page.locator('.coach').count()).toBe(0);
  },
);

test('the big button brings in a hero of a higher grade', async () => {
  const page = await open({
    ...inTown,
    nextId: 10,
    heroes: { ...inTown.heroes, h9: { ...inTown.heroes.h1, character: undefined, grade: 2 } },
  });
  await follow(page, 'Bring in a hero');
  await see(page, 'Crimson Warrior ★2 takes the place of Hob ★1.');
  await inStore(page, ({ party }) => party[0]).toEqual({ ...inTown.party[0], hero: 'h9' });
});

test('the big button trains a skill, and its news does not cover the next briefing', async () => {
  const page = await open({ ...inField, items: { 'skill-book': 1 } });
  // Stopped, so that the toast cannot run out by itself.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  await follow(page, 'Train skills');
  await see(page, 'skills reached level 2');
  await inStore(page, ({ heroes }) => heroes.h1.skillLevel).toBe(2);
  await follow(page, 'Enter the stage');
  await page.locator('.placing').waitFor();
  await expect.poll(() => page.locator('.toasts p').count()).toBe(0);
});

test('the big button travels to the next region', async () => {
  const page = await open({ ...saveAt(game, '2-1'), place: inTown.place });
  await follow(page, 'Travel on');
  await see(page, 'Welcome to Last Well.');
  await inStore(page, ({ place }) => place.region).toBe('desert');
});

test.each([
  ['a badly hurt party is warned', hurt, 1],
  ['a rested party is not warned', inField, 0],
])('before a fight, %s, and the tools share a row on a phone', async (_, save, warnings) => {
  const page = await open(enterStage(game, save));
  expect(await page.getByText(/down to \d+% of its HP/).count()).toBe(warnings);
  const tops = await page.locator('.placing-tools > .button').evaluateAll((all) => all.map((each) => each.offsetTop));
  expect(tops).toEqual([tops[0], tops[0], tops[0], tops[0]]);
});

test('the bag says where a treasure chest is opened', async () => {
  const page = await open({ ...inTown, items: { 'treasure-chest': 1 } });
  await press(page, /Bag/);
  await see(page, 'to be opened at the guild');
});
