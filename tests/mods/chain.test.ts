import { chooseChainMove, createEngine } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { Bar } from '../../src/mods/chain/components.ts';
import { groupAt, WILD } from '../../src/mods/chain/groups.ts';
import { stateAt } from '../../src/render/battle-state.ts';
import { hitsOf, isPlausible, unit } from '../support/battles.ts';
import { fullDepthBattles, generate, wildBattles } from '../support/random-battles.js';

const engine = createEngine();
const UNSCALED = { chain: true, chainManual: true, chainEnemyHp: 100, chainEnemyAttack: 100 };
const dummy = (id, cell, fields) => unit(id, cell, { maxHp: 1e6, attack: 0, ...fields });

/** Enemies that do nothing, and a bar that starts full and is never refilled unless the rules say so. */
function start(heroes, { rules, enemies = [dummy('x', 1)], seed = 0 } = {}) {
  return engine.start({
    seed,
    heroes,
    enemies,
    rules: { ...UNSCALED, chainOpening: 9, chainFill: 0, minDamage: 0, ...rules },
  });
}
const eventsOf = (live, type) => live.recording().events.filter((event) => event.type === type);
const blocks = (live) => live.read(Bar).ids.slice(0, live.read(Bar).count);
const hero = (fields) => unit('a', 1, { attack: 100, maxHp: 1000, ...fields });

/** What one tap at a chain of this length did, as `target amount`. */
function castOf(heroes, length, enemies) {
  const live = start(heroes, { enemies, rules: { chainOpening: length, chainLeaderWeight: 100 } });
  live.give('chain-tap', 1);
  live.step(3);
  const caused = live
    .recording()
    .events.filter(({ cause, type }) => cause?.startsWith('chain-skills:') && type !== 'trapSprung');
  return caused.map((event) => `${event.target ?? event.unit} ${event.damage ?? event.amount}`);
}

test.each([
  ['aab', 0, '0+2 a'],
  ['abba', 2, '1+2 b'],
  ['aaaaa', 1, '1+3 a'],
  ['aaaaa', 4, '2+3 a'],
  ['aba', 1, '1+1 b'],
  ['a*ab', 0, '0+3 a'],
  ['aa*b', 2, '0+3 a'],
  ['a*bb', 1, '1+3 b'],
  ['a**', 2, '0+3 a'],
  ['**', 0, '0+2 *'],
])('in the bar %s a tap at %i spends %s', (bar, place, expected) => {
  const owners = [...bar].map((letter) => (letter === '*' ? WILD : letter.charCodeAt(0)));
  const { start, length, owner } = groupAt(owners, bar.length, place);
  expect(`${start}+${length} ${owner === WILD ? '*' : String.fromCharCode(owner)}`).toBe(expected);
});

describe('the skills', () => {
  const enemies = [dummy('far', 7), dummy('front', 3), dummy('behind', 6)];
  const hurtAlly = [hero({ skills: ['pillar-of-light'], hp: 900 }), unit('b', 2, { maxHp: 5000, hp: 2000, attack: 0 })];

  test('a slash deals 50, 120 or 200% to the frontmost enemy, whatever row that is in', () => {
    expect([1, 2, 3].map((length) => castOf([hero({ role: 'defense' })], length, enemies))).toEqual([
      ['front 50'],
      ['front 120'],
      ['front 200'],
    ]);
  });

  test('a pillar of light heals the ally with the lowest share of HP by as much', () => {
    expect([1, 2, 3].map((length) => castOf(hurtAlly, length))).toEqual([['b 50'], ['b 120'], ['b 200']]);
  });

  test.each([
    ['archer', ['front 70', 'behind 70', 'far 70']],
    ['mage', ['front 140', 'behind 140']],
    ['hunter', ['front 200']],
    ['paladin', ['a 200']],
  ])('the %s casts the row of the class', (name, expected) => {
    expect(castOf([hero({ unit: name, element: 'none', critChance: 0 })], 3, enemies)).toEqual(expected);
  });
});

