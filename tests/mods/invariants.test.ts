/** What holds in every battle, tried on seeded ones with all mechanics on and with skills made of random cells. */
import { createEngine, describeSkill } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { stateAt } from '../../src/render/battle-state.ts';
import { cardBattles, createDice, generate, steeredBattles, wildBattles } from '../support/random-battles.js';
import { battlesOn, dummy, engineWith, fighter } from '../support/skills.ts';

const TARGETS = [
  'self',
  'other',
  'row',
  'column',
  'adjacent',
  'allies',
  'opponents',
  'weakestAlly',
  'frontOpponent',
  'randomOpponent',
];
const TRIGGERS = ['hit', 'critical', 'hurt', 'dodge', 'allyDeath', 'lethal'];

function randomSkills(count) {
  const dice = createDice(21);
  return Array.from({ length: count }, (_, index) => {
    const effect = dice.pick(['strike', 'followUp', 'execute', 'trap', 'heal', 'shield', 'summon']);
    const cells = { trigger: dice.pick(TRIGGERS), target: dice.pick(TARGETS), effect, power: dice.between(5, 60) };
    return { id: `odd${index}`, ...cells, ...(effect === 'summon' && { unit: 'sporeling' }) };
  });
}

const chainSkills =
  'id,role,effect,target,powers\nplain,,execute,opponents,10 20 30\nlay,attack,trap,,\nhit,defense,strike,allies,';
const engines = {
  'the game’s tables': createEngine(),
  'random skills': createEngine({
    mods: [{ name: 'odd', rows: { skills: randomSkills(80) } }],
    content: { 'chain-skills.csv': chainSkills },
  }),
};

describe.each(Object.entries(engines))('with %s', (_, engine) => {
  const { content } = engine;
  const battles = [
    ...generate(150, 31, wildBattles(content)),
    ...generate(250, 32, steeredBattles(content)),
    ...generate(80, 33, cardBattles(content)),
  ];
  const recordings = battles.map((battle) => engine.record(battle));
  const rowOf = (label) => content.tables.get(label.split(':')[0])?.find(({ id }) => id === label.split(':')[1]);

  /** The events that pass `isConcerned`, and those of them that break `holds`, which also gets the units just before. */
  function check(isConcerned, holds) {
    let tried = 0;
    const broken = [];
    recordings.forEach((recording, battle) => {
      let state = stateAt(recording, 0);
      recording.events.forEach((event, index) => {
        if (!isConcerned(event)) return;
        state = stateAt(recording, index, state);
        tried++;
        if (!holds(event, state.units)) broken.push({ battle, index, ...event });
      });
    });
    expect(tried).toBeGreaterThan(10);
    expect(broken.slice(0, 3)).toEqual([]);
  }
  const isBlow = ({ type, kind }) => type === 'struck' && kind !== 2;

  test('nobody strikes itself', () => check(isBlow, ({ source, target }) => source !== target));

  test('nobody acts after falling', () => {
    const acts = ['turnStarted', 'chainCast', 'followUpCast', 'castAnnounced', 'castReleased'];
    const isLivingSkill = ({ type, skill }) => type === 'skillUsed' && rowOf(skill).trigger !== 'death';
    check(
      (event) => isBlow(event) || acts.includes(event.type) || isLivingSkill(event),
      (event, units) => units.get(event.source ?? event.unit).isStanding,
    );
  });

  test('nothing lands on the fallen', () =>
    check(
      ({ type }) => ['struck', 'healed', 'statusGiven', 'trapSprung'].includes(type),
      (event, units) => units.get(event.target ?? event.unit).isStanding,
    ));

  test('execute kills, and only below its limit', () =>
    check(
      ({ type, cause }) => type === 'struck' && rowOf(cause)?.effect === 'execute',
      ({ target, cause, hp: after }, units) => {
        const { hp, combatant } = units.get(target);
        const { powers, power, powerPerLevel = 0 } = rowOf(cause);
        return after === 0 && hp * 100 <= combatant.maxHp * (powers?.[2] ?? power + 9 * powerPerLevel);
      },
    ));

  test('no status reaches an obstacle or the immune, or passes its stacks', () =>
    check(
      ({ type }) => type === 'statusGiven',
      ({ unit, status, stacks }, units) => {
        const { kind, fields } = units.get(unit).combatant;
        const { id, maxStacks } = rowOf(status);
        return kind !== 'obstacle' && !fields.immune?.includes(id) && stacks <= maxStacks;
      },
    ));

  test('a unit that cannot act casts nothing', () =>
    check(
      ({ type }) => type === 'chainCast' || type === 'followUpCast' || type === 'castReleased',
      ({ unit }, units) => !['statuses:stun', 'statuses:freeze'].some((label) => units.get(unit).statuses.has(label)),
    ));
});

test('a description gives the amount, the targets and the count that its row comes to', () => {
  const dice = createDice(5);
  const pieces = {
    self: ['itself', ['a']],
    allies: ['its whole side', ['a', 'b', 'c']],
    opponents: ['every opponent', ['x', 'y']],
    frontOpponent: ['its usual target', ['x']],
  };
  const rows = ['damage', 'heal', 'shield', 'summon', 'followUp'].flatMap((effect) =>
    Object.keys(pieces).map((target) => ({
      ...{ trigger: 'battleStart', target, effect, power: dice.between(5, 50), powerPerLevel: dice.between(0, 4) },
      ...(effect === 'summon' && { unit: 'slime' }),
    })),
  );
  const engine = engineWith({ skills: Object.fromEntries(rows.map((row, index) => [`row${index}`, row])) });

  rows.forEach(({ effect }, index) => {
    const level = dice.between(1, 10);
    const text = describeSkill(engine.content, `row${index}`, level);
    const hurt = { hp: 500 };
    const heroes = [
      fighter('a', 1, { ...hurt, skills: [`row${index}:${level}`] }),
      dummy('b', 2, hurt),
      dummy('c', 3, hurt),
    ];
    const battle = battlesOn(engine).play(heroes, [dummy('x', 1, hurt), dummy('y', 2, hurt)]);
    const done = ['struck', 'healed', 'shieldChanged', 'summoned']
      .flatMap(battle.eventsOf)
      .filter(({ type, cause }) => type === 'summoned' || cause === `skills:row${index}`);

    // The owner's attack is 100, so a percent of it reads as an amount.
    const amounts = new Set(done.map(({ damage, amount, attack }) => damage ?? amount ?? attack));
    expect([...amounts], text).toEqual([Number(text.match(/(\d+)%/)[1])]);
    if (effect === 'summon' || effect === 'followUp') {
      expect(done, text).toHaveLength(text.includes('for each ally') ? 3 : text.includes('for each opponent') ? 2 : 1);
    } else {
      const [, named] = Object.values(pieces).find(([words]) => text.includes(words));
      expect(
        done.map(({ target, unit }) => target ?? unit),
        text,
      ).toEqual(named);
    }
  });
});
