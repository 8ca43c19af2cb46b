import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import { fightInDepth } from '../support/depth-reference.js';
import { fullDepthBattles, generate } from '../support/random-battles.js';

const engine = createEngine();
const idsIn = (table, holds = () => true) =>
  engine.content.tables
    .get(table)
    .filter(holds)
    .map(({ id }) => id);
const skills = idsIn('skills', ({ trigger }) => trigger);

function withLevelsAndStatuses(dice) {
  const battle = fullDepthBattles(engine.content)(dice);
  for (const unit of [...battle.heroes, ...battle.enemies]) {
    unit.skills.push(`${dice.pick(skills)}:${dice.between(1, 10)}`);
    if (dice.oneIn(4)) unit.statuses = [dice.pick(idsIn('statuses'))];
    if (dice.oneIn(4)) unit.immune = [dice.pick(idsIn('statuses'))];
  }
  return battle;
}

const battles = generate(1200, 41, withLevelsAndStatuses);
const expected = battles.map((battle) => fightInDepth(engine, battle));

test('skills and statuses give every hit that the plain reference does', () => {
  battles.forEach((battle, index) => {
    const { events, combatants, result } = engine.record(battle);
    const ifListed = (id) => combatants.find((unit) => unit.id === id && unit.kind === 'listed')?.id;
    const hits = events
      .filter(({ type }) => type === 'struck')
      .map(({ source, target, damage, hp }) => [ifListed(source), ifListed(target), damage, hp]);
    const fought = { outcome: result.outcome, rounds: result.rounds, hits };
    // Comparing text first is far quicker, and the difference is still shown.
    if (JSON.stringify(fought) !== JSON.stringify(expected[index]))
      expect(fought, `battle ${index}`).toEqual(expected[index]);
  });
  expect(expected.flatMap(({ hits }) => hits).length).toBeGreaterThan(50_000);
});

test('and the same outcomes in a batch, which keeps no log', () => {
  const { outcome, rounds } = engine.runBatch(engine.pack(battles));
  expect([...outcome]).toEqual(expected.map((result) => ['victory', 'defeat', 'draw'].indexOf(result.outcome) + 1));
  expect([...rounds]).toEqual(expected.map((result) => result.rounds));
});
