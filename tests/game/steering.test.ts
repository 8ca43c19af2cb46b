import { expect, test } from 'vitest';
import { finishSteering, resumeSteering, setChainMode, steer } from '../../src/game/fighting/steering.ts';
import { enterStage, fight, moveHero, previewOf, reconcile, repeatStage, retreat } from '../../src/game/index.ts';
import { enterDungeon, enterTower } from '../../src/game/long-game.ts';
import { readSave } from '../../src/save/read-save.ts';
import { gameWith, reasonFor, saveAt, townSave } from '../support/game.ts';

const game = gameWith();
const facing = enterStage(game, setChainMode(game, saveAt(game, '1-1', { grade: 2 }), true));
const begun = fight(game, facing);
const tap = (value) => ({ name: 'chain-tap', value });

test('the setting covers stages and the tower, and their previews, but nothing else', () => {
  const town = setChainMode(game, townSave(game), true);
  const steered = [facing, enterTower(game, town), enterDungeon(game, town, 'vault', 1)].map((save) => [
    'steering' in fight(game, save),
    previewOf(game, save, save.fight)[0].rules.chain ?? false,
  ]);
  expect(steered).toEqual([
    [true, true],
    [true, true],
    [false, false],
  ]);
  expect(repeatStage(game, { ...retreat(game, facing), stars: { '1-1': 1 } }, 1).report.cleared).toBe(1);
});

test('a reload resumes from the commands given so far, and the battle pays once', () => {
  const midway = steer(game, steer(game, begun, 0, [tap(1)]), 1, []);
  const reloaded = reconcile(game, readSave(JSON.stringify(midway)));
  const live = resumeSteering(game, reloaded);
  expect([live.turn, live.recording().events.filter(({ type }) => type === 'chainCast').length]).toEqual([2, 1]);
  expect([reloaded.pack.gold, reloaded.battles]).toEqual([0, 0]);

  const done = finishSteering(game, reloaded);
  expect(done).toEqual(finishSteering(game, reconcile(game, midway)));
  expect([done.report.outcome, done.pack.gold, done.battles]).toEqual(['victory', 12, 1]);
  const { events } = game.engine.record(done.report.battle);
  expect(events.slice(0, live.recording().events.length)).toEqual(live.recording().events);
  expect(reasonFor(() => finishSteering(game, done))).toContain('No battle');
});

test('a battle under way cannot be left, begun again, rewound or given other luck', () => {
  for (const leave of [retreat, fight]) expect(reasonFor(() => leave(game, begun))).toContain('Finish the battle');
  expect(reasonFor(() => moveHero(game, begun, 'h1', 1))).toContain('Finish the battle');
  expect(reasonFor(() => setChainMode(game, begun, false))).toContain('Finish the battle');
  expect(reasonFor(() => steer(game, steer(game, begun, 3, []), 3, [tap(1)]))).toContain('no longer');
  expect(reasonFor(() => steer(game, begun, 0, [{ name: 'reseed', value: 1 }]))).toContain('no longer');
});

test('a battle that today’s tables cannot fight goes back to waiting', () => {
  const battle = { ...begun.steering.battle, enemies: [{ unit: 'gone', cell: 1 }] };
  const opened = reconcile(game, { ...begun, steering: { battle, turn: 2 } });
  expect([opened.steering, opened.fight]).toEqual([undefined, facing.fight]);
});
