import { createEngine } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { duel, isPlausible, refusal, rounds } from '../support/battles.ts';
import { battlesOn, count, dummy, engineWith, fighter, pluck, skill, UNTOUCHABLE } from '../support/skills.ts';

const engine = engineWith({
  skills: {
    jab: skill('battleStart', 'frontOpponent', 'strike', { power: 50 }),
    zap: skill('battleStart', 'frontOpponent', 'damage', { power: 50 }),
    heavy: skill('attacking', 'other', 'empower', { power: 50 }),
  },
});
const { play, sample } = battlesOn(engine);
const TRIALS = 2000;

const fight = (hero, enemy, ...rest) => play([fighter('a', 1, hero)], [dummy('x', 1, enemy)], ...rest);
const firstHits = (hero, enemy, rules = {}) =>
  sample(TRIALS, [fighter('a', 1, hero)], [dummy('x', 1, enemy)], 1, { rules }).map(([first]) => first);

describe('dodgeFirst', () => {
  test('makes the first attack miss, for 0 damage', () => {
    const { attacksOf, hp } = fight({}, { dodgeFirst: true }, 3);
    expect(attacksOf('a')).toMatchObject([
      { missed: true, damage: 0 },
      { missed: false, damage: 100 },
      { missed: false, damage: 100 },
    ]);
    expect(hp.x).toBe(800);
  });

  test('is spent once, not once for each attacker', () => {
    const { hits } = play([fighter('a', 1), fighter('b', 2)], [dummy('x', 1, { dodgeFirst: true })]);
    expect(hits).toEqual(['a>x 0', 'x>a 10', 'b>x 100']);
  });

  test('is spent by a strike', () => {
    expect(fight({ skills: ['jab'] }, { dodgeFirst: true }).hits).toEqual(['a>x 0 jab', 'a>x 100', 'x>a 10']);
  });

  test('is not spent by direct damage', () => {
    expect(fight({ skills: ['zap'] }, { dodgeFirst: true }).hits).toEqual(['a>x 50 zap', 'a>x 0', 'x>a 10']);
  });

  test('is spent even by an attack that would have missed', () => {
    const logs = sample(TRIALS, [fighter('a', 1)], [dummy('x', 1, { dodgeFirst: true, dodgeRanged: 50 })], 2);
    const secondLanded = count(logs, (log) => !log[2].missed);
    expect(isPlausible(secondLanded, TRIALS, 0.5)).toBe(true);
  });
});

describe('the chance to land', () => {
  test.each([
    ['the default accuracy against avoid', {}, { avoid: 100 }, {}, 100 / 369],
    ['more accuracy', { accuracy: 300 }, { avoid: 100 }, {}, 300 / 369],
    ['accuracy of avoid × 3.69', { accuracy: 369 }, { avoid: 100 }, {}, 1],
    ['no accuracy against any avoid', { accuracy: 0 }, { avoid: 1 }, {}, 0],
    ['no accuracy against no avoid', { accuracy: 0 }, { avoid: 0 }, {}, 1],
    ['another avoidFactor', {}, { avoid: 100 }, { avoidFactor: 2 }, 0.5],
    ['dodgeMelee against the defense role', { role: 'defense' }, { dodgeMelee: 30, dodgeRanged: 80 }, {}, 0.7],
    ['dodgeRanged against the attack role', { role: 'attack' }, { dodgeMelee: 30, dodgeRanged: 80 }, {}, 0.2],
    ['dodgeRanged against the utility role', { role: 'utility' }, { dodgeMelee: 30, dodgeRanged: 80 }, {}, 0.2],
    ['a full dodge', { accuracy: 100000 }, UNTOUCHABLE, {}, 0],
    ['avoid and dodge, rolled apart', {}, { avoid: 100, dodgeRanged: 50 }, { avoidFactor: 2 }, 0.25],
  ])('with %s', (_, hero, enemy, rules, chance) => {
    const landed = count(firstHits(hero, enemy, rules), ({ missed }) => !missed);
    expect(isPlausible(landed, TRIALS, chance), `${landed} landed`).toBe(true);
  });

  test('a miss is not raised to minDamage, is not critical and takes no shield', () => {
    const { log, hp } = fight({ critEvery: 1 }, { ...UNTOUCHABLE, shield: 50 }, 1, { rules: { minDamage: 5 } });
    expect(log[0]).toMatchObject({ missed: true, critical: false, damage: 0, absorbed: 0 });
    expect(hp.x).toBe(1000);
  });
});

