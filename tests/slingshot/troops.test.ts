import { createEngine } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { refusal } from '../support/battles.ts';
import { fieldAfter, oneFlick, piece } from '../support/slingshot.ts';

const engine = createEngine();
const played = (...flick) => fieldAfter(engine, oneFlick(...flick));
const hero = (troop, fields) => piece('h', troop, 10, 4, fields);
const foe = (troop, x, y, fields) => piece('e', troop, x, y, fields);
const bystander = piece('e-far', 'infantry', 19, 31);
const flick = (turn, unit, dx = 0, dy = 0, more = {}) => ({ turn, name: 'flick', unit, dx, dy, ...more });

test('a result has everyone’s position', () => {
  const battle = oneFlick([hero('infantry'), foe('infantry', 10, 8)], 0, 8);
  const commands = [...battle.commands, flick(1, 'e')];
  const result = engine.run({ ...battle, commands, rules: { roundLimit: 1, atRoundLimit: 'draw' } });
  expect(result).toMatchObject({ outcome: 'draw', hp: { h: 950, e: 900 } });
  expect(result.positions).toEqual({ h: { x: 10, y: 5.5 }, e: { x: 10, y: 13 } });
});

describe('a flick', () => {
  test('goes at most 8, and the edge stops it', () => {
    expect(played([hero('infantry'), bystander], 0, 100).h).toEqual([10, 12, 0]);
    expect(played([hero('infantry'), bystander], 3, -7).h).toEqual([11.5, 0.5, 0]);
  });

  test('passes a unit that it only grazes', () => {
    expect(played([hero('infantry'), foe('infantry', 11, 8)], 0, 8)).toMatchObject({ h: [10, 12, 0], e: [11, 8, 0] });
  });

  test.each([
    ['spear', 'cavalry', 130],
    ['cavalry', 'spear', 70],
    ['cavalry', 'strategist', 130],
    ['infantry', 'spear', 130],
    ['infantry', 'cavalry', 100],
    ['archer', 'infantry', 130],
    ['strategist', 'infantry', 130],
    ['archer', 'cavalry', 70],
  ])('of %s deals %s %i', (troop, other, damage) => {
    expect(played([hero(troop), foe(other, 10, 8)], 0, 5.5).e[2]).toBe(damage);
  });

  test('adds the troops’ advantage to the elements’', () => {
    const units = [hero('spear', { element: 'water' }), foe('cavalry', 10, 8, { element: 'fire' })];
    expect(played(units, 0, 8).e[2]).toBe(160);
  });
});

describe('infantry', () => {
  test('pushes along the line of centres, and bounces the other way', () => {
    // It meets the foe at y = 7.2, with 4.8 left, along (0.6, 0.8).
    expect(played([hero('infantry'), foe('infantry', 10.6, 8)], 0, 8)).toMatchObject({
      h: [9.136, 6.048, 50],
      e: [13.48, 11.84, 100],
    });
  });

  test('takes no counter from a foe that it fells', () => {
    expect(played([hero('infantry'), foe('infantry', 10, 8, { maxHp: 100 }), bystander], 0, 8).h).toEqual([10, 5.5, 0]);
  });

  test('fights a second foe on the bounce, and no third', () => {
    const units = [hero('infantry'), foe('infantry', 10, 5.5), piece('e2', 'infantry', 10, 2.5)];
    expect(played(units, 0, 8)).toMatchObject({ h: [10, 3.5, 100], e: [10, 13, 100], e2: [10, 1.25, 100] });
  });

  test('sends a push on from unit to unit', () => {
    const units = [hero('infantry'), foe('infantry', 10, 8), piece('e2', 'infantry', 10, 10)];
    expect(played(units, 0, 8)).toMatchObject({ e: [10, 9, 100], e2: [10, 13.2, 0] });
  });

  test.each([
    [14.12, 100],
    [14.13, 0],
  ])('pushes a friend to y = 13, who deals a foe at %d a free attack of %i', (y, damage) => {
    const field = played([hero('infantry'), piece('f', 'infantry', 10, 8), foe('infantry', 10, y)], 0, 8);
    expect(field).toMatchObject({ h: [10, 5.5, 0], f: [10, 13, 0], e: [10, y, damage] });
  });
});

