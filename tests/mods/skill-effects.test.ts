import { describe, expect, test } from 'vitest';
import { battlesOn, dummy, engineWith, fighter, pluck, skill, UNTOUCHABLE } from '../support/skills.ts';

const aura = (target, stat, power) => skill('always', target, 'aura', { stat, power });

const { play } = battlesOn(
  engineWith({
    monsters: { pup: { maxHp: 1, attack: 1, defense: 0 } },
    skills: {
      splash: skill('hit', 'column', 'strike', { power: 50 }),
      retort: skill('hurt', 'other', 'strike', { power: 70 }),
      again: skill('hit', 'self', 'followUp', { power: 70 }),
      zap: skill('hit', 'other', 'damage', { power: 35 }),
      mirror: skill('hurt', 'other', 'reflect', { power: 25 }),
      finish: skill('hit', 'other', 'execute', { power: 20 }),
      doom: skill('battleStart', 'opponents', 'execute', { power: 20 }),
      heavy: skill('attacking', 'other', 'empower', { power: 60 }),
      firm: skill('attacking', 'other', 'empower', { power: 15 }),
      drill: skill('attacking', 'other', 'pierce', { power: 25 }),
      'aim-back': skill('aiming', 'backOpponent', 'focus'),
      cover: skill('allyTargeted', 'other', 'guard'),
      mine: skill('battleStart', 'frontOpponent', 'trap', { power: 60 }),
      patch: skill('turnStart', 'self', 'heal', { power: 45 }),
      leech: skill('hit', 'self', 'lifesteal', { power: 25 }),
      feast: skill('kill', 'self', 'lifesteal', { power: 50 }),
      rise: skill('lethal', 'self', 'revive', { power: 30, once: true }),
      plate: skill('battleStart', 'allies', 'shield', { power: 25 }),
      daze: skill('battleStart', 'opponents', 'status', { status: 'stun' }),
      'long-daze': skill('battleStart', 'opponents', 'status', { status: 'stun', turns: 3 }),
      wash: skill('turnStart', 'allies', 'cleanse'),
      rally: aura('allies', 'attack', 10),
      cow: aura('opponents', 'attack', -30),
      'aura-defense': aura('self', 'defense', 50),
      'aura-reduction': aura('self', 'reduction', 25),
      'aura-crit': aura('self', 'critChance', 100),
      'aura-crit-damage': aura('self', 'critDamage', 50),
      'aura-blind': aura('self', 'accuracy', -100),
      'aura-dodge': aura('self', 'dodge', 100),
      'aura-ranged': aura('self', 'dodgeRanged', 100),
      bolt: skill('turnStart', 'frontOpponent', 'damage', { power: 10, cooldown: 3 }),
      'one-bolt': skill('turnStart', 'frontOpponent', 'damage', { power: 10, once: true }),
      hasten: skill('hit', 'self', 'cooldown', { power: -1, once: true }),
      rush: skill('hit', 'self', 'cooldown', { power: -1000 }),
      delay: skill('hurt', 'other', 'cooldown', { power: 2, once: true }),
      'early-delay': skill('battleStart', 'opponents', 'cooldown', { power: 2 }),
      call: skill('turnStart', 'self', 'summon', { unit: 'pup', power: 40, once: true }),
      swarm: skill('turnStart', 'self', 'summon', { unit: 'pup', power: 10 }),
    },
  }),
);

const fight = (hero, enemy, ...rest) => play([fighter('a', 1, hero)], [dummy('x', 1, enemy)], ...rest);
const having = (...skills) => ({ skills });

describe('strike', () => {
  test('is scaled after its own target’s defense', () => {
    // (100 − 25) × 0.5 → 37
    const { hits } = play([fighter('a', 1, having('splash'))], [dummy('x', 1), dummy('y', 2, { defense: 25 })]);
    expect(hits.slice(0, 2)).toEqual(['a>x 100', 'a>y 37 splash']);
  });

  test('as a counter is never countered', () => {
    expect(fight(having('retort'), having('retort')).hits).toEqual([
      'a>x 100',
      'x>a 7 retort',
      'x>a 10',
      'a>x 70 retort',
    ]);
  });
});

