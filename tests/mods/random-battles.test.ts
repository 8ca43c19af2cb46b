import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import { stateAt } from '../../src/render/battle-state.ts';
import { cardBattles, fullDepthBattles, generate, variedBattle, wildBattles } from '../support/random-battles.js';

const engine = createEngine();
const wild = generate(1500, 11, wildBattles(engine.content)).map((battle, index) => ({
  ...battle,
  rules: { ...battle.rules, chain: index % 5 === 0 },
}));

test('random skills and terrain give whole numbers, and events that add up to the result', () => {
  const seen = new Set();
  for (const battle of [...wild, ...generate(200, 14, cardBattles(engine.content))]) {
    const recorded = engine.record(battle);
    const { events, result } = recorded;
    const numbers = events.flatMap((event) => Object.values(event)).filter((value) => typeof value === 'number');
    expect(numbers.filter((value) => !Number.isSafeInteger(value))).toEqual([]);
    expect(result.rounds).toBeLessThanOrEqual(recorded.rules.maxRounds);

    const units = [...stateAt(recorded, events.length).units.values()];
    const listed = units.filter(({ combatant }) => combatant.kind === 'listed');
    expect(Object.fromEntries(listed.map(({ combatant, hp }) => [combatant.id, hp]))).toEqual(result.hp);
    expect(units.filter(({ hp, isStanding, combatant }) => isStanding !== hp > 0 || hp > combatant.maxHp)).toEqual([]);
    for (const event of events) seen.add(event.type).add(event.skill);
  }

  const skills = engine.content.tables.get('skills').filter(({ trigger }) => trigger);
  const onGrid = engine.eventTypes.map(({ name }) => name).filter((name) => !name.startsWith('slingshot:'));
  const everything = [...skills.map(({ id }) => `skills:${id}`), ...onGrid];
  expect(everything.filter((name) => !seen.has(name))).toEqual([]);
});

test('a mixed batch gives each battle the result that a new engine would', () => {
  const plain = generate(500, 12, variedBattle);
  const deep = generate(500, 13, fullDepthBattles(engine.content));
  const battles = plain.flatMap((battle, index) => [wild[index], battle, deep[index]]);
  const solo = createEngine({ lanes: 1 });
  const expected = battles.map((battle) => JSON.stringify(solo.run(battle)));
  // One lane that is reused could repeat its own mistake, so some battles get an engine that has run nothing.
  for (let index = 0; index < battles.length; index += 50) {
    expect(JSON.stringify(createEngine({ lanes: 1 }).run(battles[index]))).toBe(expected[index]);
  }

  for (const crowded of [engine, createEngine({ lanes: 3 })]) {
    const differing = crowded
      .runAll(battles, { log: true })
      .findIndex((result, index) => JSON.stringify(result) !== expected[index]);
    expect(differing).toBe(-1);
    const { rounds } = crowded.runBatch(crowded.pack(battles));
    expect([...rounds]).toEqual(expected.map((result) => JSON.parse(result).rounds));
  }
});
