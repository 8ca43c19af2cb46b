import { describe, expect, test } from 'vitest';
import { duel, isPlausible, refusal } from '../support/battles.ts';
import { battlesOn, count, dummy, engineWith, fighter, pluck, skill, UNTOUCHABLE, zap } from '../support/skills.ts';

const TRIGGERS = [
  ...['battleStart', 'turnStart', 'aiming', 'allyTargeted', 'attacking', 'hit', 'critical'],
  ...['hurt', 'dodge', 'lethal', 'death', 'allyDeath', 'kill'],
];
const TARGETS = [
  ...['self', 'other', 'row', 'column', 'adjacent', 'allies', 'opponents', 'weakestAlly', 'weakestOpponent'],
  ...['strongestOpponent', 'backOpponent', 'frontOpponent', 'randomOpponent'],
];
const CONDITIONS = {
  hpBelow: { threshold: 50 },
  hpAbove: { threshold: 50 },
  targetHpBelow: { threshold: 50 },
  targetHpAbove: { threshold: 50 },
  targetAfflicted: {},
  fromRound: { threshold: 3 },
  inFront: {},
  inBack: {},
};

const family = (prefix, names, rowOf) => Object.fromEntries(names.map((name) => [`${prefix}-${name}`, rowOf(name)]));

const engine = engineWith({
  skills: {
    // These only show that they fired.
    ...family('on', TRIGGERS, (trigger) => skill(trigger, 'allies', 'shield', { power: 1 })),
    ...family('other', TRIGGERS.slice(2, -1), (trigger) => zap(trigger, 'other')),
    ...family('at', TARGETS, (target) => zap('hit', target)),
    ...family('if', Object.keys(CONDITIONS), (name) =>
      zap('turnStart', 'opponents', { condition: name, ...CONDITIONS[name] }),
    ),
    'behind-kill': zap('kill', 'row'),
    jab: skill('battleStart', 'frontOpponent', 'strike', { power: 50 }),
    bolt: zap('battleStart', 'frontOpponent'),
    rally: skill('always', 'allies', 'aura', { stat: 'attack', power: 10, powerPerLevel: 2 }),
    patch: skill('turnStart', 'self', 'heal', { power: 50, once: true }),
    slow: zap('turnStart', 'opponents', { cooldown: 3 }),
    single: zap('turnStart', 'opponents', { once: true }),
    'each-round': zap('hurt', 'other', { cooldown: 1 }),
    patient: zap('turnStart', 'opponents', { condition: 'targetHpBelow', threshold: 80, once: true }),
    lucky: zap('turnStart', 'opponents', { chance: 30, chancePerLevel: 10 }),
    'lucky-once': zap('turnStart', 'opponents', { chance: 50, once: true }),
    growing: zap('turnStart', 'opponents', { power: 20, powerPerLevel: 5 }),
  },
});
const { play, sample } = battlesOn(engine);
const TRIALS = 2000;

const fight = (hero, enemy, ...rest) => play([fighter('a', 1, hero)], [dummy('x', 1, enemy)], ...rest);
const having = (...skills) => ({ skills });
const reached = (battle, id) => pluck(battle.causedBy(id), 'targetId');