describe('followUp', () => {
  test('strikes once more', () => {
    expect(fight(having('again'), {}).hits).toEqual(['a>x 100', 'a>x 70 again', 'x>a 10']);
  });

  test('chooses a new target', () => {
    const { hits } = play([fighter('a', 1, having('again'))], [dummy('x', 1, { hp: 100 }), dummy('y', 2)]);
    expect(hits).toEqual(['a>x 100', 'a>y 70 again', 'y>a 10']);
  });
});

test('damage is a share of the plain attack, past defense', () => {
  // 50 × 0.35 → 17
  const { hits } = fight({ attack: 50, attackPercent: 100, skills: ['zap'] }, { defense: 90 });
  expect(hits).toEqual(['a>x 10', 'a>x 17 zap', 'x>a 10']);
});

test('reflect returns a share of the hit, past defense, and is not reflected', () => {
  // 90 × 0.25 → 22; 40 × 0.25 = 10
  const { hits } = fight({ defense: 60, skills: ['mirror'] }, { attack: 100, defense: 10, skills: ['mirror'] });
  expect(hits).toEqual(['a>x 90', 'x>a 22 mirror', 'x>a 40', 'a>x 10 mirror']);
});

describe('execute', () => {
  test.each([
    [300, 0],
    [301, 201],
  ])('at 20%% leaves a target of %i HP with %i after a hit of 100', (hp, left) => {
    expect(fight(having('finish'), { hp }).hp.x).toBe(left);
  });

  test('kills through a shield and armor', () => {
    const battle = fight(having('doom'), { hp: 200, shield: 500, defense: 999, damageReductionPercent: 90 });
    expect(battle.log).toMatchObject([{ cause: 'skills:doom', targetDied: true }]);
    expect(battle.outcome).toBe('victory');
  });
});

describe('empower', () => {
  test('adds to the power of each attack afresh', () => {
    expect(fight(having('heavy'), { defense: 50 }, 2).damageOf('a')).toEqual([80, 80]);
  });

  test('adds up', () => {
    expect(fight(having('heavy', 'firm'), {}).damageOf('a')).toEqual([175]);
  });

  test('leaves strikes alone', () => {
    expect(fight(having('heavy', 'again'), {}).hits).toEqual(['a>x 160', 'a>x 70 again', 'x>a 10']);
  });
});

describe('pierce', () => {
  test('ignores a share of defense, for the attack only', () => {
    // 100 − 60; then (100 − 80) × 0.7
    expect(fight(having('drill', 'again'), { defense: 80 }).hits).toEqual(['a>x 40', 'a>x 14 again', 'x>a 10']);
  });

  test('does not ignore damageReduction', () => {
    expect(fight(having('drill'), { defense: 80, damageReduction: 20 }).damageOf('a')).toEqual([20]);
  });
});

test('focus aims the attack', () => {
  expect(play([fighter('a', 1, having('aim-back'))], [dummy('x', 1), dummy('y', 9)]).targetsOf('a')).toEqual(['y']);
});

describe('guard', () => {
  test('takes the attack with its own defense', () => {
    const { hp } = play([fighter('a', 1)], [dummy('x', 1), dummy('y', 9, { defense: 30, skills: ['cover'] })]);
    expect(hp).toMatchObject({ x: 1000, y: 930 });
  });

  test('does not take strikes', () => {
    const { hits } = play([fighter('a', 1, having('again'))], [dummy('x', 1), dummy('y', 9, having('cover'))]);
    expect(hits.slice(0, 2)).toEqual(['a>y 100', 'a>x 70 again']);
  });
});

