import { createEngine, defineActivity, defineMod } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { CURRENCIES } from '../../src/game/bot/accounts.ts';
import { playLongCampaign } from '../../src/game/bot/campaign.ts';
import { booksOwned } from '../../src/game/heroes/skill-training.ts';
import { createGame } from '../../src/game/index.ts';
import { habitsOf } from '../../src/lab/economy/campaigns.ts';
import { ask, createLab, createLocalRunner, csvOf, jsonOf, tablesOf } from '../../src/lab/index.ts';
import { chartsOf } from '../../src/lab/report/charts.ts';
import { renderReport } from '../../src/lab/report/index.ts';
import { formatPercent, formatWhole } from '../../src/lab/tables/table.ts';
import { answer, engine } from './support.js';

const PROVENANCE = { command: 'ninefold campaign', seed: 1, contentHash: 'c0ffee', modsHash: 'beef', version: '1' };
const ONE_SHORT_DAY = { kind: 'campaign', days: 1, player: 'casual', runs: 2 };
const sum = (flows, side) => flows.reduce((total, flow) => total + flow[side], 0);

describe('three days of the regular player', () => {
  const game = createGame(engine);
  const saves = [];
  const campaign = playLongCampaign(game, 3, habitsOf(game, 'Regular'), 3, (_, save) => saves.push(save));

  test.each(CURRENCIES)('the books of %s add up to the save, on each day and by source', (currency) => {
    const { earned, spent, bySource, byDay } = campaign.ledger[currency];
    const heldIn = (save) =>
      ({ gold: save.gold + save.pack.gold, books: booksOwned(game, save), exp: save.expPool })[currency] ??
      save[currency];
    const booked = saves.map(
      (_, day) => sum(byDay.slice(0, day + 1), 'earned') - sum(byDay.slice(0, day + 1), 'spent'),
    );
    expect(booked).toEqual(saves.map(heldIn));
    for (const flows of [byDay, Object.values(bySource)])
      expect([sum(flows, 'earned'), sum(flows, 'spent')]).toEqual([earned, spent]);
    expect(bySource).not.toHaveProperty('other');
  });

  test('each amount is under its own source', () => {
    const { gold, gems } = campaign.ledger;
    const { floor } = campaign.progress.at(-1);
    const cleared = game.stages.all.slice(0, campaign.cleared);
    expect(gold.bySource.tower).toEqual({ earned: (60 * floor * (floor + 1)) / 2, spent: 0 });
    expect(gems.bySource.stages).toEqual({ earned: sum(cleared, 'gems'), spent: 0 });
    expect(gold.bySource.mastery.earned).toBe(30 * gems.bySource.mastery.earned);
  });

  test('it plays for about its minutes', () => {
    expect(sum(campaign.progress, 'minutes') / 3).toBeGreaterThan(29);
    expect(sum(campaign.progress, 'minutes') / 3).toBeLessThan(34);
  });
});

test('more minutes get further', async () => {
  const vary = [{ key: 'players.casual.minutes', values: '5,20' }];
  const swept = await answer({ ...ONE_SHORT_DAY, runs: 1, vary });
  const [few, many] = swept.results.map(({ measures }) => measures.cleared.mean);
  expect(many).toBeGreaterThan(few);
  expect(csvOf(tablesOf(swept)[0])).toMatch(/^players\.casual\.minutes,power,.*\n5,\d+,.*\n20,\d+,/);
  expect(renderReport(swept, PROVENANCE)).toContain('Gold lying unspent');
});

test('a comparison pairs the seeds, and finds only what changed', async () => {
  const compared = await answer({ ...ONE_SHORT_DAY, newSet: { 'stages.1-1.gems': '25' } });
  const { changes } = jsonOf(compared);
  expect(changes.gemsEarned).toEqual({ mean: 5, low: 5, high: 5 });
  expect(changes.goldEarned).toEqual({ mean: 0, low: 0, high: 0 });
  const csv = csvOf(tablesOf(compared)[0]);
  expect(csv).toMatch(/Gold earned,.*,same\nGems earned,.*,may be noise\n/);
  expect(csv).not.toContain('Day of the story’s end');

  const thrice = compared.results.map((result) => ({ ...result, campaigns: Array(3).fill(result.campaigns).flat() }));
  expect(csvOf(tablesOf({ ...compared, results: thrice })[0])).toMatch(/Gems earned,.*,real\n/);
  expect(renderReport(compared, PROVENANCE)).toContain('<h1>What did my edit change?</h1>');
  expect(chartsOf(compared).map(({ id }) => id)).not.toContain('medals');
});

