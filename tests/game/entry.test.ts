import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { asAction } from '../../src/game/activities/draft.ts';
import { clearAllMastered } from '../../src/game/activities/dungeons/clear-all.ts';
import { clearMastered, dungeons, masteredTier } from '../../src/game/activities/dungeons/dungeons.ts';
import { ProgressView } from '../../src/game/activities/progress.ts';
import { playCampaign } from '../../src/game/bot/campaign.ts';
import { Player } from '../../src/game/bot/player.ts';
import { buyPass } from '../../src/game/entry/buying.ts';
import { heldOf } from '../../src/game/entry/costs.ts';
import { topUpForStage } from '../../src/game/entry/thrift.ts';
import { timeToStamina } from '../../src/game/entry/waiting.ts';
import { dismissReport, enterStage, fight, passTime, repeatStage, retreat } from '../../src/game/index.ts';
import { dungeonPrize, dungeonWinsLeft, enterDungeon, enterRaid, enterTower } from '../../src/game/long-game.ts';
import { readSave } from '../../src/save/read-save.ts';
import { DAY, edited, fightOut, gameWith, MONDAY, reasonFor, saveAt, sliceHolding, townSave } from '../support/game.ts';

const MINUTE = 60_000;
const STAMINA = { staminaCap: 20, staminaMinutes: 5, staminaGems: 50, staminaPurchases: 1 };
const TICKETS = { ticketsCap: 3, ticketsDaily: 2, ticketsGems: 20, ticketsPurchases: 2 };
const COSTS = 'id,stamina,tickets\nstages,6,\ntower,4,\ndungeons,5,\narena,,1\nraid,,1\n';
const onDays = (text) => text.replace(/^(vault,.*),$/m, '$1,"Tue, sat"');
const withEntry = (settings = {}, more = {}) =>
  gameWith({
    settings: { ...STAMINA, ...TICKETS, dungeonWins: 3, ...settings },
    'entry-costs': COSTS,
    dungeons: onDays,
    ...more,
  });

const game = withEntry();
const free = gameWith({ settings: { dungeonWins: 3 } });
const town = townSave(game, { grade: 6 });
const at = (minutes) => ({ time: MONDAY.time + minutes * MINUTE, offset: 0 });
const atMinute = (save, ...minutes) => minutes.reduce((last, minute) => passTime(game, last, at(minute)), save);
const onDay = (save, ...days) => atMinute(save, ...days.map((day) => (day * DAY) / MINUTE));
const stamina = (save) => heldOf(game, save, 'stamina');
const tickets = (save) => heldOf(game, save, 'tickets');
const lacking = (spent, save = town) => ({ ...save, spent });
const onSite = { ...town, place: saveAt(game, '1-3').place };

describe('paying', () => {
  test('our own game charges nothing, and its save keeps no count', () => {
    const { save } = fightOut(free, enterTower(free, passTime(free, townSave(free), at(90))));
    expect([save.spent, save.rest, save.today.gaveTickets]).toEqual([undefined, undefined, undefined]);
  });

  test('a fight pays once for all its waves, when it begins; lining up and retreating are free', () => {
    const waiting = enterTower(game, town);
    expect(stamina(retreat(game, waiting))).toBe(20);
    const { save, reports } = fightOut(game, waiting);
    expect([reports.length > 1, stamina(save), tickets(save)]).toEqual([true, 16, 3]);
    expect(stamina(fight(game, waiting, () => true))).toBe(16);
    expect(tickets(fight(game, enterRaid(game, town)))).toBe(2);
    expect(readSave(JSON.stringify(save))).toEqual(save);
  });

  test('too little keeps the party out, and says what is lacking', () => {
    expect(reasonFor(() => enterStage(game, lacking({ stamina: 15 }, onSite)))).toBe('Not enough stamina.');
    expect(reasonFor(() => repeatStage(game, lacking({ stamina: 15 }, onSite), 2))).toBe('Not enough stamina.');
    expect(reasonFor(() => fight(game, lacking({ stamina: 17 }, enterTower(game, town))))).toBe('Not enough stamina.');
    expect(reasonFor(() => enterRaid(game, lacking({ tickets: 3 })))).toBe('Not enough tickets.');
  });

  test('repeats pay for each attempt, and stop when they cannot', () => {
    const save = repeatStage(game, onSite, 10);
    expect([save.report.cleared, save.report.stoppedBy, stamina(save)]).toEqual([3, 'entry', 2]);
    expect(repeatStage(game, onSite, 3).report.stoppedBy).toBeUndefined();
  });

  test('gems fill the stamina or buy one ticket, so many times a day', () => {
    const start = lacking({ stamina: 19, tickets: 3 }, { ...town, gems: 100 });
    const bought = buyPass(game, buyPass(game, start, 'stamina'), 'tickets');
    expect([stamina(bought), tickets(bought), bought.gems]).toEqual([20, 1, 30]);
    expect(reasonFor(() => buyPass(game, bought, 'stamina'))).toBe('You cannot hold any more.');
    const tired = lacking({ stamina: 9 }, onDay(bought, 1, 0));
    expect(reasonFor(() => buyPass(game, tired, 'stamina'))).toBe('No more can be bought today.');
    expect(reasonFor(() => buyPass(game, { ...start, gems: 49 }, 'stamina'))).toBe('Not enough gems.');
  });

  test.each([
    ['towr,1,', /entry-costs.csv, towr.*tower/],
    ['encounters,1,', /entry-costs.csv, encounters/],
    ['tower,21,', /tower.*21 stamina, but staminaCap is 20/],
  ])('the row %s is refused', (row, message) => {
    expect(() => withEntry({}, { 'entry-costs': `id,stamina,tickets\n${row}\n` })).toThrow(message);
  });
});

