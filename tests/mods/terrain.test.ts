import { describe, expect, test } from 'vitest';
import { isPlausible, refusal } from '../support/battles.ts';
import { battlesOn, count, dummy, engineWith, fighter, pluck, skill } from '../support/skills.ts';

const { play, sample } = battlesOn(
  engineWith({
    monsters: { pup: { maxHp: 1, attack: 1, defense: 0 } },
    skills: { call: skill('turnStart', 'self', 'summon', { unit: 'pup', power: 50, once: true }) },
  }),
);
const TRIALS = 2000;

const ours = (type, cell = 1) => ({ side: 'heroes', cell, type });
const theirs = (type, cell = 1) => ({ side: 'enemies', cell, type });
const on = (...terrain) => ({ terrain });
const fight = (hero, enemy, ...rest) => play([fighter('a', 1, hero)], [dummy('x', 1, enemy)], ...rest);

describe('high-ground', () => {
  test('adds 20% attack on its own cell of its own side', () => {
    const { hits } = play([fighter('a', 1), fighter('b', 2)], [dummy('x', 1)], 1, on(ours('high-ground')));
    expect(hits).toEqual(['a>x 120', 'x>a 10', 'b>x 100']);
  });

  test('serves a summon that appears there', () => {
    const { damageOf } = fight({ skills: ['call'] }, {}, 2, on(ours('high-ground', 2)));
    expect(damageOf('pup')).toEqual([60]);
  });
});

test.each([
  ['attack', 0.4],
  ['utility', 0.4],
  ['defense', 0],
])('fog makes the %s role miss with chance %d', (role, chance) => {
  const logs = sample(TRIALS, [fighter('a', 1, { role })], [dummy('x', 1)], 1, on(theirs('fog')));
  const misses = count(logs, ([first]) => first.missed);
  expect(isPlausible(misses, TRIALS, chance)).toBe(true);
});

describe('swamp', () => {
  test('halves defense', () => {
    expect(fight({}, { defense: 45 }, 2, on(theirs('swamp'))).damageOf('a')).toEqual([78, 78]);
  });

  test('leaves none with defense-break, and never less', () => {
    const broken = { defense: 40, statuses: ['defense-break'] };
    expect(fight({}, broken, 1, on(theirs('swamp'))).damageOf('a')).toEqual([100]);
    expect(fight({}, { ...broken, defensePercent: -50 }, 1, on(theirs('swamp'))).damageOf('a')).toEqual([100]);
  });
});

describe('ice', () => {
  test('costs one attack in five, in the same turn', () => {
    const logs = sample(TRIALS, [fighter('a', 1)], [dummy('x', 1)], 1, on(ours('ice')));
    const lost = count(logs, ([first]) => first.actorId !== 'a');
    expect(isPlausible(lost, TRIALS, 0.2)).toBe(true);
  });

  test('spares the immune', () => {
    const logs = sample(200, [fighter('a', 1, { immune: ['freeze'] })], [dummy('x', 1)], 1, on(ours('ice')));
    expect(count(logs, ([first]) => first.actorId === 'a')).toBe(200);
  });
});

test('fire burns for 25% of the bearer’s attack in every turn, from the first', () => {
  const round = ['>a 25 burn', 'a>x 100', 'x>a 10'];
  expect(fight({}, {}, 3, on(ours('fire'))).hits).toEqual([...round, ...round, ...round]);
});

test('poison climbs to 3% of max HP and stays there', () => {
  expect(pluck(fight({}, {}, 5, on(ours('poison'))).causedBy('poison'), 'damage')).toEqual([10, 20, 30, 30, 30]);
});

describe('banner', () => {
  test('adds 10% attack to the side while it is held', () => {
    const { hits } = play([fighter('a', 1), fighter('b', 2)], [dummy('x', 1)], 1, on(ours('banner', 2)));
    expect(hits).toEqual(['a>x 110', 'x>a 10', 'b>x 110']);
  });

  test('does nothing on an empty cell', () => {
    expect(fight({}, {}, 1, on(ours('banner', 2))).damageOf('a')).toEqual([100]);
  });

  test('is lost when the holder falls', () => {
    const { damageOf } = play([fighter('a', 1), dummy('b', 2, { hp: 1 })], [dummy('x', 2)], 2, on(ours('banner', 2)));
    expect(damageOf('a')).toEqual([110, 100]);
  });

  test('leaves out summons', () => {
    expect(fight({ skills: ['call'] }, {}, 2, on(ours('banner'))).damageOf('pup')).toEqual([50]);
  });
});

