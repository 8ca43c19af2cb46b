import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import * as nf from 'ninefold';
import { describe, expect, test } from 'vitest';
import line from '../../examples/mods/line.ts';
import { duel, hitsOf, refusal, rounds, unit } from '../support/battles.ts';
import { ninefold } from '../support/command.ts';
import { onEveryPath, turnsOf } from '../support/seams.ts';

const Ranked = nf.defineComponent('Ranked', { rank: nf.field(nf.decimal(-9, 99)) });

/** Everyone attacks the first foe. The heroes win as soon as the first enemy is down to half. */
const brawl = nf.defineMod({
  name: 'brawl',
  components: [Ranked],
  modes: [
    nf.defineMode({
      name: 'brawl',
      unitsPerSide: 16,
      placement: Ranked,
      rankOf: ({ rank }) => rank,
      create(world) {
        const { hp, maxHp } = world.use(nf.Health);
        const { rank } = world.use(Ranked);
        return {
          targetOf: (attacker, among) => world.firstIn(world.battleOf(attacker), among),
          verdictOf(battle, byFallen) {
            const chief = world.unitInSlot(battle, nf.ENEMIES);
            return rank[chief] < 0 && hp[chief] * 2 <= maxHp[chief] ? nf.VICTORY : byFallen;
          },
          resultOf: (_, units) => ({ ranks: [...units].map(([id, entity]) => `${id} ${rank[entity]}`), rounds: -1 }),
        };
      },
    }),
  ],
});

const engine = nf.createEngine({ mods: [line, brawl] });
const example = JSON.parse(readFileSync('examples/mods/line.json', 'utf8'));
const placed = (id, fields) => unit(id, undefined, fields);
const crowd = (prefix, count, fields) => Array.from({ length: count }, (_, index) => placed(prefix + index, fields));
const onLine = (heroes, enemies, rest) => ({ mode: 'line', heroes, enemies, ...rest });

