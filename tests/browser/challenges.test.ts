import { expect, test } from 'vitest';
import { enterStage } from '../../src/game/index.ts';
import { championsOf, dungeonPrize, enterRaid, enterTower } from '../../src/game/long-game.ts';
import { encodeBackup } from '../../src/save/backup.ts';
import { decodeParty, encodeParty } from '../../src/save/party-code.ts';
import { DESKTOP } from '../support/browser.js';
import { DAY, edited, gameWith, MONDAY, saveAt, sliceHolding, townSave, withFloor } from '../support/game.ts';
import { seriousAxeFindings } from '../support/site.ts';
import {
  button,
  comeBackAt,
  enter,
  inStore,
  insist,
  press,
  see,
  stored,
  useClockedGame,
} from '../support/town-page.ts';

const open = useClockedGame();
const game = gameWith();

function inTown(change = () => undefined, grade = 6) {
  return edited(townSave(game, { grade }), (draft) => {
    draft.hintsSeen.push('ending', ...game.features.all.map(({ id }) => `feature:${id}`));
    change(draft);
  });
}

async function fightWave(page) {
  await page.locator('.placing .main-button').click();
  await press(page, 'Skip');
  await page.locator('.result, .placing').waitFor();
}

const expectNoFindings = async (page) => expect(await seriousAxeFindings(page)).toEqual([]);

test('a floor is climbed wave by wave, and its result leads on to the next or back to the tower', async () => {
  const save = inTown();
  const page = await open(save);
  await enter(page, 'Gate');
  await see(page, '0 of 100 cleared');
  expect(await page.locator('.storeys').getByRole('img', { name: 'Boss' }).count()).toBe(20);
  await expectNoFindings(page);
  await press(page, 'Climb to floor 1');
  await see(page, 'Nothing is at stake');
  await expectNoFindings(page);
  await fightWave(page);
  await see(page, 'Wave 2/2');
  await see(page, 'waves start over');
  await fightWave(page);
  expect(await page.locator('.result').textContent()).not.toContain('+0');
  await expectNoFindings(page);
  expect(await stored(page)).toMatchObject({
    slices: { tower: sliceHolding({ floor: 1 }) },
    gold: save.gold + game.tower.get(1).gold,
  });

  await press(page, 'Next floor');
  await see(page, 'Floor 2');
  await press(page, /^Retreat/);
  await see(page, 'Climb to floor 2');
});

test('a lost floor costs nothing, and after a reload its result still leads back to the tower', async () => {
  const save = enterTower(
    game,
    inTown((draft) => Object.assign(draft, withFloor({}, 99)), 1),
  );
  const page = await open(save);
  await fightWave(page);
  await page.reload();
  await press(page, 'Skip');
  await see(page, 'Nothing was lost');
  await button(page, /^Again/).waitFor();
  await press(page, 'To the gate');
  await see(page, 'Climb to floor 100');
  expect(await stored(page)).toMatchObject({ gold: save.gold, heroes: save.heroes });
});

test('a dungeon pays its tier, closes after the day’s wins, and opens at local midnight', async () => {
  const { dungeonWins } = game.settings;
  const save = inTown((draft) => {
    draft.today.slices.dungeons = sliceHolding({ wins: { vault: dungeonWins - 1 } });
    delete draft.stars[game.tiers.get(6).stage];
  });
  const page = await open(save, { timezoneId: 'Asia/Seoul' });
  await enter(page, 'Gate', 'Daily Dungeons');
  await see(page, /New day in (3h|2h 5\dm)$/);
  await insist(page, /^Tier 6 opens/);
  await see(page, /^Tier 6 opens after stage/);
  await expectNoFindings(page);
  await press(page, /^Tier 1/);
  await press(page, /^Goblin Vault/);
  await fightWave(page);
  expect(await button(page, /^Again/).count()).toBe(0);
  await press(page, 'To the gate');
  await insist(page, /^Goblin Vault Done for today/);
  await see(page, 'That dungeon is done for today.');
  const { gold } = dungeonPrize(game, game.dungeons.get('vault'), game.tiers.get(1));
  expect((await stored(page)).gold).toBe(save.gold + gold);

  await page.clock.fastForward('02:30:00');
  expect((await stored(page)).today.slices.dungeons.data.wins).toEqual({ vault: dungeonWins });
  await page.clock.fastForward('30:00');
  await button(page, 'Goblin Vault Enter').waitFor();
});

