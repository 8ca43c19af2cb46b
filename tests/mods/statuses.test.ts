import { describe, expect, test } from 'vitest';
import { hitsOf } from '../support/battles.ts';
import { battlesOn, dummy, engineWith, fighter, pluck, skill, UNTOUCHABLE } from '../support/skills.ts';

const opening = (status, cells = {}) => skill('battleStart', 'frontOpponent', 'status', { status, ...cells });
const onHit = (status, cells = {}) => skill('hit', 'other', 'status', { status, ...cells });

const { play } = battlesOn(
  engineWith({
    statuses: { bleed: { harmful: true, turns: 2, maxStacks: 3, hpLoss: [1] } },
    skills: {
      'open-burn': opening('burn'),
      'long-burn': opening('burn', { turns: 4 }),
      'long-poison': opening('poison', { turns: 5 }),
      'open-weaken': opening('attack-down'),
      'open-ward': skill('battleStart', 'allies', 'status', { status: 'shield' }),
      'hit-poison': onHit('poison'),
      'hit-bleed': onHit('bleed'),
      'hit-weaken': onHit('attack-down'),
      'hit-break': onHit('defense-break'),
      'hit-burn': onHit('burn'),
      'hit-freeze': onHit('freeze', { once: true }),
      'psych-up': skill('turnStart', 'self', 'status', { status: 'attack-up', once: true }),
      'warm-up': skill('hit', 'self', 'status', { status: 'attack-up' }),
      jab: skill('battleStart', 'frontOpponent', 'strike', { power: 50 }),
      zap: skill('turnStart', 'frontOpponent', 'damage', { power: 50 }),
      retort: skill('dodge', 'other', 'strike', { power: 100 }),
      cover: skill('allyTargeted', 'other', 'guard'),
      'aim-back': skill('aiming', 'backOpponent', 'focus'),
    },
  }),
);

const fight = (hero, enemy, ...rest) => play([fighter('a', 1, hero)], [dummy('x', 1, enemy)], ...rest);
const ticks = (battle, status) => pluck(battle.causedBy(status), 'damage');

describe('burn', () => {
  test('takes 25% of the giver’s attack, past defense, before the bearer’s next two attacks', () => {
    expect(fight({ skills: ['open-burn'] }, { defense: 50 }, 3).hits).toEqual([
      ...['a>x 50', 'a>x 25 burn', 'x>a 10'],
      ...['a>x 50', 'a>x 25 burn', 'x>a 10'],
      ...['a>x 50', 'x>a 10'],
    ]);
  });

  test('takes it of the bearer’s attack when nobody gave it', () => {
    // 43 × 0.25 → 10
    const battle = fight({}, { attack: 43, statuses: ['burn'] }, 3);
    expect(hitsOf({ log: battle.causedBy('burn') })).toEqual(['>x 10 burn', '>x 10 burn']);
  });

  test.each([
    [100, 40],
    [40, 100],
  ])('keeps the higher damage, without stacking, of givers with %i and %i attack', (first, second) => {
    const heroes = [first, second].map((attack, at) => fighter(`h${at}`, at + 1, { attack, skills: ['open-burn'] }));
    expect(ticks(play(heroes, [dummy('x', 1)], 3), 'burn')).toEqual([25, 25]);
  });

  test('is absorbed by a shield', () => {
    const { log, hp } = fight({ statuses: ['burn'], shield: 20 }, {});
    expect(log[0]).toMatchObject({ damage: 25, absorbed: 20, cause: 'statuses:burn' });
    expect(hp.a).toBe(985);
  });
});

describe('poison', () => {
  test('takes 1, 2 and 3% of max HP', () => {
    expect(ticks(fight({}, { statuses: ['poison'] }, 4), 'poison')).toEqual([10, 20, 30]);
  });

  test('repeats its last step', () => {
    expect(ticks(fight({ skills: ['long-poison'] }, {}, 6), 'poison')).toEqual([10, 20, 30, 30, 30]);
  });

  test('does not restart when given again', () => {
    expect(ticks(fight({ skills: ['hit-poison'] }, {}, 5), 'poison')).toEqual([10, 20, 30, 30, 30]);
  });
});

describe('regeneration', () => {
  test('heals 5% of max HP for three turns', () => {
    const { eventsOf, hp } = fight({ hp: 500, statuses: ['regeneration'] }, {}, 4);
    expect(pluck(eventsOf('healed'), 'amount')).toEqual([50, 50, 50]);
    expect(hp.a).toBe(500 + 150 - 40);
  });

  test('stops at max HP', () => {
    expect(fight({ hp: 980, statuses: ['regeneration'] }, {}).hp.a).toBe(990);
  });
});