describe('trap', () => {
  test('takes 20% of max HP, once, past defense', () => {
    // 999 × 0.2 → 199
    const { hits, log } = fight({ maxHp: 999, hp: 500, defense: 5 }, {}, 2, on(ours('trap')));
    expect(hits).toEqual(['>a 199 trap', 'a>x 100', 'x>a 5', 'a>x 100', 'x>a 5']);
    expect(log[0]).toMatchObject({ actorId: null, cause: 'terrain:trap' });
  });

  test('can kill before the attack', () => {
    expect(fight({ hp: 200 }, {}, 1, on(ours('trap')))).toMatchObject({ hits: ['>a 200 trap'], outcome: 'defeat' });
  });

  test('waits for a unit to start a turn there', () => {
    const battle = fight({ skills: ['call'] }, {}, 3, on(ours('trap', 2)));
    expect(battle.causedBy('trap')).toMatchObject([{ round: 2, targetId: 'pup', damage: 100 }]);
  });
});

describe('barricade', () => {
  test('has 60% of its side’s average max HP', () => {
    // (100 + 250) / 2 × 0.6
    const enemies = [dummy('x', 4, { maxHp: 100 }), dummy('y', 5, { maxHp: 250, hp: 50 })];
    const { combatants } = play([fighter('a', 1)], enemies, 1, on(theirs('barricade')));
    expect(combatants.at(-1)).toMatchObject({ kind: 'obstacle', side: 'enemies', cell: 1, hp: 105, maxHp: 105 });
  });

  test('is attacked until it breaks, and never acts', () => {
    const { hits } = play([fighter('a', 1, { attack: 300 })], [dummy('x', 4)], 3, on(theirs('barricade')));
    expect(hits).toEqual(['a>barricade 300', 'x>a 10', 'a>barricade 300', 'x>a 10', 'a>x 300', 'x>a 10']);
  });

  test('does not keep its side in the battle or give a reward', () => {
    const battle = fight({}, { hp: 100 }, 3, on(theirs('barricade', 4)));
    expect(battle).toMatchObject({ outcome: 'victory', rounds: 1, expGained: { a: 10 } });
  });

  test('needs an empty cell', () => {
    expect(refusal(() => fight({}, {}, 1, on(theirs('barricade'))))).toContain('terrain');
  });
});

describe('keg', () => {
  const blasted = (battle) =>
    battle
      .causedBy('keg')
      .map(({ targetId, damage }) => `${targetId} ${damage}`)
      .sort();

  test('has 10% of the average max HP, and holds until that is gone', () => {
    const battle = play([fighter('a', 1, { attack: 99 })], [dummy('x', 4)], 2, on(theirs('keg')));
    expect(pluck(battle.causedBy('keg'), 'round')).toEqual([2, 2]);
  });

  test('takes 25% of max HP around it and in the same row of the other grid', () => {
    const heroes = [fighter('a', 2), dummy('b', 8, { maxHp: 400, defense: 50 }), dummy('c', 3)];
    const enemies = [1, 3, 4, 5, 6, 7, 8, 9].map((cell) => dummy(`e${cell}`, cell));
    expect(blasted(play(heroes, enemies, 1, on(theirs('keg', 2))))).toEqual([
      ...['a 250', 'b 100'],
      ...['e1 250', 'e3 250', 'e4 250', 'e5 250', 'e6 250'],
    ]);
  });

  test('does not reach round the edge of the grid', () => {
    const battle = play([fighter('a', 3)], [dummy('x', 4), dummy('y', 5)], 1, on(theirs('keg', 3)));
    expect(blasted(battle)).toEqual(['a 250', 'y 250']);
  });

  test('breaks obstacles, so kegs set each other off', () => {
    // 1 breaks 5, which alone reaches 8 and 9; only 1 shares a's row.
    const terrain = on(theirs('keg', 1), theirs('keg', 5), theirs('barricade', 8));
    const { eventsOf, hp } = play([fighter('a', 1)], [dummy('x', 9)], 1, terrain);
    expect(pluck(eventsOf('died'), 'unit')).toEqual(['keg', 'keg-2', 'barricade']);
    expect(hp).toEqual({ a: 1000 - 250 - 10, x: 750 });
  });

  test('can fell both sides', () => {
    const battle = play([fighter('a', 1, { hp: 250 })], [dummy('x', 4, { hp: 250 })], 5, on(theirs('keg')));
    expect(battle).toMatchObject({ outcome: 'draw', rounds: 1, hp: { a: 0, x: 0 } });
  });
});

test.each([[ours('lava')], [ours('fog', 10)], [{ side: 'left', cell: 1, type: 'fog' }]])('%j is refused', (cell) => {
  expect(refusal(() => fight({}, {}, 1, on(cell)))).toContain('terrain');
});