describe('the clock', () => {
  const empty = lacking({ stamina: 20, tickets: 3 });

  test('stamina comes back point by point up to its cap, and time spent full is not kept', () => {
    expect([4, 5, 14, 99, 100, 5000].map((minute) => stamina(atMinute(empty, minute)))).toEqual([0, 1, 2, 19, 20, 20]);
    expect(stamina(atMinute(empty, 1, 2, 3, 4, 5, 9, 11))).toBe(2);
    expect(stamina(atMinute(lacking({ stamina: 6 }, atMinute(town, 500)), 504))).toBe(14);
  });

  test('a minute pays once, a wrong clock locks nobody out, and no day before the first pays', () => {
    expect(stamina(atMinute(empty, 10, 0, 10, 0, 10))).toBe(2);
    const back = lacking({ stamina: 20 }, onDay(empty, 365, 0));
    expect(stamina(atMinute(back, 10))).toBe(2);
    expect(stamina(onDay(empty, -9, -8))).toBe(0);
  });

  test('however the clock has moved, the next point comes just when the screen says', () => {
    const moves = fc.array(fc.integer({ min: -800, max: 60 }), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(moves, (minutes) => {
        const start = minutes.at(-1);
        let save = lacking({ stamina: 20 }, atMinute(empty, ...minutes));
        const due = start + timeToStamina(game, save, at(start), 1) / MINUTE;
        for (let minute = start + 1; minute < due; minute++) save = atMinute(save, minute);
        expect([stamina(save), stamina(atMinute(save, due))]).toEqual([0, 1]);
      }),
      { numRuns: 60 },
    );
  });

  test('a year of play leaves a short record of the minutes', () => {
    let save = empty;
    for (let day = 1; day <= 365; day++) save = lacking({ stamina: 20 }, onDay(save, day));
    expect(save.rest.ledger.used).toHaveLength(60);
    expect(stamina(onDay(save, 366))).toBe(20);
  });

  test('a day gives its tickets once, up to the cap, and one that found them full is not used up', () => {
    expect([[1], [1, 1.25], [1, 2], [-1]].map((days) => tickets(onDay(empty, ...days)))).toEqual([2, 2, 3, 0]);
    const again = lacking({ tickets: 3 }, onDay(empty, 1, 0));
    expect(tickets(onDay(again, 1))).toBe(0);
    expect(tickets(onDay(lacking({ tickets: 3 }, onDay(town, 1, 0)), 1))).toBe(2);
  });

  test('a dungeon opens on its days of the week alone', () => {
    const wins = [0, 1, 2, 3, 4, 5, 6].map((day) => dungeonWinsLeft(game, onDay(town, day), 'vault'));
    expect(wins).toEqual([0, 3, 0, 0, 0, 3, 0]);
    expect(reasonFor(() => enterDungeon(game, town, 'vault', 1))).toMatch(/day of the week/);
  });
});