describe('trap', () => {
  test('springs once, when the target starts a turn', () => {
    expect(fight(having('mine'), { defense: 50 }, 2).hits).toEqual([
      ...['a>x 50', 'a>x 60 mine', 'x>a 10'],
      ...['a>x 50', 'x>a 10'],
    ]);
  });

  test('stays on the cell for the next unit', () => {
    // x falls before its turn, and y's summon takes its cell.
    const enemies = [dummy('x', 1, { hp: 1 }), dummy('y', 2, having('call'))];
    const battle = play([fighter('a', 1, having('mine'))], enemies, 2);
    expect(battle.causedBy('mine')).toMatchObject([{ round: 2, targetId: 'pup', damage: 60 }]);
  });
});

describe('heal', () => {
  test('restores a share of attack', () => {
    // 50 × 0.45 → 22
    expect(fight({ hp: 500, attack: 50, skills: ['patch'] }, {}).hp.a).toBe(500 + 22 - 10);
  });

  test('stops at max HP', () => {
    expect(fight({ hp: 995, skills: ['patch'] }, {}).eventsOf('healed')).toMatchObject([{ amount: 5, hp: 1000 }]);
  });
});

describe('lifesteal', () => {
  test('heals a share of the hit', () => {
    // 70 × 0.25 → 17
    expect(fight({ hp: 500, skills: ['leech'] }, { defense: 30 }).hp.a).toBe(500 + 17 - 10);
  });

  test('works on a kill', () => {
    expect(fight({ hp: 500, skills: ['feast'] }, { hp: 100 }).hp.a).toBe(550);
  });
});

describe('revive', () => {
  test('keeps the unit standing with a share of max HP', () => {
    const { log, hp, eventsOf } = fight({}, { hp: 1, skills: ['rise'] });
    expect(log).toMatchObject([{ targetDied: false }, { actorId: 'x' }]);
    expect(hp.x).toBe(300);
    expect(eventsOf('died')).toEqual([]);
  });

  test('only once, if the row says so', () => {
    expect(fight({ attack: 500 }, { hp: 1, skills: ['rise'] }, 5)).toMatchObject({ outcome: 'victory', rounds: 2 });
  });

  test('answers direct damage too', () => {
    expect(fight({ hp: 1, statuses: ['burn'], skills: ['rise'] }, {}).hp.a).toBe(290);
  });
});

describe('shield', () => {
  test('adds a share of the owner’s attack, for good', () => {
    const { attacksOf } = play([dummy('a', 1, { shield: 20 }), fighter('b', 2, having('plate'))], [dummy('x', 1)], 6);
    expect(pluck(attacksOf('x'), 'absorbed')).toEqual([10, 10, 10, 10, 5, 0]);
  });
});

test('status lasts its own turns, or those of the skill', () => {
  expect(fight(having('daze'), {}, 4).roundsOf('x')).toEqual([2, 3, 4]);
  expect(fight(having('long-daze'), {}, 4).roundsOf('x')).toEqual([4]);
});

test('cleanse removes the harmful statuses and keeps the rest', () => {
  const statuses = ['burn', 'poison', 'freeze', 'stun', 'charm', 'defense-break', 'attack-down', 'attack-up'];
  const { hits } = play([dummy('a', 2, having('wash')), fighter('b', 3, { defense: 4, statuses })], [dummy('x', 3)]);
  expect(hits).toEqual(['a>x 10', 'x>b 6', 'b>x 120']);
});

