import { describe, expect, test } from 'vitest';
import { membersOf } from '../../src/game/index.ts';
import {
  buyChest,
  openFoundChests,
  resetResearch,
  study,
  townBonuses,
  trainClass,
  upgradeTreasure,
} from '../../src/game/long-game.ts';
import { edited, gameWith, playStage, reasonFor, saveAt, townSave } from '../support/game.ts';

const game = gameWith();
const town = townSave(game, { grade: 4 });
const times = (count, save, work) => Array.from({ length: count }).reduce((each) => work(each), save);

test('training raises one class, at a growing price, up to its last level', () => {
  const trained = times(20, town, (save) => trainClass(game, save, 'mage'));
  const [before, after] = [town, trained].map((save) => membersOf(game, save).map(({ sheet }) => sheet.maxHp));
  expect(after).toEqual(before.with(1, Math.round(before[1] * 1.2)));
  expect(town.gold - trained.gold).toBe(150 * 2870);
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
