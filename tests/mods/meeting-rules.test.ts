/** Rules that show only where two mechanics meet. */
import * as nf from 'ninefold';
import { describe, expect, test } from 'vitest';
import { duel, rounds, unit } from '../support/battles.ts';
import { battlesOn, dummy, engineWith, fighter, pluck, skill } from '../support/skills.ts';

const call = (summoned, cells) => skill('battleStart', 'self', 'summon', { unit: summoned, power: 10, ...cells });
const engine = engineWith({
  monsters: {
    archer2: { maxHp: 100, attack: 500, attackMax: 900, defense: 0 },
    puff: { maxHp: 100, attack: 1, defense: 0, skills: ['spore-cloud', 'minefield'] },
    idler: { maxHp: 100, attack: 1, defense: 0 },
  },
  skills: {
    'call-archer': call('archer2'),
    'call-puff': call('puff'),
    'call-many': call('idler', { target: 'allies' }),
    'call-later': call('idler', { trigger: 'turnStart', condition: 'fromRound', threshold: 2, once: true }),
    flail: skill('turnStart', 'allies', 'strike', { power: 50 }),
    mirror: skill('aiming', 'self', 'focus'),
    daze: skill('battleStart', 'frontOpponent', 'status', { status: 'stun' }),
    'daze-strongest': skill('battleStart', 'strongestOpponent', 'status', { status: 'stun' }),
    brace: skill('hurt', 'self', 'shield', { power: 500 }),
  },
});
const { play } = battlesOn(engine);
const BARRICADE = [{ side: 'enemies', cell: 1, type: 'barricade' }];

function steered(taps, rest = {}) {
  const rules = { chain: true, chainManual: true, chainEnemyHp: 100, chainEnemyAttack: 100 };
  return { rules, commands: taps.map(([turn, value]) => ({ turn, name: 'chain-tap', value })), ...rest };
}

describe('a cast between two turns', () => {
  const knight = unit('a', 1, { maxHp: 20, role: 'defense' });

  test('fells its target before that one’s turn starts', () => {
    const comet = unit('x', 1, { maxHp: 25, attack: 100, skills: ['starfall'] });
    expect(play([knight], [comet], 5, steered([[1, 1]]))).toMatchObject({ outcome: 'victory', hp: { a: 20 } });
  });

  test('that ends the round still counts as one turn', () => {
    const battle = { heroes: [knight, dummy('b', 2)], enemies: [dummy('x', 1), dummy('y', 5)] };
    const smite = nf.commandSystem(
      'smite',
      (world) => (at) => world.dealDamage(0, world.unitAt(at, nf.ENEMIES, 5), 9999),
    );
    const mod = { name: 'smite', requires: ['commands'], rows: { commands: [{ id: 'smite' }] }, systems: [smite] };
    const live = nf.createEngine({ mods: [mod] }).start(battle);
    live.step(3);
    live.give('smite');
    live.step();
    const turns = live.recording().events.filter(({ type }) => type === 'turnStarted');
    expect(turns.map(({ unit, round }) => unit + round)).toEqual(['a1', 'x1', 'b1', 'a2']);
    expect(live.turn).toBe(4);
  });

  test('keeps to the limit of its effect', () => {
    const content = { 'chain-skills.csv': 'id,effect,powers\nplain,execute,10 20 30' };
    const hpLeft = (hp) =>
      battlesOn(nf.createEngine({ content })).play([knight], [dummy('x', 1, { hp, attack: 0 })], 1, steered([[0, 1]]))
        .hp.x;
    expect([hpLeft(301), hpLeft(300)]).toEqual([291, 0]);
  });
});

