import { createEngine, createPlayer, defineActivity, defineMod, defineSlice, listOf, text, whole } from 'ninefold';
import { describe, expect, test } from 'vitest';
import parry from '../../examples/mods/parry.ts';
import { asAction } from '../../src/game/activities/draft.ts';
import { playCampaign } from '../../src/game/bot/campaign.ts';
import { answerQuestion, finishSteering, resumeSteering, steer } from '../../src/game/fighting/steering.ts';
import * as rules from '../../src/game/index.ts';
import { enterTower } from '../../src/game/long-game.ts';
import { missingMods } from '../../src/game/state/new-save.ts';
import { readSlice, setSlicesAside, sliceFaultOf } from '../../src/game/state/stored-slices.ts';
import { decodeBackup, encodeBackup } from '../../src/save/backup.ts';
import { checkSave } from '../../src/save/read-save.ts';
import { fixtureText } from '../save/support.js';
import { DAY, MONDAY, reasonFor, townSave } from '../support/game.ts';

const Diary = defineSlice({
  name: 'diary',
  schema: { lines: listOf(text()), luck: whole(0, 99) },
  start: { lines: [], luck: 0 },
});
const Daily = defineSlice({ name: 'daily', resets: 'day', schema: { visits: whole(0, 9) }, start: { visits: 0 } });
const note = (draft, line) => void draft.edit(Diary).lines.push(line);
const post = (attack) => ({ enemies: [{ id: 'post', cell: 1, maxHp: 20, attack, defense: 0 }] });

const Pit = defineActivity({
  name: 'pit',
  plan: { attack: whole(0, 9999) },
  battles: (_, { attack }) => [post(attack), post(attack)],
  prize: () => ({ gems: 7 }),
  beforeBattle: (draft, { wave }) => (wave === 0 ? draft.pay('gold', 10) : undefined),
  afterBattle: (draft, { wave, isOver, isWon, heroes: [{ cell, hp }] }) =>
    note(draft, [wave, isOver, isWon, cell, hp].join()),
  onRetreat: (draft) => note(draft, 'fled'),
  bot: (player) => player.act(note, 'bot'),
});

const modWith = (parts) => defineMod({ name: 'pit', activities: [Pit], slices: [Diary, Daily], ...parts });
const gameOf = (...mods) => rules.createGame(createEngine({ mods }));
const game = gameOf(modWith(), parry);
const plain = gameOf();
const fresh = { ...rules.passTime(game, rules.newSave(game, 1), MONDAY), gold: 25 };
const act = (save, action, ...rest) => asAction(action)(game, save, ...rest);
const linesIn = (save) => readSlice(game, save, Diary).lines;
const guest = { maxHp: 100, attack: 10, defense: 0 };
const facing = (attack, ...heroes) => act(fresh, (draft) => draft.face(Pit, { attack }, heroes));
const fightOnce = (save) => rules.dismissReport(game, rules.fight(game, save));

