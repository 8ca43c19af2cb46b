import * as nf from 'ninefold';
import { describe, expect, test } from 'vitest';
import parry from '../../examples/mods/parry.ts';
import { duel, hitsOf, refusal, rounds, unit } from '../support/battles.ts';
import { onEveryPath } from '../support/seams.ts';

const Zap = nf.defineCommand('zap', { unit: nf.unitId(), share: nf.decimal(0, 1), cell: nf.whole(1, nf.CELLS) });

/** Takes a share of a unit's HP, and moves it. */
const zap = nf.defineMod({
  name: 'zap',
  requires: ['commands'],
  commands: [Zap],
  systems: [
    nf.commandSystem(Zap, (world) => {
      const { hp } = world.use(nf.Health);
      return (_, { unit: target, share, cell }) => {
        if (target === nf.NONE) return;
        world.move(target, cell);
        world.dealDamage(nf.NONE, target, hp[target] * share);
      };
    }),
  ],
});

const engine = nf.createEngine({ mods: [parry, zap] });
const zapping = (changes) => ({ turn: 1, name: 'zap', unit: 'x', share: 0.25, cell: 5, ...changes });

describe('a command with a payload', () => {
  test('carries a unit, a real number and a cell', () => {
    const battle = duel({}, {}, { ...rounds(1), commands: [zapping()] });
    expect(hitsOf(onEveryPath(engine, battle))).toEqual(['a>x 10', '>x 22 zap', 'x>a 10']);
    expect(engine.record(battle).events).toContainEqual({ type: 'moved', round: 1, unit: 'x', cell: 5 });
  });

  test('given live, goes into the file, with a summon named by its arrival', () => {
    const live = engine.start(duel({}, { skills: ['howl'] }, rounds(3)));
    live.step(4);
    live.give('zap', { unit: 'wolf', share: 1, cell: 9 });
    live.step(Number.POSITIVE_INFINITY);
    expect(live.file().commands).toEqual([{ turn: 4, name: 'zap', unit: 1, share: 1, cell: 9 }]);
    expect(hitsOf(live.result())).toContain('>wolf 40 zap');
    expect(onEveryPath(engine, live.file())).toEqual(live.result());
  });

  test.each([
    [{ unit: 'z' }, 'commands[0].unit: unknown unit "z"'],
    [{ share: 1.5 }, 'commands[0].share: expected a number from 0 to 1, got 1.5'],
    [{ cell: undefined }, 'commands[0].cell: is missing'],
    [{ shar: 1 }, 'unknown key "shar"'],
    [{ name: 'zip' }, 'commands[0].name: unknown command "zip"'],
  ])('refuses %j', (changes, message) => {
    expect(refusal(() => engine.run(duel({}, {}, { commands: [zapping(changes)] })))).toContain(message);
  });

  test('a refused one leaves the live battle as it was', () => {
    const live = engine.start(duel());
    expect(refusal(() => live.give('zap', { unit: 'x', share: 2, cell: 1 }))).toContain('share: expected a number');
    expect(live.file()).toEqual(duel());
  });

  test('cannot take a key that every command has', () => {
    expect(() => nf.defineCommand('late', { turn: nf.whole(0, 9) })).toThrow('every command has that key already');
  });
});

