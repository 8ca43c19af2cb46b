import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asAction } from '../../src/game/activities/draft.ts';
import { dungeonDay } from '../../src/game/activities/dungeons/dungeons.ts';
import { raidWeek } from '../../src/game/activities/raid/raid.ts';
import { passTime, timeToReset } from '../../src/game/index.ts';
import * as longGame from '../../src/game/long-game.ts';
import { readSave } from '../../src/save/read-save.ts';
import { DAY, edited, gameWith, MONDAY, reasonFor, townSave } from '../support/game.ts';

const { claimLeagues, collectPatrol, dungeonWinsLeft, patrolHours, raidTriesLeft, timeToNextFind } = longGame;
const game = gameWith();
const town = townSave(game);
const HOUR = DAY / 24;
const { dungeonWins, raidTries } = game.settings;
const [{ id: dungeon }] = game.dungeons.all;

const at = (hours, offset = 0) => ({ time: MONDAY.time + hours * HOUR, offset });
const visit = (save, ...days) => days.reduce((last, day) => passTime(game, last, at(24 * day)), save);
const winsLeft = (save) => dungeonWinsLeft(game, save, dungeon);
const withWin = (save) =>
  asAction((draft) => {
    const { wins } = draft.edit(dungeonDay);
    wins[dungeon] = (wins[dungeon] ?? 0) + 1;
  })(game, save);
const withRaid = (save) =>
  asAction((draft) => Object.assign(draft.edit(raidWeek), { tries: draft.read(raidWeek).tries + 1, damage: 500 }))(
    game,
    save,
  );
const used = withRaid(withWin(town));

test('a day ends at local midnight, and a week on Monday', () => {
  const moments = [at(11.9), at(12), at(2.9, 540), at(3, 540)];
  expect(moments.map((now) => dungeonWins - winsLeft(passTime(game, used, now)))).toEqual([1, 0, 1, 0]);
  expect(timeToReset(used, at(0, 540))).toEqual({ day: 3 * HOUR, week: 3 * HOUR + 6 * DAY });
  expect(reasonFor(() => passTime(game, used, at(Number.NaN)))).toContain('clock');
});

test.each([1, 5, 14, 30_000])('a look %i days ahead changes nothing', (days) => {
  expect(visit(used, days, 0)).toEqual(used);
});

test('a day that was claimed ahead of time keeps what was left of it, and the countdown passes over it', () => {
  const returned = visit(withWin(visit(used, 1)), 0);
  expect(winsLeft(visit(returned, 1))).toBe(dungeonWins - 1);
  expect(timeToReset(returned, at(0)).day).toBe(36 * HOUR);
});

test('nothing pays before the first day', () => {
  const early = visit(town, -30);
  expect([winsLeft(early), raidTriesLeft(game, early), patrolHours(game, early, at(-720))]).toEqual([0, 0, 0]);
  expect(longGame.stockLeft(game, early, game.medalShop.all[0].id)).toBe(0);
  expect(reasonFor(() => longGame.challengeRival(game, early, game.rivals.all[0].id))).toContain('tomorrow');
  expect(timeToReset(early, at(-720)).day).toBe(708 * HOUR);
  expect(visit(early, 0)).toEqual(town);
});

test('a week’s rank pays once, and only when the week is left behind', () => {
  const ranked = edited(town, ({ thisWeek }) => (thisWeek.arenaPoints = 1000));
  expect(
    [visit(ranked, 7), visit(ranked, 7, 0), visit(ranked, 7, 0, 14)].map(({ leaguesDue }) => leaguesDue.length),
  ).toEqual([1, 0, 1]);
  expect(visit(claimLeagues(game, visit(ranked, 7)), 0, 7).leaguesDue).toEqual([]);
});

