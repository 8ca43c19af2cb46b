/** Every event of 352 battles. After a change that is meant to alter them, run `npm run pin`. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { createEngine } from 'ninefold';
import { expect, test } from 'vitest';
import { cardBattles, generate, steeredBattles, variedBattle, wildBattles } from '../support/random-battles.js';
import { flickedBattle } from '../support/slingshot.ts';

const FILE = 'tests/fixtures/golden-logs.json.br';
const QUICK = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };
const engine = createEngine();
const { content } = engine;

function logOf(battle) {
  const { combatants, events, result } = engine.record(battle);
  const { log: _madeFromEvents, ...summary } = result;
  return JSON.parse(JSON.stringify({ battle, combatants, events, summary }));
}

const readGolden = () => JSON.parse(brotliDecompressSync(readFileSync(FILE)).toString());

if (process.env.npm_lifecycle_event === 'pin') {
  // Made from today's tables, the battles would change with every new row. Delete the file to have that.
  const kept = existsSync(FILE) ? readGolden().map(({ battle }) => battle) : [];
  const fresh = [
    ...generate(30, 1, variedBattle),
    ...generate(50, 2, wildBattles(content)),
    ...generate(220, 3, steeredBattles(content)),
    ...generate(40, 4, cardBattles(content)),
    ...Array.from({ length: 12 }, (_, seed) => flickedBattle(engine, seed)),
  ];
  const battles = [...kept, ...fresh.slice(kept.length)];
  writeFileSync(FILE, brotliCompressSync(JSON.stringify(battles.map(logOf)), QUICK));
}

const golden = readGolden();

test('each battle gives its golden log', () => {
  for (const [index, log] of golden.entries()) {
    const today = logOf(log.battle);
    if (JSON.stringify(today) !== JSON.stringify(log)) expect(today, `battle ${index}`).toEqual(log);
  }
  expect(golden).toHaveLength(352);
});

test('and the same result in one batch with all the others', () => {
  expect(engine.runAll(golden.map(({ battle }) => battle))).toEqual(golden.map(({ summary }) => summary));
});

test('between them they use every skill, status, terrain, boss and chain move', () => {
  const events = golden.flatMap((log) => log.events);
  const used = new Set([
    ...events.flatMap(({ type, skill, status, cast }) =>
      type === 'blockAdded' || type === 'followUpOffered' ? [] : [skill, status, cast],
    ),
    ...golden.flatMap(({ battle }) => battle.terrain ?? []).map(({ type }) => `terrain:${type}`),
    ...golden.flatMap(({ battle }) => battle.commands ?? []).map(({ name }) => `commands:${name}`),
    ...events.filter(({ type }) => type === 'chainCast').map(({ length }) => `chain of ${length}`),
  ]);
  // A step has no event of its own, and every role has a chain skill, so no hero is left with the plain one. Guards are left to their policy.
  const isUsable = (table, row) =>
    table === 'skills' ? row.trigger !== undefined : !['plain', 'guardBlow'].includes(row.id);
  const wanted = ['skills', 'statuses', 'terrain', 'bosses', 'chain-skills', 'commands'].flatMap((table) =>
    content.tables
      .get(table)
      .filter((row) => isUsable(table, row))
      .map(({ id }) => `${table}:${id}`),
  );
  expect([...wanted, 'chain of 1', 'chain of 2', 'chain of 3'].filter((name) => !used.has(name))).toEqual([]);
});
