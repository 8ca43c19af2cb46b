import { describeSkill } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { battlesOn, dummy, engineWith, fighter, pluck, skill } from '../support/skills.ts';

const engine = engineWith({
  skills: {
    kick: skill('hit', 'other', 'push', { power: 2 }),
    drag: skill('turnStart', 'backOpponent', 'pull', { power: 1 }),
    shuffle: skill('hit', 'other', 'swap', { once: true }),
    relieve: skill('turnStart', 'weakestAlly', 'swap', { once: true }),
    cry: skill('lowHp', 'self', 'shield', { threshold: 70, power: 10 }),
    burst: skill('shieldBroken', 'other', 'damage', { power: 100 }),
  },
});
const { play } = battlesOn(engine);
const movesIn = (battle) => battle.eventsOf('moved').map(({ round, unit, cell }) => `${round}: ${unit}@${cell}`);
const advancing = (rest) => ({ ...rest, rules: { advance: true, ...rest?.rules } });

describe('advance', () => {
  test('steps a side forward by one column a round, until its front is held', () => {
    const battle = play([dummy('a', 7), dummy('b', 5)], [dummy('x', 9)], 4, advancing());
    expect(movesIn(battle)).toEqual(['1: b@2', '1: a@4', '1: x@6', '2: x@3']);
  });

  test('follows a death, and is off unless it is asked for', () => {
    const enemies = [dummy('x', 1, { maxHp: 1 }), dummy('y', 5)];
    expect(movesIn(play([dummy('a', 1)], enemies, 2, advancing()))).toEqual(['1: y@2']);
    expect(movesIn(play([dummy('a', 1)], enemies, 2))).toEqual([]);
  });

  test('trades the old cell’s terrain and position bonus for the new one’s', () => {
    const terrain = [{ side: 'heroes', cell: 1, type: 'high-ground' }];
    const battle = play([fighter('a', 4)], [dummy('x', 1)], 2, advancing({ terrain, rules: { positionBonus: true } }));
    expect(battle.damageOf('a')).toEqual([110, 120]);
  });

  test('leaves an obstacle where it is, with whoever is behind it', () => {
    const terrain = [{ side: 'enemies', cell: 6, type: 'barricade' }];
    expect(movesIn(play([dummy('a', 1)], [dummy('x', 9), dummy('y', 7)], 1, advancing({ terrain })))).toEqual([
      '1: y@4',
    ]);
  });
});

describe('the effects', () => {
  test('push goes as far as there is room, and is saved where there is none', () => {
    expect(movesIn(play([dummy('a', 1, { skills: ['kick'] })], [dummy('x', 1)], 2))).toEqual(['1: x@7']);
    const blocked = play([dummy('a', 1, { skills: ['kick'] })], [dummy('x', 1), dummy('y', 7)], 2);
    expect([movesIn(blocked), blocked.skillsUsed]).toEqual([['1: x@4'], ['kick']]);
  });

  test('pull takes the rearmost that can come', () => {
    const battle = play(
      [dummy('a', 1, { skills: ['drag'] })],
      [dummy('x', 4), dummy('y', 7), dummy('z', 1), dummy('w', 6)],
    );
    expect(movesIn(battle)).toEqual(['1: w@3']);
  });

  test('swap turns a foe’s row round, and trades an ally with its owner', () => {
    const turned = play([dummy('a', 1, { skills: ['shuffle'] })], [dummy('x', 1), dummy('y', 7)], 2);
    expect(turned.targetsOf('a')).toEqual(['x', 'y']);
    const relieved = play([dummy('a', 9, { skills: ['relieve'] }), dummy('b', 1, { hp: 500 })], [dummy('x', 1)]);
    expect(movesIn(relieved)).toEqual(['1: b@9', '1: a@1']);
    expect(describeSkill(engine.content, 'relieve')).toContain('makes its most wounded ally trade places with it');
  });
});

describe('the triggers', () => {
  test('lowHp fires as the mark is crossed, and not again below it', () => {
    const battle = play([dummy('a', 1, { skills: ['cry'] })], [fighter('x', 1)], 6);
    expect(pluck(battle.eventsOf('skillUsed'), 'round')).toEqual([3]);
    expect(describeSkill(engine.content, 'cry')).toMatch(/^When its HP drops to 70% or less, /);
  });

  test('shieldBroken fires on the hit that takes the last of it', () => {
    const battle = play([dummy('a', 1, { shield: 200, skills: ['burst'] })], [fighter('x', 1)], 4);
    expect(battle.causedBy('burst')).toMatchObject([{ round: 2, targetId: 'x', damage: 10 }]);
  });
});
