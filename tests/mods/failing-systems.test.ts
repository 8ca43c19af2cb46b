import * as nf from 'ninefold';
import { describe, expect, test } from 'vitest';
import { duel } from '../support/battles.ts';

const { createEngine, Hit, NONE } = nf;

const idle = () => () => {};
const engineWith = (...systems) => createEngine({ lanes: 8, mods: [{ name: 'test', systems }] });

describe('a system that fails is named, with its battle and seed', () => {
  const unlucky = (world) => (battle) => {
    if (world.use(nf.Battle).seed[battle] === 13) throw new Error('bad luck');
  };
  const engine = engineWith({ name: 'unlucky', at: 'roundEnd', each: unlucky });
  const battles = Array.from({ length: 20 }, (_, index) => duel({}, {}, { seed: index + 2, combatId: `c${index}` }));

  test('in a batch, after which the engine still works', () => {
    expect(() => engine.runBatch(engine.pack(battles))).toThrow(
      'mod test, system "unlucky" failed in battle 11 ("c11") with seed 13: bad luck',
    );
    expect(engine.run(duel())).toMatchObject(createEngine().run(duel()));
  });

  test('in its place among the results', () => {
    const results = engine.runAll(battles);
    expect(results[11]).toMatchObject({ name: 'SystemError', mod: 'test', system: 'unlucky', battle: 11, seed: 13 });
    expect(results.filter(({ outcome }) => outcome === 'victory')).toHaveLength(19);
  });

  const spoil = (column, value) => (world) => (hit) => {
    world.use(Hit)[column][hit] = value;
  };
  test.each([
    [{ replaces: 'turn-order', each: idle }, 'no turn was started'],
    [{ replaces: 'targeting', each: spoil('target', 1) }, 'not a unit of this battle'],
    [
      { at: 'turnStart', each: (world) => (actor) => void world.livingUnits(world.battleOf(actor), 'enemies') },
      'HEROES or ENEMIES',
    ],
    [
      { at: 'turnStart', each: (world) => (actor) => void world.heal(actor, 1, 'rest') },
      'a cause comes from world.label()',
    ],
    [
      { at: 'turnStart', each: (world) => (actor) => world.use(nf.Died)(world.battleOf(actor), { unti: actor }) },
      'a number for "unit"',
    ],
    [{ at: 'enter', each: (world) => (newcomer) => world.skipAttack(newcomer) }, 'call it at turnStart'],
    [
      { at: 'roundEnd', each: (world) => (battle) => void world.summon(battle, nf.HEROES, 'wolf') },
      'what world.template() returned',
    ],
    [{ at: 'battleEnd', each: (world) => () => void world.use(nf.Reward).gold.fill(Number.NaN) }, 'Reward.gold is NaN'],
    [{ replaces: 'round', each: idle }, 'a side has fallen, but Battle.outcome was not set'],
    [{ at: 'multiply', each: spoil('damage', Number.NaN) }, 'Hit.damage is NaN'],
    [{ at: 'afterHit', each: (world) => (hit) => void world.dealDamage(NONE, hit, 1) }, 'is not a unit'],
    [{ at: 'turnEnd', each: (world) => (actor) => void world.heal(actor, undefined) }, 'expected a finite amount'],
  ])('for misuse: %#', (placement, message) => {
    const run = () => engineWith({ name: 'culprit', ...placement }).run(duel());
    expect(run).toThrow(message);
    expect(run).toThrow('mod test, system "culprit"');
  });
});
