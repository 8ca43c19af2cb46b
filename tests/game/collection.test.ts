import { makeReplay } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { enlist, sheetOf } from '../../src/game/heroes/heroes.ts';
import { equip, newSave, savePreset, swapHero } from '../../src/game/index.ts';
import {
  baseKinds,
  claimMilestones,
  codexMark,
  enhance,
  evolve,
  expToReach,
  fuse,
  fuseAll,
  kindsFound,
  release,
  releaseAll,
  setLocked,
  spendExp,
  summon,
  summonOdds,
} from '../../src/game/long-game.ts';
import { replayVocabulary } from '../../src/sim/results/narration.ts';
import { isPlausible } from '../support/battles.ts';
import { edited, gameWith, reasonFor, townSave } from '../support/game.ts';

const game = gameWith();
const town = townSave(game);

/** The town's save with more heroes, h5 onwards, at max level unless they say otherwise. */
function withHeroes(...heroes) {
  return edited(town, (draft) => {
    for (const { grade = 1, ...rest } of heroes) {
      const kind = { class: 'mage', palette: 'teal', grade, ...rest };
      Object.assign(draft.heroes[enlist(draft, kind)], { level: 10 * grade }, rest);
    }
  });
}
const newcomers = ({ heroes, report }) => report.gains.heroes.map((id) => heroes[id]);
const overSeeds = (count, save, work) => Array.from({ length: count }, (_, seed) => work({ ...save, seed }));

test('there are 576 base heroes, whose sixteen colours each have a passive of their own, and six main heroes', () => {
  expect(baseKinds(game)).toHaveLength(576);
  expect(new Set(game.palettes.all.map(({ id }) => game.passives.get(id).skill)).size).toBe(game.palettes.all.length);
  const mains = game.legends.all.filter(({ kind }) => kind === 'main');
  expect(mains.map((main) => main.class).sort()).toEqual(game.classes.all.map(({ id }) => id));
  expect(new Set(game.legends.all.map(({ palette }) => game.palettes.get(palette).emblem)).size).toBe(8);
});

test('a named hero fights under their own name, in both languages', () => {
  const hero = { ...sheetOf(game, withHeroes({ palette: 'quill' }).heroes.h5), id: 'a', cell: 1 };
  const replay = makeReplay(game.engine, { heroes: [hero], enemies: [{ unit: 'slime', cell: 1 }] });
  expect(['en', 'ko'].map((language) => replayVocabulary(replay, language).nameOfUnit('a'))).toEqual(['Quill', '퀼']);
});

test('features open one at a time, and not before their stage', () => {
  expect(new Set(game.features.all.map(({ after }) => after)).size).toBe(game.features.all.length);
  expect(reasonFor(() => summon(game, { ...newSave(game, 1), gems: 100 }, 1))).toBe('This opens after stage 1-2.');
});

test('a summon costs 100 gems, and gives base heroes at the odds shown', () => {
  expect(summonOdds(game)).toEqual([
    { grade: 1, weight: 80 },
    { grade: 2, weight: 20 },
  ]);
  const saves = overSeeds(30, { ...town, gems: 10_050 }, (save) => summon(game, save, 100));
  const heroes = saves.flatMap((save) => newcomers(save).filter((_, index) => (index + 1) % 20 !== 0));
  expect(saves[0].gems).toBe(50);
  expect(isPlausible(heroes.filter(({ grade }) => grade === 2).length, 2850, 0.2)).toBe(true);
  expect(new Set(heroes.map(({ palette }) => palette))).toEqual(new Set(game.colours.map(({ id }) => id)));
  expect(reasonFor(() => summon(game, saves[0], 1))).toBe('Not enough gems.');
});

describe('fusion', () => {
  test('two at max level become one of the next grade, and their gear is spare again', () => {
    const save = edited(withHeroes({ skillLevel: 3 }, {}), (draft) => {
      draft.gear[`g${draft.nextId++}`] = { item: 'leather-vest', rarity: 'common', options: [] };
    });
    const fused = fuse(game, equip(game, save, 'h5', 'g7'), 'h5', 'h6', true);
    expect(newcomers(fused)).toMatchObject([{ grade: 2, level: 1, skillLevel: 3, gear: {} }]);
    expect([Object.keys(fused.heroes), fused.gear]).toEqual([['h1', 'h2', 'h3', 'h4', 'h8'], save.gear]);
  });

  test.each([
    ['below max level', [{ level: 9 }, {}], 'max level'],
    ['of two grades', [{ grade: 2 }, {}], 'one grade'],
    ['at the top grade', [{ grade: 6 }, { grade: 6 }], 'below ★6'],
    ['locked', [{}, { isLocked: true }], 'locked or in the party'],
  ])('heroes who are %s are refused, even when confirmed', (_, pair, reason) => {
    expect(reasonFor(() => fuse(game, withHeroes(...pair), 'h5', 'h6', true))).toContain(reason);
  });

  test('a hero cannot be both halves, nor be taken from the party', () => {
    expect(reasonFor(() => fuse(game, withHeroes({}), 'h5', 'h5'))).toContain('not available');
    expect(reasonFor(() => fuse(game, swapHero(game, withHeroes({}, {}), 'h5', 'h1'), 'h5', 'h6'))).toContain(
      'in the party',
    );
  });

  test.each([{ palette: 'quill' }, { palette: 'rime' }, { enhance: 1 }])('%j needs confirming', (precious) => {
    const save = withHeroes({}, precious);
    expect(reasonFor(() => fuse(game, save, 'h5', 'h6'))).toContain('confirmation');
    expect(reasonFor(() => release(game, save, 'h6'))).toContain('confirmation');
    expect(newcomers(fuse(game, save, 'h5', 'h6', true))).toHaveLength(1);
  });

  test.each([
    [2, 0],
    [3, 0.05],
    [5, 0.05],
  ])('of two ★%i, a share of %f are main heroes, and none is limited', (grade, share) => {
    const made = overSeeds(
      1500,
      withHeroes({ grade }, { grade }),
      (save) => newcomers(fuse(game, save, 'h5', 'h6'))[0],
    );
    const kinds = made.flatMap(({ palette }) => game.legends.find(palette)?.kind ?? []);
    expect(isPlausible(kinds.length, 1500, share)).toBe(true);
    expect(kinds).not.toContain('limited');
  });

  test('bulk fusion and bulk release skip the placed, locked, precious, unknown and those of a preset', () => {
    const mixed = withHeroes(
      {},
      { isLocked: true },
      { enhance: 2 },
      { palette: 'quill' },
      { palette: 'rime' },
      { class: 'ninja' },
      {},
      {},
      {},
      { level: 2 },
    );
    const save = swapHero(game, savePreset(game, swapHero(game, mixed, 'h5', 'h1'), 0), 'h1', 'h5');
    const gone = ({ heroes }) => Object.keys(save.heroes).filter((id) => !heroes[id]);
    expect(gone(fuseAll(game, save, 1))).toEqual(['h11', 'h12']);
    const released = releaseAll(game, save, 1);
    expect([gone(released), released.gold - save.gold]).toEqual([['h11', 'h12', 'h13', 'h14'], 120]);
    expect(release(game, save, 'h5', true).presets[0].map(({ hero }) => hero)).toEqual(['h2', 'h3', 'h4']);
  });
});