describe('a question', () => {
  const fencing = duel({ parries: 2, critChance: 50 }, { attack: 30, maxHp: 500 }, { seed: 3, ...rounds(4) });
  const parriedIn = ({ events }) => events.filter(({ type }) => type === 'parried').map(({ round }) => round);

  function asked(battle = fencing) {
    const live = engine.start(battle, { ask: true });
    live.step(Number.POSITIVE_INFINITY);
    return live;
  }

  test('is answered by its policy where nobody is asked', () => {
    expect(parriedIn(engine.record(fencing))).toEqual([3, 4]);
    onEveryPath(engine, fencing);
  });

  test('stops a live battle in the middle of the hit', () => {
    const live = asked();
    expect(live.question).toEqual({ name: 'parry', turn: 1, nth: 1, about: { unit: 'a', attacker: 'x', damage: 30 } });
    expect(live.recording().events.at(-1)).toMatchObject({ type: 'turnStarted', unit: 'x' });
    expect([live.read(nf.Hit).damage, live.read(nf.Health, 0).hp]).toEqual([30, 100]);
    expect(refusal(() => live.step())).toBe('step: answer the question "parry" first');
  });

  test('writes its answers into the file, which then fights the same way', () => {
    const live = asked();
    for (const answer of [{ parry: true }, { parry: false }, undefined, undefined]) live.answer(answer);
    expect(parriedIn(live.recording())).toEqual([1, 4]);
    expect(live.file().commands.slice(1, 3)).toEqual([
      { turn: 3, name: 'parry', parry: false },
      { turn: 5, name: 'parry', auto: true },
    ]);
    expect(onEveryPath(engine, live.file())).toEqual(live.result());
  });

  test('can be answered both ways from one snapshot, with other battles fought in between', () => {
    const snapshot = asked().snapshot();
    const hpAfter = (isParried) => {
      const live = engine.resume(snapshot);
      engine.run(duel());
      live.answer({ parry: isParried });
      return live.read(nf.Health, 0).hp;
    };
    expect([hpAfter(true), hpAfter(false), hpAfter(true)]).toEqual([100, 70, 100]);
  });

  test('tells apart several askings in one turn', () => {
    const live = asked({
      heroes: [unit('a', 1, { parries: 1 })],
      enemies: [unit('x', 1, { parries: 1 })],
      ...rounds(1),
    });
    live.answer({ parry: true });
    expect(live.question).toMatchObject({ turn: 0, nth: 2, about: { unit: 'a' } });
    live.answer({ parry: true });
    expect(live.file().commands[1]).toEqual({ turn: 0, name: 'parry', nth: 2, parry: true });
    expect(onEveryPath(engine, live.file()).hp).toEqual({ a: 90, x: 90 });
  });

  test('refuses what does not answer it, and stays open', () => {
    const live = asked();
    expect(refusal(() => live.answer({ parry: 'yes' }))).toContain('parry: expected true or false, got "yes"');
    expect(refusal(() => live.give('parry', { parry: true }))).toContain('"parry" is a question');
    expect(live.question.turn).toBe(1);
    expect(refusal(() => engine.start(duel()).answer())).toBe('answer: no question is waiting');
    expect(refusal(() => engine.start(duel(), { ask: ['pary'] }))).toContain('unknown question "pary"');
    const twice = { turn: 1, name: 'parry', parry: true };
    expect(refusal(() => engine.run({ ...fencing, commands: [twice, twice] }))).toContain('already answers this');
  });
});

