import { describe, expect, test } from 'vitest';
import { refusal } from '../support/battles.ts';
import { battlesOn, dummy, engineWith, fighter, pluck, skill } from '../support/skills.ts';

const ROW = { castEvery: 3, castPower: 150, phaseHp: 50, phaseAttack: 25, phaseDefense: 50, phaseCastEvery: 2 };
const AREAS = ['row', 'column', 'cross', 'all'];
const inRound = (threshold, status) =>
  skill('hit', 'other', 'status', { status, condition: 'fromRound', threshold, once: true });

const engine = engineWith({
  bosses: Object.fromEntries(AREAS.map((castArea) => [castArea, { ...ROW, castArea }])),
  skills: {
    'stun-2': inRound(2, 'stun'),
    'stun-4': inRound(4, 'stun'),
    'freeze-4': inRound(4, 'freeze'),
    wash: skill('turnStart', 'allies', 'cleanse'),
    rise: skill('lethal', 'self', 'revive', { power: 30, once: true }),
    patch: skill('turnStart', 'self', 'heal', { power: 150 }),
  },
});
const { play } = battlesOn(engine);

const boss = (fields = {}) => fighter('x', 2, { boss: 'row', ...fields });
const fight = (hero, enemy, ...rest) => play([dummy('a', 2, { maxHp: 5000, ...hero })], [boss(enemy)], ...rest);
const roundsOf = (battle, type) => pluck(battle.eventsOf(type), 'round');

describe('the cast', () => {
  test('is announced every third round beside the attack, and replaces the next one', () => {
    const battle = fight({}, {}, 7);
    expect(roundsOf(battle, 'castAnnounced')).toEqual([3, 6]);
    expect(battle.roundsOf('x')).toEqual([1, 2, 3, 5, 6]);
    expect(battle.causedBy('row')).toMatchObject([
      { round: 4, actorId: 'x', damage: 150, cause: 'bosses:row' },
      { round: 7, actorId: 'x', damage: 150, cause: 'bosses:row' },
    ]);
  });

  test('is a strike, scaled after defense', () => {
    // (100 − 25) × 1.5 → 112
    expect(pluck(fight({ defense: 25 }, {}, 4).causedBy('row'), 'damage')).toEqual([112]);
  });

  test('can be dodged', () => {
    expect(fight({ dodgeRanged: 100 }, {}, 4).causedBy('row')).toMatchObject([{ missed: true, damage: 0 }]);
  });

  test.each([
    ['row', [5, 8]],
    ['column', [4, 5, 6]],
    ['cross', [4, 5, 6, 8]],
    ['all', [1, 3, 4, 5, 6, 7, 8, 9]],
  ])('with the area %s around cell 5 strikes %j', (area, cells) => {
    const heroes = [1, 3, 4, 5, 6, 7, 8, 9].map((cell) => dummy(`h${cell}`, cell));
    const struck = pluck(play(heroes, [boss({ boss: area })], 4).causedBy(area), 'targetId');
    expect(struck.sort()).toEqual(cells.map((cell) => `h${cell}`));
  });

  test('keeps its cells when the target falls', () => {
    // a falls to the third attack, after which the usual target is c in the top row.
    const heroes = [dummy('a', 2, { hp: 300 }), dummy('b', 3), dummy('c', 4)];
    expect(pluck(play(heroes, [boss({ boss: 'column' })], 4).causedBy('column'), 'targetId')).toEqual(['b']);
  });

  test('works for a hero', () => {
    expect(play([boss()], [dummy('e', 2)], 4).causedBy('row')).toMatchObject([{ targetId: 'e', damage: 150 }]);
  });
});

