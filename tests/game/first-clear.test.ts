import { expect, test } from 'vitest';
import { splitFirstClear } from '../../src/game/activities/stages/first-clear.ts';
import { findGems, findItem, noGains } from '../../src/game/items/carried-loot.ts';
import { edited, gameWith, saveAt } from '../support/game.ts';

const game = gameWith();

test('a first clear’s prizes have the rarity that was rolled, and leave the monsters’ drops to the rest', () => {
  const stage = { ...game.stages.get('1-4'), gems: 20, items: ['iron-sword', 'skill-book', 'skill-book'] };
  const gains = noGains();
  const save = edited(saveAt(game, '1-4'), (draft) => {
    findItem(game, draft, gains, 'iron-sword', 'common');
    findItem(game, draft, gains, 'skill-book');
    findGems(draft, gains, 5 + stage.gems);
    for (const item of stage.items) findItem(game, draft, gains, item, 'legendary');
  });
  const { prizes, rest } = splitFirstClear(save, stage, gains);
  expect(prizes).toEqual([
    { item: 'iron-sword', rarity: 'legendary', count: 1 },
    { item: 'skill-book', count: 2 },
  ]);
  expect([rest.gear.map((id) => save.gear[id].rarity), rest.items, rest.gems]).toEqual([
    ['common'],
    { 'skill-book': 1 },
    5,
  ]);
});