describe('the attack roll', () => {
  test('is even and includes both ends', () => {
    const rolls = pluck(firstHits({ attack: 10, attackMax: 13 }, {}), 'damage');
    expect(new Set(rolls)).toEqual(new Set([10, 11, 12, 13]));
    for (const value of [10, 11, 12, 13]) {
      const times = count(rolls, (roll) => roll === value);
      expect(isPlausible(times, TRIALS, 0.25)).toBe(true);
    }
  });

  test('is what attackPercent is taken of', () => {
    // 10 + 10 + 1 and 11 + 11 + 1
    const hits = firstHits({ attack: 10, attackMax: 11, attackPercent: 100, attackBonus: 1 }, {});
    expect(new Set(pluck(hits, 'damage'))).toEqual(new Set([21, 23]));
  });

  test('may not end below its start', () => {
    expect(refusal(() => engine.run(duel({ attack: 10, attackMax: 9 })))).toContain('attackMax');
  });
});

describe('criticals', () => {
  test.each([
    ['critChance', 25, {}, 0.25],
    ['the default critCap', 500, {}, 0.9],
    ['a lower critCap', 80, { critCap: 40 }, 0.4],
    ['a critCap of 100', 100, { critCap: 100 }, 1],
  ])('come as often as %s says', (_, critChance, rules, chance) => {
    const hits = firstHits({ critChance }, {}, rules);
    const criticals = count(hits, ({ critical }) => critical);
    expect(isPlausible(criticals, TRIALS, chance)).toBe(true);
    expect(hits.every(({ critical, damage }) => damage === (critical ? 150 : 100))).toBe(true);
  });

  test('critEvery forces every nth, whatever the cap', () => {
    const { damageOf } = fight({ critEvery: 3 }, {}, 6, { rules: { critCap: 0 } });
    expect(damageOf('a')).toEqual([100, 100, 150, 100, 100, 150]);
  });

  test('critEvery skips misses', () => {
    expect(fight({ critEvery: 2 }, { dodgeFirst: true }, 3).damageOf('a')).toEqual([0, 100, 150]);
  });

  test('critEvery counts strikes but not direct damage', () => {
    expect(fight({ critEvery: 2, skills: ['jab'] }, {}, 2).damageOf('a')).toEqual([150, 100]);
    expect(fight({ critEvery: 2, skills: ['zap'] }, {}, 2).damageOf('a')).toEqual([100, 150]);
  });
});

