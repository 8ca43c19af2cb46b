import { checkReplay, createEngine, makeReplay } from 'ninefold';
import { expect, test } from 'vitest';
import { battlesOn, dummy, fighter, pluck } from '../support/skills.ts';

const engine = createEngine();
const { play } = battlesOn(engine);
const guarding = (rules, commands) => ({ rules: { guardInput: true, ...rules }, commands });
/** The enemy has the odd turns. */
const answers = (...guards) => guards.map((guard, blow) => ({ turn: 2 * blow + 1, name: 'guardBlow', guard }));

test('a guard cuts the blow, and a perfect one cancels it and counters', () => {
  const battle = play(
    [dummy('a', 1)],
    [fighter('x', 1, { skills: ['venom:10'] })],
    1,
    guarding({}, answers('perfect')),
  );
  expect(battle.hits).toEqual(['a>x 10', 'x>a 0', 'a>x 10 counter']);
  expect(battle.eventsOf('statusGiven')).toEqual([]);
  expect(play([dummy('a', 1)], [fighter('x', 1)], 2, guarding({}, answers('guard', 'none'))).damageOf('x')).toEqual([
    40, 100,
  ]);
});

test('charges run out, and come back one at a time', () => {
  const always = answers(...Array(7).fill('guard'));
  expect(play([dummy('a', 1)], [fighter('x', 1)], 7, guarding({}, always)).damageOf('x')).toEqual([
    40, 40, 100, 40, 100, 100, 40,
  ]);
});

test('the policy saves its charges for blows that matter', () => {
  const battle = play([dummy('a', 1, { hp: 700 })], [fighter('x', 1)], 5, guarding({ guardLuck: 0 }));
  expect(battle.damageOf('x')).toEqual([100, 100, 100, 40, 40]);
});

test('the heroes’ blows, a stunned hero and a battle without the rule are not guarded', () => {
  const weak = { hp: 150 };
  expect(play([fighter('a', 1)], [dummy('x', 1, weak)], 1, guarding()).damageOf('a')).toEqual([100]);
  const frozen = [dummy('a', 1, { ...weak, statuses: ['freeze'] })];
  expect(play(frozen, [fighter('x', 1)], 1, guarding()).damageOf('x')).toEqual([100]);
  expect(play([dummy('a', 1, weak)], [fighter('x', 1)], 1, { rules: { guardCharges: 5 } }).damageOf('x')).toEqual([
    100,
  ]);
});

test('a live battle asks before the blow lands, and its file replays the answers', () => {
  const live = engine.start(
    { heroes: [dummy('a', 1)], enemies: [fighter('x', 1)], ...guarding() },
    { ask: ['guardBlow'] },
  );
  live.step(2);
  expect(live.question).toMatchObject({ name: 'guardBlow', about: { unit: 'a', attacker: 'x', damage: 100 } });
  live.answer({ guard: 'perfect' });
  const replay = makeReplay(engine, live.file());
  expect(
    pluck(
      replay.events.filter(({ type }) => type === 'guardedPerfectly'),
      'round',
    )[0],
  ).toBe(1);
  expect(checkReplay(engine, JSON.parse(JSON.stringify(replay))).same).toBe(true);
});