test.each([
  ['a raid', (save) => longGame.enterRaid(game, save)],
  ['an arena bout', (save) => longGame.challengeRival(game, save, game.rivals.all[0].id)],
])('%s waits through a midnight, and is called off when the week turns', (_, face) => {
  const waiting = face(visit(town, 5));
  expect(visit(waiting, 6).fight).toEqual(waiting.fight);
  const nextWeek = visit(waiting, 7);
  expect([nextWeek.fight, nextWeek.weeks.last]).toEqual([undefined, waiting.weeks.last + 1]);
});

test('the patrol gathers by the hour, up to twelve, and promises only finds that come', () => {
  const emptied = collectPatrol(game, town, at(0));
  expect([0, 2.5, 12, 40].map((hours) => patrolHours(game, emptied, at(hours)))).toEqual([0, 2.5, 12, 12]);
  const { level } = game.stages.all.at(-1);
  expect(collectPatrol(game, emptied, at(2)).report.gains).toMatchObject({ gold: 2 * 40 * level, exp: 2 * 15 * level });

  const ahead = collectPatrol(game, emptied, at(5));
  const wait = timeToNextFind(ahead, at(0));
  expect([wait - 1, wait].map((time) => patrolHours(game, ahead, at(time / HOUR)) > 0)).toEqual([false, true]);
});

test('a save of version 1 keeps its present day through a look ahead', () => {
  const old = readSave(readFileSync('tests/fixtures/save-v1.json', 'utf8'));
  const on = (day) => ({ time: (day + 0.5) * DAY, offset: 0 });
  const idle = { ...old, fight: undefined };
  const back = passTime(game, passTime(game, idle, on(old.days.last + 20)), on(old.days.last));
  expect([back.today, back.thisWeek]).toEqual([old.today, old.thisWeek]);
});

test('however clock and zone are moved, each day and week gives exactly what has not been claimed of it', () => {
  const hours = fc.oneof(fc.integer({ min: -100, max: 400 }), fc.constantFrom(-1e5, 1e5, 1e5 + 30));
  const moves = fc.array(fc.tuple(hours, fc.constantFrom(-720, 0, 540, 840), fc.boolean()), { maxLength: 25 });
  const firstDay = Math.floor(MONDAY.time / DAY);
  const property = fc.property(moves, (visits) => {
    let save = town;
    const [wins, tries, hoursSeen] = [{}, {}, new Set()];
    let hoursPaid = 0;
    for (const [hour, offset, claims] of [...visits, ...visits]) {
      const now = at(hour, offset);
      const day = Math.floor((now.time + offset * 60_000) / DAY) - firstDay;
      const week = Math.floor(day / 7);
      save = passTime(game, save, now);
      expect(winsLeft(save)).toBe(day < 0 ? 0 : dungeonWins - (wins[day] ?? 0));
      expect(raidTriesLeft(game, save)).toBe(day < 0 ? 0 : raidTries - (tries[week] ?? 0));
      if (!claims) continue;
      if (winsLeft(save) > 0) [save, wins[day]] = [withWin(save), (wins[day] ?? 0) + 1];
      if (raidTriesLeft(game, save) > 0) [save, tries[week]] = [withRaid(save), (tries[week] ?? 0) + 1];
      for (let back = 0; day >= 0 && back < 12; back++) hoursSeen.add(hour - back);
      const gathered = patrolHours(game, save, now);
      hoursPaid += gathered;
      if (gathered > 0) save = collectPatrol(game, save, now);
    }
    expect(hoursPaid).toBe(hoursSeen.size);
    expect(readSave(JSON.stringify(save))).toEqual(save);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test('days too long ago to be remembered stay used up', () => {
  const played = Array.from({ length: 100 }, (_, day) => day).reduce((save, day) => withWin(visit(save, day)), town);
  expect(Object.keys(played.otherDays)).toHaveLength(60);
  expect([0, 90, 100].map((day) => winsLeft(visit(played, day)))).toEqual([0, dungeonWins - 1, dungeonWins]);
});