describe('the bar', () => {
  const party = ['a', 'b', 'c', 'd'].map((id, index) => unit(id, index + 1, { chainLeader: id === 'c' }));
  const dealt = (rules) =>
    Array.from({ length: 25 }, (_, seed) => {
      const live = start(party, { seed, rules: { chainManual: false, chainFill: 100, chainGauge: 1000, ...rules } });
      live.step(140);
      return eventsOf(live, 'blockAdded').map((event) => event.unit);
    });

  test('it gains a block a turn, up to nine', () => {
    const live = start([hero()], { rules: { chainOpening: 4, chainFill: 100 } });
    const counts = [0, 1, 4, 5].map((turns) => {
      live.step(turns);
      return live.read(Bar).count;
    });
    expect(counts).toEqual([4, 5, 9, 9]);
  });

  test('the leader’s blocks come twice as often', () => {
    const all = dealt({ chainPity: 100 }).flat();
    for (const [id, share] of Object.entries({ a: 0.2, b: 0.2, c: 0.4, d: 0.2 })) {
      expect(isPlausible(all.filter((owner) => owner === id).length, all.length, share)).toBe(true);
    }
  });

  test('a hero missed six times running gets the next, unless another has waited longer', () => {
    let rescues = 0;
    for (const owners of dealt({})) {
      const missed = { a: 0, b: 0, c: 0, d: 0 };
      for (const owner of owners) {
        const longest = Math.max(...Object.values(missed));
        if (longest >= 6) {
          rescues++;
          expect(missed[owner]).toBe(longest);
        }
        for (const id in missed) missed[id] = id === owner ? 0 : missed[id] + 1;
      }
    }
    expect(rescues).toBeGreaterThan(100);
  });

  test('a fallen hero’s blocks vanish at once, and a tap on one is ignored', () => {
    const live = start([unit('a', 1, { hp: 1 }), unit('b', 2)], { enemies: [dummy('x', 1, { attack: 5 })] });
    const ofA = eventsOf(live, 'blockAdded').flatMap(({ unit, block }) => (unit === 'a' ? block : []));
    live.step(2);
    expect(
      eventsOf(live, 'blockRemoved')
        .map(({ block }) => block)
        .sort(),
    ).toEqual(ofA);
    const left = blocks(live);
    for (const gone of [ofA[0], 99, -1]) live.give('chain-tap', gone);
    live.step();
    expect([blocks(live), eventsOf(live, 'chainCast')]).toEqual([left, []]);
  });

  test('blocks close up, so clearing one joins a longer chain', () => {
    const owners = (live) =>
      eventsOf(live, 'blockAdded')
        .map(({ unit }) => unit)
        .join('');
    const live = Array.from({ length: 60 }, (_, seed) => start(party.slice(0, 2), { seed })).find((each) =>
      owners(each).startsWith('abaa'),
    );
    live.give('chain-tap', 2);
    live.give('chain-tap', 1);
    live.step();
    expect(eventsOf(live, 'chainCast').map(({ unit, length }) => [unit, length])).toEqual([
      ['b', 1],
      ['a', 3],
    ]);
  });

  test('a stunned hero’s blocks wait', () => {
    const live = start([hero({ statuses: ['stun'] })]);
    live.give('chain-tap', 1);
    live.step();
    expect(blocks(live)).toHaveLength(9);
  });

  test('chains fill the gauge, which gives a wild block', () => {
    const live = start([hero()], { rules: { chainFill: 100, chainGauge: 6 } });
    for (const block of [1, 4]) live.give('chain-tap', block);
    live.step();
    expect([eventsOf(live, 'gaugeChanged').map(({ gauge }) => gauge), live.read(Bar).owners[3]]).toEqual([
      [3, 6, 0],
      WILD,
    ]);
  });
});