describe('execute', () => {
  const headsman = fighter('a', 1, { attack: 90, skills: ['execute'] });

  test.each(['second-wind', 'brace'])('kills a target that answers with %s', (id) => {
    const battle = play([headsman], [unit('x', 1, { attack: 40, skills: [id] })]);
    expect(battle).toMatchObject({ outcome: 'victory', rounds: 1 });
    expect(battle.eventsOf('healed')).toEqual([]);
  });

  test('spares one that an earlier hit felled and that rose again', () => {
    const striker = fighter('a', 1, { attack: 90, skills: ['nightfall', 'execute'] });
    expect(play([striker], [unit('x', 1, { skills: ['rebirth'] })]).hp.x).toBe(30);
  });
});

describe('traps on one cell', () => {
  const damageOf = (battle, cause) => pluck(battle.causedBy(cause), 'damage');

  test('all spring when one hero cast them', () => {
    const battle = play(
      [fighter('a', 1, { skills: ['snare'] })],
      [dummy('x', 1)],
      1,
      steered([
        [0, 1],
        [0, 4],
      ]),
    );
    expect(damageOf(battle, 'trap')).toEqual([200, 50]);
    expect(battle.hp.x).toBe(650);
  });

  test('all spring when two heroes and the terrain laid them', () => {
    const heroes = [fighter('a', 1, { skills: ['minefield'] }), fighter('b', 2, { skills: ['minefield'] })];
    const battle = play(heroes, [dummy('x', 1)], 1, { terrain: [{ side: 'enemies', cell: 1, type: 'trap' }] });
    expect(battle.hits.filter((hit) => /minefield|trap/.test(hit))).toEqual([
      'a>x 25 minefield',
      'b>x 25 minefield',
      '>x 200 trap',
    ]);
  });

  test('lose no damage when there are more than the list holds', () => {
    const cells = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    const heroes = cells.map((cell) => dummy(`a${cell}`, cell, { attack: 4, skills: ['minefield'] }));
    const battle = play(
      heroes,
      cells.map((cell) => dummy(`x${cell}`, cell)),
    );
    expect(damageOf(battle, 'minefield').reduce((sum, damage) => sum + damage)).toBe(81);
  });
});

describe('an effect picks a target that it can work on', () => {
  test('a trap passes over an obstacle', () => {
    const battle = play(
      [fighter('a', 1, { skills: ['snare'] })],
      [dummy('x', 4)],
      1,
      steered([[0, 1]], { terrain: BARRICADE }),
    );
    expect(battle.hits).toContain('a>x 200 trap');
  });

  test('a status passes over an obstacle, and over the immune', () => {
    const stunned = (battle) => pluck(battle.eventsOf('statusGiven'), 'unit');
    expect(stunned(play([dummy('a', 1, { skills: ['daze'] })], [dummy('x', 4)], 1, { terrain: BARRICADE }))).toEqual([
      'x',
    ]);
    const enemies = [fighter('x', 1, { immune: ['stun'] }), dummy('y', 2)];
    expect(stunned(play([dummy('a', 1, { skills: ['daze-strongest'] })], enemies))).toEqual(['y']);
  });
});

describe('terrain stands before anyone enters', () => {
  test('so it stops an opening shot', () => {
    const battle = play([fighter('a', 1, { skills: ['opening-shot'] })], [dummy('x', 4)], 1, { terrain: BARRICADE });
    expect(battle.hits[0]).toBe('a>barricade 60 opening-shot');
  });

  test('so an opening summon cannot take its cell', () => {
    const { combatants } = play([dummy('a', 1)], [dummy('x', 4, { skills: ['call-archer'] })], 1, {
      terrain: BARRICADE,
    });
    expect(combatants.slice(2).map(({ id, cell }) => `${id}@${cell}`)).toEqual(['barricade@1', 'archer2@2']);
  });
});

