import { createEngine, defineBattleComponent, defineComponent, defineTable, field, rule, whole, word } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { ACTIONS, closeRun, faceFight, giveUp, setOutAfresh, setOutDaily } from '../../src/expedition/actions.ts';
import { battleHere } from '../../src/expedition/battles.ts';
import { codeOf, readCode } from '../../src/expedition/link.ts';
import { floorsOf } from '../../src/expedition/map.ts';
import { heroesOffered, priceOf } from '../../src/expedition/moves.ts';
import { drawCards } from '../../src/expedition/offers.ts';
import { cardOf, isPlayable, isSound, settingsOf } from '../../src/expedition/run.ts';
import { enlist } from '../../src/game/heroes/heroes.ts';
import {
  createGame,
  fight,
  isOpen,
  moveHero,
  newSave,
  passTime,
  previewOf,
  reconcile,
  retreat,
} from '../../src/game/index.ts';
import { readSave } from '../../src/save/read-save.ts';
import {
  act,
  inPhase,
  logOf,
  onRun,
  playUntil,
  realmOf,
  runOf,
  stepOn,
  UNBEATABLE,
  withRun,
} from '../support/expedition.ts';
import { DAY, edited, gameWith, MONDAY, reasonFor, saveAt, table, townSave } from '../support/game.ts';

const game = gameWith();
const town = townSave(game);
const realm = realmOf(game, town);
const settings = settingsOf(realm, { difficulty: 1 });
const isOver = inPhase('won', 'lost');
const strong = (save = town, outset = {}) => withRun(game, onRun(game, save, outset), UNBEATABLE);
const winRun = (save, outset) => playUntil(game, strong(save, outset), isOver);
const outside = ({ slices, battles, rolls, ...rest }) => rest;

test('it opens after the first region', () => {
  expect(['1-10', '2-1'].map((stage) => isOpen(game, saveAt(game, stage), 'expedition'))).toEqual([false, true]);
});

describe('the draft', () => {
  const collector = edited(town, (draft) => {
    for (const palette of ['onyx', 'rose', 'brannoc'])
      Object.assign(draft.heroes[enlist(draft, { class: 'mage', palette, grade: 6 })], { level: 60, enhance: 5 });
  });

  test('is widened by the collection, though not by named heroes', () => {
    const { guests, ...run } = runOf(game, act(game, collector, setOutAfresh, 1));
    const owned = Object.values(collector.heroes).map((hero) => `${hero.class} ${hero.palette}`);
    expect(heroesOffered(realm, { ...run, guests })).toHaveLength(
      settings.heroesOffered + settings.heroesFromCollection,
    );
    for (const guest of guests) expect(owned).toContain(`${guest.class} ${guest.palette}`);
    expect(guests.map(({ palette }) => palette)).not.toContain('brannoc');
  });

  test('gives heroes who owe nothing to the save', () => {
    const guests = [{ class: 'mage', palette: 'onyx' }];
    const [rich, poor] = [collector, newSave(game, 9)].map((save) => {
      const drafted = act(game, onRun(game, save, { guests }), ACTIONS.draftHeroes, [0, 1, 2, 6]);
      return stepOn(game, drafted).fight.heroes;
    });
    expect(rich).toEqual(poor);
    expect(rich[3]).toMatchObject({ unit: 'mage', palette: 'onyx', level: 1, maxHp: 110 });
  });

  test.each([[[0, 1, 2]], [[0, 0, 1, 2]], [[0, 1, 2, 99]], [[0, 1, 2, 3, 4]]])('refuses the picks %j', (picks) => {
    expect(reasonFor(() => act(game, onRun(game, town), ACTIONS.draftHeroes, picks))).toContain('no longer possible');
  });
});

test('every map has every kind of place, reaches each, and gives a choice at least every other floor', () => {
  for (let seed = 0; seed < 30; seed++) {
    const floors = floorsOf(realm, { seed, act: seed % 3 });
    expect(new Set(floors.flat().map(({ kind }) => kind)).size).toBe(6);
    for (const [floor, places] of floors.slice(0, -3).entries()) {
      expect(new Set(places.flatMap(({ next }) => next)).size).toBe(floors[floor + 1].length);
      for (const { next } of places) expect(next.length > 1 || floors[floor + 1][next[0]].next.length > 1).toBe(true);
    }
  }
});