describe('triggers', () => {
  test('always holds from before the first attack', () => {
    expect(fight(having('rally'), {}, 2).damageOf('a')).toEqual([110, 110]);
  });

  test('battleStart comes once, in turn order', () => {
    const [a, b, x, y] = ['a', 'b', 'x', 'y'].map((id, at) => dummy(id, 1 + (at % 2), having('bolt')));
    const battle = play([b, a], [y, x], 2);
    expect(pluck(battle.causedBy('bolt'), 'actorId')).toEqual(['a', 'x', 'b', 'y']);
    expect(battle.log.slice(0, 4)).toEqual(battle.causedBy('bolt'));
  });

  test('turnStart comes before the damage of ticks', () => {
    // 5 + 50 − 25, and then the enemy's 10
    expect(fight({ hp: 5, statuses: ['burn'], skills: ['patch'] }, {}).hp.a).toBe(20);
  });

  test.each([
    ['turnStart', {}, {}, [1, 2, 3]],
    ['aiming', {}, { dodgeFirst: true }, [1, 2, 3]],
    ['attacking', {}, { dodgeFirst: true }, [2, 3]],
    ['hit', {}, { dodgeFirst: true }, [2, 3]],
    ['critical', { critEvery: 2 }, {}, [2]],
    ['hurt', { dodgeFirst: true }, {}, [2, 3]],
    ['dodge', { dodgeFirst: true }, {}, [1]],
    ['allyTargeted', {}, {}, []],
    ['kill', {}, { hp: 200 }, [2]],
  ])('%s in a duel of %j and %j comes in rounds %j', (trigger, hero, enemy, expected) => {
    const { eventsOf } = fight({ ...hero, skills: [`on-${trigger}`] }, enemy, 3);
    expect(pluck(eventsOf('skillUsed'), 'round')).toEqual(expected);
  });

  // The bottom row, a and y, fights apart from the top row, b and x.
  test.each([
    ['aiming', 'a', {}, 'y'],
    ['attacking', 'a', {}, 'y'],
    ['hit', 'a', {}, 'y'],
    ['critical', 'a', {}, 'y'],
    ['allyTargeted', 'x', {}, 'y'],
    ['hurt', 'y', {}, 'a'],
    ['dodge', 'y', UNTOUCHABLE, 'a'],
    ['lethal', 'y', { hp: 1 }, 'a'],
    ['death', 'y', { hp: 1 }, 'a'],
    ['allyDeath', 'x', { hp: 1 }, 'a'],
  ])('for %s of %s, when the target has %j, other is %s', (trigger, owner, target, other) => {
    const id = `other-${trigger}`;
    const arm = (unit) => (unit.id === owner ? { ...unit, skills: [id] } : unit);
    const heroes = [fighter('b', 1), fighter('a', 3, { critEvery: 1 })];
    const battle = play(heroes.map(arm), [fighter('x', 1), fighter('y', 3, target)].map(arm));
    expect(battle.causedBy(id)).toMatchObject([{ actorId: owner, targetId: other, damage: 10 }]);
  });

  test('for kill, other is the fallen', () => {
    const enemies = [dummy('x', 1, { hp: 1 }), dummy('y', 2), dummy('z', 7)];
    expect(reached(play([fighter('a', 1, having('behind-kill'))], enemies), 'behind-kill')).toEqual(['z']);
  });

  test('after a fatal attack they go in the order of the manual, without hurt', () => {
    const hero = fighter('a', 1, { critEvery: 1, skills: ['on-critical', 'on-hit', 'on-kill'] });
    const victim = fighter('x', 1, { hp: 1, skills: ['on-hurt', 'on-death', 'on-lethal', 'on-allyDeath'] });
    expect(play([hero], [victim, fighter('y', 2, having('on-allyDeath'))]).skillsUsed).toEqual(
      ['lethal', 'death', 'allyDeath', 'kill', 'hit', 'critical'].map((trigger) => `on-${trigger}`),
    );
  });

  test('around any other attack they go from aiming to hurt', () => {
    const hero = fighter('a', 1, { critEvery: 1, skills: ['on-critical', 'on-hit', 'on-attacking', 'on-aiming'] });
    const enemies = [fighter('x', 1, having('on-hurt')), fighter('y', 2, having('on-allyTargeted'))];
    expect(play([hero], enemies).skillsUsed).toEqual(
      ['aiming', 'allyTargeted', 'attacking', 'hit', 'critical', 'hurt'].map((trigger) => `on-${trigger}`),
    );
  });

  test.each([
    ['at-other', 'at-self'],
    ['at-self', 'at-other'],
  ])('one unit’s skills go in the order listed: %s, %s', (...skills) => {
    expect(fight({ skills }, {}).skillsUsed).toEqual(skills);
  });

  test.each([
    ['lands', {}],
    ['misses', UNTOUCHABLE],
  ])('a strike that %s sets off none from aiming to dodge', (_, fields) => {
    const hero = { critEvery: 1, statuses: ['charm'], skills: ['jab', 'on-attacking', 'on-hit', 'on-critical'] };
    const enemies = [
      fighter('x', 1, { ...fields, skills: ['on-hurt', 'on-dodge'] }),
      fighter('y', 2, having('on-allyTargeted')),
    ];
    // Charmed and alone, a loses its own attack.
    expect(play([fighter('a', 1, hero)], enemies).skillsUsed).toEqual(['jab']);
  });

  test.each(['jab', 'bolt'])('any hit sets off lethal, death and kill: %s', (id) => {
    const enemies = [fighter('x', 1, { hp: 1, skills: ['on-lethal', 'on-death'] }), dummy('y', 2)];
    expect(play([fighter('a', 1, having(id, 'on-kill'))], enemies).skillsUsed).toEqual([
      id,
      'on-lethal',
      'on-death',
      'on-kill',
    ]);
  });

  test('a last reaction can force a draw', () => {
    const battle = fight({ hp: 1 }, { hp: 1, skills: ['other-death'] }, 5);
    expect(battle).toMatchObject({ outcome: 'draw', rounds: 1, hits: ['a>x 100', 'x>a 1 other-death'] });
  });
});

