import { createEngine } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { fieldAfter, oneFlick, piece } from '../support/slingshot.ts';

const engine = createEngine();
const far = piece('e-far', 'infantry', 19, 31);
const hero = (troop = 'infantry', fields = {}) => piece('h', troop, 10, 4, fields);
const foe = (x, y, troop = 'spear') => piece('e', troop, x, y);
/** Across the field, from y = 7 to 9 unless told otherwise. */
const band = (type, y = 8, length = 2) => ({ type, x: 10, y, width: 6, length });
const disc = (type, y, radius = 0.5, x = 10) => ({ type, x, y, radius });
const played = (units, ground, dy = 8, more = {}) =>
  fieldAfter(engine, oneFlick([...units, far], 0, dy, { ground, ...more }));
const eventsOf = ({ events }, name) => events.filter(({ type }) => type === `slingshot:${name}`);

describe('obstacles', () => {
  test.each([
    ['a rectangle', band('wall')],
    ['a circle', disc('wall', 8, 1)],
    ['a polygon’s corner', { type: 'wall', points: [10, 7, 12, 9, 8, 9] }],
    ['a sliver', { type: 'wall', points: [7, 7, 13, 7, 10, 7.001] }],
  ])('%s stops a slide, and takes a blow', (_, wall) => {
    const field = played([hero()], [wall]);
    expect(field.h).toEqual([10, 4.85, 0]);
    expect(eventsOf(field, 'jolted')).toMatchObject([{ durability: 7 }]);
  });

  test.each([
    ['wall', 0],
    ['boulder', 0],
    ['brush', 0],
    ['palisade', 100],
    ['river', 100],
  ])('an arrow over a %s deals %i', (type, damage) => {
    expect(played([hero('archer'), foe(10, 12)], [band(type)], 1).e[2]).toBe(damage);
  });

  test('only a spear shoves a palisade', () => {
    const shoved = (troop) => eventsOf(played([hero(troop)], [band('palisade')]), 'jolted').at(-1).y;
    expect([shoved('spear'), shoved('infantry')]).toEqual([13.5, 8]);
  });

  test('a boulder rolls, and hurts and pushes whoever it meets', () => {
    const field = played([hero(), foe(10, 10)], [disc('boulder', 8)]);
    expect(eventsOf(field, 'jolted')[0].y).toBe(9);
    expect(field.e).toEqual([10, 13.2, 200]);
  });

  test('a splash clears brush at once, and only wears a wall', () => {
    const field = played([hero('strategist')], [disc('brush', 8), disc('wall', 9)], 4);
    expect(eventsOf(field, 'broke')).toMatchObject([{ patch: 0 }]);
    expect(eventsOf(field, 'jolted')).toMatchObject([{ patch: 1, durability: 7 }]);
  });

  test('an arrow sets a keg off, which throws units, sets the next off and leaves fire', () => {
    const ground = [disc('keg', 10), disc('keg', 10, 0.5, 7)];
    const battle = oneFlick([hero('archer'), foe(12, 10), far], 0, 1, { ground });
    battle.commands.push({ turn: 1, name: 'flick', unit: 'e', dx: -5, dy: 0 });
    const blasted = fieldAfter(engine, battle);
    expect(blasted.e).toEqual([15, 10, 300]);
    expect(eventsOf(blasted, 'broke')).toHaveLength(2);
    expect(fieldAfter(engine, battle, 2).e).toEqual([10, 10, 400]);
  });

  test('a unit stops at a river, crosses by a bridge, and is lost if it is pushed in', () => {
    const bridge = { type: 'bridge', x: 10, y: 8, width: 2, length: 3 };
    expect(played([hero()], [band('river')]).h).toEqual([10, 6.75, 0]);
    expect(played([hero()], [band('river'), bridge]).h).toEqual([10, 12, 0]);
    expect(played([hero(), foe(10, 6, 'archer')], [band('river')]).e[2]).toBe(1000);
  });

  test('a bridge that breaks takes whoever is on it', () => {
    const frail = engine.edited([
      {
        table: 'slingshot-terrain',
        position: engine.content.indexOf('slingshot-terrain', 'bridge'),
        cells: { durability: '1' },
      },
    ]);
    const battle = oneFlick([hero('strategist'), foe(10, 8), far], 0, 4, { ground: [band('river'), band('bridge')] });
    expect(fieldAfter(frail, battle).e[2]).toBe(1000);
    expect(fieldAfter(engine, battle).e[2]).toBe(100);
  });
});

describe('zones', () => {
  test.each([
    ['swamp', [10, 10, 0]],
    ['ice', [10, 14, 0]],
    ['fire', [10, 12, 100]],
    ['trap', [10, 7, 150]],
  ])('a slide of 8 across 2 of %s', (type, expected) => {
    expect(played([hero()], [band(type)]).h).toEqual(expected);
  });

  test('two fires burn once in a flick, and a pushed unit burns too', () => {
    expect(played([hero()], [band('fire'), band('fire', 11)]).h[2]).toBe(100);
    expect(played([hero('spear'), foe(10, 6, 'strategist')], [band('fire')]).e[2]).toBe(200);
  });

  test('poison takes 1, 2 and then 3%', () => {
    const battle = oneFlick([hero(), far], 0, 8, { ground: [band('poison')] });
    battle.commands.push(...[2, 4, 6, 8].map((turn) => ({ turn, name: 'flick', unit: 'h', dx: 0, dy: 0 })));
    expect([1, 3, 5, 7, 9].map((turns) => fieldAfter(engine, battle, turns).h[2])).toEqual([0, 10, 30, 60, 60]);
  });

  test('a spring heals one who holds in it, and a banner raises the attack of one who passes', () => {
    expect(played([hero('infantry', { hp: 500 })], [band('spring', 4)], 0).h[2]).toBe(350);
    expect(played([hero(), foe(10, 11, 'cavalry')], [band('banner')]).e[2]).toBe(120);
  });

  test('high ground adds range, and takes from melee damage', () => {
    expect(played([hero('archer'), foe(10, 15)], [band('high-ground', 4)])).toMatchObject({
      h: [10, 4, 0],
      e: [10, 15, 100],
    });
    expect(played([hero(), foe(10, 8, 'cavalry')], [band('high-ground')]).e[2]).toBe(75);
  });

  test('fog hides from arrows, and not from a splash', () => {
    expect(played([hero('archer'), foe(10, 8)], [band('fog')], 1).e[2]).toBe(0);
    expect(played([hero('strategist'), foe(10, 8)], [band('fog')], 4).e[2]).toBe(100);
  });

  test('a trial does not know of a hidden trap', () => {
    expect(played([hero()], [band('trap')], 8, { trial: true }).h).toEqual([10, 12, 0]);
  });
});