describe('a newcomer’s mistakes', () => {
  const fighter = { cell: 1, maxHp: 9, attack: 5, defense: 0 };
  const battle = { heroes: [{ id: 'a', ...fighter }], enemies: [{ id: 'x', ...fighter }] };
  const engineWith = (mod) => nf.createEngine({ mods: [{ name: 'm', requires: ['commands'], ...mod }] });
  const Blast = nf.defineCommand('blast', { power: nf.whole(1, 9) });

  test('a command of a mod that is off is refused, in a file and live', () => {
    const components = [nf.defineComponent('Charged', { charges: nf.field(nf.whole(0, 9)) })];
    const idle = engineWith({ components, commands: [Blast], systems: [nf.commandSystem(Blast, () => () => {})] });
    const cause = '"blast" belongs to mod m, which is off in this battle';
    expect(() => idle.run({ ...battle, commands: [{ turn: 0, name: 'blast', power: 1 }] })).toThrow(cause);
    expect(() => idle.start(battle).give('blast', { power: 1 })).toThrow(cause);
    expect(() => idle.start(battle, { asks: true })).toThrow('start: unknown key "asks"');
  });

  test('a command with a payload cannot be obeyed by name', () => {
    const systems = [nf.commandSystem('blast', () => () => {})];
    expect(() => engineWith({ commands: [Blast], systems })).toThrow('give commandSystem its definition');
  });

  test.each([
    [{ size: 1 }, { n: 99 }, 'answered with a wrong "n": expected a whole number from 0 to 3, got 99'],
    [{ size: 1 }, undefined, 'answered with a wrong "n": expected a number, got undefined'],
    [{ sise: 1 }, { n: 1 }, 'was asked with a wrong "size"'],
  ])('asking about %j, and a policy that answers %j', (about, answer, fault) => {
    const Q = nf.defineQuestion('q', {
      about: { size: 'number' },
      answer: { n: nf.whole(0, 3) },
      policy: () => () => answer,
    });
    const each = (world) => {
      const ask = world.use(Q);
      return (fight) => ask(fight, about);
    };
    expect(() => engineWith({ commands: [Q], systems: [{ name: 'm', at: 'roundStart', each }] }).run(battle)).toThrow(
      fault,
    );
  });

  test.each([
    ['was asked with a wrong "who"', (fight) => ({ who: fight }), () => ({ to: nf.NONE })],
    ['answered with a wrong "to"', () => ({ who: nf.NONE }), () => ({ to: 9999 })],
  ])('a question that %s, which is no unit', (fault, aboutOf, answer) => {
    const Q = nf.defineQuestion('q', { about: { who: 'unit' }, answer: { to: nf.unitId() }, policy: () => answer });
    const each = (world) => (fight) => world.use(Q)(fight, aboutOf(fight));
    const asking = engineWith({ commands: [Q], systems: [{ name: 'm', at: 'roundStart', each }] });
    expect(() => asking.run(battle)).toThrow(`${fault}: expected a unit of this battle or NONE`);
  });

  test('a rule with no default is traced to its mod', () => {
    const components = [nf.defineBattleComponent('Odd', { odd: nf.rule(nf.flag()) })];
    expect(() => engineWith({ components })).toThrow('the rule "odd" of mod m has no row and no default');
  });

  test('a complaint with no place is given as it is', () => {
    const checked = nf.defineMode({
      name: 'm',
      unitsPerSide: 1,
      check: (_, complain) => complain('too close'),
      create: () => ({ targetOf: () => nf.NONE }),
    });
    const [heroes, enemies] = ['a', 'x'].map((id) => [{ id, ...fighter, cell: undefined }]);
    expect(() => engineWith({ modes: [checked] }).run({ mode: 'm', heroes, enemies })).toThrow(/^too close$/);
  });

  test('a long text in place of a list has one fault', () => {
    const heroes = [{ id: 'a', ...fighter, skills: 'cleave' }];
    expect(() => engineWith({}).run({ ...battle, heroes })).toThrow(/^heroes\[0]\.skills: expected a list[^\n]*$/);
  });

  test('a battle that waits for an answer is stored as its file, and taken up again at the same question', () => {
    const Q = nf.defineQuestion('q', { about: {}, answer: { n: nf.whole(0, 3) }, policy: () => () => ({ n: 0 }) });
    const each = (world) => (hit) => [1, 2].map(() => world.use(Q)(hit, {}));
    const asking = engineWith({ commands: [Q], systems: [{ name: 'm', at: 'multiply', each }] });
    const live = asking.start(battle, { ask: true });
    live.step(Number.POSITIVE_INFINITY);
    for (const answer of [{ n: 1 }, undefined, { n: 2 }]) live.answer(answer);

    const resumed = asking.start(live.file(), { ask: true });
    resumed.step(live.turn + 1);
    expect(resumed.question).toEqual({ name: 'q', turn: 1, nth: 2, about: {} });
    expect(resumed.recording()).toEqual(live.recording());
  });
});