describe('conditions', () => {
  test.each([
    ['hpBelow', { hp: 500 }, true],
    ['hpBelow', { hp: 501 }, false],
    ['hpAbove', { hp: 500 }, true],
    ['hpAbove', { hp: 499 }, false],
    ['inFront', { cell: 3 }, true],
    ['inFront', { cell: 4 }, false],
    ['inBack', { cell: 7 }, true],
    ['inBack', { cell: 6 }, false],
  ])('%s for an owner with %j is %s', (condition, fields, holds) => {
    const id = `if-${condition}`;
    expect(reached(fight({ ...fields, skills: [id] }, {}), id)).toEqual(holds ? ['x'] : []);
  });

  test.each([
    ['targetHpBelow', ['x', 'y']],
    ['targetHpAbove', ['y', 'z']],
    ['targetAfflicted', ['x']],
  ])('%s keeps %j', (condition, expected) => {
    const enemies = [
      dummy('x', 1, { hp: 499, statuses: ['attack-down'] }),
      dummy('y', 2, { hp: 500, statuses: ['attack-up'] }),
      dummy('z', 3, { hp: 501 }),
    ];
    const id = `if-${condition}`;
    expect(reached(play([fighter('a', 1, having(id))], enemies), id)).toEqual(expected);
  });

  test('fromRound includes its round', () => {
    expect(pluck(fight(having('if-fromRound'), {}, 4).causedBy('if-fromRound'), 'round')).toEqual([3, 4]);
  });
});

describe('targets', () => {
  const targets = (target, enemies, allies = [], rest = {}) => {
    const id = `at-${target}`;
    return reached(play([fighter('a', 2, having(id)), ...allies], enemies, 1, rest), id).sort();
  };
  const on = (...cells) => cells.map((cell) => dummy(`e${cell}`, cell));

  test.each([
    ['self', ['a']],
    ['other', ['e2']],
    ['row', ['e5', 'e8']],
    ['column', ['e1', 'e3']],
    ['adjacent', ['e1', 'e3', 'e5']],
    ['allies', ['a', 'b']],
    ['opponents', ['e1', 'e2', 'e3', 'e4', 'e5', 'e6', 'e7', 'e8', 'e9']],
    ['frontOpponent', ['e2']],
    ['backOpponent', ['e7']],
    ['strongestOpponent', ['e1']],
  ])('%s after an attack on cell 2 of a full grid is %j', (target, expected) => {
    const allies = [dummy('b', 5), dummy('dead', 6, { hp: 0 })];
    expect(targets(target, on(1, 2, 3, 4, 5, 6, 7, 8, 9), allies)).toEqual(expected);
  });

  test('adjacent leaves out the diagonals', () => {
    expect(targets('adjacent', on(1, 3, 4, 5, 6, 7, 8, 9))).toEqual(['e4', 'e6', 'e8']);
  });

  test('adjacent does not wrap from one column to the next', () => {
    expect(targets('adjacent', on(3, 4, 7))).toEqual(['e7']);
  });

  test('the weakest have the lowest share of HP, and a tie goes to the first in line', () => {
    const wounded = (prefix) => [
      dummy(`${prefix}1`, 4, { hp: 50, maxHp: 100 }),
      dummy(`${prefix}2`, 6, { hp: 400 }),
      dummy(`${prefix}3`, 7, { hp: 200, maxHp: 500 }),
    ];
    expect(targets('weakestOpponent', [...on(2), ...wounded('w')])).toEqual(['w2']);
    expect(targets('weakestAlly', on(2), wounded('w'))).toEqual(['w2']);
  });

  test('the strongest has the highest plain attack', () => {
    const enemies = [dummy('x', 2, { attack: 20, attackPercent: 100 }), dummy('y', 6, { attack: 21 })];
    expect(targets('strongestOpponent', enemies)).toEqual(['y']);
  });

  test('randomOpponent is any living one, evenly', () => {
    const logs = sample(
      TRIALS,
      [fighter('a', 1, having('at-randomOpponent'))],
      [...on(1, 5, 9), dummy('dead', 2, { hp: 0 })],
    );
    for (const id of ['e1', 'e5', 'e9']) {
      const times = count(logs, (log) => log[1].targetId === id);
      expect(isPlausible(times, TRIALS, 1 / 3)).toBe(true);
    }
  });

  test.each([
    ['other', ['barricade']],
    ['frontOpponent', ['barricade']],
    ['row', ['barricade-2', 'e5']],
    ['opponents', ['e5']],
    ['backOpponent', ['e5']],
    ['weakestOpponent', ['e5']],
  ])('%s, with obstacles in front and behind, is %j', (target, expected) => {
    const terrain = [2, 8].map((cell) => ({ side: 'enemies', cell, type: 'barricade' }));
    expect(targets(target, on(5), [], { terrain })).toEqual(expected);
  });
});