describe('a mastered dungeon', () => {
  const clear = asAction(clearMastered);
  const clearAll = asAction(clearAllMastered);
  const mastering = (tiers, save = town) =>
    edited(save, (draft) => Object.assign(draft.slices, { 'dungeon-mastery': sliceHolding({ tiers }) }));
  const winsLeft = (rules, save) => rules.dungeons.all.map(({ id }) => dungeonWinsLeft(rules, save, id));
  const goldOf = (tier) => dungeonPrize(free, free.dungeons.get('vault'), free.tiers.get(tier)).gold;

  test('is one won with nobody fallen, and then pays the day’s other wins at once', () => {
    expect(reasonFor(() => clear(free, town, 'vault', 1))).toMatch(/nobody fallen/);
    const { save } = fightOut(free, enterDungeon(free, town, 'vault', 1));
    const cleared = clear(free, save, 'vault', 1);
    expect([cleared.gold - save.gold, cleared.report.gains.gold]).toEqual([2 * goldOf(1), 2 * goldOf(1)]);
    expect(reasonFor(() => clear(free, cleared, 'vault', 1))).toMatch(/done for today/);
    expect(reasonFor(() => clear(free, save, 'vault', 2))).toMatch(/nobody fallen/);
    expect(reasonFor(() => clear(free, save, 'den', 1))).toMatch(/nobody fallen/);
  });

  test('is not one won with a hero down', () => {
    const end = { plan: { dungeon: 'vault', tier: 1 }, isWon: true, heroes: [{ hp: 9 }, { hp: 0 }] };
    const save = asAction((draft) => dungeons.afterBattle(draft, end))(free, town);
    expect([masteredTier(new ProgressView(free, save), 'vault'), winsLeft(free, save)]).toEqual([0, [2, 3, 3]]);
  });

  test('one action clears them all, each at its best tier, within the weekday and the stamina', () => {
    const save = clearAll(free, mastering({ vault: 2, crypt: 1 }));
    expect([save.gold - town.gold, winsLeft(free, save)]).toEqual([3 * goldOf(2), [0, 3, 0]]);
    expect(reasonFor(() => clearAll(free, dismissReport(free, save)))).toMatch(/No mastered dungeon/);
    const paid = clearAll(game, mastering({ vault: 1, den: 1, crypt: 1 }));
    expect([paid.gold, winsLeft(game, paid), stamina(paid)]).toEqual([town.gold, [0, 0, 2], 0]);
    expect(reasonFor(() => clearAll(game, paid))).toBe('Not enough stamina.');
  });

  test('the bot fights a dungeon until it has mastered it, and clears the rest', () => {
    const strong = edited(town, (draft) => {
      for (const { stage } of free.tiers.all.slice(1)) delete draft.stars[stage];
    });
    const player = new Player(free, strong);
    dungeons.bot(player);
    expect([player.save.battles, winsLeft(free, player.save)]).toEqual([3, [0, 0, 0]]);
  });
});

describe('the bot', () => {
  test('shares stamina and tickets among the challenges, and keeps half for the story', () => {
    const rich = withEntry({ staminaCap: 40 });
    const player = new Player(
      rich,
      edited(town, (draft) => delete draft.stars[rich.stages.all.at(-1).id]),
    );
    // Slingshot is free here, and slow to fight.
    rich.activities.delete('slingshot');
    player.visitActivities();
    const { today, thisWeek, slices } = player.save;
    expect(heldOf(rich, player.save, 'stamina')).toBe(22);
    expect([today.slices.dungeons.data.wins, slices.tower.data.floor]).toEqual([{ den: 2 }, 2]);
    expect([thisWeek.slices.raid.data.tries, tickets(player.save) < 2]).toEqual([1, true]);
  });

  test('buys stamina for a stage once a day', () => {
    const player = new Player(withEntry({ staminaPurchases: 9 }), lacking({ stamina: 20 }, { ...town, gems: 500 }));
    expect(topUpForStage(player)).toBe(true);
    player.save = lacking({ stamina: 20 }, player.save);
    expect([topUpForStage(player), player.save.gems]).toEqual([false, 450]);
  });

  test('gets through the story when a stage takes two days’ stamina and every ticket', () => {
    const costs = 'id,stamina,tickets\nstages,2,3\ntower,1,1\nslingshot,1,\n';
    const harsh = withEntry({ staminaCap: 2, staminaMinutes: 1440, staminaPurchases: 0 }, { 'entry-costs': costs });
    const { cleared, days } = playCampaign(harsh, 1, { until: '1-5' });
    expect(cleared).toBe(5);
    expect(days).toBeGreaterThanOrEqual(9);
  });
});
