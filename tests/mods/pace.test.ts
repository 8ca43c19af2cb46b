import { createEngine } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { roundOfTurns } from '../../src/render/turn-bar.ts';
import { duel, hitsOf, refusal } from '../support/battles.ts';
import { createDice, generate, mixedSizeBattle } from '../support/random-battles.js';
import { battlesOn, dummy, engineWith, fighter, pluck, skill } from '../support/skills.ts';

const engine = engineWith({
  skills: {
    hasten: skill('battleStart', 'self', 'status', { status: 'haste' }),
    hobble: skill('battleStart', 'opponents', 'status', { status: 'slow' }),
    stunner: skill('turnStart', 'opponents', 'status', {
      status: 'stun',
      condition: 'fromRound',
      threshold: 2,
      once: true,
    }),
    blink: skill('hurt', 'self', 'evade', { once: true }),
    flourish: skill('finisher', 'other', 'damage', { power: 7 }),
  },
});
const { play } = battlesOn(engine);
const tough = { maxHp: 1e6 };

describe('attack speed', () => {
  test('after r rounds a unit has had floor(r × speed / 100) turns', () => {
    const dice = createDice(1);
    for (const attackSpeed of [25, 99, 101, 400, ...Array.from({ length: 20 }, () => dice.between(25, 400))]) {
      const rounds = play([dummy('a', 1, { ...tough, attackSpeed })], [dummy('x', 1, tough)], 12).roundsOf('a');
      for (let round = 1; round <= 12; round++)
        expect(rounds.filter((each) => each <= round)).toHaveLength(Math.floor((round * attackSpeed) / 100));
    }
  });

  test('first turns keep their places, further ones follow in line order, and the turn bar knows', () => {
    const heroes = [
      dummy('a', 1, { attackSpeed: 200 }),
      dummy('b', 2, { attackSpeed: 50 }),
      dummy('c', 3, { attackSpeed: 300 }),
    ];
    const enemies = [dummy('x', 1), dummy('y', 2, { attackSpeed: 200 })];
    const recorded = engine.record({ heroes, enemies, rules: { roundLimit: 1, atRoundLimit: 'draw' } });
    expect(pluck(recorded.result.log, 'actorId').join('')).toBe('axycaycc');
    expect(roundOfTurns(recorded, 0).turns.join('')).toBe('axycaycc');
  });

  test('with 100 for everyone, the battle is the core’s, attack by attack', () => {
    for (const battle of generate(100, 2, mixedSizeBattle)) {
      const paced = (units) => units.map((unit) => ({ ...unit, attackSpeed: 100 }));
      const result = engine.run({ heroes: paced(battle.heroes), enemies: paced(battle.enemies) });
      expect(hitsOf(result)).toEqual(hitsOf(engine.run(battle)));
    }
  });

  test('a round may have no turn at all', () => {
    const slow = { attackSpeed: 25 };
    expect(play([dummy('a', 1, slow)], [dummy('x', 1, slow)], 8).log.map(({ round }) => round)).toEqual([4, 4, 8, 8]);
  });

  test('haste and slow change it in a battle that names no speed, and end', () => {
    expect(play([dummy('a', 1, { skills: ['hasten'] })], [dummy('x', 1)], 3).roundsOf('a')).toEqual([1, 1, 2, 3]);
    expect(play([dummy('a', 1, { skills: ['hobble'] })], [dummy('x', 1)], 6).roundsOf('x')).toEqual([2, 4, 5, 6]);
  });

  test('it is refused outside 25 to 400', () => {
    expect(refusal(() => engine.run(duel({ attackSpeed: 24 })))).toContain('from 25 to 400');
  });
});

describe('an attack string', () => {
  const striker = (fields) => [fighter('a', 1, { attackString: [100, 50, 180], ...fields })];

  test('gives its powers round and round, and only the last is a finisher', () => {
    const battle = play(striker({ skills: ['flourish'] }), [dummy('x', 1, tough)], 7);
    expect(battle.damageOf('a')).toEqual([100, 50, 180, 100, 50, 180, 100]);
    expect(pluck(battle.eventsOf('finisher'), 'round')).toEqual([3, 6]);
    expect(pluck(battle.causedBy('flourish'), 'round')).toEqual([3, 6]);
  });

  test('starts again after a miss', () => {
    expect(play(striker(), [dummy('x', 1, { ...tough, skills: ['blink'] })], 5).damageOf('a')).toEqual([
      100, 0, 100, 50, 180,
    ]);
  });

  test('and after a lost turn, but not after a round without one', () => {
    expect(play(striker(), [dummy('x', 1, { ...tough, skills: ['stunner'] })], 5).damageOf('a')).toEqual([
      100, 50, 100, 50,
    ]);
    expect(play(striker({ attackSpeed: 50 }), [dummy('x', 1, tough)], 6).damageOf('a')).toEqual([100, 50, 180]);
  });

  test('can be a cell of a table', () => {
    const { combatants } = createEngine().record({
      heroes: [dummy('a', 1)],
      enemies: [{ unit: 'yeti-chief', cell: 1 }],
    });
    expect(combatants[1].fields.attackString).toEqual([70, 140]);
  });
});
