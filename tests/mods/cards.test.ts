import { createEngine, describeCard } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { stepsOfCard } from '../../src/mods/cards/table.ts';
import { PLACE_TRAITS } from '../../src/mods/cards/vocabulary.ts';
import { forecastOf } from '../../src/render/forecast.ts';
import { duel, refusal } from '../support/battles.ts';
import { cardBattles, generate } from '../support/random-battles.js';
import { battlesOn, dummy, engineWith, fighter, pluck, skill } from '../support/skills.ts';

const engine = createEngine();
const { content } = engine;
const { play } = battlesOn(engine);
const cards = content.tables.get('cards').filter(({ trigger }) => trigger);
const powerOf = (id) => content.tables.get('cards').find((card) => card.id === id).power;
const holding = (...ids) => ({ cards: ids });

describe('the table', () => {
  test('has 150 cards or more, and every build has all five grades', () => {
    expect(cards.length).toBeGreaterThanOrEqual(150);
    for (const { id } of content.tables.get('builds'))
      expect(new Set(cards.filter(({ build }) => build === id).map(({ grade }) => grade)).size, id).toBe(5);
  });

  test('no two differ only in a number', () => {
    const shapeOf = (card) =>
      JSON.stringify([
        ...[card.who, card.trigger, card.against],
        ...stepsOfCard(card, content).map(({ condition, target, effect, status, stat, unit }) => [
          condition,
          target,
          effect,
          status,
          stat,
          unit,
        ]),
      ]);
    const shapes = cards.map(shapeOf);
    expect(cards.filter((_, index) => shapes.indexOf(shapes[index]) < index).map(({ id }) => id)).toEqual([]);
  });

  test('at least half depend on where someone stands', () => {
    const placed = /^(row|column|adjacent|behind|neighbours|rowMates|columnMates|allyAhead|allyBehind)$/;
    const isPlaced = (card) =>
      [...card.who, ...card.against].some((trait) => PLACE_TRAITS.includes(trait)) ||
      /neighbour|moved/i.test(card.trigger) ||
      stepsOfCard(card, content).some(
        ({ target, effect }) => placed.test(target) || /push|pull|swap|slam/.test(effect),
      );
    expect(cards.filter(isPlaced).length).toBeGreaterThanOrEqual(cards.length / 2);
  });

  test('each has a name and a whole text in both languages', () => {
    for (const { id, nameKo } of cards) {
      const [english, korean] = ['en', 'ko'].map((language) =>
        Object.values(describeCard(content, id, language)).join(': '),
      );
      expect(english).not.toMatch(/[{}]|undefined|[가-힣]/);
      expect(`${nameKo} ${korean.replaceAll('HP', '')}`).not.toMatch(/[{}a-z]/i);
    }
    expect(describeCard(content, 'clear-shot')).toEqual({
      who: 'Each hero in the back column with an empty cell before it',
      deed: `On a hit, attacks again for ${powerOf('clear-shot')}% damage.`,
    });
  });

  test.each([
    [{ who: 'sideways' }, 'unknown trait, status or element "sideways"'],
    [{ trigger: 'always', who: 'burn', effect: 'aura', stat: 'attack' }, '"burn" comes and goes without a move'],
    [{ trigger: 'roundStart', against: 'front' }, 'the trigger roundStart involves no other unit'],
    [{ trigger: 'victory' }, 'the battle is over'],
    [{ effect: 'soften' }, '"soften" works only with the trigger defending'],
  ])('refuses %j', (cells, cause) => {
    expect(
      refusal(() => engineWith({ cards: { odd: { ...skill('hit', 'self', 'shield', { power: 5 }), ...cells } } })),
    ).toContain(cause);
  });

  test('a battle may not hold a step', () => {
    expect(refusal(() => engine.run(duel({}, {}, holding('shrapnel-2'))))).toContain('"shrapnel-2" has no trigger');
  });
});