test('a clock moved to and fro gives no day twice', async () => {
  const page = await open(inTown());
  await comeBackAt(page, MONDAY.time + DAY);
  await enter(page, 'Arena');
  await press(page, /^The Stable Hands/);
  await press(page, /^Retreat/);
  await see(page, 'Beaten today: 0/10');
  const tuesday = await stored(page);
  expect(tuesday.days.last).toBe(inTown().days.last + 1);

  const later = await open(edited(tuesday, (draft) => draft.today.rivalsBeaten.push('stable-hands')));
  await enter(later, 'Arena');
  await comeBackAt(later, MONDAY.time + DAY + 3_600_000);
  await see(later, /New day in (11h|10h 5\dm)$/);
  await see(later, 'Beaten today: 1/10');
  await comeBackAt(later, MONDAY.time + 2 * DAY);
  await see(later, 'Beaten today: 0/10');
});

test('a raid ends in its damage and the prize track, with no verdict or advice', async () => {
  const page = await open(inTown(undefined, 1), { viewport: DESKTOP });
  await enter(page, 'Gate', 'Weekly Raid');
  await see(page, /New week in 6d 1[12]h/);
  await expectNoFindings(page);
  await press(page, 'Face the giant');
  await fightWave(page);
  const raidDamage = (await stored(page)).thisWeek.slices.raid.data.damage;
  expect(await page.locator('.result h2').textContent()).toBe(`${raidDamage.toLocaleString('en')} damage`);
  expect(await page.locator('.result .lesson').count()).toBe(0);
  await see(page, /^Next prize, at/);
  await expectNoFindings(page);
  await press(page, 'To the gate');
  await see(page, `Tries left: ${game.settings.raidTries - 1}/${game.settings.raidTries}`);
});

test('a beaten rival pays medals and points, and the rank is claimed once the week is over', async () => {
  const rival = game.rivals.get('stable-hands');
  const trained = Object.fromEntries(game.classes.all.map(({ id }) => [id, 300]));
  const page = await open(inTown((draft) => Object.assign(draft, { training: trained })));
  await enter(page, 'Arena');
  await see(page, 'Beaten today: 0/10');
  await expectNoFindings(page);
  await press(page, /^The Stable Hands/);
  await fightWave(page);
  await button(page, 'Next rival').waitFor();
  await press(page, 'To the arena');
  await button(page, 'The Stable Hands Beaten').waitFor();
  expect(await stored(page)).toMatchObject({ medals: rival.medals, thisWeek: { arenaPoints: rival.points } });

  await press(page, /^Rank/);
  await comeBackAt(page, MONDAY.time + 7 * DAY);
  await see(page, 'Unranked');
  await expectNoFindings(page);
  await press(page, /^Claim/);
  await see(page, 'Weekly rank reward');
  expect(await stored(page)).toMatchObject({ medals: rival.medals + game.leagues[0].medals, leaguesDue: [] });
});

test('the medal shop sells its limited hero once a week', async () => {
  const { price } = game.medalShop.get('laurel');
  const page = await open(inTown((draft) => Object.assign(draft, { medals: 2 * price })));
  await enter(page, 'Arena', 'Shop');
  await expectNoFindings(page);
  await page.locator('.medal-offer', { hasText: 'Limited hero' }).getByRole('button').click();
  await see(page, 'Bought with medals');
  await page.keyboard.press('Escape');
  await see(page, 'Sold out');
  const { medals, heroes } = await stored(page);
  expect(medals).toBe(price);
  expect(Object.values(heroes).at(-1).palette).toBe('laurel');
});

