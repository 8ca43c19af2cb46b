import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import { fieldAfter, mirroredBattle, oneFlick, piece } from '../support/slingshot.ts';

const engine = createEngine();
const MIRRORS = 40;

/** Each mirrored battle is fought twice, so that each goes first once. */
function winRate(wits, against) {
  const battles = Array.from({ length: MIRRORS }, (_, seed) => mirroredBattle(seed));
  const wins = (heroWits, enemyWits, outcome) =>
    engine
      .runAll(battles.map((battle) => ({ ...battle, rules: { heroWits, enemyWits } })))
      .filter((result) => result.outcome === outcome).length;
  return (wins(wits, against, 'victory') + wins(against, wits, 'defeat')) / (2 * MIRRORS);
}

test('the AI beats charging the nearest in three battles of four', () => {
  expect(winRate('hard', 'charge')).toBeGreaterThanOrEqual(0.75);
});

test('each difficulty beats the one below', () => {
  expect(winRate('hard', 'normal')).toBeGreaterThan(0.55);
  expect(winRate('normal', 'easy')).toBeGreaterThan(0.55);
});

const unsteered = (units, ground) => ({ ...oneFlick(units, 0, 0, { ground }), commands: [] });
const actorsIn = ({ events }) => events.filter(({ type }) => type === 'turnStarted').map(({ unit }) => unit);

test('it flicks supporters, then chargers, then shooters', () => {
  const units = ['archer', 'cavalry', 'strategist'].map((troop, index) => piece(troop, troop, 6 + 4 * index, 4));
  const field = fieldAfter(engine, unsteered([...units, piece('e', 'spear', 10, 30)]), 4);
  expect(actorsIn(field)).toEqual(['strategist', 'cavalry', 'archer', 'e']);
});

test('a far squad waits until one of it is approached, and then all of it comes', () => {
  const squad = [piece('e1', 'spear', 10, 24, { squad: 1 }), piece('e2', 'spear', 10, 30, { squad: 1 })];
  const units = [piece('h', 'spear', 10, 4), ...squad, piece('e3', 'spear', 2, 30)];
  const waiting = fieldAfter(engine, oneFlick(units, 0, 6), 4);
  expect(waiting).toMatchObject({ e1: [10, 24, 0], e2: [10, 30, 0], e3: [2, 30, 0] });
  const woken = fieldAfter(engine, oneFlick(units, 0, 8), 4);
  expect(woken.e2[1]).toBeLessThan(30);
  expect(woken.e3).toEqual([2, 30, 0]);
});

test('it finds the bridge, and pushes a foe into the river when it can', () => {
  const river = { type: 'river', x: 10, y: 16, width: 20, length: 3 };
  const bridge = { type: 'bridge', x: 18, y: 16, width: 2, length: 4 };
  const across = unsteered([piece('h', 'spear', 2, 12), piece('e', 'cavalry', 2, 20, { maxHp: 100 })], [river, bridge]);
  expect(engine.run({ ...across, rules: { enemyWits: 'charge' } }).victory).toBe(true);
  const onBank = unsteered([piece('h', 'spear', 8, 8), piece('e', 'infantry', 10, 12)], [river]);
  expect(engine.run(onBank)).toMatchObject({ victory: true, rounds: 1 });
});
