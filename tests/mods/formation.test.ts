import { describe, expect, test } from 'vitest';
import { isPlausible } from '../support/battles.ts';
import { battlesOn, count, dummy, engineWith, fighter, skill, UNTOUCHABLE } from '../support/skills.ts';

const { play, sample } = battlesOn(
  engineWith({
    monsters: { pup: { maxHp: 1, attack: 1, defense: 0, element: 'fire' } },
    skills: {
      again: skill('hit', 'self', 'followUp', { power: 50 }),
      splash: skill('hit', 'column', 'strike', { power: 50 }),
      call: skill('turnStart', 'self', 'summon', { unit: 'pup', power: 100, once: true }),
    },
  }),
);
const TRIALS = 2000;

describe('positionBonus', () => {
  const on = { rules: { positionBonus: true } };

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])('on cell %i gives only that column’s bonus, on both sides', (cell) => {
    const [a, x] = ['a', 'x'].map((id) => fighter(id, cell, { defense: 50 }));
    // front: 100 − 60; middle: 110 − 50; back: 100 − 50, with criticals ruled out
    const damage = [40, 60, 50][Math.floor((cell - 1) / 3)];
    const { hits } = play([a], [x], 1, { rules: { positionBonus: true, critCap: 0 } });
    expect(hits).toEqual([`a>x ${damage}`, `x>a ${damage}`]);
  });

  test('gives the back column, and no other, 10% criticals', () => {
    const logs = sample(TRIALS, [fighter('a', 8)], [dummy('x', 5)], 1, on);
    const criticals = count(logs, ([first]) => first.critical);
    expect(isPlausible(criticals, TRIALS, 0.1)).toBe(true);
    expect(logs.some(([, reply]) => reply.critical)).toBe(false);
  });

  test('adds up with a status and terrain', () => {
    // 10 + 20 + 20
    const terrain = [{ side: 'heroes', cell: 4, type: 'high-ground' }];
    const { damageOf } = play([fighter('a', 4, { statuses: ['attack-up'] })], [dummy('x', 1)], 1, { ...on, terrain });
    expect(damageOf('a')).toEqual([150]);
  });
});

describe('combo', () => {
  const on = { rules: { combo: true } };

  test('adds 10% for each earlier attack, up to 50%, for each side apart', () => {
    const { damageOf } = play([fighter('a', 1)], [dummy('x', 1)], 7, on);
    expect(damageOf('a')).toEqual([100, 110, 120, 130, 140, 150, 150]);
    expect(damageOf('x')).toEqual([10, 11, 12, 13, 14, 15, 15]);
  });

  test('follows comboPercent and comboCap, and rounds down', () => {
    // 15 × 1.25 → 18, 15 × 1.5 → 22, 15 × 1.6 = 24
    const rules = { combo: true, comboPercent: 25, comboCap: 60 };
    expect(play([fighter('a', 1, { attack: 15 })], [dummy('x', 1)], 4, { rules }).damageOf('a')).toEqual([
      15, 18, 22, 24,
    ]);
  });

  test('is shared by a side', () => {
    const { damageOf } = play([fighter('a', 1), fighter('b', 2)], [dummy('x', 1)], 2, on);
    expect(damageOf('a')).toEqual([100, 120]);
    expect(damageOf('b')).toEqual([110, 130]);
  });

  test('starts over on another target', () => {
    const { damageOf } = play(
      [fighter('a', 1), fighter('b', 2), fighter('c', 3)],
      [dummy('x', 1), dummy('y', 3)],
      2,
      on,
    );
    expect(['a', 'b', 'c'].map(damageOf)).toEqual([
      [100, 100],
      [110, 110],
      [100, 100],
    ]);
  });

  test('starts over after a miss', () => {
    const heroes = [fighter('a', 1), fighter('b', 2), fighter('c', 3, { accuracy: 0 })];
    const { damageOf } = play(heroes, [dummy('x', 1, { avoid: 1 })], 2, on);
    expect(['a', 'b', 'c'].map(damageOf)).toEqual([
      [100, 100],
      [110, 110],
      [0, 0],
    ]);
  });

  test('neither counts strikes nor adds to them', () => {
    const { hits } = play([fighter('a', 1, { skills: ['again'] })], [dummy('x', 1)], 2, on);
    expect(hits).toEqual(['a>x 100', 'a>x 50 again', 'x>a 10', 'a>x 110', 'a>x 50 again', 'x>a 11']);
  });

  test('is not ended by strikes on others, landed or missed', () => {
    const enemies = [dummy('x', 1), dummy('y', 2), dummy('z', 3, UNTOUCHABLE)];
    expect(play([fighter('a', 1, { skills: ['splash'] })], enemies, 3, on).damageOf('a')).toEqual([100, 110, 120]);
  });
});