describe('an activity', () => {
  test('charges, carries its own heroes’ cells and wounds through its waves, and pays once', () => {
    const won = fightOnce(fightOnce(rules.moveHero(game, facing(6, guest), 'hero-1', 4)));
    expect(linesIn(won)).toEqual(['0,false,false,4,94', '1,true,true,4,88']);
    expect([won.gold, won.gems, won.fight, won.heroes, won.party]).toEqual([
      15,
      7,
      undefined,
      fresh.heroes,
      fresh.party,
    ]);
  });

  test('heals the party after a defeat, and pays nothing', () => {
    const tough = act(fresh, (draft) => draft.face(Pit, { attack: 9999 }));
    const frail = { ...tough, party: tough.party.slice(0, 1), heroes: { h1: { ...tough.heroes.h1, wound: 1e4 } } };
    const lost = rules.retreat(game, fightOnce(frail));
    expect([lost.heroes.h1.wound, lost.gems, linesIn(lost).at(-1)]).toEqual([0, 0, 'fled']);
  });

  test('takes the party only from town, and leaves what it carries at stake', () => {
    const away = {
      ...fresh,
      place: { ...fresh.place, ...game.stages.all[0], id: undefined },
      pack: { ...fresh.pack, gold: 50 },
    };
    expect(reasonFor(() => act(away, (draft) => draft.face(Pit, { attack: 0 })))).toContain('only in town');
    const paid = act(away, (draft) => draft.award({ gold: 5 }));
    expect([paid.gold, paid.pack.gold, paid.report.gains.gold]).toEqual([30, 50, 5]);
  });

  test('opens after its stage', () => {
    const Late = { ...Pit, after: '1-2' };
    const later = gameOf(modWith({ activities: [Late] }));
    const enter = (save) => asAction((draft) => draft.face(Late, { attack: 0 }))(later, save);
    expect(reasonFor(() => enter(fresh))).toContain('after stage 1-2');
    expect(enter({ ...fresh, stars: { '1-2': 1 } }).fight.activity).toBe('pit:pit');
  });

  test('is visited by the bot, and played by a test', () => {
    let last;
    playCampaign(game, 1, { until: '1-1', onStage: (_, save) => (last = save) });
    expect(linesIn(last)).toEqual(['bot']);
    const player = createPlayer(game.engine);
    player.act((draft) => draft.award({ gold: 10 }));
    expect([player.fight(), player.act((draft) => draft.face(Pit, { attack: 0 })), player.fight()]).toEqual([
      false,
      true,
      true,
    ]);
  });

  test('stores each answer, so that a reload neither asks again nor takes another', () => {
    const begun = steer(
      game,
      rules.fight(game, facing(6, { ...guest, parries: 1 }), () => true),
      1,
      [],
    );
    const { name, turn } = resumeSteering(game, begun, ['parry']).question;
    const answered = answerQuestion(game, begun, { turn, name, parry: true });
    expect(resumeSteering(game, answered, ['parry']).question).toBeUndefined();
    expect(reasonFor(() => answerQuestion(game, answered, { turn, name, parry: false }))).toContain('no longer');
    expect([answered, begun].map((save) => finishSteering(game, save).fight.heroes[0].hp)).toEqual([100, 94]);
  });

  test('can be left out of a game', () => {
    const without = rules.createGame(plain.engine, ['tower']);
    expect(['tower', 'raid'].map((id) => rules.isOpen(without, townSave(plain), id))).toEqual([false, true]);
    expect(rules.reconcile(without, enterTower(plain, townSave(plain))).fight).toBeUndefined();
  });

  test.each([
    [{ activities: [{ ...Pit, afterBatle() {} }] }, 'mod pit: activity pit: unknown key "afterBatle"'],
    [{ activities: [{ ...Pit, after: '9-9' }] }, 'activity pit: after: unknown stage "9-9"'],
    [{ activities: [Pit, Pit] }, 'two of its parts are named "pit"'],
    [{ slices: [{ ...Diary, start: { lines: [] } }] }, 'slice diary: start: luck: is missing'],
    [{ slices: [{ ...Diary, version: 2 }] }, 'version 2 needs 1 migration'],
    [{ slices: [{ ...Diary, schema: { luck: 5 } }] }, 'schema: expected a type for each key'],
  ])('that is wrongly declared is refused by name: %#', (parts, message) => {
    expect(() => gameOf(modWith(parts))).toThrow(message);
  });
});

describe('an action', () => {
  test.each([
    [(draft) => draft.pay('gold', 26), 'Not enough gold'],
    [(draft) => draft.pay('gold', -1), 'pay: expected a whole number'],
    [(draft) => draft.award({ items: ['herbb'] }), '"herbb"'],
    [(draft) => draft.award({ gems: 0.5 }), 'prize.gems'],
    [(draft) => (draft.edit(Diary).luck = 100), 'slice pit:diary: luck: expected a whole number from 0 to 99'],
    [(draft) => note(draft, 'x'.repeat(40_000)), 'may have 40000'],
    [(draft) => draft.face(Pit, { attack: -1 }), 'plan.attack'],
    [(draft) => draft.face(Pit, { attack: 1 }, [{ unit: 'nobody' }]), '"nobody"'],
    [(draft) => draft.edit({ ...Diary }), 'no installed mod lists the slice "diary"'],
    [async () => {}, 'cannot be async'],
  ])('fails whole, and says why: %#', (spoil, message) => {
    const before = structuredClone(fresh);
    const spoilt = (draft) => [note(draft, 'first'), draft.roll.chance(50), spoil(draft)].at(-1);
    expect(() => act(fresh, spoilt)).toThrow(message);
    expect(fresh).toEqual(before);
  });

  test('rolls from the save, so that doing it again after a reload gives the same', () => {
    const roll = (save) => act(save, (draft) => Object.assign(draft.edit(Diary), { luck: draft.roll.between(0, 99) }));
    expect(roll(checkSave(JSON.parse(JSON.stringify(fresh))))).toEqual(roll(fresh));
    expect(roll(roll(fresh)).slices).not.toEqual(roll(fresh).slices);
  });
});

