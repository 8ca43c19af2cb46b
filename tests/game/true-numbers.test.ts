import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canDecline, decline } from '../../src/game/guidance.ts';
import { enlist } from '../../src/game/heroes/heroes.ts';
import * as rules from '../../src/game/index.ts';
import { forgeGear } from '../../src/game/items/gear.ts';
import { buyBack } from '../../src/game/items/shop.ts';
import * as longGame from '../../src/game/long-game.ts';
import { statsOf } from '../../src/ui/heroes/stats.ts';
import { edited, gameWith, MONDAY, playStage, reasonFor, saveAt, townSave } from '../support/game.ts';

const game = gameWith();
const town = townSave(game);
const gearItems = game.wares.all.filter(({ item }) => rules.slotOf(game, item)).map(({ item }) => item);
const recruit = (draft, traits) => enlist(draft, { class: 'warrior', palette: 'azure', grade: 1, ...traits });
const heroesIn = (save) =>
  game.engine
    .record(rules.fight(game, longGame.enterTower(game, save)).report.battle)
    .combatants.filter(({ side }) => side === 'heroes');

function randomSave(numbers) {
  const next = (count) => numbers.pop() % count;
  const pick = (list) => list[next(list.length)];
  const save = edited(town, (draft) => {
    draft.party = [1, 2, 3, 4].map((cell) => {
      const hero = recruit(draft, {
        class: pick(game.classes.all).id,
        palette: pick(game.colours).id,
        grade: 1 + next(6),
      });
      Object.assign(draft.heroes[hero], { level: 1 + next(10), enhance: next(6) });
      return { hero, cell };
    });
    for (let piece = 0; piece < 10; piece++) forgeGear(game, draft, pick(gearItems));
    for (const { id } of game.classes.all) draft.training[id] = next(11);
    for (const { id, levels } of game.research.all) draft.research[id] = next(levels + 1);
    for (const { id } of game.treasures.all)
      if (next(2)) draft.treasures[id] = { level: 1 + next(5), copies: 0, feats: next(500) };
  });
  return rules.equipBest(
    game,
    save,
    save.party.map(({ hero }) => hero),
  );
}

test('every stat on a hero’s page is the one that the hero fights with', () => {
  const property = fc.property(fc.array(fc.nat(), { minLength: 120, maxLength: 120 }), (numbers) => {
    const save = randomSave([...numbers]);
    for (const { id, maxHp, fields } of heroesIn(save)) {
      const fought = { critDamage: game.engine.rules.defaultCritDamage, attackSpeed: 100, ...fields, maxHp };
      for (const { field, value } of statsOf(game, rules.sheetWearing(game, save, save.heroes[id]))) {
        expect(value, field).toBe(fought[field] ?? 0);
      }
    }
  });
  fc.assert(property, { seed: 13, numRuns: 40 });
});

test('a bonus to drops for the whole party counts once', () => {
  const save = edited(town, (draft) => {
    draft.treasures['north-star'] = { level: 1, copies: 0, feats: 0 };
    draft.heroes.h1.class = 'hunter';
  });
  expect(heroesIn(save).reduce((sum, { fields }) => sum + (fields.dropBonus ?? 0), 0)).toBe(3 + 5);
});

test('small percents of a small stat add up to a point', () => {
  const defenseAt = (training) => {
    const save = edited(town, (draft) => Object.assign(draft, { training: { archer: training } }));
    return rules.membersOf(game, save).find(({ hero }) => hero.class === 'archer').sheet.defense;
  };
  expect([0, 10].map(defenseAt)).toEqual([7, 8]);
});

test('a small percent of many small prizes is paid in full', () => {
  const { id, amount } = game.research.all.find(({ bonus }) => bonus === 'gold');
  const goldAfter = (research) => {
    let save = { ...saveAt(game, '1-1', { grade: 6 }), research };
    for (let times = 0; times < 20; times++) save = playStage(game, save).save;
    return save.pack.gold;
  };
  expect(goldAfter({ [id]: 1 })).toBe(Math.floor((goldAfter({}) * (100 + amount)) / 100));
});

test('the patrol pays the same, collected often or seldom, and what it showed', () => {
  const after = (minutes) => ({ time: MONDAY.time + minutes * 60_000, offset: 0 });
  const start = longGame.collectPatrol(game, town, MONDAY);
  let often = start;
  for (let minutes = 10; minutes <= 120; minutes += 10) {
    const shown = longGame.patrolYield(game, often, 1 / 6);
    often = longGame.collectPatrol(game, often, after(minutes));
    expect(often.report.gains).toMatchObject(shown);
  }
  expect(Math.abs(often.gold - longGame.collectPatrol(game, start, after(120)).gold)).toBeLessThanOrEqual(1);
});

test('what was sold can be bought back for the same gold', () => {
  const [{ item: loot }] = game.wares.all.filter(({ kind }) => kind === 'loot');
  const owner = edited(town, (draft) => {
    forgeGear(game, draft, gearItems[0]);
    draft.items[loot] = 5;
  });
  const sold = rules.sellItem(
    game,
    rules.sellItem(game, rules.sellGear(game, owner, Object.keys(owner.gear)), loot, 1),
    loot,
    1,
  );
  expect(sold.sales).toHaveLength(2);
  const back = buyBack(game, buyBack(game, sold, 1), 0);
  expect([back.gold, back.items, Object.values(back.gear)]).toEqual([
    owner.gold,
    owner.items,
    Object.values(owner.gear),
  ]);
  expect(reasonFor(() => buyBack(game, back, 0))).toContain('no longer');
});

test('advice that is declined or undone does not come back, and never benches a better trained hero', () => {
  const save = edited(town, (draft) => recruit(draft, { grade: 2 }));
  const advice = rules.suggest(game, save);
  expect([advice.kind, canDecline(game, save, advice)]).toEqual(['swap', true]);
  const undone = rules.arrange(game, rules.swapHero(game, save, advice.inId, advice.outId), save.party);
  const trained = edited(save, (draft) => (draft.heroes[advice.outId].skillLevel = 3));
  for (const each of [decline(game, save, advice), undone, trained])
    expect(rules.suggest(game, each).kind).toBe('stage');
});

test('a trained hero, or one in a preset, is no spare and is released only on the player’s word', () => {
  const save = edited(town, (draft) => {
    draft.heroes[recruit(draft)].skillLevel = 2;
    draft.presets = [[{ hero: recruit(draft), cell: 1 }]];
  });
  expect(longGame.sparesOf(game, save, 1)).toEqual([]);
  for (const id of ['h5', 'h6']) expect(reasonFor(() => longGame.release(game, save, id))).toContain('confirmation');
});

test('scouting a challenge is free', () => {
  expect(rules.scout(game, longGame.enterTower(game, { ...town, supplies: 0 })).fight.isScouted).toBe(true);
});

test('no chest is sold once it could add nothing', () => {
  const treasures = Object.fromEntries(
    game.treasures.all.map(({ id }) => [
      id,
      { level: game.settings.treasureLevels - 1, copies: game.settings.treasureLevels - 1, feats: 0 },
    ]),
  );
  const full = { ...town, gems: 1e6, treasures };
  expect(reasonFor(() => longGame.buyChest(game, full))).toContain('could add nothing');
  const short = edited(full, (draft) => draft.treasures[game.treasures.all[0].id].copies--);
  expect(longGame.buyChest(game, short).gems).toBeLessThan(full.gems);
});