test('a ratio above 1 shows as it is, and a mean loss below a half as 0', () => {
  expect(formatWhole(-0.4)).toBe('0');
  expect([1.25, 0.9995].map((share) => formatPercent(share, true))).toEqual(['125.0%', '>99.9%']);
});

test('with stamina on, the tower gets its share before the story is over', async () => {
  const set = { 'settings.staminaCap': '60' };
  const { results } = await answer({ kind: 'campaign', days: 2, set, without: ['slingshot', 'expedition'] });
  const [first, second] = results[0].progress;
  expect(second.floor).toBeGreaterThan(first.floor);
  expect(second.cleared).toBeGreaterThan(first.cleared);
});

test('a rule takes effect, and what cannot is refused', async () => {
  const { changes } = jsonOf(await answer({ ...ONE_SHORT_DAY, newSet: { expPerLevel: '100' } }));
  expect(changes.power.mean).toBeGreaterThan(0);
  await expect(answer({ ...ONE_SHORT_DAY, set: { 'warrior.attack': '5' } })).rejects.toThrow('heroes.warrior.attack');
  await expect(answer({ ...ONE_SHORT_DAY, runs: 1, newSet: { 'settings.raidTries': '9' } })).rejects.toThrow(
    'no effect',
  );
  await expect(answer({ ...ONE_SHORT_DAY, player: 'whale' })).rejects.toThrow('casual, regular, keen');
  await expect(answer({ ...ONE_SHORT_DAY, days: 366 })).rejects.toThrow('from 1 to 365');
  await expect(
    answer({ ...ONE_SHORT_DAY, vary: [{ key: 'settings.patrolGold', values: '1..999999' }] }),
  ).rejects.toThrow('the most is 1000');
});

test('a lone campaign is at the top of its JSON, and its report charts books, power, progress and time', async () => {
  const played = await answer({ ...ONE_SHORT_DAY, runs: 1 });
  expect(jsonOf(played)).toMatchObject({
    seed: 1,
    days: 1,
    ledger: { gold: { bySource: { start: { earned: 100 } } } },
  });
  const ids = chartsOf(played).map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(['power', 'cleared', 'minutes', 'gold', 'gold by source', 'gems']));
  expect(renderReport(played, PROVENANCE)).not.toMatch(/NaN|undefined/);
});

test('a mod’s activity is booked under its name', async () => {
  const well = defineActivity({
    name: 'well',
    plan: {},
    battles: () => [],
    bot: (player) => player.act((draft) => draft.award({ medals: 7 })),
  });
  const lab = createLab(createEngine({ mods: [defineMod({ name: 'wishes', activities: [well] })] }));
  const { results } = await ask(
    createLocalRunner(lab, () => 0),
    { ...ONE_SHORT_DAY, runs: 1 },
  );
  expect(results[0].ledger.medals.bySource).toEqual({ 'wishes:well': { earned: 7, spent: 0 } });
});

describe('verify', () => {
  function verifying(rows, question) {
    const content = { 'bands.csv': `stage,grade,level,least,most,measure,runs,days,passive,party\n${rows.join('\n')}` };
    return ask(
      createLocalRunner(createLab(createEngine({ content })), () => 0),
      { kind: 'verify', ...question },
    );
  }

  test('holds a campaign to its bands, and misses one that it never got to', async () => {
    const rows = [
      'campaign,,,50,100,gemsUsed,1,1,',
      'campaign,,,100,100,topGrade,1,1,',
      'campaign,,,0,100,upperRivals,1,1,',
    ];
    const { campaign, missed } = await verifying(rows, { stage: 'campaign' });
    expect([campaign.map(({ met }) => met), missed]).toEqual([[true, false, false], 2]);
  });

  test('finds a passive that is not the best where its band says', async () => {
    const party = 'paladin:ochre priest:azure hunter:slate warrior:teal';
    const rows = ['execute', 'spikes'].map((passive) => `S1-8,2,5,1,100,bestPassive,60,,warrior+${passive},${party}`);
    const { passives } = await verifying(rows, { stage: 'passives' });
    expect(passives.map(({ met }) => met)).toEqual([true, false]);
  });
});