describe('damage', () => {
  test.each([
    ['attackBonus is added', { attackBonus: 7 }, {}, 107],
    ['attackPercent leaves out the bonus: 100 + 20 + 50', { attackBonus: 20, attackPercent: 50 }, {}, 170],
    ['attackPercent rounds down: 15 + 1.5', { attack: 15, attackPercent: 10 }, {}, 16],
    ['a negative attackPercent rounds down: 15 − 1.5', { attack: 15, attackPercent: -10 }, {}, 13],
    ['an attack below 0 still deals 1', { attackBonus: -500 }, {}, 1],
    ['a critical rounds down: 15 × 1.5', { attack: 15, critEvery: 1 }, {}, 22],
    ['a critical includes the bonus: 110 × 2', { attackBonus: 10, critEvery: 1, critDamage: 200 }, {}, 220],
    ['a critical comes before defense: 150 − 40', { critEvery: 1 }, { defense: 40 }, 110],
    ['defensePercent rounds down: 100 − 22', {}, { defense: 15, defensePercent: 50 }, 78],
    ['a negative defensePercent rounds down: 100 − 7', {}, { defense: 15, defensePercent: -50 }, 93],
    ['damageReduction is not scaled: 100 − 40 − 5', {}, { defense: 20, defensePercent: 100, damageReduction: 5 }, 55],
    ['damageReduction precedes element: 80 × 1.3', { element: 'water' }, { element: 'fire', damageReduction: 20 }, 104],
    ['power follows defense: 60 × 1.5', { skills: ['heavy'] }, { defense: 40 }, 90],
    ['what a reduction leaves rounds down: 15 × 0.9', { attack: 15 }, { damageReductionPercent: 10 }, 13],
    ['a full reduction leaves minDamage', {}, { damageReductionPercent: 100 }, 1],
  ])('%s', (_, hero, enemy, damage) => {
    expect(fight(hero, enemy).damageOf('a')).toEqual([damage]);
  });

  test('power, combo and reduction apply in that order, each rounded', () => {
    // 31 × 1.5 → 46, × 0.65 → 29; then 46 × 1.1 → 50, × 0.65 → 32. Combo first gives 33, and combo last 31.
    const { damageOf } = fight({ attack: 31, skills: ['heavy'] }, { damageReductionPercent: 35 }, 2, {
      rules: { combo: true },
    });
    expect(damageOf('a')).toEqual([29, 32]);
  });

  test('minDamage comes after the reduction and before the shield', () => {
    const { log, hp } = fight({}, { damageReductionPercent: 99, shield: 3 }, 1, { rules: { minDamage: 5 } });
    expect(log[0]).toMatchObject({ damage: 5, absorbed: 3 });
    expect(hp.x).toBe(998);
  });

  test('element and overtime are rounded once, together', () => {
    // (20 − 5) × 1.3 = 19.5; × 1.1 = 21.45, where 19 × 1.1 would give 20.
    const { damageOf } = fight({ attack: 20, element: 'water' }, { element: 'fire', damageReduction: 5 }, 1, {
      rules: { atRoundLimit: 'overtime', maxRounds: 2 },
    });
    expect(damageOf('a')).toEqual([19, 21]);
  });

  describe('through every step', () => {
    const hero = { attack: 47, attackBonus: 6, attackPercent: 25, critEvery: 1, critDamage: 170, element: 'water' };
    const armor = { defense: 21, defensePercent: 30, damageReduction: 4, damageReductionPercent: 15 };
    const enemy = { ...armor, element: 'fire', shield: 20 };

    test('of an attack', () => {
      // 47 + 6 + 11 = 64, × 1.7 → 108, − 27 − 4 = 77, × 1.3 → 100, × 0.85 = 85
      const { log, hp } = fight(hero, enemy);
      expect(log[0]).toMatchObject({ damage: 85, absorbed: 20, critical: true, missed: false, elementBonus: 0.3 });
      expect(hp.x).toBe(935);
    });

    test('of a strike', () => {
      // The same 100, × 0.5 = 50, × 0.85 → 42
      const { log } = fight({ ...hero, skills: ['jab'] }, enemy);
      expect(log[0]).toMatchObject({ damage: 42, absorbed: 20, critical: true, cause: 'skills:jab' });
    });

    test('but only the shield for direct damage', () => {
      // 47 × 0.5 → 23
      const { log } = fight({ ...hero, skills: ['zap'] }, { ...enemy, ...UNTOUCHABLE });
      expect(log[0]).toMatchObject({ damage: 23, absorbed: 20, critical: false, missed: false, elementBonus: 0 });
    });
  });
});

test('a shield absorbs until it is used up', () => {
  const { attacksOf, hp } = fight({}, { shield: 130 }, 3);
  expect(attacksOf('a')).toMatchObject([
    { damage: 100, absorbed: 100 },
    { damage: 100, absorbed: 30 },
    { damage: 100, absorbed: 0 },
  ]);
  expect(hp.x).toBe(830);
});

test('the log has the fields of mods only where one is active', () => {
  const entry = { round: 1, actorId: 'a', targetId: 'x', damage: 10, elementBonus: 0, targetDied: false };
  expect(engine.run(duel()).log[0]).toStrictEqual(entry);
  expect(engine.run(duel({ shield: 1 })).log[0]).toStrictEqual({
    ...entry,
    missed: false,
    critical: false,
    absorbed: 0,
  });
});

test('only rules.csv sets the default accuracy and critical damage', () => {
  const tuned = createEngine({ content: { 'rules.csv': 'rule,value\ndefaultAccuracy,0\ndefaultCritDamage,300' } });
  expect(tuned.run(duel({ critEvery: 1 }, {}, rounds(1))).log[0].damage).toBe(30);
  expect(tuned.run(duel({}, { avoid: 1 }, rounds(1))).log[0].missed).toBe(true);
  expect(refusal(() => engine.run(duel({}, {}, { rules: { defaultAccuracy: 5 } })))).toContain('defaultAccuracy');
});