describe('a slice', () => {
  const written = act(facing(1, guest), note, 'hello');

  test('survives a backup and its mod’s absence, which is named', () => {
    const away = decodeBackup(encodeBackup(rules.reconcile(plain, decodeBackup(encodeBackup(written)))));
    expect([missingMods(plain, away), away.fight]).toEqual([['pit', 'parry'], undefined]);
    expect(linesIn(rules.reconcile(game, away))).toEqual(['hello']);
  });

  test('is migrated through each later version', () => {
    const migrations = [({ lines }) => ({ count: lines.length }), ({ count }) => ({ twice: 2 * count })];
    const Third = defineSlice({
      name: 'diary',
      version: 3,
      schema: { twice: whole(0, 9) },
      start: { twice: 0 },
      migrations,
    });
    const later = gameOf(modWith({ slices: [Third] }));
    const rewritten = asAction((draft) => void draft.edit(Third).twice++)(later, written);
    expect(rewritten.slices['pit:diary']).toEqual({ version: 3, data: { twice: 3 } });
    expect(sliceFaultOf(game, rewritten, 'pit').reason).toBe('newer');
  });

  test.each([null, 7, { version: 1 }, { version: 1, data: { lines: 3, luck: 0 } }])(
    'that is damaged as %j blocks only itself',
    (junk) => {
      const damaged = rules.reconcile(game, checkSave({ ...townSave(game), slices: { 'pit:diary': junk } }));
      expect(enterTower(game, damaged).slices['pit:diary']).toEqual(junk);
      expect(reasonFor(() => act(damaged, note, 'x'))).toContain('pit:diary');
      const over = act(setSlicesAside(game, damaged, 'pit'), note, 'anew');
      expect(Object.values(over.slices)).toEqual([junk, { version: 1, data: { lines: ['anew'], luck: 0 } }]);
    },
  );

  test('that resets is found as it was left when the clock goes back, and gives nothing before the first day', () => {
    const on = (save, day) => rules.passTime(game, save, { ...MONDAY, time: MONDAY.time + day * DAY });
    const visit = (save) => act(save, (draft) => void draft.edit(Daily).visits++);
    const tomorrow = on(visit(fresh), 1);
    expect([tomorrow, on(tomorrow, 0)].map((save) => readSlice(game, save, Daily).visits)).toEqual([0, 1]);
    expect(reasonFor(() => visit(on(fresh, -1)))).toContain('nothing more');
  });
});

test.each([
  [{ kind: 'encounter', wave: 'forest-road-1', stage: '1-1', tile: 'road', isElite: true, shinyCell: 0 }, 'encounters'],
  [{ kind: 'stage', stage: '1-5', wave: 1, rounds: 3 }, 'stages'],
  [{ kind: 'challenge', wave: 1, challenge: { mode: 'tower', floor: 4 } }, 'tower'],
  [{ kind: 'challenge', wave: 0, challenge: { mode: 'dungeon', dungeon: 'vault', tier: 1 } }, 'dungeons'],
  [{ kind: 'challenge', wave: 0, challenge: { mode: 'raid', raid: plain.raids.all[0].id, stage: '1-1' } }, 'raid'],
  ...['arena', 'friend'].map((mode) => {
    const party = [
      { class: 'mage', palette: 'ember', grade: 1, level: 1, skillLevel: 1, enhance: 0, cell: 1, bonuses: {} },
    ];
    return [
      { kind: 'challenge', wave: 0, challenge: { mode, party, ...(mode === 'arena' && { rival: 'night-watch' }) } },
      mode,
    ];
  }),
])('a fight that was waiting in a save of version 1 can still be fought: %#', (waiting, activity) => {
  const { place } = townSave(plain);
  const old = { ...JSON.parse(fixtureText(1)), place, report: undefined, steering: undefined, isChainMode: false };
  const opened = rules.reconcile(plain, checkSave({ ...old, fight: { ...waiting, isScouted: true } }));
  const wave = typeof waiting.wave === 'number' ? waiting.wave : 0;
  expect(rules.fight(plain, opened).report.fight).toMatchObject({ activity, wave, isScouted: true });
});