describe('ticks', () => {
  test('go in the order of the table', () => {
    expect(fight({ statuses: ['poison', 'burn'] }, {}).hits).toEqual([
      '>a 25 burn',
      '>a 10 poison',
      'a>x 100',
      'x>a 10',
    ]);
  });

  test('are at least 1', () => {
    const battle = fight({ maxHp: 19, hp: 15, attack: 1, statuses: ['burn', 'poison', 'regeneration'] }, {});
    expect(battle.hits.slice(0, 2)).toEqual(['>a 1 burn', '>a 1 poison']);
    expect(pluck(battle.eventsOf('healed'), 'amount')).toEqual([1]);
  });

  test('heal before they hurt', () => {
    // 5 + 50 − 25, and then the enemy's 10
    expect(fight({ hp: 5, statuses: ['burn', 'regeneration'] }, {}).hp.a).toBe(20);
  });

  test('that kill prevent the attack', () => {
    expect(fight({ hp: 25, statuses: ['burn'] }, {})).toMatchObject({ hits: ['>a 25 burn'], outcome: 'defeat' });
  });

  test('are multiplied by stacks', () => {
    expect(ticks(fight({ skills: ['hit-bleed'] }, {}, 4), 'bleed')).toEqual([10, 20, 30, 30]);
  });

  test('go on under a stun', () => {
    expect(fight({ statuses: ['burn', 'stun'] }, {}).hits).toEqual(['>a 25 burn', 'x>a 10']);
  });
});

describe('stat changes', () => {
  test('attack-up adds 20% for two turns', () => {
    expect(fight({ statuses: ['attack-up'] }, {}, 3).damageOf('a')).toEqual([120, 120, 100]);
  });

  test('attack-up stacks three times', () => {
    expect(fight({ skills: ['warm-up'] }, {}, 5).damageOf('a')).toEqual([100, 120, 140, 160, 160]);
  });

  test('attack-down takes 20% for two turns', () => {
    expect(fight({ statuses: ['attack-down'] }, {}, 3).damageOf('a')).toEqual([80, 80, 100]);
  });

  test('attack-down stacks twice', () => {
    expect(fight({ skills: ['hit-weaken'] }, { attack: 100 }, 3).damageOf('x')).toEqual([80, 60, 60]);
  });

  test('defense-break halves defense until the bearer has had two turns', () => {
    expect(fight({}, { defense: 40, statuses: ['defense-break'] }, 3).damageOf('a')).toEqual([80, 80, 60]);
  });

  test('defense-break does not stack', () => {
    expect(fight({ skills: ['hit-break'] }, { defense: 40 }, 3).damageOf('a')).toEqual([60, 80, 80]);
  });

  test('add up with each other and with the unit’s field', () => {
    // 100 + 50 + 20 − 20; multiplying would give 144.
    expect(fight({ attackPercent: 50, statuses: ['attack-up', 'attack-down'] }, {}).damageOf('a')).toEqual([150]);
  });
});

describe('duration', () => {
  test('starts with the next turn for a status given during the bearer’s own', () => {
    expect(fight({ skills: ['psych-up'] }, {}, 4).damageOf('a')).toEqual([120, 120, 120, 100]);
  });

  test('does so too when the status is given again', () => {
    expect(fight({ skills: ['psych-up'], statuses: ['attack-up'] }, {}, 4).damageOf('a')).toEqual([140, 140, 140, 100]);
  });

  test.each([
    ['long-burn', 'open-burn'],
    ['open-burn', 'long-burn'],
  ])('is the longer of the two after %s and %s', (...skills) => {
    expect(pluck(fight({ skills }, {}, 6).causedBy('burn'), 'round')).toEqual([1, 2, 3, 4]);
  });

  test('ends all stacks together', () => {
    const { damageOf } = fight({ skills: ['open-weaken'] }, { attack: 100, statuses: ['attack-down'] }, 3);
    expect(damageOf('x')).toEqual([60, 60, 100]);
  });
});

describe('shield', () => {
  const absorbed = (battle) => pluck(battle.attacksOf('x'), 'absorbed');

  test('absorbs 20% of max HP', () => {
    expect(absorbed(fight({ statuses: ['shield'] }, { attack: 300 }))).toEqual([200]);
  });

  test('ends with the bearer’s second turn', () => {
    expect(absorbed(fight({ statuses: ['shield'] }, {}, 2))).toEqual([10, 0]);
  });

  test('takes back no more than it gave', () => {
    // 50 + 200 − 30 = 220, and 20 once the 200 have gone
    expect(absorbed(fight({ shield: 50, statuses: ['shield'] }, { attack: 30 }, 3))).toEqual([30, 20, 0]);
  });

  test('is replaced when given again', () => {
    expect(absorbed(fight({ statuses: ['shield'], skills: ['open-ward'] }, { attack: 500 }))).toEqual([200]);
  });
});

