import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { createEngine } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { duel, refusal, unit } from '../support/battles.ts';
import { cardBattles, fullDepthBattles, generate, variedBattle } from '../support/random-battles.js';

const engine = createEngine();

describe('a bad battle is refused with its place and cause', () => {
  const five = [1, 2, 3, 4, 5].map((cell) => unit(`h${cell}`, cell));
  test.each([
    [null, 'expected a battle, which is an object, got null'],
    [{ ...duel(), sead: 1 }, 'unknown key "sead" (nearest known: "seed")'],
    [duel({ atack: 1 }), 'heroes[0]: unknown key "atack" (nearest known: "attack")'],
    [duel(JSON.parse('{"__proto__": 1}')), 'heroes[0]: unknown key "__proto__"'],
    [duel({}, {}, { rules: { roundlimit: 3 } }), 'rules: unknown rule "roundlimit" (nearest known: "roundLimit")'],
    [duel({}, {}, { rules: { maxRounds: 9 } }), 'rules.maxRounds: 9 is below roundLimit, 10'],
    [duel({}, {}, { rules: [] }), 'rules: expected an object, got a list'],
    [duel({}, {}, { seed: 2 ** 32 }), 'seed: expected a whole number from 0 to 4294967295, got 4294967296'],
    [duel({}, {}, { combatId: 4 }), 'combatId: expected text, got 4'],
    [duel({ attack: 1.5 }), 'heroes[0].attack: expected a whole number from 0 to 1000000, got 1.5'],
    [duel({ attack: '5' }), 'heroes[0].attack: expected a whole number from 0 to 1000000, got "5"'],
    [duel({ attack: Number.NaN }), 'got NaN'],
    [duel({ hp: null }), 'heroes[0].hp: expected a whole number from 0 to 1000000000, got null'],
    [duel({ defense: undefined }), 'heroes[0].defense: is missing'],
    [duel({ id: undefined }), 'heroes[0].id: is missing'],
    [duel({ id: '' }), 'heroes[0].id: expected text of 1 to 64 characters'],
    [duel({ id: 'a'.repeat(65) }), 'heroes[0].id: expected text of 1 to 64 characters'],
    [duel({ id: 'x' }), 'enemies[0].id: duplicate: another unit has the id "x"'],
    [duel({ hp: 101 }), 'heroes[0].hp: 101 is more than maxHp, 100'],
    [duel({}, { hp: 0 }), 'enemies: needs one unit with hp above 0'],
    [duel({ cell: 10 }), 'heroes[0].cell: expected a whole number from 1 to 9, got 10'],
    [duel({ element: 'fier' }), 'heroes[0].element: unknown element "fier" (nearest known: "fire")'],
    [duel({ role: 'tank' }), 'heroes[0].role: expected one of attack, defense, utility, got "tank"'],
    [duel({ gold: 1 }), 'heroes[0].gold: only enemies can have this field'],
    [duel({}, { luck: 1 }), 'enemies[0].luck: only heroes can have this field'],
    [
      duel({}, { drops: [{ item: 'a', chance: 101 }] }),
      'enemies[0].drops[0].chance: expected a number from 0 to 100, got 101',
    ],
    [duel({}, { drops: [{ item: 'a', chance: 1, itme: 1 }] }), 'drops[0]: unknown key "itme" (nearest known: "item")'],
    [duel({}, { unit: 'slim' }), 'enemies[0].unit: unknown hero or monster "slim" (nearest known: "slime")'],
    [{ ...duel(), heroes: [] }, 'heroes: needs one unit with hp above 0'],
    [{ heroes: duel().heroes }, 'enemies: is missing'],
    [{ ...duel(), heroes: five }, 'heroes: lists 5 units, but maxParty is 4'],
    [{ ...duel(), heroes: [unit('a', 1), unit('b', 1)] }, 'heroes[1].cell: cell 1 is already taken by heroes[0]'],
  ])('%#: %j', (battle, message) => {
    expect(refusal(() => engine.run(battle))).toContain(message);
  });

  test('with all of its problems at once', () => {
    expect(refusal(() => engine.run(duel({ attack: -1, cell: 0 }, { maxHp: 0 }))).split('\n')).toHaveLength(3);
  });

  test('and with its position in a batch', () => {
    expect(refusal(() => engine.pack([duel(), duel({ cell: 0 })]))).toMatch(/^battles\[1\]: heroes\[0\]\.cell: /);
  });
});

test.each(['WATER', 'Water', '물', '물'.normalize('NFD')])('%s is water', (element) => {
  expect(engine.run(duel({ element }, { element: '불' })).log[0].elementBonus).toBe(0.3);
});

test('an id may be 64 characters of any kind', () => {
  expect(engine.run(duel({ id: '🐉'.repeat(64) })).mvp).toBe('🐉'.repeat(64));
});

test('combatId is repeated, and $schema is allowed', () => {
  expect(engine.run({ $schema: 'x', combatId: 'first', ...duel() }).combatId).toBe('first');
});