describe('readiness', () => {
  const uses = (id, fields = {}) => pluck(fight({ ...fields, skills: [id] }, {}, 7).eventsOf('skillUsed'), 'round');

  test('a cooldown counts rounds from the use', () => {
    expect(uses('slow')).toEqual([1, 4, 7]);
  });

  test('a cooldown of 1 allows one use a round, and none allows any number', () => {
    const battle = play([fighter('a', 1, having('each-round', 'other-hurt'))], [dummy('x', 1), dummy('y', 2)], 2);
    expect(pluck(battle.causedBy('each-round'), 'round')).toEqual([1, 2]);
    expect(pluck(battle.causedBy('other-hurt'), 'round')).toEqual([1, 1, 2, 2]);
  });

  test('once is once', () => {
    expect(uses('single')).toEqual([1]);
  });

  test('a skill is not spent while no target meets its condition', () => {
    // x is down to 80% after two attacks.
    expect(uses('patient')).toEqual([3]);
  });

  test('nor while its effect can do nothing', () => {
    expect(uses('patch')).toEqual([2]);
  });

  test('nor by a failed roll', () => {
    const logs = sample(TRIALS, [fighter('a', 1, having('lucky-once'))], [dummy('x', 1)], 2);
    const times = logs.map((log) => count(log, ({ cause }) => cause));
    expect(Math.max(...times)).toBe(1);
    expect(isPlausible(count(times, Boolean), TRIALS, 0.75)).toBe(true);
  });
});

describe('chance and levels', () => {
  test.each([
    ['lucky', 0.3],
    ['lucky:4', 0.6],
    ['lucky:10', 1],
  ])('%s rolls once for all its targets, at %d', (id, chance) => {
    const logs = sample(TRIALS, [fighter('a', 1, having(id))], [dummy('x', 1), dummy('y', 2)]);
    const times = logs.map((log) => count(log, ({ cause }) => cause));
    expect(times).not.toContain(1);
    expect(isPlausible(count(times, Boolean), TRIALS, chance)).toBe(true);
  });

  test.each([
    ['growing', 20],
    ['growing:1', 20],
    ['growing:3', 30],
    ['growing:10', 65],
  ])('%s has power %i', (id, damage) => {
    expect(fight(having(id), {}).causedBy('growing')).toMatchObject([{ damage }]);
  });

  test('an aura grows with its level too', () => {
    expect(fight(having('rally:6'), {}).damageOf('a')).toEqual([120]);
  });

  test.each([[['growing:0']], [['growing:11']], [['no-such-skill']], [['jab', 'bolt', 'slow', 'single', 'lucky']]])(
    'the list %j is refused',
    (skills) => {
      expect(refusal(() => engine.run(duel({ skills })))).toContain('skills');
    },
  );
});
