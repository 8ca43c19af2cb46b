import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { checkReplay, createEngine, decodeLink, encodeLink, isReplay, makeReplay, readReplay } from 'ninefold';
import { describe, expect, test } from 'vitest';
import summoner from '../../examples/mods/summoner.ts';
import thorns from '../../examples/mods/thorns.ts';
import { KNOWN_EVENTS } from '../../src/sim/replay/replay-events.ts';
import { LARGEST_REPLAY_BYTES } from '../../src/sim/replay/replay-format.ts';
import { replayVocabulary, vocabularyOf } from '../../src/sim/results/narration.ts';
import { duel, refusal } from '../support/battles.ts';
import { generate, variedBattle, wildBattles } from '../support/random-battles.js';

const engine = createEngine();
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const fixture = () => readJson('tests/fixtures/replay-v1.json');
const first = (replay, type) => replay.events.find((event) => event.type === type);
const typeOf = (replay, name) => replay.eventTypes.find((type) => type.name === name);

describe('making a replay', () => {
  test('random battles open again and give the same result', () => {
    for (const battle of [...generate(200, 5, wildBattles(engine.content)), ...generate(100, 6, variedBattle)]) {
      const replay = readReplay(throughJson(makeReplay(engine, battle)));
      expect(checkReplay(engine, replay)).toEqual({ same: true, contentChanged: false, modsChanged: false });
    }
  });

  test('names its units, obstacles, labels and drops', () => {
    const boss = readJson('examples/boss.json');
    boss.terrain[2].type = 'KEG';
    const { names, battle } = makeReplay(engine, boss);
    expect(battle.terrain[2].type).toBe('keg');
    expect(names['units:wolf']).toEqual({ en: 'Wolf', ko: '늑대' });
    expect(names['units:keg']).toEqual(engine.content.nameOf('terrain', 'keg'));
    expect(Object.keys(names)).toEqual(expect.arrayContaining(['units:warrior', 'skills:howl', 'terrain:banner']));

    const item = engine.content.tables.get('items')[0].id;
    const looted = makeReplay(engine, duel({ attack: 100 }, { drops: [{ item, chance: 100 }] }));
    expect(readReplay(looted).names[`items:${item}`]).toEqual(engine.content.nameOf('items', item));
  });

  test('tells namesakes apart by palette, variant and number, in both languages', () => {
    const replay = makeReplay(engine, {
      heroes: [
        { unit: 'warrior', cell: 1, palette: 'crimson' },
        { unit: 'warrior', cell: 2, palette: 'azure' },
        { unit: 'mage', cell: 3, palette: 'azure' },
      ],
      enemies: [
        { unit: 'wolf', cell: 1, variant: 'elite' },
        { unit: 'wolf', cell: 2 },
        { unit: 'wolf', cell: 3 },
        { unit: 'wolf', cell: 4, variant: 'shiny', name: 'Fang' },
      ],
    });
    const listed = replay.combatants.filter(({ kind }) => kind === 'listed');
    const namesIn = ({ nameOfUnit }) => listed.map(({ id }) => nameOfUnit(id)).join();
    const english = 'Crimson Warrior,Azure Warrior,Mage,Elite Wolf,Wolf,Wolf 2,Fang';
    expect(namesIn(replayVocabulary(replay, 'en'))).toBe(english);
    expect(namesIn(vocabularyOf(engine, replay.combatants))).toBe(english);
    expect(namesIn(replayVocabulary(replay, 'ko'))).toBe('진홍 전사,창공 전사,마법사,정예 늑대,늑대,늑대 2,Fang');
  });

  test('carries the lines and visuals of a mod', () => {
    const made = makeReplay(createEngine({ mods: [summoner] }), readJson('examples/mods/summoner.json'));
    const { line, visual } = summoner.events[0];
    expect(typeOf(readReplay(throughJson(made)), 'called')).toMatchObject({ line, visual });
  });

  test('keeps ids that objects inherit', () => {
    const made = makeReplay(engine, duel({ id: '__proto__' }, { id: 'constructor' }));
    const replay = readReplay(decodeLink(encodeLink(made)));
    expect(Object.keys(replay.result.hp)).toEqual(['__proto__', 'constructor']);
    expect(checkReplay(engine, replay).same).toBe(true);
  });

  test('the hash of the mods follows what they declare, not their source', () => {
    const system = { name: 'idle', at: 'death', each: () => () => {} };
    const hashWith = (changes) =>
      makeReplay(createEngine({ mods: [{ name: 'mine', systems: [system], ...changes }] }), duel()).modsHash;
    const changes = [{}, { name: 'other' }, { version: '2' }, { systems: [{ ...system, at: 'enter' }] }];
    expect(new Set(changes.map(hashWith)).size).toBe(changes.length);
    expect(hashWith({ systems: [{ ...system, each: (_world) => (_unit) => {} }] })).toBe(hashWith({}));
  });

  test('the known events are those of the engine', () => {
    for (const [name, fields] of KNOWN_EVENTS) expect(typeOf(engine, name).fields).toMatchObject(fields);
  });
});

