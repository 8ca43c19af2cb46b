import { checkReplay, makeReplay, readReplay } from 'ninefold';
import { expect } from 'vitest';

/** Each round's turns as one text, such as `a x a`. */
export function turnsOf({ events }) {
  const rounds = [];
  for (const { type, unit } of events) {
    if (type === 'roundStarted') rounds.push([]);
    if (type === 'turnStarted') rounds.at(-1).push(unit);
  }
  return rounds.map((turns) => turns.join(' '));
}

/** Fights a battle alone, in a batch, from snapshots and from its replay, expects one result, and returns it. */
export function onEveryPath(engine, battle) {
  const result = engine.run(battle);
  expect(engine.runAll([battle, battle], { log: true })).toEqual([result, result]);
  expect([...engine.runBatch(engine.pack([battle, battle])).rounds]).toEqual([result.rounds, result.rounds]);

  let live = engine.start(battle);
  while (!live.isOver) {
    live = engine.resume(live.snapshot());
    live.step();
  }
  expect(live.recording().events).toEqual(engine.record(battle).events);

  const replay = readReplay(JSON.parse(JSON.stringify(makeReplay(engine, battle))));
  expect(checkReplay(engine, replay).difference).toBeUndefined();
  return result;
}