describe('a fight', () => {
  const waiting = playUntil(game, onRun(game, town), inPhase('fight'));

  test('carries wounds and places over', () => {
    const fought = fight(game, moveHero(game, waiting, 'hero-1', 6));
    const { hp } = game.engine.run(fought.report.battle);
    const { heroes } = runOf(game, fought);
    expect(heroes[0].cell).toBe(6);
    for (const [index, { id, maxHp }] of waiting.fight.heroes.entries())
      expect(heroes[index].hp).toBeCloseTo(
        Math.min(100, (hp[id] > 0 ? (100 * hp[id]) / maxHp : settings.reviveHp) + settings.restHeal),
        0,
      );
    expect(Math.min(...heroes.map((hero) => hero.hp))).toBeLessThan(100);
  });

  test('has the run’s own seed, which the preview hides, and a retreat changes nothing', () => {
    const again = act(game, retreat(game, { ...waiting, rolls: 77 }), faceFight);
    expect(fight(game, again).report.battle).toEqual(fight(game, waiting).report.battle);
    expect(previewOf(game, waiting, waiting.fight)[0]).not.toHaveProperty('seed');
  });

  test('that is lost ends the run, and costs nothing outside it', () => {
    const heroes = runOf(game, waiting).heroes.map((hero) => ({ ...hero, hp: 1 }));
    const lost = stepOn(game, act(game, withRun(game, retreat(game, waiting), { heroes }), faceFight));
    expect(runOf(game, lost).phase).toBe('lost');
    expect(outside(lost)).toEqual(outside(town));
  });
});

describe('offers', () => {
  const drafted = runOf(game, playUntil(game, onRun(game, town), inPhase('map')));
  const seenIn = (changes) =>
    Array.from({ length: 150 }, (_, seed) => drawCards(realm, { ...drafted, act: 2, seed, ...changes }, 3, 1)).flat();
  const fresh = seenIn({});

  test('leave out what cannot act yet, and the top grades until their build is begun', () => {
    const rows = fresh.map((card) => cardOf(realm, card));
    expect(
      rows.filter(
        ({ trigger, who, grade }) => ['finisher', 'guarded'].includes(trigger) || who.includes('summon') || grade > 3,
      ),
    ).toEqual([]);
    expect(seenIn({ cards: ['one-two', 'rhythm'] })).toEqual(expect.arrayContaining(['sweeping-end', 'grand-finale']));
  });

  test('lean to the party’s builds, and never repeat a card', () => {
    const cards = ['high-perch', 'first-volley'];
    const ofVolley = (seen) => seen.filter((card) => cardOf(realm, card).build === 'volley').length;
    expect(ofVolley(seenIn({ cards }))).toBeGreaterThan(2 * ofVolley(fresh));
    expect(seenIn({ cards })).not.toContain('high-perch');
  });

  test('keep their size and grade when the party’s builds have run out of it', () => {
    const all = realm.content.tables.get('cards');
    const idsOf = (isWanted) => all.filter(isWanted).map(({ id }) => id);
    const gradesOffered = (cards) =>
      drawCards(realm, { ...drafted, act: 2, cards }, 3, 4).map((card) => cardOf(realm, card).grade >= 4);
    expect(gradesOffered(idsOf(({ build }) => build === 'pack'))).toEqual([true, true, true]);
    const lastFew = drawCards(realm, { ...drafted, act: 2, cards: idsOf(({ grade }) => grade === 5) }, 3, 5);
    expect(lastFew.map((card) => cardOf(realm, card).grade)).toEqual([4, 4, 4]);
  });

  test('are taken once: a second pick or a skip after it is refused', () => {
    const picking = playUntil(game, strong(), inPhase('cards'));
    const [first, second] = runOf(game, picking).offered;
    const picked = act(game, picking, ACTIONS.pickCard, first);
    expect(reasonFor(() => act(game, picked, ACTIONS.pickCard, second))).toContain('no longer');
    expect(reasonFor(() => act(game, picked, ACTIONS.skipCards))).toContain('no longer');
    expect(runOf(game, act(game, picking, ACTIONS.skipCards)).gold).toBe(runOf(game, picking).gold + settings.skipGold);
  });

  test('cost their price in a shop, and no more than the party has', () => {
    const shopping = playUntil(game, strong(), inPhase('shop'), 'shop');
    const [card, other] = runOf(game, shopping).offered;
    const gold = priceOf(realm, runOf(game, shopping), card) + 3;
    const bought = act(game, withRun(game, shopping, { gold }), ACTIONS.buyCard, card);
    expect(runOf(game, bought)).toMatchObject({ gold: 3, cards: expect.arrayContaining([card]) });
    for (const wanted of [card, other])
      expect(reasonFor(() => act(game, bought, ACTIONS.buyCard, wanted))).toContain('no longer');
  });
});

