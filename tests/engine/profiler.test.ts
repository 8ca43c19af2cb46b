import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import { Profiler } from '../../src/ecs/schedule/profiler.ts';
import { duel } from '../support/battles.ts';

const CORE = ['damage', 'death', 'penalty', 'reward', 'round', 'targeting', 'turn-order'];

/** The clock is ours, so nothing here depends on the machine: only the slow systems make it advance much. */
function profileWith(costs, runs) {
  let now = 0;
  const systems = Object.entries(costs).map(([at, milliseconds]) => ({
    name: `slow ${at}`,
    at,
    each: () => () => {
      now += milliseconds;
    },
  }));
  const engine = createEngine({ lanes: 16, mods: [{ name: 'slow', systems }] });
  const clock = () => {
    now += 1e-6;
    return now;
  };
  return engine.profile(engine.pack([duel()]), { runs, clock });
}

test('a slow mod comes out on top, without its time counting against the system around it', () => {
  const { systems } = profileWith({ attack: 0.01 }, 100);
  expect(systems[0]).toMatchObject({ name: 'slow attack', mod: 'slow', moment: 'attack', entities: 1900 });
  expect(systems[0].share).toBeGreaterThan(0.99);
  expect(systems[0].nsPerEntity / 10_000).toBeCloseTo(1, 0);
});

test('sampling is not fooled by battles in lock-step', () => {
  // Each battle has one start and 19 hits, so both systems cost the same in all.
  const { systems } = profileWith({ battleStart: 19e-5, afterHit: 1e-5 }, 80_000);
  expect(systems[0].share).toBeLessThan(0.58);
  expect(systems[1].share).toBeGreaterThan(0.42);
});

test('every system is listed, hottest first, with exact counts and shares that sum to 1', () => {
  const engine = createEngine();
  const { systems } = engine.profile(engine.pack([duel()]), { runs: 1000 });
  const shares = systems.map(({ share }) => share);
  expect(shares).toEqual(shares.toSorted((a, b) => b - a));
  expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1, 9);
  expect(systems).toHaveLength(engine.mods.flatMap((mod) => mod.systems ?? []).length);

  const core = systems.filter(({ mod }) => mod === 'core');
  expect(core.map(({ name }) => name).sort()).toEqual(CORE);
  const handled = Object.fromEntries(core.map(({ name, entities }) => [name, entities]));
  expect(handled).toMatchObject({
    'turn-order': 19_000,
    damage: 19_000,
    death: 1000,
    round: 10_000,
    penalty: 9000,
    reward: 1000,
  });
});

test('a browser’s coarse clock gives the systems the same share as a fine one', () => {
  const sharesWith = (tick) => {
    let time = 0;
    const clock = () => {
      time += 0.0002;
      return Math.floor(time / tick) * tick;
    };
    const profiler = new Profiler(1, clock, 0);
    for (let call = 0; call < 2_000_000; call++) {
      profiler.begin(0);
      time += 0.0003;
      profiler.end(0, 1);
      time += 0.0001 * (call % 7);
    }
    return profiler.meters[0].milliseconds / (2_000_000 * 0.0003);
  };
  for (const tick of [1e-6, 0.1]) expect(sharesWith(tick)).toBeCloseTo(1, 0.5);
});
