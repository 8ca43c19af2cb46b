import { InputError } from 'ninefold';
import { expect, test } from 'vitest';
import { keyOf } from '../../src/content/table.ts';
import { about, answer, engine, sureThing } from './support.js';

const { content } = engine;
/** As many as the check of a small question fights, so a setting that passes it has to show in the answer. */
const RUNS = { runs: 256, explain: 256 };
const STAGE = { kind: 'sim', stage: '1-1', party: 'warrior+level=9+gear=iron-sword', ...RUNS };
const USED = ['warrior', 'slime', 'crimson', 'cleave', '1-1', '1-1a', 'forest', 'iron-sword', 'common', 'fire'];
const FILE = {
  heroes: [{ id: 'aria', cell: 1, maxHp: 60, attack: 20, defense: 2 }],
  enemies: [{ id: 'imp', cell: 1, maxHp: 50, attack: 12, defense: 2 }],
};

const resultsOf = async (question) => JSON.stringify((await answer(question)).results);

/** Sorts settings by what became of them. One that is neither heeded nor refused is `ignored`. */
async function survey(question, settings) {
  const plain = await resultsOf(question);
  const found = { heeded: [], idle: [], invalid: [], ignored: [] };
  for (const [key, value] of settings) {
    try {
      const results = await resultsOf({ ...question, set: { [key]: value } });
      found[results === plain ? 'ignored' : 'heeded'].push(key);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      found[/it has no effect: \w|would change no stat/.test(error.message) ? 'idle' : 'invalid'].push(key);
    }
  }
  return found;
}

const SAMPLES = ['7', '70', 'true', 'fire', 'cleave', 'burn', 'crimson', 'elite', 'wolf', 'defense', 'attack', 'words'];

/** The first of these texts that a value of this type can be. */
function fitting(type, texts) {
  return texts.find((text) => type.schema(content.names).safeParse(type.fromCell(text, '.')).success);
}

/** Another row's value, or else a sample. */
function otherValue(table, rows, row, column) {
  const others = rows.map((each) => each[column]).filter((value) => value !== undefined && typeof value !== 'object');
  const texts = [...others.map(String), ...SAMPLES].filter(
    (text) => text !== String(row[column]) && !JSON.stringify(row[column] ?? '').includes(`"${text}"`),
  );
  return fitting(table.columns[column], texts) ?? '7';
}

/** Each cell needs an engine of its own, so other tables than these get one column each, unless ALL_COLUMNS is set. */
const WHOLE = ['heroes', 'leaders', 'stages', 'waves', 'wares'];
const isWhole = (table) => process.env.ALL_COLUMNS !== undefined || WHOLE.includes(table.name);

test('a cell of any column changes the answer, or is refused', async () => {
  const settings = content.definitions.flatMap((table) => {
    const rows = content.tables.get(table.name);
    const row = rows.find((each) => USED.includes(each[keyOf(table)])) ?? rows[0];
    if (!row || table.name === 'rules') return [];
    const name = `${table.name}.${row[keyOf(table)]}${table.grouped ? '.1' : ''}`;
    const columns = Object.keys(table.columns).filter((column) => column !== keyOf(table));
    const tried = isWhole(table) ? columns : columns.slice(-1);
    return tried.map((column) => [`${name}.${column}`, otherValue(table, rows, row, column)]);
  });
  const { heeded, idle, ignored } = await survey(STAGE, settings);
  expect(ignored).toEqual([]);
  expect(heeded).toEqual(
    expect.arrayContaining(['heroes.warrior.attack', 'stages.1-1.level', 'wares.iron-sword.amount']),
  );
  expect(idle).toEqual(expect.arrayContaining(['heroes.warrior.element', 'stages.1-1.name', 'stages.1-1.gems']));
}, 120_000);