describe('a spear', () => {
  test('takes no counter, and recoils by 15%', () => {
    expect(played([hero('spear'), foe('infantry', 10, 8)], 0, 8)).toMatchObject({ h: [10, 6.25, 0], e: [10, 13, 70] });
  });

  test('strikes the first foe of each round that comes within its reach', () => {
    const battle = {
      ...oneFlick([hero('cavalry'), piece('g', 'cavalry', 13, 4), foe('spear', 11.5, 8)], 0, 8),
      commands: [flick(0, 'h', 0, 8), flick(1, 'g', 0, 8), flick(2, 'e'), flick(3, 'g', 0, -8)],
    };
    expect(fieldAfter(engine, battle, 2)).toMatchObject({ h: [10, 12, 130], g: [13, 12, 0] });
    expect(fieldAfter(engine, battle, 4).g).toEqual([13, 4, 130]);
  });
});

describe('cavalry', () => {
  const line = [
    hero('cavalry'),
    foe('infantry', 10, 6),
    piece('f', 'infantry', 10, 8),
    piece('e2', 'infantry', 10, 10),
  ];

  test('strikes each foe, takes each counter, and comes back', () => {
    expect(played(line, 0, 8)).toMatchObject({ h: [10, 4, 100], e: [10, 6, 100], f: [10, 8, 0], e2: [10, 10, 100] });
  });

  test('stays where the ride ends if it struck nobody', () => {
    expect(played([hero('cavalry'), line[2], bystander], 0, 8).h).toEqual([10, 12, 0]);
  });

  test('stops short of a unit that it could not get clear of', () => {
    expect(played([hero('cavalry'), foe('infantry', 10, 11.5)], 0, 8)).toMatchObject({
      h: [10, 10.5, 0],
      e: [10, 11.5, 0],
    });
    expect(played(line, 0, 6.5)).toMatchObject({ h: [10, 4, 50], e2: [10, 10, 0] });
  });
});

describe('an archer', () => {
  test.each([
    [13, 4, 100],
    [14.6, 5.6, 100],
    [14.7, 12, 0],
  ])('with a foe at y = %d ends at %d and deals %i', (y, end, damage) => {
    expect(played([hero('archer'), foe('spear', 10, y)], 0, 8)).toMatchObject({ h: [10, end, 0], e: [10, y, damage] });
  });

  test('shoots past a friend, and only the first foe', () => {
    const units = [hero('archer'), piece('f', 'spear', 10, 6), foe('spear', 10, 8), piece('e2', 'spear', 10, 10)];
    expect(played(units, 0, 1)).toMatchObject({ f: [10, 6, 0], e: [10, 8, 100], e2: [10, 10, 0] });
  });

  test('lands a critical if the aim point is on the foe', () => {
    expect(played([hero('archer'), foe('spear', 10, 8)], 0, 4.4).e[2]).toBe(150);
  });

  test('deals 50% and takes 150% at close quarters', () => {
    expect(played([hero('archer'), foe('spear', 10, 5)], 0, 8).e[2]).toBe(50);
    expect(played([hero('spear'), foe('archer', 10, 8)], 0, 8).e[2]).toBe(150);
    expect(played([hero('archer'), foe('archer', 10, 5)], 0, 8).e[2]).toBe(100);
  });
});

describe('a strategist', () => {
  const units = [
    hero('strategist'),
    foe('spear', 10, 10),
    piece('f', 'spear', 11.5, 10),
    piece('e2', 'spear', 7.9, 10),
  ];

  test('hits all in the circle, and allies for half', () => {
    expect(played(units, 0, 6)).toMatchObject({ h: [10, 4, 0], e: [10, 10, 100], f: [11.5, 10, 50], e2: [7.9, 10, 0] });
  });

  test('only moves when it marches', () => {
    expect(played(units, 0, 3, { march: true })).toMatchObject({ h: [10, 7, 0], e: [10, 10, 0] });
  });
});