describe('a unit from the tables', () => {
  const rows = {
    monsters: [{ id: 'blob', name: 'Blob', maxHp: 90, attack: 22, defense: 4, growth: 3, gold: 6, drops: 'treant' }],
  };
  const withBlob = createEngine({ mods: [{ name: 'blob', rows }] });
  const enemiesOf = (...enemies) =>
    withBlob.record({ heroes: [unit('a', 1, { attack: 999 })], enemies }).combatants.slice(1);

  test('grows with its level, rounding down', () => {
    const [blob] = enemiesOf({ unit: 'blob', level: 5, cell: 1 });
    expect(blob).toMatchObject({
      id: 'blob',
      name: 'Blob',
      hp: 100,
      maxHp: 100,
      fields: { attack: 24, defense: 4, gold: 6 },
    });
  });

  test('keeps an override exactly as given', () => {
    const [blob] = enemiesOf({ unit: 'blob', level: 5, cell: 1, attack: 7, hp: 3, drops: [] });
    expect(blob).toMatchObject({ hp: 3, maxHp: 100, fields: { attack: 7, drops: [] } });
  });

  test('is numbered when repeated, around the ids that are given', () => {
    const blobs = enemiesOf(
      { unit: 'blob', cell: 1 },
      { unit: 'blob', cell: 2 },
      { unit: 'blob', cell: 3, id: 'blob-2' },
    );
    expect(blobs.map(({ id }) => id)).toEqual(['blob', 'blob-3', 'blob-2']);
  });

  test('drops from its drop table', () => {
    const { itemsDropped } = withBlob.run({
      heroes: [unit('a', 1, { attack: 999, luck: 100 })],
      enemies: [{ unit: 'blob', cell: 1 }],
    });
    expect(itemsDropped).toEqual(['oak-staff', 'herb']);
  });

  test('may fight for the other side', () => {
    expect(
      withBlob.run({ heroes: [{ unit: 'blob', cell: 1 }], enemies: [unit('x', 1, { maxHp: 1 })] }).survivors,
    ).toEqual(['blob']);
  });
});

describe('the JSON Schema in the package', () => {
  const isValid = new Ajv({ strict: false }).compile(JSON.parse(readFileSync('dist/battle.schema.json', 'utf8')));

  test('accepts the examples and generated battles', () => {
    const files = readdirSync('examples').filter((file) => file.endsWith('.json'));
    const examples = files.map((file) => JSON.parse(readFileSync(`examples/${file}`, 'utf8')));
    for (const battle of [...examples, ...generate(200, 6, variedBattle)]) {
      expect(engine.run(battle).rounds).toBeGreaterThan(0);
      expect(isValid(battle), JSON.stringify(isValid.errors)).toBe(true);
    }
  });

  test.each([duel({ atack: 1 }), duel({ cell: 0 }), duel({ maxHp: undefined }), duel({ gold: 1 }), duel({ id: '' })])(
    'rejects %j',
    (battle) => expect(isValid(battle)).toBe(false),
  );
});

describe('packing', () => {
  test('reads each battle as it would alone, whatever came before it', () => {
    const makers = [variedBattle, fullDepthBattles(engine.content), cardBattles(engine.content)];
    const battles = generate(240, 7, (dice) => makers[dice.between(0, 2)](dice));
    const { outcome, rounds } = engine.runBatch(engine.pack(battles));
    const alone = battles.map((battle) => engine.run(battle));
    expect([...rounds]).toEqual(alone.map((result) => result.rounds));
    expect([...outcome].map((code) => ['victory', 'defeat', 'draw'][code - 1])).toEqual(
      alone.map((result) => result.outcome),
    );
  });

  test('refuses a bad list every time that it comes', () => {
    const [step] = engine.content.tables.get('skills').filter((row) => !row.trigger);
    const messages = [1, 2].map(() => refusal(() => engine.pack([duel({ skills: ['cleave', step.id] })])));
    expect(messages).toEqual(Array(2).fill(expect.stringContaining('has no trigger')));
  });

  test('gives a bad battle the same error after a good one as alone', () => {
    const row = (cell, fields) => ({ unit: 'wolf', cell, ...fields });
    const crowded = row(1, { attack: 1, defense: 1, maxHp: 1, luck: 1, level: 1, role: 'attack', gold: -1 });
    const good = { heroes: [unit('a', 1)], enemies: [row(1), row(2)] };
    const bad = { ...good, enemies: [crowded, row(2)] };
    const alone = refusal(() => engine.pack([bad]));
    expect(refusal(() => engine.pack([good, bad]))).toBe(alone.replaceAll('battles[0]', 'battles[1]'));
  });

  test('gives a batch that another engine takes after it has been copied', () => {
    const batch = structuredClone(engine.pack([duel()]));
    expect(createEngine().runBatch(batch).rounds[0]).toBe(engine.run(duel()).rounds);
    const other = createEngine({ content: { 'rules.csv': 'rule,value\nminDamage,50' } });
    expect(refusal(() => other.runBatch(engine.pack([duel()])))).toContain('packed with other mods or content');
  });

  test('leaves the lists in a record the caller’s to change', () => {
    const skillsOf = () => engine.record(duel({ skills: ['cleave'] })).combatants[0].fields.skills;
    skillsOf().push('changed');
    expect(skillsOf()).toEqual([{ id: 'cleave', level: 1 }]);
  });
});