test('a party code is copied, and a friend’s is checked, shown and fought for nothing', async () => {
  const save = inTown();
  const page = await open(save, { permissions: ['clipboard-read', 'clipboard-write'] });
  await enter(page, 'Arena', 'Friends');
  await press(page, 'Copy code');
  await see(page, 'Copied.');
  expect(decodeParty(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(championsOf(game, save));

  const box = page.getByLabel('A friend’s party code');
  const mage = { class: 'mage', palette: 'azure', grade: 1, level: 3, skillLevel: 1, enhance: 0, cell: 5, bonuses: {} };
  await box.fill(encodeBackup(save));
  await see(page, 'This is a backup of a whole game');
  await box.fill(encodeParty([{ ...mage, class: 'pirate' }]));
  await see(page, 'heroes that this game does not know');
  await box.fill(encodeParty([mage]).replace(/.{20}/g, '$& '));
  await see(page, '★1 Lv3');
  await expectNoFindings(page);
  await press(page, /^Fight/);
  await fightWave(page);
  await press(page, 'To the arena');
  await see(page, '★1 Lv3');
  await inStore(page, ({ gold, medals }) => [gold, medals]).toEqual([save.gold, 0]);
});

test('a first clear names the feature that it opens, and the town button calls', async () => {
  const { after, about } = game.features.get('tower');
  const page = await open(enterStage(game, saveAt(game, after, { grade: 6 })));
  for (const _ of game.stages.get(after).waves.slice(1)) {
    await fightWave(page);
  }
  await fightWave(page);
  await see(page, 'Now open in town: Tower');
  await see(page, about.en);
  await page.locator('.leave-result').click();
  await page.locator('.town-button').getByText('New').waitFor();
});

test('a defeat at a stage leads to a way of growing that is open', async () => {
  const page = await open(enterStage(game, saveAt(game, game.stages.all.at(-1).id)));
  await fightWave(page);
  await expectNoFindings(page);
  await press(page, 'Daily Dungeons');
  await see(page, 'Goblin Vault');
});

test('the gate and a briefing are in Korean', async () => {
  const page = await open(inTown(), { locale: 'ko' });
  await enter(page, '관문');
  await press(page, '1층 도전');
  await see(page, '져도 잃는 것이 없고');
  expect(await page.locator('.briefing').textContent()).not.toMatch(/[a-z]{3}/);
});

test('a raid that is still waiting when the week turns is called off, with a word', async () => {
  const page = await open(enterRaid(game, inTown()));
  await page.locator('.placing').waitFor();
  await comeBackAt(page, MONDAY.time + 7 * DAY);
  await see(page, 'A new week has begun');
  await page.locator('.placing').waitFor({ state: 'detached' });
  await inStore(page, ({ fight }) => fight).toBeUndefined();
});

test('with stamina on, Clear all stops where it runs out, a door says why it is shut, and gems fill it again', async () => {
  const page = await open(
    inTown((draft) => {
      Object.assign(draft, { gems: 50, spent: { stamina: 10 } });
      draft.slices['dungeon-mastery'] = sliceHolding({ tiers: { vault: 1, den: 1, crypt: 1 } });
    }),
  );
  await page.route(/tables-.*json/, async (route) => {
    const tables = await (await route.fetch()).json();
    tables['settings.csv'] = tables['settings.csv']
      .replace('staminaCap,0', 'staminaCap,20')
      .replace(/staminaMinutes,\d+/, 'staminaMinutes,10')
      .replace(/staminaGems,\d+/, 'staminaGems,50');
    tables['entry-costs.csv'] = 'id,stamina\ndungeons,5\n';
    tables['dungeons.csv'] = tables['dungeons.csv'].replace('gold-vault,', 'gold-vault,tue sun');
    await route.fulfill({ json: tables });
  });
  await page.reload();
  await see(page, /^\+1 in (10|9)m$/);
  await enter(page, 'Gate', 'Daily Dungeons');
  await see(page, 'Opens on Tue, Sun');
  await insist(page, 'Goblin Vault Closed today');
  await see(page, 'That dungeon does not open on this day of the week.');
  await press(page, /^Clear all/);
  await inStore(page, ({ today }) => today.slices.dungeons?.data.wins).toEqual({ den: 2 });
  await page.locator('.prize').getByRole('button', { name: 'Close' }).click();
  await see(page, 'Too little: a fight takes 5.');
  await press(page, 'Library Crypt Enter');
  await see(page, 'Not enough stamina.');
  await expectNoFindings(page);

  await comeBackAt(page, MONDAY.time + 30 * 60_000);
  await press(page, /3\/20/);
  await press(page, /^Fill up/);
  await inStore(page, ({ gems, spent }) => [gems, spent.stamina]).toEqual([0, 0]);
});