describe('freeze', () => {
  test('costs two attacks if nothing lands', () => {
    expect(fight({}, { ...UNTOUCHABLE, statuses: ['freeze'] }, 4).roundsOf('x')).toEqual([3, 4]);
  });

  test('ends when an attack lands', () => {
    expect(fight({}, { statuses: ['freeze'] }, 2).roundsOf('x')).toEqual([1, 2]);
  });

  test('ends when a strike lands', () => {
    expect(fight({ statuses: ['freeze'] }, { skills: ['jab'] }).hits).toEqual(['x>a 5 jab', 'a>x 100', 'x>a 10']);
  });

  test('outlasts direct damage', () => {
    expect(fight({ skills: ['zap'] }, { ...UNTOUCHABLE, statuses: ['freeze'] }).hits).toEqual(['a>x 50 zap', 'a>x 0']);
  });

  test('outlasts the attack that gave it', () => {
    expect(fight({ skills: ['hit-freeze'] }, {}, 2).roundsOf('x')).toEqual([2]);
  });
});

test('stun costs one attack, even if the bearer is hit', () => {
  const battle = fight({}, { statuses: ['stun'] }, 3);
  expect(battle.roundsOf('x')).toEqual([2, 3]);
  expect(battle.eventsOf('attackLost')).toMatchObject([{ round: 1, unit: 'x', status: 'statuses:stun' }]);
});

describe.each(['freeze', 'stun'])('%s also prevents', (status) => {
  test.each([
    ['a strike skill', 'retort'],
    ['a turnStart skill', 'zap'],
  ])('%s', (_, id) => {
    const enemy = { ...UNTOUCHABLE, skills: [id] };
    expect(fight({}, enemy).causedBy(id)).toHaveLength(1);
    expect(fight({}, { ...enemy, statuses: [status] }).hits).toEqual(['a>x 0']);
  });

  test('a guard', () => {
    const targets = (statuses) =>
      play([fighter('a', 1)], [dummy('x', 1), dummy('y', 2, { skills: ['cover'], statuses })]).targetsOf('a');
    expect([targets([]), targets([status])]).toEqual([['y'], ['x']]);
  });
});

describe('charm', () => {
  const charmed = { statuses: ['charm'] };

  test('turns one attack on the first other unit in the line', () => {
    const { targetsOf, hp } = play([dummy('a', 1), dummy('b', 2), fighter('c', 3, charmed)], [dummy('x', 3)], 2);
    expect(targetsOf('c')).toEqual(['a', 'x']);
    expect(hp.a).toBe(900);
  });

  test('passes over the bearer and the dead', () => {
    const heroes = [fighter('a', 1, charmed), dummy('b', 2, { hp: 0 }), dummy('c', 3)];
    expect(play(heroes, [dummy('x', 1)]).targetsOf('a')).toEqual(['c']);
  });

  test('loses the attack of a unit that stands alone', () => {
    expect(fight(charmed, {}, 2).roundsOf('a')).toEqual([2]);
  });

  test('overrules an aiming skill', () => {
    const heroes = [fighter('a', 1, { ...charmed, skills: ['aim-back'] }), dummy('b', 2)];
    expect(play(heroes, [dummy('x', 1), dummy('y', 7)], 2).targetsOf('a')).toEqual(['b', 'y']);
  });

  test('adds nothing to totalDamage', () => {
    expect(play([fighter('a', 1, charmed), dummy('b', 2)], [dummy('x', 1)]).totalDamage).toBe(10);
  });
});

describe('taunt', () => {
  const taunting = { statuses: ['taunt'] };

  test('draws attacks until the bearer’s turn ends', () => {
    expect(play([fighter('a', 1)], [dummy('x', 1), dummy('y', 9, taunting)], 2).targetsOf('a')).toEqual(['y', 'x']);
  });

  test('of several bearers, draws them to the usual target', () => {
    expect(play([fighter('a', 3)], [dummy('x', 1, taunting), dummy('y', 3, taunting)]).targetsOf('a')).toEqual(['y']);
  });

  test('or else to the first in line', () => {
    const enemies = [dummy('x', 3), dummy('y', 4, taunting), dummy('z', 6, taunting)];
    expect(play([fighter('a', 3)], enemies).targetsOf('a')).toEqual(['y']);
  });

  test('overrules an aiming skill', () => {
    const enemies = [dummy('x', 1), dummy('y', 2, taunting), dummy('z', 7)];
    expect(play([fighter('a', 1, { skills: ['aim-back'] })], enemies, 2).targetsOf('a')).toEqual(['y', 'z']);
  });
});

describe('immunity', () => {
  test('blocks only the listed statuses', () => {
    const battle = fight({ skills: ['hit-burn', 'hit-poison'] }, { immune: ['burn'] });
    expect(battle.hits).toEqual(['a>x 100', 'a>x 10 poison', 'x>a 10']);
  });

  test('blocks a starting status too', () => {
    expect(fight({ statuses: ['stun'], immune: ['stun'] }, {}).roundsOf('a')).toEqual([1]);
  });

  test('is total for obstacles', () => {
    const terrain = [{ side: 'enemies', cell: 1, type: 'barricade' }];
    const battle = play([fighter('a', 1, { skills: ['hit-burn'] })], [dummy('x', 4)], 1, { terrain });
    expect(battle.targetsOf('a')).toEqual(['barricade']);
    expect(battle.eventsOf('statusGiven')).toEqual([]);
  });
});