test.each([
  [3, 0, 1],
  [3, 2, 1],
  [3, 3, 0],
  [2, 0, 0],
])('after a chain of %i and %i more turns, the follow-up can be cast %i times', (length, turns, casts) => {
  const live = start([hero({ role: 'defense' })], { rules: { chainOpening: length, chainFollowUpTurns: 3 } });
  live.give('chain-tap', 1);
  live.step(1 + turns);
  live.give('chain-follow-up');
  live.give('chain-follow-up');
  live.step();
  expect(eventsOf(live, 'followUpCast').map(({ skill }) => skill)).toEqual(Array(casts).fill('chain-skills:whirlwind'));
});

test('the simple policy takes an offer of a single turn, as a player can', () => {
  const live = start([hero({ role: 'defense' })], {
    rules: { chainOpening: 3, chainManual: false, chainFollowUpTurns: 1 },
  });
  live.step(2);
  expect(eventsOf(live, 'followUpCast')).toHaveLength(1);
});

test('enemies are scaled, and the screen’s state follows', () => {
  const rules = { chain: true, chainEnemyHp: 150, chainEnemyAttack: 200, chainManual: true };
  const recorded = engine.record({ heroes: [unit('a', 1)], enemies: [unit('x', 1, { hp: 80 })], rules });
  expect(hitsOf(recorded.result).slice(0, 2)).toEqual(['a>x 10', 'x>a 20']);
  expect(stateAt(recorded, 1).units.get('x')).toMatchObject({ hp: 120, combatant: { maxHp: 150 } });
});

describe('with random battles', () => {
  const wild = generate(150, 31, wildBattles(engine.content));
  const chained = (battle, rules) => ({ ...battle, rules: { ...battle.rules, chain: true, ...rules } });

  test('the rule switched off changes nothing, even beside its other rules and commands', () => {
    const commands = ['chain-auto', 'chain-tap', 'chain-follow-up'].map((name) => ({ turn: 1, name, value: 1 }));
    for (const battle of wild) {
      expect(engine.record({ ...chained(battle, { chain: false, chainFill: 300 }), commands }).events).toEqual(
        engine.record(battle).events,
      );
      expect(engine.record(chained(battle, { chain: false })).mods).not.toContain('chain');
    }
  });

  test('a batch, a battle alone and a twin restored at every turn agree', () => {
    const battles = wild.flatMap((battle) => [chained(battle), battle]);
    const together = engine.runAll(battles, { log: true });
    battles.forEach((battle, index) => {
      let twin = engine.start(battle);
      while (!twin.isOver) {
        twin = engine.resume(twin.snapshot());
        twin.step();
      }
      expect(twin.result()).toEqual(together[index]);
    });
  });

  test('looking ahead beats the simple policy, and never touches the battle that it advises on', () => {
    const battles = generate(150, 32, fullDepthBattles(engine.content)).map((battle) =>
      chained(battle, { chainEnemyHp: 190 }),
    );
    const gains = battles.map((battle) => {
      const live = engine.start(chained(battle, { chainManual: true }));
      while (!live.isOver) {
        const move = chooseChainMove(engine, live, 5);
        if (move) live.give(move.name, move.value);
        live.step();
      }
      expect(engine.run(live.file())).toEqual(live.result());
      return Number(live.result().victory) - Number(engine.run(battle).victory);
    });
    const [better, worse] = [1, -1].map((gain) => gains.filter((each) => each === gain).length);
    // A sign test: by luck alone the two counts would be within two standard deviations of each other.
    expect(better - worse).toBeGreaterThan(2 * Math.sqrt(better + worse));
  });

  test('its choice does not depend on the battle’s own seed', () => {
    const movesWith = (seed) =>
      wild.slice(0, 20).map((battle) => {
        const live = engine.start(chained(battle, { chainManual: true, chainOpening: 9 }));
        live.give('reseed', seed);
        return chooseChainMove(engine, live, 5);
      });
    expect(movesWith(1)).toEqual(movesWith(2));
    expect(movesWith(1).filter(Boolean).length).toBeGreaterThan(5);
  });
});