describe('aura', () => {
  test('reaches the owner and its allies, and adds up', () => {
    const { hits } = play([fighter('a', 1, having('rally')), fighter('b', 2, having('rally'))], [dummy('x', 1)]);
    expect(hits).toEqual(['a>x 120', 'x>a 10', 'b>x 120']);
  });

  test('ends when the owner falls', () => {
    const { damageOf } = play([fighter('a', 1), dummy('b', 2, { hp: 1, skills: ['rally'] })], [dummy('x', 2)], 2);
    expect(damageOf('a')).toEqual([110, 100]);
  });

  test('on opponents ends then too', () => {
    const { damageOf } = play([fighter('a', 1)], [dummy('x', 1, { hp: 1, skills: ['cow'] }), dummy('y', 2)], 2);
    expect(damageOf('a')).toEqual([70, 100]);
  });

  test('does not come from a unit that arrives dead', () => {
    const { damageOf } = play([fighter('a', 1), dummy('b', 2, { hp: 0, skills: ['rally'] })], [dummy('x', 1)]);
    expect(damageOf('a')).toEqual([100]);
  });

  test('leaves out summons', () => {
    expect(fight(having('rally', 'call'), {}, 2).damageOf('pup')).toEqual([40]);
  });

  test.each([
    ['defense', {}, { defense: 40, skills: ['aura-defense'] }, 40],
    ['reduction', {}, { damageReductionPercent: 25, skills: ['aura-reduction'] }, 50],
    ['critChance', having('aura-crit'), {}, 150],
    ['critDamage', { critEvery: 1, skills: ['aura-crit-damage'] }, {}, 200],
    ['accuracy', having('aura-blind'), { avoid: 1 }, 0],
    ['dodge, against melee', { role: 'defense' }, having('aura-dodge'), 0],
    ['dodge, against the rest', {}, having('aura-dodge'), 0],
    ['dodgeRanged', {}, having('aura-ranged'), 0],
    ['dodgeRanged, which melee ignores', { role: 'defense' }, having('aura-ranged'), 100],
  ])('changes the stat %s', (_, hero, enemy, damage) => {
    expect(fight(hero, enemy, 1, { rules: { critCap: 100 } }).damageOf('a')).toEqual([damage]);
  });
});

describe('cooldown', () => {
  const uses = (id, hero, enemy) => pluck(fight(hero, enemy, 7).causedBy(id), 'round');

  test('hastens a waiting skill', () => {
    expect(uses('bolt', having('bolt', 'hasten'), {})).toEqual([1, 3, 6]);
  });

  test('delays a waiting skill', () => {
    expect(uses('bolt', having('bolt'), having('delay'))).toEqual([1, 6]);
  });

  test('leaves a ready skill alone', () => {
    expect(uses('bolt', having('bolt'), having('early-delay'))).toEqual([1, 4, 7]);
  });

  test('never brings back a once skill', () => {
    expect(uses('one-bolt', having('one-bolt', 'bolt', 'rush'), {})).toEqual([1]);
  });
});

describe('summon', () => {
  test('puts a share of the owner on the lowest free cell', () => {
    // 40% of 1000, 100 and 19
    const heroes = [fighter('a', 1, { hp: 500, defense: 19, skills: ['call'] }), dummy('b', 2), dummy('c', 4)];
    expect(play(heroes, [dummy('x', 1)]).eventsOf('summoned')).toMatchObject([
      { unit: 'pup', cell: 3, hp: 400, maxHp: 400, attack: 40, defense: 7 },
    ]);
  });

  test('acts from the next round, at the end of the line', () => {
    const { log } = play([fighter('a', 2, having('call')), dummy('b', 3)], [dummy('x', 3)], 2);
    expect(pluck(log, 'actorId')).toEqual(['a', 'x', 'b', 'a', 'x', 'b', 'pup']);
  });

  test('does not keep its side in the battle', () => {
    const battle = play([dummy('a', 2, { hp: 10, skills: ['call'] })], [dummy('x', 2)], 3);
    expect(battle.eventsOf('summoned')).toHaveLength(1);
    expect(battle).toMatchObject({ outcome: 'defeat', rounds: 1 });
  });

  test('stops at nine, counting the listed dead and obstacles', () => {
    const heroes = [fighter('a', 1, having('swarm')), dummy('b', 2, { hp: 0 })];
    const terrain = [{ side: 'heroes', cell: 9, type: 'barricade' }];
    const { combatants } = play(heroes, [dummy('x', 1, UNTOUCHABLE)], 10, { terrain });
    expect(combatants.filter(({ kind }) => kind === 'summon')).toHaveLength(6);
  });
});
