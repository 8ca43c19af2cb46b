import { expect, test } from 'vitest';
import { tablesOf } from '../../src/lab/index.ts';
import { answer, lab } from './support.js';

const sumOf = (list, amountOf) => list.reduce((sum, entry) => sum + amountOf(entry), 0);

test('the explanation is what the logs of the same runs say', async () => {
  const runs = 12;
  const question = { kind: 'sim', stage: '3-4', party: 'warrior,hunter,priest,mage', grades: [3], levels: [12], runs };
  const [{ subject, explanation, units }] = (await answer(question)).results;
  const logs = Array.from({ length: runs }, (_, run) => {
    const { engine, battles } = lab.battlesOf({ subject, set: {}, seed: 0, run });
    return battles.flatMap((battle, wave) => engine.record(battle).events.map((event) => ({ ...event, wave })));
  });
  const heroes = units.filter(({ side }) => side === 'heroes').map(({ id }) => id);

  /** By hero and cause. */
  function totalsOf(entries) {
    const totals = {};
    for (const [id, cause, amount] of entries)
      if (heroes.includes(id)) totals[`${id} ${cause}`] = (totals[`${id} ${cause}`] ?? 0) + amount;
    return totals;
  }
  const logged = (type, entryOf) =>
    totalsOf(
      logs
        .flat()
        .filter((event) => event.type === type && !event.missed)
        .map(entryOf),
    );
  const told = (lines, key) => totalsOf(lines.map((line) => [line.id, line.cause, Math.round(line[key] * runs)]));

  const pairs = [
    [
      told(explanation.dealt, 'amount'),
      logged('struck', (hit) => [heroes.includes(hit.target) ? '' : hit.source, hit.cause || 'attack', hit.damage]),
    ],
    [told(explanation.taken, 'amount'), logged('struck', (hit) => [hit.target, hit.cause || 'attack', hit.damage])],
    [told(explanation.healing, 'amount'), logged('healed', (heal) => [heal.unit, heal.cause, heal.amount])],
    [told(explanation.turnsLost, 'times'), logged('attackLost', (loss) => [loss.unit, loss.status, 1])],
    [
      told(
        explanation.firstFalls.map((fall) => ({ ...fall, cause: fall.wave })),
        'times',
      ),
      totalsOf(
        logs
          .flatMap((log) => log.find(({ type, unit }) => type === 'died' && heroes.includes(unit)) ?? [])
          .map(({ unit, wave }) => [unit, wave, 1]),
      ),
    ],
  ];
  for (const [index, [ours, theirs]] of pairs.entries()) {
    expect(Object.keys(theirs).length, `figure ${index}`).toBeGreaterThan(0);
    expect(ours).toEqual(theirs);
  }
  for (const [index, { damage }] of units.entries()) {
    expect(
      sumOf(
        explanation.dealt.filter(({ unit }) => unit === index),
        ({ amount }) => amount,
      ),
    ).toBeCloseTo(damage);
  }
});

test('only the first runs are explained, and explaining changes no other figure', async () => {
  const sim = async (more) => answer({ kind: 'sim', stage: '1-5', runs: 40, ...more });
  const [some, few, none] = [await sim({ explain: 7 }), await sim({ runs: 7 }), await sim({ explain: 0 })];
  const { explanation, ...rest } = some.results[0];
  expect(explanation).toEqual(few.results[0].explanation);
  expect(rest).toEqual(none.results[0]);
  const idsOf = (each) => tablesOf(each).map(({ id }) => id);
  expect(idsOf(some).filter((id) => !idsOf(none).includes(id))).toEqual([
    'falls',
    'dealt',
    'taken',
    'healing',
    'turns-lost',
  ]);
});