describe('tactics', () => {
  const row = [foe('cavalry', 10, 8), piece('e2', 'cavalry', 10, 10)];

  test.each([
    ['infantry', 'shoulder-charge', [row[0]], 8, { e: [10, 17, 100] }],
    ['cavalry', 'second-ride', row, 8, { h: [10, 4, 200], e: [10, 8, 200], e2: [10, 10, 200] }],
    ['archer', 'piercing-arrow', row, 1, { e: [10, 8, 70], e2: [10, 10, 70] }],
    ['strategist', 'wide-splash', row, 3.2, { e: [10, 8, 70], e2: [10, 10, 70] }],
  ])('%s with %s', (troop, tactic, foes, dy, expected) => {
    const units = [hero(troop, { tactic }), ...foes];
    expect(played(units, 0, dy, { skill: true })).toMatchObject(expected);
    expect(played(units, 0, dy)).not.toMatchObject(expected);
  });

  test('one with a grid’s effect stuns, and the stunned neither counter nor move', () => {
    const battle = oneFlick([hero('infantry', { tactic: 'pin-down' }), row[0]], 0, 8, { skill: true });
    battle.commands.push(flick(1, 'e', 0, -8));
    expect(fieldAfter(engine, battle, 2)).toMatchObject({ h: [10, 5.5, 0], e: [10, 13, 100] });
  });

  test('an instant one takes the place of the flick', () => {
    const units = [hero('infantry', { tactic: 'field-dressing', hp: 500 }), row[0]];
    expect(played(units, 0, 8, { skill: true })).toMatchObject({ h: [10, 4, 390], e: [10, 8, 0] });
  });

  test('one waits for its cooldown', () => {
    const battle = oneFlick([hero('infantry', { tactic: 'shoulder-charge' }), bystander], 1, 0, { skill: true });
    const again = (turn) => ({ ...battle, commands: [...battle.commands, flick(turn, 'h', 1, 0, { skill: true })] });
    expect(refusal(() => fieldAfter(engine, again(2), 3))).toBe(
      'commands[1].unit: in turn 2, "h" has no tactic that is ready',
    );
    expect(fieldAfter(engine, again(4), 5).events.filter(({ type }) => type === 'slingshot:tacticUsed')).toHaveLength(
      2,
    );
  });

  test('passives are always on', () => {
    expect(played([hero('infantry'), { ...row[0], passives: ['sure-footed'] }], 0, 8).e).toEqual([10, 10.5, 100]);
    expect(played([hero('infantry', { passives: ['battering-ram'] }), ...row], 0, 8)).toMatchObject({
      e: [10, 9, 140],
      e2: [10, 13.2, 40],
    });
  });

  test('the grid’s skills answer a flick’s attack', () => {
    const units = [hero('spear', { skills: ['cleave'] }), foe('archer', 10, 8), piece('e2', 'strategist', 11.8, 8)];
    expect(played(units, 0, 3).e2).toEqual([11.8, 8, 50]);
  });
});

describe('bad input is named', () => {
  const pair = [hero('infantry'), foe('infantry', 10, 8)];
  const withCommands = (...commands) => ({ ...oneFlick([...pair, piece('g', 'spear', 2, 2)], 0, 0), commands });
  const six = Array.from({ length: 6 }, (_, index) => piece(`h${index}`, 'spear', 2 + 2 * index, 2));

  test.each([
    [oneFlick([pair[0], foe('infantry', 10, 4.9)], 0, 0), /^enemies\[0]: "e" at \(10, 4.9\) overlaps "h" at \(10, 4\)/],
    [oneFlick([pair[0], foe('infantry', 19.6, 8)], 0, 0), /^enemies\[0]: "e" at \(19.6, 8\) is off the field/],
    [oneFlick(pair, 0, 0, { ground: [{ type: 'wall', x: 10, y: 3, radius: 1 }] }), /"h" at \(10, 4\) is in the wall/],
    [oneFlick(pair, 0, 0, { ground: [{ type: 'wall', x: 1, y: 3 }] }), /^ground\[0]: expected x, y and radius/],
    [oneFlick([...six, pair[1]], 0, 0), /^heroes: lists 6 units, but the field has room for 5/],
    [withCommands(flick(0, 'e')), /^commands\[0].unit: in turn 0, "e" cannot be flicked yet/],
    [withCommands(flick(0, 'h'), flick(1, 'h')), /^commands\[1].unit: in turn 1, "h" has already been flicked/],
    [withCommands(flick(0, 'nobody')), /^commands\[0].unit: .*"nobody"/],
  ])('%#', (battle, message) => {
    expect(refusal(() => engine.run(battle))).toMatch(message);
    expect(engine.runAll([battle])[0].name).toBe('InputError');
  });

  test('a live battle refuses the answer, and still waits for one', () => {
    const live = engine.start(withCommands(), { ask: true });
    live.step();
    expect(refusal(() => live.answer({ unit: 'e', dx: 0, dy: 0 }))).toMatch(/"e" cannot be flicked yet/);
    live.answer({ unit: 'g', dx: 0, dy: 0 });
    expect(live.turn).toBe(1);
  });
});