describe('reading a replay', () => {
  test('a version 1 file keeps opening', () => {
    expect(readReplay(fixture())).toEqual(fixture());
    expect([fixture(), duel(), null].map(isReplay)).toEqual([true, false, false]);
  });

  test.each([
    [null, 'this is not a Ninefold replay'],
    [{ name: 'a package' }, 'this is not a Ninefold replay'],
    [duel(), 'this is a battle file, not a replay'],
    [{ format: 'ninefold-replay', version: 2 }, 'version: this replay is from a newer Ninefold'],
    [{ format: 'ninefold-replay', version: '1' }, 'version: expected 1, got "1"'],
    [{ format: 'ninefold-replay', version: 1 }, 'battle: is missing'],
  ])('refuses %j', (json, message) => {
    expect(refusal(() => readReplay(json))).toContain(message);
  });

  test('refuses more combatants than fit the board, and any that never arrive', () => {
    const replay = fixture();
    const summon = replay.combatants.find(({ kind }) => kind !== 'listed');
    const crowd = Array.from({ length: 5000 }, (_, index) => ({ ...summon, id: `extra-${index}` }));
    replay.combatants.push(...crowd);
    expect(refusal(() => readReplay(replay))).toContain('"extra-0" is not listed, and never arrives');
    replay.events.push(...crowd.map(({ id }) => ({ ...first(replay, 'summoned'), unit: id })));
    expect(refusal(() => readReplay(replay))).toContain(`more than 9 ${summon.side} stand at once`);
  });

  const nested = JSON.parse(`${'['.repeat(5000)}${']'.repeat(5000)}`);

  test.each([
    ['combatants[0].cell: expected a whole number from 1 to 9', (replay) => replay.combatants[0], { cell: 10 }],
    ['combatants[0].hp: expected at most its maxHp', (replay) => replay.combatants[0], { maxHp: 1 }],
    ['combatants[1].id: duplicate', (replay) => replay.combatants[1], { id: 'warrior' }],
    ['combatants[1].cell: cell 1 is already taken', (replay) => replay.combatants[1], { cell: 1 }],
    ['.fields.role: expected one of', (replay) => replay.combatants[0].fields, { role: 'cook' }],
    ['battle.terrain[0].side: expected one of', (replay) => replay.battle.terrain[0], { side: 'left' }],
    ['.type: expected a name from eventTypes', (replay) => replay.events[0], { type: 'toString' }],
    ['.target: expected the id of a combatant', (replay) => first(replay, 'struck'), { target: null }],
    ['.damage: expected a number', (replay) => first(replay, 'struck'), { damage: '5' }],
    ['.cells: expected a whole number', (replay) => first(replay, 'castAnnounced'), { cells: 512 }],
    ['.unit: expected a combatant yet to arrive', (replay) => first(replay, 'summoned'), { unit: 'warrior' }],
    ['.fields.source: is missing', (replay) => typeOf(replay, 'struck'), { fields: {} }],
    ['.fields.turns: expected "number"', (replay) => typeOf(replay, 'statusGiven').fields, { turns: 'label' }],
    ['.color: expected a CSS colour', (replay) => typeOf(replay, 'summoned').visual, { color: 'url(a.png)' }],
    ['result.mvp: expected the id of a combatant', (replay) => replay.result, { mvp: 'nobody' }],
    ['names["__proto__"]: expected an object', (replay) => replay, { names: JSON.parse('{"__proto__":1}') }],
    ['events: expected at most 200000 entries', (replay) => replay, { events: new Array(200_001) }],
    ['nested too deeply', (replay) => replay.battle, { nested }],
  ])('says %s', (message, partOf, changes) => {
    const replay = fixture();
    Object.assign(partOf(replay), changes);
    expect(refusal(() => readReplay(replay))).toContain(message);
  });
});

