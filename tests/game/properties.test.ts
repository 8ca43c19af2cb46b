import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playCampaign } from '../../src/game/bot/campaign.ts';
import { enlist } from '../../src/game/heroes/heroes.ts';
import { newSave, Refused } from '../../src/game/index.ts';
import { readSave } from '../../src/save/read-save.ts';
import { edited, gameWith, townSave } from '../support/game.ts';
import { followSuggestion, MOVES } from '../support/moves.ts';

const game = gameWith();
const starts = [newSave(game, 1)];
playCampaign(game, 2, { until: '2-6', onStage: (_, save) => starts.push(save) });
const wealthy = edited(townSave(game, { grade: 3 }), (draft) => {
  Object.assign(draft, {
    gems: 3000,
    medals: 900,
    expPool: 9000,
    leaguesDue: ['gold'],
    items: { 'treasure-chest': 30, herb: 5 },
  });
  for (const { id, emblem } of game.palettes.all) {
    const hero = draft.heroes[enlist(draft, { class: 'mage', palette: id, grade: 1 })];
    Object.assign(hero, { level: 10, enhance: Number(!emblem && id < 'c') });
  }
});

/** The only moves that may take each kind of thing away. A wipe is accounted for by its report. */
const TAKERS = {
  heroes: ['fuse', 'fuseAll', 'release', 'releaseAll'],
  gear: ['sellGear'],
  items: ['sellItem', 'sellLoot', 'trainSkills', 'followSuggestion', 'openFoundChests'],
  gold: ['buy', 'buyBack', 'retreat', 'enhance', 'evolve', 'trainClass', 'study', 'upgradeTreasure'],
  gems: ['summon', 'buyChest'],
  medals: ['buyWithMedals'],
  expPool: ['spendExp'],
};

const total = (counts = {}) => Object.values(counts).reduce((sum, count) => sum + count, 0);
const missing = (before, after) => Object.keys(before).filter((id) => !(id in after));

function expectNothingLost(name, before, after) {
  const losses = after.report === before.report ? undefined : after.report?.losses;
  const itemsGone = total(before.items) + total(before.pack.items) - total(after.items) - total(after.pack.items);
  const gone = {
    heroes: missing(before.heroes, after.heroes).length,
    gear: missing(before.gear, after.gear).length - total(losses?.items),
    items: itemsGone - total(losses?.items),
    gold: before.gold + before.pack.gold - after.gold - after.pack.gold - (losses?.gold ?? 0),
    gems: before.gems - after.gems,
    medals: before.medals - after.medals,
    expPool: before.expPool - after.expPool,
  };
  for (const id of missing(before.heroes, after.heroes)) {
    expect(before.heroes[id].isLocked || before.party.some(({ hero }) => hero === id)).toBe(false);
  }
  for (const [kind, count] of Object.entries(gone)) {
    if (!TAKERS[kind].includes(name)) expect(count, `${name} took ${kind}`).toBeLessThanOrEqual(0);
  }
  for (const [stage, stars] of Object.entries(before.stars)) expect(after.stars[stage] & stars).toBe(stars);
}

function attempt(move, save, a, b) {
  try {
    return move(game, save, a, b);
  } catch (error) {
    if (error instanceof Refused) return save;
    throw error;
  }
}

function expectSomethingToDo(start) {
  let save = start;
  for (let taps = 0; save.battles === start.battles; taps++) {
    expect(taps, 'suggestions that lead to no battle').toBeLessThan(60);
    save = followSuggestion(game, save);
  }
}

test('no sequence of actions, with reloads between them, spoils a save, loses anything or leaves nothing to do', () => {
  const moves = { ...MOVES, followSuggestion };
  const name = fc.oneof(
    { arbitrary: fc.constantFrom(...Object.keys(MOVES)), weight: 3 },
    fc.constant('followSuggestion'),
  );
  const sequence = fc.array(fc.tuple(name, fc.nat(999), fc.nat(999)), { minLength: 60, maxLength: 90 });
  const effective = new Set();
  const property = fc.property(fc.nat(2 * starts.length), sequence, (start, steps) => {
    let save = starts[start] ?? wealthy;
    for (const [move, a, b] of steps) {
      const next = attempt(moves[move], save, a, b);
      if (next === save) continue;
      effective.add(move);
      expectNothingLost(move, save, next);
      // The schema refuses negative amounts, and the reader refuses heroes and gear that are referred to but missing.
      const reloaded = readSave(JSON.stringify(next));
      expect(reloaded).toEqual(next);
      expect(attempt(moves[move], save, a, b), `${move} again from the same save`).toEqual(next);
      save = reloaded;
    }
    expectSomethingToDo(save);
  });
  // Few random sequences can afford these, so each is also tried on purpose.
  const examples = ['fuse', 'study', 'upgradeTreasure', 'evolve', 'enhance'].map((move) => [
    starts.length,
    [['openFoundChests', 1, 1], ...Array.from({ length: 30 }, (_, a) => [move, a, 6 + 2 * a])],
  ]);
  fc.assert(property, { seed: 10, numRuns: 160 + examples.length, examples });
  expect(Object.keys(moves).filter((move) => !effective.has(move))).toEqual(['reconcile']);
});
