import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { membersOf, passTime, timeToReset } from '../../src/game/index.ts';
import {
  buyChest,
  collectPatrol,
  openFoundChests,
  patrolHours,
  resetResearch,
  study,
  townBonuses,
  trainClass,
  upgradeTreasure,
} from '../../src/game/long-game.ts';
import { DAY, edited, gameWith, MONDAY, playStage, reasonFor, saveAt, townSave } from '../support/game.ts';

const game = gameWith();
const town = townSave(game, { grade: 4 });
const HOUR = DAY / 24;
const at = (hours, offset = 0) => ({ time: MONDAY.time + hours * HOUR, offset });
const times = (count, save, work) => Array.from({ length: count }).reduce((each) => work(each), save);

test('training raises one class, at a growing price, up to its last level', () => {
  const trained = times(10, town, (save) => trainClass(game, save, 'mage'));
  const [before, after] = [town, trained].map((save) => membersOf(game, save).map(({ sheet }) => sheet.maxHp));
  expect(after).toEqual(before.with(1, Math.floor(before[1] * 1.1)));
  expect(town.gold - trained.gold).toBe(150 * 385);
  expect(reasonFor(() => trainClass(game, trained, 'mage'))).toContain('further');
});

describe('research', () => {
  test('it has three branches, needs its prerequisites, and a reset refunds all', () => {
    expect(new Set(game.research.all.map(({ branch }) => branch)).size).toBe(3);
    const begun = times(2, town, (save) => study(game, save, 'whetstones'));
    expect(reasonFor(() => study(game, begun, 'weak-spots'))).toContain('before it');
    const further = study(game, study(game, begun, 'whetstones'), 'weak-spots');
    expect([town.gold - further.gold, membersOf(game, further)[0].sheet.critChance]).toEqual([400 * 6 + 1200, 12]);
    expect(resetResearch(gameWith({ research: (text) => text.replaceAll(',400,', ',9,') }), further)).toEqual(town);
  });

  test('it raises the gold and experience of battles', () => {
    const { gains } = playStage(game, {
      ...saveAt(game, '1-1', { grade: 4 }),
      research: { haggling: 3, 'field-notes': 3 },
    }).reports[0];
    expect([gains.gold, gains.growth.h1.exp]).toEqual([Math.floor(12 * 1.24), Math.floor(5 * 1.24)]);
  });
});

describe('treasures', () => {
  const owning = (save, ids) =>
    edited(save, ({ treasures }) => ids.map((id) => (treasures[id] = { level: 1, copies: 1, feats: 0 })));

  test('every chest, found or bought, gives a treasure or a copy', () => {
    const opened = buyChest(game, openFoundChests(game, { ...town, gems: 150, items: { 'treasure-chest': 30 } }));
    const count = Object.values(opened.treasures).reduce((sum, { copies }) => sum + 1 + copies, 0);
    expect([count, opened.items, opened.gems]).toEqual([31, {}, 0]);
  });

  test('an upgrade takes copies and gold, and a whole set adds its own bonus', () => {
    const upgraded = upgradeTreasure(game, owning(town, ['golden-acorn', 'wolf-whistle']), 'golden-acorn');
    expect([upgraded.treasures['golden-acorn'], town.gold - upgraded.gold]).toEqual([
      { level: 2, copies: 0, feats: 0 },
      1500,
    ]);
    expect(reasonFor(() => upgradeTreasure(game, upgraded, 'golden-acorn'))).toContain('copies');
    const hp = (save) => townBonuses(game, save).flatMap(({ bonus, amount }) => (bonus === 'maxHp' ? amount : []));
    expect([hp(upgraded), hp(owning(upgraded, ['tin-kettle']))]).toEqual([[2], [2, 4]]);
  });

  test('feats in battle are counted, and add to the bonus up to a cap', () => {
    const start = owning(saveAt(game, '1-5', { grade: 6 }), ['golden-acorn', 'glass-dagger', 'royal-seal']);
    const { treasures } = playStage(game, start).save;
    expect(Object.values(treasures).map(({ feats }) => feats)).toEqual([3, 8, 1]);
    const amountAt = (feats) =>
      townBonuses(game, { ...town, treasures: { 'royal-seal': { level: 1, copies: 0, feats } } })[0].amount;
    expect([2, 3, 9999].map(amountAt)).toEqual([3, 4, 18]);
  });
});