describe('a card', () => {
  test('lets the back column strike twice only if the cell before it is empty', () => {
    const heroes = [fighter('a', 7), fighter('b', 8), fighter('c', 5)];
    expect(pluck(play(heroes, [dummy('x', 1)], 1, holding('clear-shot')).causedBy('clear-shot'), 'actorId')).toEqual([
      'a',
    ]);
  });

  test('carries overkill on down the row', () => {
    const enemies = [dummy('x', 1, { hp: 60 }), dummy('y', 7), dummy('z', 2)];
    expect(play([fighter('a', 1)], enemies, 1, holding('follow-through')).causedBy('follow-through')).toMatchObject([
      { targetId: 'y', damage: (40 * powerOf('follow-through-2')) / 100 },
    ]);
  });

  test('makes the first blow at each hero miss', () => {
    const battle = play([dummy('a', 1), dummy('b', 2)], [dummy('x', 1), dummy('y', 2)], 2, holding('mirage'));
    expect([battle.damageOf('x'), battle.damageOf('y')]).toEqual([
      [0, 10],
      [0, 10],
    ]);
  });

  test('makes every third hit critical', () => {
    expect(play([fighter('a', 1)], [dummy('x', 1)], 6, holding('rhythm')).damageOf('a')).toEqual([
      100, 100, 150, 100, 100, 150,
    ]);
  });

  test('bursts a broken shield', () => {
    const battle = play([fighter('a', 1, { shield: 15 })], [dummy('x', 1)], 3, holding('shrapnel'));
    expect(battle.causedBy('shrapnel')).toMatchObject([{ round: 2, damage: powerOf('shrapnel') }]);
  });

  test('shares healing with neighbours, who do not share it back', () => {
    const hurt = { hp: 100 };
    const heroes = [dummy('a', 5, { ...hurt, statuses: ['regeneration'] }), dummy('b', 4, hurt), dummy('c', 1, hurt)];
    const healed = play(heroes, [dummy('x', 3)], 1, holding('shared-cup')).eventsOf('healed');
    expect(healed.map(({ unit, amount }) => [unit, amount])).toEqual([
      ['a', 50],
      ['b', Math.floor(powerOf('shared-cup') / 2)],
    ]);
  });

  test('gives an aura that follows its holder’s place', () => {
    const battle = play([fighter('a', 7)], [dummy('x', 1)], 2, { ...holding('high-perch'), rules: { advance: true } });
    expect(battle.damageOf('a')).toEqual([100 + powerOf('high-perch'), 100]);
  });

  test('works for its own side alone, and not for summons unless it names them', () => {
    const battle = play([fighter('a', 7)], [fighter('x', 7)], 1, {
      enemyCards: ['stray-pup', 'tower-shield', 'sharp-teeth'],
    });
    const acted = [...battle.eventsOf('cardActed'), ...battle.eventsOf('cardHeld')];
    expect(acted.map(({ unit, card }) => `${unit} ${card}`)).toEqual(['x cards:stray-pup', 'wolf cards:sharp-teeth']);
  });

  test('shows in the forecast for those whom it will act for, even if only in a later round', () => {
    const { prospects } = forecastOf(engine, {
      heroes: [dummy('a', 7), dummy('b', 2)],
      enemies: [dummy('x', 1)],
      cards: ['high-perch', 'clear-shot', 'brood-mother'],
    });
    const shown = new Set(pluck(prospects.get('a').captioned, 'card'));
    expect([...shown]).toEqual(['cards:high-perch', 'cards:clear-shot', 'cards:brood-mother']);
    expect(prospects.get('b').captioned).toEqual([]);
  });
});

describe('with random cards', () => {
  const battles = generate(400, 7, cardBattles(content));
  const solo = createEngine({ lanes: 1 });
  const recordings = battles.map((battle) => solo.record(battle));

  test('every battle ends, and every card acts in one', () => {
    const acted = new Set(recordings.flatMap(({ events }) => pluck(events, 'card')));
    expect(recordings.filter(({ result, rules }) => result.rounds > rules.maxRounds)).toEqual([]);
    expect(cards.filter(({ id }) => !acted.has(`cards:${id}`)).map(({ id }) => id)).toEqual([]);
  });

  test('a batch gives what each gives alone', () => {
    const results = engine.runAll(battles, { log: true });
    expect(
      results.findIndex((result, index) => JSON.stringify(result) !== JSON.stringify(recordings[index].result)),
    ).toBe(-1);
  });

  test('and so does a battle that goes on from a snapshot', () => {
    for (const [index, battle] of battles.slice(0, 60).entries()) {
      const live = engine.start(battle);
      live.step(1 + (index % 12));
      const resumed = engine.resume(live.snapshot());
      while (!resumed.isOver) resumed.step(5);
      expect(resumed.recording().events).toEqual(recordings[index].events);
    }
  });
});
