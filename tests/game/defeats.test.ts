import { expect, test } from 'vitest';
import { hasReached, rideTo, wayTo } from '../../src/game/activities/stages/rides.ts';
import { enterTower } from '../../src/game/activities/tower/tower.ts';
import { retryStage } from '../../src/game/fighting/repeats.ts';
import { reviewOf } from '../../src/game/fighting/review.ts';
import { retryWith, strengthened, takeAdvice } from '../../src/game/fighting/strengthening.ts';
import { enlist } from '../../src/game/heroes/heroes.ts';
import * as rules from '../../src/game/index.ts';
import { adviseAfterDefeat, LIKELY } from '../../src/lab/advice/after-defeat.ts';
import { createLab } from '../../src/lab/lab.ts';
import { createLocalRunner } from '../../src/lab/runner.ts';
import { makeReplay } from '../../src/sim/replay/replay.ts';
import { edited, fightOut, gameWith, reasonFor, saveAt, townSave, withFloor } from '../support/game.ts';

const game = gameWith();
const runner = createLocalRunner(createLab(game.engine), () => 0);

function attempt(start) {
  let save = rules.enterStage(game, start);
  while (save.fight) save = rules.fight(game, rules.dismissReport(game, save));
  return save;
}

/** The share of real attempts, each with its own luck, that clear the stage. */
function realOdds(save) {
  const seeds = Array.from({ length: 30 }, (_, seed) => seed);
  return seeds.filter((seed) => fightOut(game, { ...save, seed }).reports.at(-1).stars).length / seeds.length;
}

const lost = attempt(saveAt(game, '1-6'));

test('a review counts only HP that was lost, by wave and by source, and names what felled whom', () => {
  const hero = { id: 'a', name: 'Ann', cell: 1, maxHp: 50, attack: 30, defense: 0 };
  const wolf = { unit: 'wolf', cell: 1, skills: [], critChance: 0, defense: 0 };
  const waves = [
    { heroes: [hero], enemies: [{ ...wolf, maxHp: 60, attack: 20 }] },
    {
      heroes: [{ ...hero, hp: 30 }],
      enemies: [{ id: 'ogre', name: 'Ogre', cell: 1, maxHp: 99, attack: 500, defense: 0 }],
    },
  ];
  expect(
    reviewOf(
      waves.map((wave) => makeReplay(game.engine, wave)),
      'ko',
    ),
  ).toEqual({
    byWave: [20, 30],
    bySource: [
      { source: 'Ogre', damage: 30 },
      { source: '늑대', damage: 20 },
    ],
    falls: [{ hero: 'Ann', to: 'Ogre', wave: 2, round: 1 }],
  });
});

test('a defeat remembers the waves before it', () => {
  expect(lost.report).toMatchObject({ outcome: 'defeat', fight: { wave: 2 } });
  expect(lost.report.fight.won.battles.map(({ combatId }) => combatId)).toEqual(['1-6/1', '1-6/2']);
});

test('trying again leads straight to the first wave, and the wipe’s loss stands', () => {
  const again = retryStage(game, lost, '1-6');
  expect(rules.isInTown(game, lost)).toBe(true);
  expect(again).toMatchObject({ fight: { plan: { stage: '1-6' }, wave: 0 }, gold: lost.gold, rolls: lost.rolls });
  expect(again.report).toBeUndefined();
});

test('the coach goes only from a town, and only to sites that the party has reached', () => {
  const home = rules.dismissReport(game, lost);
  const [here, next] = ['1-6', '1-7'].map(game.stages.get);
  expect([hasReached(game, home, here), hasReached(game, home, next)]).toEqual([true, false]);
  expect(wayTo(game, home, here)).toEqual({ ride: here, steps: [], risk: 0 });
  expect(reasonFor(() => rideTo(game, home, '1-7'))).toMatch('only where the party has been');
  expect(reasonFor(() => rideTo(game, rideTo(game, home, '1-6'), '1-1'))).toMatch('only in town');
});

