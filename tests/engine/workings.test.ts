import { Armor, createEngine, Shield } from 'ninefold';
import { expect, test } from 'vitest';
import { unit } from '../support/battles.ts';
import { generate, wildBattles } from '../support/random-battles.js';

const engine = createEngine();
const battles = generate(60, 5, wildBattles(engine.content));

test('a unit’s present stats are those that its plain attacks use, and each hit’s steps end at its damage', () => {
  let checked = 0;
  for (const battle of battles) {
    const { events, combatants } = engine.record(battle);
    const workings = engine.explain(battle);
    const statsOf = (id, position) =>
      workings.statsAfter(
        position,
        combatants.findIndex((each) => each.id === id),
      );
    const hits = [...events.entries()].filter(([, { type }]) => type === 'struck');
    for (const [nth, [position, hit]] of hits.entries()) {
      if (hit.missed || hit.kind === 2) continue;
      expect(workings.stepsOf(nth).at(-1)?.damage ?? hit.damage).toBe(hit.damage);
      const stats = statsOf(hit.source, position);
      if (!stats || hit.critical) continue;
      expect(hit.attack).toBeGreaterThanOrEqual(stats.attack);
      expect(hit.attack).toBeLessThanOrEqual(stats.attackMax);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(1000);
});

test('a live battle shows the components that a unit gains', () => {
  const live = engine.start({
    heroes: [unit('a', 1, { skills: ['thick-hide'], statuses: ['shield'] })],
    enemies: [unit('x', 1)],
  });
  expect(live.read(Armor, 'a').damageReductionPercent).toBeGreaterThan(0);
  expect(live.read(Shield, 'a').shield).toBeGreaterThan(0);
  expect(Object.keys(live.inspect()[1].components)).toEqual(expect.arrayContaining(['Armor', 'Shield']));
  expect(live.read(Shield, 'x')).toBeUndefined();
});

test('and nothing that other battles left behind', () => {
  const inspected = (battle, between) => {
    const live = engine.start(battle);
    for (let turn = 0; turn < 12; turn++) {
      between(turn);
      live.step();
    }
    return live.inspect();
  };
  for (const battle of battles.slice(0, 25)) {
    const amongOthers = inspected(battle, (turn) => engine.run(battles[turn + 30]));
    expect(inspected(battle, () => {})).toEqual(amongOthers);
  }
});