describe('checking a replay', () => {
  const replay = makeReplay(engine, readJson('examples/duel.json'));
  const withRule = (row) => createEngine({ content: { 'rules.csv': `rule,value\n${row}` } });

  test('a balance change shows at the first hit', () => {
    expect(checkReplay(withRule('elementPercent,50'), replay)).toMatchObject({
      same: false,
      difference: { kind: 'event', index: 2, recorded: { damage: 49 }, today: { damage: 57 } },
      contentChanged: true,
      modsChanged: false,
    });
  });

  test('a change of rewards shows in the result', () => {
    expect(checkReplay(withRule('expPerLevel,999'), replay).difference).toMatchObject({ key: 'expGained' });
  });

  test('a mod that the battle does not use changes only the hash', () => {
    const check = checkReplay(createEngine({ mods: [thorns] }), replay);
    expect(check).toMatchObject({ same: true, modsChanged: true });
  });

  test('a missing mod is a no', () => {
    const modded = makeReplay(createEngine({ mods: [thorns] }), readJson('examples/mods/thorns.json'));
    expect(checkReplay(engine, modded)).toMatchObject({
      same: false,
      difference: { kind: 'refused', message: expect.stringContaining('unknown key "thorns"') },
    });
  });
});

describe('links', () => {
  const link = encodeLink(fixture());

  function linkOf(packed) {
    const checksum = createHash('sha256').update(packed).digest().subarray(0, 6);
    return `nf1-${Buffer.concat([checksum, packed]).toString('base64url')}`;
  }

  test('hold a replay in characters that need no escaping', () => {
    expect(encodeURIComponent(link)).toBe(link);
    expect(decodeLink(link)).toEqual(fixture());
    expect(decodeLink(linkOf(deflateRawSync('"늑대"')))).toBe('늑대');
  });

  test('refuse every cut', () => {
    const short = encodeLink(duel());
    for (let length = 4; length < short.length; length++) {
      expect(refusal(() => decodeLink(short.slice(0, length)))).toContain('cut off');
    }
  });

  test.each([
    ['not a Ninefold link', 'hello'],
    ['from a newer Ninefold', link.replace('nf1', 'nf2')],
    ['damaged', `${link}!`],
    ['damaged', linkOf(Buffer.from([255, 255, 255]))],
    ['damaged', linkOf(deflateRawSync('{'))],
    ['too long', `nf1-${'A'.repeat(500_000)}`],
    ['holds too much', linkOf(deflateRawSync(Buffer.alloc(4 * LARGEST_REPLAY_BYTES)))],
  ])('say: %s', (message, text) => {
    expect(refusal(() => decodeLink(text))).toContain(message);
  });

  test('are not made if they could not be read', () => {
    const noise = createHash('shake256', { outputLength: 400_000 }).digest('base64');
    expect(refusal(() => encodeLink(noise))).toContain('too long');
    expect(refusal(() => encodeLink(' '.repeat(LARGEST_REPLAY_BYTES)))).toContain('holds too much');
    expect(refusal(() => encodeLink(undefined))).toContain('only hold what JSON can');
  });
});