describe('control', () => {
  test('a stun cancels the cast, and the next comes on time', () => {
    const battle = fight({ skills: ['stun-4'] }, {}, 7);
    expect(roundsOf(battle, 'castInterrupted')).toEqual([4]);
    expect(battle.roundsOf('x')).toEqual([1, 2, 3, 5, 6]);
    expect(pluck(battle.causedBy('row'), 'round')).toEqual([7]);
  });

  test('even if it is cleansed before the boss’s turn', () => {
    const battle = play([dummy('a', 2, { skills: ['stun-4'] })], [dummy('y', 1, { skills: ['wash'] }), boss()], 5);
    expect(battle.skillsUsed).toEqual(['stun-4', 'wash']);
    expect(battle.roundsOf('x')).toEqual([1, 2, 3, 4, 5]);
    expect(battle.causedBy('row')).toEqual([]);
  });

  test('a stun before the announcement does not', () => {
    const battle = fight({ skills: ['stun-2'] }, {}, 4);
    expect(battle.roundsOf('x')).toEqual([1, 3]);
    expect(pluck(battle.causedBy('row'), 'round')).toEqual([4]);
  });

  test('nor does a stun that the boss is immune to', () => {
    expect(pluck(fight({ skills: ['stun-4'] }, { immune: ['stun'] }, 4).causedBy('row'), 'round')).toEqual([4]);
  });

  test('a freeze only delays it', () => {
    // The hero's attack in round 5 ends the freeze.
    const battle = fight({ skills: ['freeze-4'] }, {}, 7);
    expect(roundsOf(battle, 'castInterrupted')).toEqual([]);
    expect(roundsOf(battle, 'castAnnounced')).toEqual([3, 6]);
    expect(pluck(battle.causedBy('row'), 'round')).toEqual([5, 7]);
  });
});

describe('the second phase', () => {
  test.each([
    [600, 1],
    [601, 2],
  ])('from %i HP, at 100 a round, starts in round %i', (hp, round) => {
    expect(roundsOf(fight({ attack: 100 }, { hp }, 3), 'phaseChanged')).toEqual([round]);
  });

  test('adds attack and defense after the hit that starts it', () => {
    // 700 → 600 → 500; then defense is 30 and attack 125.
    const { damageOf } = fight({ attack: 120 }, { hp: 700, defense: 20 }, 3);
    expect(damageOf('a')).toEqual([100, 100, 90]);
    expect(damageOf('x').slice(0, 2)).toEqual([100, 125]);
  });

  test('sheds harmful statuses and keeps the rest', () => {
    // 100 + 25 + 20
    const { hits } = fight({}, { hp: 510, statuses: ['burn', 'stun', 'attack-down', 'attack-up'] });
    expect(hits).toEqual(['a>x 10', 'x>a 145']);
  });

  test('can be started by a tick', () => {
    expect(fight({}, { hp: 520, statuses: ['burn'] }).hits).toEqual(['a>x 10', '>x 25 burn', 'x>a 125']);
  });

  test('casts every second round, with the new attack', () => {
    // It starts in round 3, just before the first announcement. 125 × 1.5 → 187
    const battle = fight({}, { hp: 530 }, 8);
    expect(roundsOf(battle, 'castAnnounced')).toEqual([3, 5, 7]);
    expect(pluck(battle.causedBy('row'), 'damage')).toEqual([187, 187, 187]);
  });

  test('starts once, and outlasts healing', () => {
    // 600 → 450 → 600 → 450
    const battle = fight({ attack: 150 }, { hp: 600, skills: ['patch'] }, 2);
    expect(roundsOf(battle, 'phaseChanged')).toEqual([1]);
    expect(battle.damageOf('x')).toEqual([125, 125]);
  });

  test('does not start with a fatal hit', () => {
    const battle = fight({ attack: 1000 }, {});
    expect(battle.outcome).toBe('victory');
    expect(battle.eventsOf('phaseChanged')).toEqual([]);
  });

  test('starts when a revival leaves the boss low', () => {
    expect(fight({ attack: 1000 }, { skills: ['rise'] }).hits).toEqual(['a>x 1000', 'x>a 125']);
  });
});

test('each bundled boss monster casts in the round that its row gives', () => {
  const { tables } = engine.content;
  const monsters = tables.get('monsters').filter((monster) => monster.boss);
  expect(monsters.length).toBeGreaterThan(0);
  for (const monster of monsters) {
    const { castEvery } = tables.get('bosses').find(({ id }) => id === monster.boss);
    const battle = play([dummy('a', 2, { maxHp: 100000 })], [{ unit: monster.id, cell: 2 }], castEvery + 1);
    expect(pluck(battle.causedBy(monster.boss), 'round'), monster.id).toEqual([castEvery + 1]);
  }
});

test('an unknown boss is refused', () => {
  expect(refusal(() => fight({}, { boss: 'nobody' }))).toContain('"nobody"');
});
