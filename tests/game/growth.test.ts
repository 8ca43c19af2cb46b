import { describe, expect, test } from 'vitest';
import { gainExp, newHero, sheetOf } from '../../src/game/heroes/heroes.ts';
import {
  buy,
  equip,
  equipBest,
  expToLeave,
  membersOf,
  newSave,
  offersIn,
  sellGear,
  sellLoot,
  suggest,
  trainSkills,
  unequip,
} from '../../src/game/index.ts';
import { forgeGear } from '../../src/game/items/gear.ts';
import { isPlausible } from '../support/battles.ts';
import { edited, gameWith, reasonFor, saveAt } from '../support/game.ts';

const game = gameWith({ heroes: (text) => text.replace(/(warrior,.*,fire),\d+,\d+,\d+/, '$1,1000,100,50') });
const warrior = (grade, level) => ({ ...newHero({ class: 'warrior', palette: 'azure', grade }), level });
const stats = ({ maxHp, attack, defense }) => [maxHp, attack, defense];
const piece = (item, rarity = 'common', options = []) => ({ item, rarity, options });

describe('levels', () => {
  test('a level needs 10 × level^1.3, which is never so near a whole number that browsers could disagree', () => {
    expect([1, 2, 9, 59].map((level) => expToLeave(game, level))).toEqual([10, 24, 173, 2004]);
    for (let level = 2; level <= 60; level++) {
      const exact = 10 * level ** 1.3;
      expect(Math.abs(exact - Math.round(exact))).toBeGreaterThan(1e-6);
    }
  });

  test('experience carries over, and stops at ten levels a grade', () => {
    const hero = warrior(1, 1);
    expect([gainExp(game, hero, 40), hero.level, hero.exp]).toEqual([0, 3, 6]);
    expect([gainExp(game, hero, 1000), hero.level, hero.exp]).toEqual([1040 - 765, 10, 0]);
  });

  test('a level adds 3%, and a grade starts where the one below ends', () => {
    expect(stats(sheetOf(game, warrior(1, 10)))).toEqual([1270, 127, 63]);
    for (let grade = 1; grade < 6; grade++) {
      expect(stats(sheetOf(game, warrior(grade + 1, 1)))).toEqual(stats(sheetOf(game, warrior(grade, 10 * grade))));
    }
  });

  test('the colour sets the element and a second skill', () => {
    expect(sheetOf(game, warrior(1, 1))).toMatchObject({ element: 'water', skills: ['cleave:1', 'first-blood:1'] });
  });

  test('books raise skills at a growing cost, from the pack first', () => {
    const read = edited(newSave(game, 1), (draft) => {
      draft.items['skill-book'] = 3;
      draft.pack.items['skill-book'] = 2;
    });
    const twice = trainSkills(game, trainSkills(game, read, 'h1'), 'h1');
    expect(membersOf(game, twice)[0].sheet.skills).toEqual(['cleave:3', 'counter:3']);
    expect([twice.items, twice.pack.items]).toEqual([{ 'skill-book': 1 }, {}]);
    expect(reasonFor(() => trainSkills(game, twice, 'h1'))).toBe('Not enough skill books.');
  });
});

describe('gear', () => {
  const stocked = edited(newSave(game, 1), (draft) => {
    draft.gear.g11 = piece('iron-sword');
    draft.gear.g12 = piece('iron-sword', 'rare', [
      { option: 'maxHp', amount: 5 },
      { option: 'dropBonus', amount: 7 },
    ]);
    draft.gear.g13 = piece('leather-vest');
  });

  test('its bonuses add to the leader’s', () => {
    // 8% × 150% for a rare sword, and 4% for a warrior who leads.
    const [{ sheet }] = membersOf(game, equip(game, stocked, 'h1', 'g12'));
    expect([...stats(sheet), sheet.dropBonus]).toEqual([1050, 116, 50, 7]);
  });

  test('a piece has one wearer, and a weapon needs its role', () => {
    const passed = equip(game, equip(game, stocked, 'h1', 'g13'), 'h2', 'g13');
    expect([passed.heroes.h1.gear, passed.heroes.h2.gear]).toEqual([{}, { armour: 'g13' }]);
    expect(unequip(game, passed, 'h2', 'armour').heroes.h2.gear).toEqual({});
    expect(reasonFor(() => equip(game, stocked, 'h2', 'g11'))).toContain('cannot use');
  });

  test('one tap puts on the best, after which it is no longer suggested', () => {
    expect(suggest(game, stocked).kind).toBe('equip');
    const dressed = equipBest(game, stocked, ['h1', 'h2', 'h3', 'h4']);
    expect(dressed.heroes.h1.gear).toEqual({ weapon: 'g12', armour: 'g13' });
    expect(suggest(game, dressed).kind).toBe('stage');
  });

  test('rarities come by their weights, each with its number of different options', () => {
    const draft = structuredClone(stocked);
    const pieces = Array.from({ length: 5000 }, () => draft.gear[forgeGear(game, draft, 'iron-sword')]);
    expect(game.rarities.all).toHaveLength(5);
    for (const { id, weight, options } of game.rarities.all) {
      const found = pieces.filter(({ rarity }) => rarity === id);
      expect(isPlausible(found.length, 5000, weight / 1000)).toBe(true);
      expect(new Set(found.map((each) => new Set(each.options.map(({ option }) => option)).size))).toEqual(
        new Set([options]),
      );
    }
  });

  test('a town sells for the price and buys for a quarter, but not what is worn', () => {
    const bought = buy(game, stocked, 'short-bow', 'common');
    expect([bought.gold, Object.keys(bought.gear).length, bought.pack.gear]).toEqual([0, 4, []]);
    expect(reasonFor(() => buy(game, bought, 'supplies'))).toBe('Not enough gold.');
    expect(sellGear(game, stocked, ['g11', 'g12']).gold).toBe(100 + 25 + 125);
    expect(reasonFor(() => sellGear(game, equip(game, stocked, 'h1', 'g12'), ['g11', 'g12']))).toContain('off first');
    expect(reasonFor(() => sellGear(game, stocked, ['g11', 'g11']))).toContain('gone');
    const looted = sellLoot(game, { ...stocked, items: { herb: 3, 'skill-book': 1, unknown: 1 } });
    expect([looted.gold, looted.items]).toEqual([115, { 'skill-book': 1, unknown: 1 }]);
  });

  test('later towns sell more, and the field sells nothing', () => {
    const sells = (region) => offersIn(game, region).some(({ item }) => item === 'horn-bow');
    expect(['forest', 'desert', 'snow'].map(sells)).toEqual([false, true, true]);
    expect(reasonFor(() => buy(game, saveAt(game, '1-2'), 'supplies'))).toContain('only in town');
  });
});