test('the party rides home after a boss, and stays on the site of any other stage', () => {
  const [boss, plain] = ['1-5', '1-4'].map((stage) => attempt(saveAt(game, stage, { grade: 4 })));
  expect([boss, plain].map((save) => rules.isInTown(game, save))).toEqual([true, false]);
  expect(boss.pack.gold).toBe(0);
});

/** Two heroes, so that every formation is soon tried. */
function lostWithTwo(stage) {
  return attempt(edited(saveAt(game, stage), (draft) => draft.party.splice(2)));
}

test('advice to move wins about as often as it says', async () => {
  const save = edited(lostWithTwo('1-5'), (draft) => {
    for (const { hero } of draft.party) Object.assign(draft.heroes[hero], { grade: 2, level: 12 });
  });
  const advice = await adviseAfterDefeat(runner, save);
  expect(advice.step).toBeUndefined();
  expect(advice.odds).toBeGreaterThan(Math.max(LIKELY, advice.oddsBefore));
  expect(Math.abs(realOdds(retryWith(game, save, '1-5', advice.formation)) - advice.odds)).toBeLessThan(0.25);
});

test('advice does not send the party back onto hidden traps', async () => {
  const save = edited(attempt(saveAt(game, '1-9')), (draft) => {
    for (const { hero } of draft.party) Object.assign(draft.heroes[hero], { grade: 2, level: 7 });
  });
  const { formation, step, odds } = await adviseAfterDefeat(runner, save);
  expect(odds).toBeGreaterThan(LIKELY);
  expect(Math.abs(realOdds(retryWith(game, save, '1-9', formation, step)) - odds)).toBeLessThan(0.25);
});

test('where placing cannot win, advice says so and finds the hero on the bench', async () => {
  const save = edited(lostWithTwo('1-5'), (draft) => enlist(draft, { class: 'archer', palette: 'azure', grade: 6 }));
  const { oddsOfPlacing, step, formation, odds } = await adviseAfterDefeat(runner, save);
  expect(oddsOfPlacing).toBeLessThan(LIKELY);
  expect(step).toMatchObject({ kind: 'recruit', inId: 'h5' });
  expect(Math.abs(realOdds(retryWith(game, save, '1-5', formation, step)) - odds)).toBeLessThan(0.25);
});

test('a lost floor of the tower gets the same advice, and taking it leaves the party in town', async () => {
  const start = edited(withFloor(townSave(game), 19), (draft) => {
    draft.party.splice(2);
    enlist(draft, { class: 'archer', palette: 'azure', grade: 6 });
  });
  const save = rules.fight(game, enterTower(game, start));
  const { oddsBefore, odds, formation, step } = await adviseAfterDefeat(runner, save);
  expect([save.report.outcome, oddsBefore, odds > LIKELY]).toEqual(['defeat', 0, true]);
  expect(takeAdvice(game, save, formation, step).party.map(({ hero }) => hero)).toContain('h5');
});

test('levels can be advised, but never taken', () => {
  const step = { kind: 'levels', levels: 20 };
  expect(strengthened(game, lost, step).heroes.h1.level).toBe(rules.levelCap(game, 1));
  expect(reasonFor(() => retryWith(game, lost, '1-6', lost.party, step))).toMatch('earned');
});

test('a hero who is brought in from the bench first gets the pooled experience', () => {
  const save = edited(townSave(game), (draft) => {
    draft.expPool = 1e6;
    enlist(draft, { class: 'mage', palette: 'ember', grade: 2 });
  });
  const after = strengthened(game, save, { kind: 'recruit', inId: 'h5', outId: 'h1' });
  expect([after.party[0].hero, after.heroes.h5.level, after.report]).toEqual(['h5', 20, undefined]);
  expect(after.expPool).toBeLessThan(1e6);
});