describe('a mode', () => {
  test('says who is reached', () => {
    const battle = onLine([placed('a', { x: 5 })], [placed('far', { x: 9 }), placed('near', { x: 3 })], rounds(1));
    expect(hitsOf(onEveryPath(engine, battle))).toEqual(['a>near 10', 'far>a 10', 'near>a 10']);
  });

  test('says what splash reaches', () => {
    const enemies = [6, 7, 9].map((x) => placed(`at${x}`, { x, attack: 0 }));
    const battle = onLine([placed('a', { x: 5, skills: ['cleave'] })], enemies);
    const splashed = engine.run(battle).log.filter(({ cause }) => cause === 'skills:cleave');
    expect(splashed[0].targetId).toBe('at7');
    expect(splashed.map(({ targetId }) => targetId)).not.toContain('at9');
  });

  test('holds 32 units, who all act and fall', () => {
    const battle = { mode: 'brawl', heroes: crowd('h', 16, { attack: 30 }), enemies: crowd('e', 16) };
    const alternating = Array.from({ length: 16 }, (_, index) => `h${index} e${index}`);
    const sturdy = { ...battle, enemies: crowd('e', 16, { maxHp: 9999, attack: 0 }), ...rounds(1) };
    expect(turnsOf(engine.record(sturdy))).toEqual([alternating.join(' ')]);
    const { outcome, hp } = onEveryPath(engine, battle);
    expect({ outcome, units: Object.keys(hp).length, last: hp.e15 }).toEqual({
      outcome: 'victory',
      units: 32,
      last: 0,
    });
  });

  test('lines a side up by its own rank, and adds to the result without overwriting it', () => {
    const heroes = [placed('late', { rank: 2.5 }), placed('early', { rank: 0.5 })];
    const battle = { mode: 'brawl', heroes, enemies: [placed('x')], ...rounds(1) };
    expect(turnsOf(engine.record(battle))).toEqual(['early x late']);
    expect(engine.run(battle)).toMatchObject({ ranks: ['early 0.5', 'late 2.5', 'x 0'], rounds: 1 });
  });

  test('says who has won', () => {
    const battle = { mode: 'brawl', heroes: [placed('a')], enemies: [placed('chief', { rank: -1, gold: 7 })] };
    expect(onEveryPath(engine, battle)).toMatchObject({ outcome: 'victory', rounds: 5, hp: { chief: 50 } });
  });

  test('places its summons, up to its own limit', () => {
    const wolves = crowd('w', 11, { maxHp: 999, skills: ['howl'] }).map((wolf, x) => ({ ...wolf, x: 20 + x }));
    const battle = onLine([placed('a', { x: 0, maxHp: 9999 })], wolves, rounds(4));
    onEveryPath(engine, battle);
    const summons = engine.record(battle).combatants.filter(({ kind }) => kind === 'summon');
    expect(summons.map(({ cell }) => cell)).toEqual([12]);
    const live = engine.start(battle);
    live.step(Number.POSITIVE_INFINITY);
    expect(live.inspect().find(({ id }) => id === summons[0].id).components.OnLine).toEqual({ x: 20 });
  });

  test('shares a batch with other modes, and leaves the grid as it was', () => {
    const onGrid = JSON.parse(readFileSync('examples/full-depth.json', 'utf8'));
    const battles = Array.from({ length: 60 }, (_, seed) => ({ ...[example, onGrid, duel()][seed % 3], seed }));
    const alone = battles.map((battle) => (battle.mode ? engine : nf.createEngine()).run(battle));
    expect(nf.createEngine({ mods: [line], lanes: 4 }).runAll(battles, { log: true })).toEqual(alone);
    expect(engine.record({ ...onGrid, mode: 'grid' })).toEqual(nf.createEngine().record(onGrid));
  });

  test.each([
    [{ mode: 'lime' }, 'mode: unknown mode "lime"'],
    [{ heroes: [placed('a')] }, 'heroes[0].x: is missing'],
    [{ heroes: [unit('a', 1, { x: 1 })] }, 'heroes[0].cell: only a unit on the grid is placed by cell'],
    [{ heroes: [placed('a', { x: 2 })] }, 'enemies[0].x: a already stands there'],
    [{ heroes: crowd('h', 13, { x: 1 }) }, 'heroes: lists 13 units, but the mode line has room for 12'],
    [{ rules: { chain: true } }, 'rules.chain: it works only in the mode grid'],
    [{ terrain: [{ side: 'heroes', cell: 1, type: 'fog' }] }, 'terrain: it works only in the mode grid'],
    [{ mode: 'grid', ...duel({ x: 1 }) }, 'heroes[0].x: it works only in the mode line'],
  ])('refuses %j', (changes, message) => {
    const battle = onLine([placed('a', { x: 1 })], [placed('x', { x: 2 })], changes);
    expect(refusal(() => engine.run(battle))).toContain(message);
  });

  test('is told of its own faults', () => {
    const withSpace = (space, unitsPerSide = 2) =>
      nf.createEngine({ mods: [{ name: 'm', modes: [nf.defineMode({ name: 'm', unitsPerSide, create: space })] }] });
    const battle = { mode: 'm', heroes: [placed('a')], enemies: [placed('x')] };
    expect(() => withSpace(() => ({}), 17)).toThrow('expected unitsPerSide from 1 to 16, got 17');
    expect(() => withSpace(() => ({}))).toThrow('mod m, mode "m": "create" must return an object with "targetOf"');
    const aiming = { targetOf: () => nf.NONE };
    expect(() => withSpace(() => ({ ...aiming, verdict: () => 0 }))).toThrow('unknown key "verdict"; the keys are');
    expect(() => nf.defineMode({ name: 'm', unitsPerSide: 2, create() {}, verdictOf() {} })).toThrow('key "verdictOf"');
    for (const [member, answer, fault] of [
      ['targetOf', () => 1, 'it must return NONE or one of the units in "among", got 1'],
      ['targetOf', (unit) => unit, 'it must return NONE or one'],
      ['targetOf', () => undefined, 'it must return NONE or one'],
      ['verdictOf', () => 'won', 'it must return UNDECIDED, VICTORY, DEFEAT or DRAW, got "won"'],
      ['resultOf', () => 3, 'it must return an object, got 3'],
      ['arrange', () => JSON.parse('{'), 'JSON'],
    ]) {
      const grid = { heroes: [{ ...placed('a'), cell: 1 }], enemies: [{ ...placed('x'), cell: 1 }] };
      const [failed, innocent] = withSpace(() => ({ ...aiming, [member]: answer })).runAll([battle, grid]);
      expect(failed).toMatchObject({ name: 'SystemError', mod: 'm', system: `m.${member}` });
      expect(failed.message).toContain(fault);
      expect(innocent.outcome).toBeDefined();
    }
  });

  test.each([
    ['unitsIn', (world) => (attacker, among) => world.unitsIn(attacker, among)[0]],
    ['units', (world) => world.query(nf.Health).units],
  ])('that passes a unit to %s for its battle is told so', (member, targetOf) => {
    const create = (world) => ({ targetOf: targetOf(world) });
    const mods = [{ name: 'm', modes: [nf.defineMode({ name: 'm', unitsPerSide: 2, create })] }];
    const battle = { mode: 'm', heroes: [placed('a')], enemies: [placed('x')] };
    expect(() => nf.createEngine({ mods, lanes: 1 }).run(battle)).toThrow(`${member}: 3 is not a battle; for a unit,`);
  });

  test('that a battle forgets to name is the one fault reported', () => {
    expect(() => engine.run({ ...example, mode: undefined })).toThrow(/^mode: is missing: .* "line"$/);
  });
});