describe('synergy', () => {
  const on = { rules: { synergy: true } };
  /** The neutral `a` in front, with allies of the given elements behind it. */
  const party = (elements, fields = {}) => [
    fighter('a', 1, fields),
    ...elements.map((element, at) => dummy(`ally${at}`, 4 + at, { element })),
  ];

  test.each([
    [['fire'], 100, 50],
    [['fire', 'water', 'earth'], 100, 50],
    [['fire', 'fire'], 110, 50],
    [['earth', 'earth'], 100, 40],
    [['earth', 'earth', 'earth'], 110, 40],
    [['earth', 'earth', 'earth', 'earth'], 110, 40],
    [['fire', 'fire', 'earth', 'earth', 'earth'], 120, 40],
  ])('%j has a neutral ally deal %i and take %i', (elements, dealt, taken) => {
    const { damageOf } = play(party(elements, { defense: 50 }), [fighter('x', 1)], 1, on);
    expect([damageOf('a'), damageOf('x')]).toEqual([[dealt], [taken]]);
  });

  test('three of fire add 15% criticals to the attack of two', () => {
    const hits = sample(TRIALS, party(['fire', 'fire', 'fire']), [dummy('x', 1)], 1, on).map(([first]) => first);
    expect(new Set(hits.map(({ damage }) => damage))).toEqual(new Set([110, 165]));
    const criticals = count(hits, ({ critical }) => critical);
    expect(isPlausible(criticals, TRIALS, 0.15)).toBe(true);
  });

  test.each([
    [['water', 'water'], 100],
    [['water', 'water', 'water'], 90],
  ])('enemies of %j dodge 5%% and take %i from the rest', (elements, taken) => {
    const hits = sample(TRIALS, [fighter('x', 1)], party(elements), 1, on).map(([first]) => first);
    expect(new Set(hits.map(({ damage }) => damage))).toEqual(new Set([0, taken]));
    const misses = count(hits, ({ missed }) => missed);
    expect(isPlausible(misses, TRIALS, 0.05)).toBe(true);
  });

  test('does not count the dead or the other side', () => {
    const heroes = [...party(['fire']), dummy('dead', 9, { element: 'fire', hp: 0 })];
    expect(play(heroes, [dummy('x', 1), dummy('y', 9, { element: 'fire' })], 1, on).damageOf('a')).toEqual([100]);
  });

  test('outlasts the units that formed it', () => {
    const battle = play([...party(['fire']), dummy('b', 2, { element: 'fire', hp: 1 })], [dummy('x', 2)], 2, on);
    expect(battle.dead).toEqual(['b']);
    expect(battle.damageOf('a')).toEqual([110, 110]);
  });

  test('neither counts summons nor reaches them', () => {
    const summoner = { skills: ['call'] };
    expect(play(party(['fire'], summoner), [dummy('x', 1)], 2, on).damageOf('a')).toEqual([100, 100]);
    expect(play(party(['fire', 'fire'], summoner), [dummy('x', 1)], 2, on).damageOf('pup')).toEqual([100]);
  });
});

test('all three are off unless a rule asks for them', () => {
  const heroes = [fighter('a', 4, { element: 'fire', shield: 1 }), dummy('b', 5, { element: 'fire' })];
  expect(play(heroes, [dummy('x', 1, { defense: 50 })], 2).damageOf('a')).toEqual([50, 50]);
});