test('an event takes its price, fells nobody, and gives what it says', () => {
  const meeting = playUntil(game, strong(), inPhase('event'), 'event');
  const heroes = runOf(game, meeting).heroes.map((hero, index) => ({ ...hero, hp: index === 0 ? 5 : 80 }));
  const run = runOf(game, act(game, withRun(game, meeting, { row: 'shrine', heroes }), ACTIONS.choose, 0));
  expect(run.heroes.map(({ hp }) => hp)).toEqual([1, 55, 55, 55]);
  expect(run.offered.map((card) => cardOf(realm, card).grade >= 3)).toEqual([true, true, true]);
  expect(reasonFor(() => act(game, withRun(game, meeting, { row: 'smith', gold: 0 }), ACTIONS.choose, 0))).toContain(
    'no longer',
  );
});

describe('a whole run', () => {
  const won = winRun(town);
  const acts = game.content.tables.get('expedition-acts');

  test('is the same with a reload after every step', () => {
    let save = strong();
    while (!isOver(runOf(game, save))) save = reconcile(game, readSave(JSON.stringify(stepOn(game, save))));
    expect(runOf(game, save)).toEqual(runOf(game, won));
    expect(save.gems).toBe(won.gems);
  });

  test('ends after three bosses with five heroes, pays for each, and opens the next difficulty', () => {
    expect(runOf(game, won)).toMatchObject({ phase: 'won', act: 2, heroes: { length: 5 } });
    expect(won.gems - town.gems).toBe(acts.reduce((sum, { prizeGems }) => sum + prizeGems, 0));
    expect(reasonFor(() => act(game, town, setOutAfresh, 2))).toContain('not open');
    expect(runOf(game, act(game, won, setOutAfresh, 2)).difficulty).toBe(2);
    expect(logOf(game, winRun(town, { difficulty: 3 })).beaten).toBe(0);
  });

  test('pays no more than the week’s cap, and pays again in the next week', () => {
    const capped = [1, 2, 3].reduce((save) => winRun(save), won);
    expect([capped.gems - town.gems, capped.gold - town.gold]).toEqual([settings.weeklyGems, settings.weeklyGold]);
    const nextWeek = passTime(game, capped, { ...MONDAY, time: MONDAY.time + 7 * DAY });
    expect(winRun(nextWeek).gems).toBeGreaterThan(capped.gems);
  });

  test('tallies what a card did, as the log has it', () => {
    const drafted = playUntil(game, onRun(game, town), inPhase('map'));
    const fought = fight(game, stepOn(game, withRun(game, drafted, { cards: ['first-volley'] })));
    const hits = game.engine.run(fought.report.battle).log.filter(({ cause }) => cause === 'cards:first-volley');
    const deeds = runOf(game, fought).deeds['first-volley'];
    expect(deeds).toMatchObject({
      acts: hits.length,
      damage: hits.reduce((sum, { damage }) => sum + damage, 0),
      healing: 0,
    });
    expect(deeds.worth).toBeGreaterThan(0);
  });
});