describe('a charmed attack on an ally', () => {
  const charmed = (skills) => fighter('a', 1, { statuses: ['charm'], skills });
  const post = dummy('x', 1, { attack: 0 });

  test('is not avenged', () => {
    expect(play([charmed(['vengeance']), unit('b', 2)], [post]).hp.a).toBe(999);
  });

  test('sets off no skill of the attacker, no answer to it and no combo', () => {
    const heroes = [
      charmed(['cleave', 'venom:10', 'power-slash', 'snipe']),
      dummy('b', 2, { skills: ['spikes'] }),
      dummy('c', 3),
    ];
    const battle = play(heroes, [post, dummy('y', 9)], 1, { rules: { combo: true } });
    expect(battle.hits[0]).toBe('a>b 100');
    expect(battle.skillsUsed).toEqual([]);
  });

  test('still lets the victim look after itself', () => {
    const battle = play([charmed([]), dummy('b', 2, { hp: 200, skills: ['second-wind'] })], [post]);
    expect(battle.skillsUsed).toEqual(['second-wind']);
  });
});

test('no skill makes a unit strike itself', () => {
  const battle = play([fighter('a', 1, { skills: ['flail', 'mirror'] }), dummy('b', 2)], [dummy('x', 1)]);
  expect(battle.hits.slice(0, 2)).toEqual(['a>b 50 flail', 'a>x 100']);
});

describe('a summon', () => {
  test('has its attack range scaled with its attack', () => {
    const battle = play([fighter('a', 1, { skills: ['call-archer'] })], [unit('x', 1, { maxHp: 1e6 })], 60);
    const damage = battle.damageOf('archer2');
    expect([Math.min(...damage), Math.max(...damage)]).toEqual([10, 18]);
    expect(battle.combatants[2].fields).toMatchObject({ attack: 10, attackMax: 18 });
  });

  test('is not credited with what the last unit in its slot did', () => {
    const others = [3, 4, 5, 6, 7, 8, 9].map((cell) => dummy(`b${cell}`, cell));
    const heroes = [dummy('a', 2, { skills: ['call-puff', 'call-later'] }), ...others];
    const battle = play(heroes, [fighter('x', 1, { maxHp: 1e4 })], 2);
    expect(pluck(battle.combatants, 'id').slice(-2)).toEqual(['puff', 'idler']);
    expect(pluck(battle.causedBy('poison'), 'actorId')).toEqual([null]);
  });

  test('for each ally is described as that', () => {
    expect(nf.describeSkill(engine.content, 'call-many')).toContain('for each ally');
    expect(nf.describeSkill(engine.content, 'call-many', 1, 'ko')).toContain('아군 한 명마다');
    expect(nf.describeSkill(engine.content, 'call-puff')).not.toContain('for each');
  });
});

test('a margin is a share of the HP that the enemies really had, in later waves too', () => {
  const wave = duel({}, { attack: 25 }, { rules: { chain: true, chainEnemyHp: 200, chainEnemyAttack: 100 } });
  const marginOf = (waves) => engine.trials(waves).tally(0, 0, 1).margins.indexOf(1) - 100;
  expect(engine.run(wave).hp.x).toBe(96);
  expect([marginOf([wave]), marginOf([wave, wave])]).toEqual([-48, -74]);
});

test('query lists a battle’s units in one order, whatever was fought before', () => {
  const Marked = nf.defineComponent('Marked', { marked: nf.field(nf.flag()) });
  const each = (world) => (battle) => {
    world.heal(
      nf.query(world.ecs, [world.use(Marked)]).find((found) => world.battleOf(found) === battle),
      50,
    );
  };
  const mods = [{ name: 'marked', components: [Marked], systems: [{ name: 'first', at: 'battleStart', each }] }];
  const marking = nf.createEngine({ mods });
  const battle = (a, b) => ({
    heroes: [unit('a', 1, { hp: 40, marked: a }), unit('b', 2, { hp: 40, marked: b })],
    enemies: [unit('x', 3)],
    ...rounds(1),
  });
  const healed = [battle(false, true), battle(true, true)].map((file) => marking.run(file).hp.a);
  expect(healed).toEqual([40, 90]);
});