test('any field of a unit and any rule changes the answer, or is refused', async () => {
  const keys = [
    ...content.names.idsOf('unit field').flatMap((field) => [`aria.${field}`, `imp.${field}`]),
    ...content.names.idsOf('rule'),
  ];
  const settings = keys.flatMap((key) => {
    const { type } = content.declared(key.includes('.') ? 'unit field' : 'rule', key.replace(/^\w+\./, ''));
    const text = fitting(
      type,
      SAMPLES.filter((each) => each !== String(engine.rules[key])),
    );
    return text ? [[key, text]] : [];
  });
  const { heeded, idle, ignored } = await survey({ kind: 'sim', ...about(FILE), ...RUNS }, settings);
  expect(ignored).toEqual([]);
  expect(heeded).toEqual(expect.arrayContaining(['aria.attack', 'imp.critChance', 'imp.gold']));
  expect(idle).toEqual(expect.arrayContaining(['aria.level', 'aria.palette', 'elementPercent']));
}, 60_000);

test('an edit that blocks a map is refused, and leaves nothing behind for the next', async () => {
  await expect(answer({ ...STAGE, set: { 'tiles.road.look': 'water', 'tiles.wilds.look': 'water' } })).rejects.toThrow(
    'cannot walk',
  );
  expect((await answer({ ...STAGE, set: { 'stages.1-1.level': '4' } })).results).toHaveLength(1);
});

const file = about(FILE);
test.each([
  [{ kind: 'sim', ...file, set: { 'aria.level': '9' } }, 'aria.level: it has no effect: a level raises only'],
  [{ kind: 'sweep', ...file, vary: [{ key: 'imp.level', values: '1..9' }] }, 'these are written out'],
  [{ kind: 'sweep', ...file, vary: [{ key: 'imp.gold', values: '1,9' }] }, 'only sim reports those'],
  [
    { kind: 'tune', stage: '1-1', vary: { key: 'stages.1-2.strength', values: '50..90' }, target: 50 },
    'nothing in these battles uses',
  ],
  [{ kind: 'solve', ...file, set: { 'aria.grade': '3' } }, 'only how a unit looks'],
  [{ kind: 'compare', ...file, newSet: { roundLimit: '25' } }, 'never comes into play'],
  [{ kind: 'matrix', parties: ['mage'], set: { 'monsters.slime.attack': '99' } }, 'nothing in these battles uses'],
  [{ kind: 'verify', stage: '1-1', set: { 'stages.1-1.hint': 'Run' } }, 'only what a player reads'],
  [{ kind: 'sim', stage: '1-1', party: 'mage+level=2', levels: [3] }, 'a level of its own'],
])('case %# is refused with the cause', async (question, cause) => {
  await expect(answer({ ...question, runs: 5 })).rejects.toThrow(cause);
});

test.each([
  [
    'says what is so already',
    {
      kind: 'sim',
      ...about(sureThing),
      set: {
        'aria.attack': '100',
        'monsters.slime.growth': String(content.tables.get('monsters').find(({ id }) => id === 'slime').growth),
      },
    },
  ],
  [
    'gives a level to a unit of a table',
    { kind: 'sim', ...about({ ...FILE, heroes: [{ unit: 'mage', cell: 1 }] }), set: { 'mage.level': '9' } },
  ],
  [
    'changes only the last of several stages',
    { kind: 'sim', stage: '1-1,1-2,1-3', set: { 'stages.1-3.strength': '50' } },
  ],
  [
    'makes room for the party',
    { kind: 'sim', stage: '1-1', party: 'mage,mage,mage,mage,mage', set: { maxParty: '5' } },
  ],
  [
    'changes a class that only random parties have',
    { kind: 'matrix', parties: ['mage', 'priest'], set: { 'heroes.hunter.attack': '99' } },
  ],
  [
    'takes effect only at a value that is varied',
    { kind: 'sweep', ...file, set: { 'aria.critDamage': '900' }, vary: [{ key: 'aria.critChance', values: '0,50' }] },
  ],
])('a setting is taken if it %s', async (_, question) => {
  expect((await answer({ ...question, runs: 2 })).results.length).toBeGreaterThan(0);
});