describe('the tools, off the grid', () => {
  test('trials carry wounds from wave to wave', () => {
    const trials = engine.trials([example, example]);
    const [first, second] = trials.battlesOfRun(1, 0);
    expect(second.heroes.map(({ hp }) => hp)).toEqual(Object.values(engine.run(first).hp).slice(0, 12));
    const won = Array.from({ length: 40 }, (_, run) => trials.battlesOfRun(1, run)).filter(
      (waves) => waves.length === 2 && engine.run(waves[1]).victory,
    );
    expect(trials.tally(1, 0, 40).counts.victory).toBe(won.length);
  });

  test.each([
    [['sim', '--runs', '50'], 0, 'warrior-3'],
    [['sweep', '--vary', 'elementPercent=0..30:30', '--runs', '50'], 0, 'Win rate by value'],
    [['profile', '--runs', '50'], 0, 'skills-hit'],
    [['solve'], 2, 'formations can be searched only on the grid'],
  ])('ninefold %j', (args, status, shown) => {
    const done = ninefold([...args, 'examples/mods/line.json', '--mod', 'examples/mods/line.ts']);
    expect([done.status, done.stdout + done.stderr]).toEqual([status, expect.stringContaining(shown)]);
  });

  test('the JSON Schema takes the mode', () => {
    const fits = (installed) => new Ajv({ strict: false }).validate(nf.battleSchema(installed), example);
    expect([fits(engine), fits(nf.createEngine())]).toEqual([true, false]);
  });

  test('a replay names its mode, and only then has room for more than nine', () => {
    const { mode, ...unnamed } = nf.makeReplay(engine, example);
    expect(mode).toBe('line');
    expect(refusal(() => nf.readReplay(unnamed))).toBe('battle.heroes: expected at most 9 entries');
  });
});

test('a mod that already has a key "mode" keeps it', () => {
  const Mood = nf.defineBattleComponent('Mood', { mode: nf.field(nf.choice(['calm', 'wild'])) });
  const withMood = nf.createEngine({ mods: [{ name: 'mood', components: [Mood] }, line] });
  const { mode, ...rest } = example;
  expect(withMood.record({ ...duel(), mode: 'wild' })).toMatchObject({ mods: ['mood'] });
  expect(withMood.run({ ...rest, 'core:mode': mode })).toEqual(engine.run(example));
});

test('skills find the right units in the last slots of the last lanes', () => {
  const skills = ['ignite', 'counter', 'mend'];
  const battleOf = (seed) => ({
    mode: 'brawl',
    seed,
    heroes: crowd('h', 16, { skills }),
    enemies: crowd('e', 16, { skills }),
    ...rounds(1),
  });
  const battles = Array.from({ length: 128 }, (_, seed) => battleOf(seed));
  expect(engine.runAll(battles, { log: true }).at(-1)).toEqual(engine.run(battles.at(-1)));
});