test('each of the ten difficulties changes a battle or a setting', () => {
  const atBoss = runOf(
    game,
    playUntil(game, strong(), ({ phase, path }) => phase === 'fight' && path.length === 8),
  );
  const termsAt = (difficulty) =>
    JSON.stringify([
      battleHere(realm, { ...atBoss, difficulty, row: 'thicket-1-10c' }),
      settingsOf(realm, { difficulty }),
    ]);
  expect(new Set(Array.from({ length: 11 }, (_, difficulty) => termsAt(difficulty))).size).toBe(11);
});

test('the daily run is the same in every save, and another the next day', () => {
  const dailyOf = (save, days) =>
    runOf(game, act(game, passTime(game, save, { ...MONDAY, time: MONDAY.time + days * DAY }), setOutDaily, 1));
  expect(dailyOf({ ...town, seed: 99 }, 0)).toEqual(dailyOf(town, 0));
  expect(dailyOf(town, 1).seed).not.toBe(dailyOf(town, 0).seed);
});

test('a link’s code gives a friend with a new save the same run', () => {
  const own = act(game, town, setOutAfresh, 1);
  const friends = onRun(game, newSave(game, 5), readCode(codeOf(runOf(game, own))));
  const [first, second] = [own, friends].map((save) =>
    runOf(
      game,
      playUntil(game, save, (run) => isOver(run) || run.victories === 3),
    ),
  );
  expect(second).toEqual(first);
  const guests = [{ class: 'mod:a.b', palette: '%+ &' }];
  expect(readCode(codeOf({ seed: 7, difficulty: 2, guests })).guests).toEqual(guests);
  for (const code of ['', '7', '7.0', '4294967296.1', '7.1.mage', 'x.1']) expect(readCode(code)).toBeUndefined();
});

test('a run is never replaced while it lasts, and one whose card has gone is kept until it is put away', () => {
  const holding = withRun(game, onRun(game, town), { cards: ['high-perch'] });
  expect(reasonFor(() => act(game, holding, setOutAfresh, 1))).toContain('present run');
  expect(reasonFor(() => act(game, holding, closeRun))).toContain('present run');
  expect(runOf(game, act(game, act(game, holding, giveUp), closeRun))).toBeUndefined();

  const changed = gameWith({ cards: table('cards').replace(/^high-perch,.*\n/m, '') });
  expect(isSound(realmOf(changed, holding), runOf(changed, holding))).toBe(false);
  expect(runOf(changed, act(changed, holding, closeRun))).toBeUndefined();
});

describe('beside a mod that had its names first', () => {
  const gameWithMod = (parts) => createGame(createEngine({ mods: [{ name: 'speed', ...parts }] }));

  test('its own speed, string and advance are the mod’s, and ours still serve our monsters and runs', () => {
    const components = [
      defineComponent('Speed', { attackSpeed: field(whole(0, 5)), attackString: field(whole(0, 5)) }),
      defineBattleComponent('AdvanceRule', { advance: rule(whole(0, 5), { default: 0 }) }),
    ];
    const modded = gameWithMod({ components });
    const dragon = { heroes: [{ unit: 'paladin', cell: 1, level: 400 }], enemies: [{ unit: 'dragon', cell: 1 }] };
    expect(modded.engine.run(dragon)).toEqual(game.engine.run(dragon));
    const won = playUntil(
      modded,
      withRun(modded, onRun(modded, townSave(modded), { difficulty: 3 }), UNBEATABLE),
      isOver,
    );
    expect(runOf(modded, won).phase).toBe('won');
  });

  test.each([
    { tables: [defineTable({ name: 'cards', columns: { id: word() } })] },
    { components: [defineBattleComponent('Deck', { cards: field(whole(0, 5)) })] },
  ])('it steps aside for a table or a field named cards', (parts) => {
    expect([isPlayable(game), isPlayable(gameWithMod(parts))]).toEqual([true, false]);
  });
});