describe('the clock', () => {
  const used = edited(town, ({ today }) => today.rivalsBeaten.push('someone'));
  const isNewDay = (save, now) => passTime(game, { ...save, today: used.today }, now).today.rivalsBeaten.length === 0;

  test('a day ends at local midnight, and a week on Monday', () => {
    expect([at(11.9), at(12), at(2.9, 540), at(3, 540)].map((now) => isNewDay(used, now))).toEqual([
      false,
      true,
      false,
      true,
    ]);
    expect(timeToReset(game, used, at(0, 540))).toEqual({ day: 3 * HOUR, week: 3 * HOUR + 6 * DAY });
  });

  test.each([1, 2, 7, 30_000])(
    'after a visit %i days ahead, the countdown ends at the first midnight that pays',
    (days) => {
      const returned = passTime(game, passTime(game, used, at(24 * days)), at(0));
      const midnights = Array.from({ length: 10 }, (_, day) => 12 + 24 * day);
      const hours = midnights.find((hour) => isNewDay(returned, at(hour)));
      expect(timeToReset(game, returned, at(0)).day).toBe(hours * HOUR);
    },
  );

  test('the countdown passes over a week that was already used', () => {
    const returned = passTime(game, passTime(game, used, at(24 * 7)), at(0));
    expect(timeToReset(game, returned, at(0)).week).toBe(12 * HOUR + 13 * DAY);
  });

  test('after a visit to the far future, today stays used and tomorrow comes as usual', () => {
    const returned = passTime(game, passTime(game, used, at(24 * 30_000)), at(0));
    expect([at(1), at(24)].map((now) => isNewDay(returned, now))).toEqual([false, true]);
    expect(reasonFor(() => passTime(game, used, at(Number.NaN)))).toContain('clock');
  });

  test('the patrol gathers by the hour, up to twelve', () => {
    const emptied = collectPatrol(game, town, at(0));
    expect([0, 2.5, 12, 40, -3].map((hours) => patrolHours(game, emptied, at(hours)))).toEqual([0, 2.5, 12, 12, 0]);
    const { level } = game.stages.all.at(-1);
    expect(collectPatrol(game, emptied, at(2)).report.gains).toMatchObject({
      gold: 2 * 8 * level,
      exp: 2 * 15 * level,
    });
  });

  test('however clock and zone are moved, no day or hour pays twice, and honest time pays again', () => {
    const hours = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.constantFrom(-1e5, 1e5, 1e5 + 30));
    const moments = fc.array(fc.tuple(hours, fc.constantFrom(-720, 0, 540, 840)), { maxLength: 30 });
    const property = fc.property(moments, (visits) => {
      let save = town;
      const days = [Math.floor(MONDAY.time / DAY)];
      const hoursSeen = new Set();
      let hoursPaid = 0;
      for (const [hour, offset] of [...visits, ...visits]) {
        const now = at(hour, offset);
        if (isNewDay(save, now)) days.push(Math.floor((now.time + offset * 60_000) / DAY));
        save = passTime(game, save, now);
        for (let back = 0; back < 12; back++) hoursSeen.add(hour - back);
        const gathered = patrolHours(game, save, now);
        hoursPaid += gathered;
        if (gathered > 0) save = collectPatrol(game, save, now);
      }
      expect(new Set(days).size).toBe(days.length);
      expect(hoursPaid).toBeLessThanOrEqual(hoursSeen.size);
      expect([isNewDay(save, at(400)), patrolHours(game, save, at(400))]).toEqual([true, 12]);
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});
