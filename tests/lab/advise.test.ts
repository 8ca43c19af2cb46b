import { expect, test } from 'vitest';
import { strengthened } from '../../src/game/fighting/strengthening.ts';
import { enlist } from '../../src/game/heroes/heroes.ts';
import { booksOwned } from '../../src/game/heroes/skill-training.ts';
import { forgeGear } from '../../src/game/items/gear.ts';
import { edited, townSave } from '../support/game.ts';
import { answer, lab } from './support.js';

const game = lab.gameWith({});
const RUNS = 150;

/** Two heroes, so that every formation is soon tried. */
const player = edited(townSave(game), (draft) => {
  draft.party.splice(2);
  const { id: region, x, y } = game.regions.all.at(-1);
  draft.place = { region, x, y };
  draft.expPool = 500;
  draft.items['skill-book'] = 20;
  forgeGear(game, draft, 'leather-vest', 'rare');
  enlist(draft, { class: 'paladin', palette: 'azure', grade: 2 });
});

const adviceOn = async (stage, save = player) => (await answer({ kind: 'advise', save, stage, runs: RUNS })).results[0];

test('each step costs what it says, wins what it says, and is ranked by gain for its cost', async () => {
  const { suggestions } = await adviceOn('1-5');
  const atHand = suggestions.filter(({ isAtHand }) => isAtHand);
  const kinds = new Set(atHand.map(({ step }) => step.kind));
  expect([...kinds]).toEqual(
    expect.arrayContaining(['move', 'recruit', 'level', 'equip', 'buy', 'train', 'trainClass']),
  );
  expect(suggestions.slice(0, atHand.length)).toEqual(atHand);

  for (const { step, price, win } of atHand) {
    const after = strengthened(game, player, step);
    const paid = {
      gold: player.gold - after.gold,
      books: booksOwned(game, player) - booksOwned(game, after),
      exp: player.expPool - after.expPool,
    };
    expect(paid).toEqual(price);
    const [{ rates }] = (await answer({ kind: 'sim', save: after, stage: '1-5', runs: RUNS, explain: 0 })).results;
    expect(rates.victory).toEqual(win);
  }
  const worths = atHand.filter(({ by }) => by === 'winRate').map(({ gain, cost }) => gain.change / cost);
  expect(worths.length).toBeGreaterThan(0);
  expect(worths).toEqual(worths.toSorted((a, b) => b - a || 0));
});

test('where nothing wins, steps are ranked by margin, and what cannot be paid for comes last', async () => {
  const { win, suggestions } = await adviceOn('2-9/1', { ...player, gold: 0 });
  expect([win.rate, new Set(suggestions.map(({ by }) => by))]).toEqual([0, new Set(['margin'])]);
  expect(suggestions.filter(({ price }) => price.gold > 0).map(({ isAtHand }) => isAtHand)).toContain(false);
  expect(suggestions.filter(({ isAtHand, price }) => isAtHand && price.gold > 0)).toEqual([]);
  const worths = suggestions.filter(({ isAtHand }) => isAtHand).map(({ margin, cost }) => margin.change / cost);
  expect(worths).toEqual(worths.toSorted((a, b) => b - a || 0));
});

test.each([
  [{ save: undefined }, 'it takes a backup'],
  [{ stage: 'forest' }, 'advice is about one stage'],
  [{ set: { 'warrior.attack': '9' } }, 'advice changes the party'],
])('%j is refused', async (change, cause) => {
  await expect(answer({ kind: 'advise', save: player, stage: '1-5', ...change })).rejects.toThrow(cause);
});