test('release pays by grade, and a lock can be lifted', () => {
  const pays = [1, 2, 3, 4, 5, 6].map((grade) => release(game, withHeroes({ grade }), 'h5').gold - town.gold);
  expect(pays).toEqual([30, 100, 300, 1000, 3000, 10_000]);
  expect(release(game, setLocked(game, withHeroes({ isLocked: true }), 'h5', false), 'h5').heroes.h5).toBeUndefined();
});

test.each([
  [1, 1],
  [2, 0.9],
  [3, 0.8],
  [4, 0.7],
  [5, 0.6],
])('enhancing to +%i succeeds %f of the time, and a failure costs only the gold', (step, chance) => {
  const save = withHeroes({ grade: 3, enhance: step - 1 });
  const tries = overSeeds(800, save, (each) => enhance(game, each, 'h5'));
  expect(new Set(tries.map(({ gold }) => save.gold - gold))).toEqual(new Set([200 * 3 * step]));
  const failures = tries.filter(({ heroes }) => heroes.h5.enhance !== step);
  expect(isPlausible(failures.length, 800, 1 - chance)).toBe(true);
  for (const { heroes } of failures) expect(heroes).toBe(save.heroes);
});

test('+5 adds a quarter to the stats, and +10 is the last step', () => {
  const save = withHeroes({ grade: 3 }, { grade: 3, enhance: 5 });
  const [plain, enhanced] = [save.heroes.h5, save.heroes.h6].map((hero) => sheetOf(game, hero));
  for (const stat of ['maxHp', 'attack', 'defense'])
    expect(Math.abs(enhanced[stat] - plain[stat] * 1.25)).toBeLessThan(0.75);
  expect(reasonFor(() => enhance(game, withHeroes({ enhance: 10 }), 'h5'))).toContain('fully');
});

test('only a main hero at max level evolves, and stays the same hero', () => {
  const save = withHeroes(
    { palette: 'quill', grade: 2, enhance: 3, skillLevel: 4 },
    {},
    { palette: 'rime' },
    { palette: 'quill', level: 9 },
  );
  const evolved = evolve(game, save, 'h5');
  expect([evolved.heroes.h5, save.gold - evolved.gold]).toEqual([{ ...save.heroes.h5, grade: 3, level: 1 }, 3000]);
  for (const id of ['h6', 'h7', 'h8']) expect(reasonFor(() => evolve(game, save, id))).toContain('Only a main hero');
});

test('the pool is spent exactly, and the first of a kind at max level pays once', () => {
  const save = { ...withHeroes({ grade: 2, level: 1 }, { grade: 2, level: 1 }), expPool: 100_000 };
  expect(spendExp(game, save, ['h5'], 3).expPool).toBe(100_000 - 10 - 24);
  const raised = spendExp(game, save, ['h5', 'h6']);
  expect(raised.expPool).toBe(100_000 - 2 * expToReach(game, save.heroes.h5));
  expect([raised.gold - save.gold, raised.gems - save.gems, raised.report.gains.mastered]).toEqual([600, 20, ['h5']]);
  expect([save, raised].map((each) => codexMark(each, save.heroes.h5))).toEqual(['found', 'mastered']);
  expect(spendExp(game, { ...save, expPool: 15 }, ['h5', 'h6']).heroes.h5).toMatchObject({ level: 2, exp: 5 });
});

test('the codex keeps kinds that are gone, and pays each milestone once', () => {
  expect(kindsFound(game, release(game, withHeroes({}, {}, { palette: 'quill' }), 'h5'))).toBe(5);
  const full = edited(town, (draft) => baseKinds(game).map((kind) => enlist(draft, kind)));
  const paid = claimMilestones(game, full);
  expect(paid.gems - full.gems).toBe(50 + 100 + 150 + 300 + 500 + 1000 + 3000);
  expect(reasonFor(() => claimMilestones(game, paid))).toContain('nothing to claim');
});
