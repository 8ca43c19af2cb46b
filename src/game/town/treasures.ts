import { ensureOpen } from '../features.ts';
import type { Game } from '../game.ts';
import { noGains } from '../items/carried-loot.ts';
import { action, addCount, countOf, ensure, pay } from '../state/action.ts';
import { rollAmong } from '../state/luck.ts';
import type { Save } from '../state/save.ts';
import { ownedTreasure } from './bonuses.ts';

const MOST_CHESTS_AT_ONCE = 1000;

function chestItems(game: Game): string[] {
  return game.wares.all.filter(({ kind }) => kind === 'chest').map(({ item }) => item);
}

export function chestsOwned(game: Game, save: Save): number {
  return chestItems(game).reduce((sum, item) => sum + countOf(save.items, item), 0);
}

function openChests(game: Game, draft: Save, count: number): void {
  ensure(count > 0 && game.treasures.all.length > 0, { en: 'There is no chest to open.', ko: '열 상자가 없습니다.' });
  const treasures = Array.from({ length: count }, () => rollAmong(draft, game.treasures.all).id);
  for (const id of treasures) {
    const owned = ownedTreasure(draft, id);
    if (owned) owned.copies++;
    else draft.treasures[id] = { level: 1, copies: 0, feats: 0 };
  }
  draft.report = { kind: 'prize', source: 'treasure', gains: { ...noGains(), treasures } };
}

/** Opens those that were found. A treasure that is already owned becomes a copy, for its upgrades. */
export const openFoundChests = action((game, draft) => {
  ensureOpen(game, draft, 'treasures');
  let opened = 0;
  for (const item of chestItems(game)) {
    const count = Math.min(countOf(draft.items, item), MOST_CHESTS_AT_ONCE - opened);
    addCount(draft.items, item, -count);
    opened += count;
  }
  openChests(game, draft, opened);
});

/** False once every treasure is at its last level, or has the copies to get there. */
export function isChestOfUse(game: Game, save: Save): boolean {
  const copiesUpTo = (level: number): number => (level * (level - 1)) / 2;
  return game.treasures.all.some(({ id }) => {
    const owned = ownedTreasure(save, id);
    return !owned || copiesUpTo(owned.level) + owned.copies < copiesUpTo(game.settings.treasureLevels);
  });
}

export const buyChest = action((game, draft) => {
  ensureOpen(game, draft, 'treasures');
  ensure(isChestOfUse(game, draft), {
    en: 'A chest could add nothing: every treasure has all the copies that it can use.',
    ko: '모든 보물의 재료가 충분해 상자에서 더 얻을 것이 없습니다.',
  });
  pay(draft, 'gems', game.settings.chestGems);
  openChests(game, draft, 1);
});

/** Nothing for a treasure that is not owned, or is at its last level. */
export function treasureUpgrade(game: Game, save: Save, id: string): { copies: number; gold: number } | undefined {
  const { level = game.settings.treasureLevels } = ownedTreasure(save, id) ?? {};
  return level < game.settings.treasureLevels ? { copies: level, gold: level * game.settings.treasureGold } : undefined;
}

export const upgradeTreasure = action((game, draft, id: string) => {
  ensureOpen(game, draft, 'treasures');
  const cost = treasureUpgrade(game, draft, id);
  ensure(cost && game.treasures.find(id), {
    en: 'That treasure cannot be upgraded.',
    ko: '강화할 수 없는 보물입니다.',
  });
  const owned = draft.treasures[id];
  ensure(owned.copies >= cost.copies, { en: 'Not enough copies.', ko: '같은 보물이 부족합니다.' });
  pay(draft, 'gold', cost.gold);
  owned.copies -= cost.copies;
  owned.level++;
});
