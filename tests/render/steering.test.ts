import { readFileSync } from 'node:fs';
import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import { stateAt } from '../../src/render/battle-state.ts';
import { makeReplay } from '../../src/sim/replay/replay.ts';
import { ChainHand } from '../../src/ui/chain/hand.ts';
import { Steerer } from '../../src/ui/steering/steerer.ts';
import { unit } from '../support/battles.ts';
import { fullDepthBattles, generate } from '../support/random-battles.js';

const engine = createEngine();
const chained = (battle, rules) => ({
  ...battle,
  rules: { ...battle.rules, chain: true, chainManual: true, ...rules },
});
const alone = (fields) =>
  chained({ heroes: [unit('a', 1, fields)], enemies: [unit('x', 1, { maxHp: 1e6, attack: 0 })] }, { chainFill: 0 });
const idsOn = ({ bar }) => bar.blocks.map(({ id }) => id);
const settled = () => new Promise(setImmediate);

function steered(live, keeper) {
  const steering = new Steerer(engine, live, keeper);
  return { steering, hand: new ChainHand(steering) };
}

async function frame({ playback }) {
  playback.advance(0.4);
  await settled();
}

test('what was shown while steering is the replay of the battle’s file', async () => {
  const boss = JSON.parse(readFileSync('examples/boss.json', 'utf8'));
  for (const battle of [boss, ...generate(8, 3, fullDepthBattles(engine.content))]) {
    const live = engine.start(chained(battle));
    const { steering, hand } = steered(live);
    const shown = live.recording().events.slice();
    steering.playback.signals.on('landed', (event) => shown.push(event));
    for (let count = 0; !steering.playback.isOver; count++) {
      if (count % 7 === 0 && !hand.followUp()) hand.tap(idsOn(hand)[count % 3]);
      await frame(steering);
    }
    const replay = makeReplay(engine, live.file());
    expect(replay.battle.commands.length).toBeGreaterThan(0);
    expect([steering.replay, shown]).toEqual([replay, replay.events]);
    expect(steering.playback.state).toEqual(stateAt(replay, shown.length));
  }
});

test('a tap shows at once, and nothing is fought or shown until its turn is stored', async () => {
  const live = engine.start(alone());
  const stored = [];
  const { steering, hand } = steered(live, {
    moves: (turn, moves) => new Promise((done) => stored.push({ turn, moves, done })),
  });
  expect([hand.tap(1), hand.tap(2), idsOn(hand)]).toEqual([3, 0, [4]]);
  for (let count = 0; count < 10; count++) await frame(steering);
  steering.playback.seek(Infinity);
  expect(stored).toMatchObject([{ turn: 0, moves: [{ name: 'chain-tap', value: 1 }] }]);
  expect([live.turn, steering.playback.state.played]).toEqual([0, live.recording().events.length]);

  hand.tap(4);
  stored[0].done(true);
  while (stored.length < 2) await frame(steering);
  expect([stored[1].moves, idsOn(hand)]).toEqual([[{ turn: 1, name: 'chain-tap', value: 4 }], []]);
  stored[1].done(false);
  await settled();
  expect([live.turn, steering.playback.isPaused]).toEqual([1, true]);
});

test('a stunned hero’s block stays on the bar', () => {
  const { hand } = steered(engine.start(alone({ statuses: ['stun'] })));
  expect([hand.tap(1), idsOn(hand)]).toEqual([0, [1, 2, 3, 4]]);
});

test.each([
  ['simple', 'chain-auto'],
  ['look-ahead', 'chain-tap'],
])('auto with the %s policy casts by %s', async (policy, command) => {
  const live = engine.start(chained(generate(1, 3, fullDepthBattles(engine.content))[0]));
  const { steering, hand } = steered(live);
  steering.beforeTurn(() => hand.playAuto(policy));
  steering.isAuto = true;
  while (!steering.playback.isOver) await frame(steering);
  expect(live.file().commands[0].name).toBe(command);
  expect(steering.replay.events.map(({ type }) => type)).toContain('chainCast');
});
