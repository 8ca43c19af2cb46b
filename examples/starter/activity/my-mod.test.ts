import { checkMod, createEngine, createPlayer } from 'ninefold';
import { expect, test } from 'vitest';
import mod, { nextBout, Streak } from './my-mod.ts';

const engine = createEngine({ mods: [mod] });

test('a win pays, and adds to the streak', () => {
  const player = createPlayer(engine);
  const { gold } = player.progress.purse;
  player.act(nextBout);
  expect(player.fight()).toBe(true);
  expect(player.progress.purse.gold).toBe(gold + 10);
  expect(player.progress.read(Streak)).toEqual({ wins: 1, best: 1 });
});

test('a defeat ends the streak, and keeps the best', () => {
  const player = createPlayer(engine);
  let wins = 0;
  while (player.act(nextBout) && player.fight()) wins++;
  expect(player.progress.read(Streak)).toEqual({ wins: 0, best: wins });
});

test('it keeps its state in columns, and gives one result for one battle', () => {
  expect(checkMod(mod).faults).toEqual([]);
});
