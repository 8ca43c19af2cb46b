import { createEngine, defineActivity, defineMod, whole } from 'ninefold';
import { expect, test } from 'vitest';
import { championsOf } from '../../src/game/activities/arena/champions.ts';
import { challengeRival } from '../../src/game/activities/arena/rivals.ts';
import { asAction } from '../../src/game/activities/draft.ts';
import { enterDungeon } from '../../src/game/activities/dungeons/dungeons.ts';
import { enterRaid, raidOfWeek } from '../../src/game/activities/raid/raid.ts';
import { enterTower } from '../../src/game/activities/tower/tower.ts';
import { enlist } from '../../src/game/heroes/heroes.ts';
import { dismissReport, enterStage, equipBest, fight } from '../../src/game/index.ts';
import { forgeGear } from '../../src/game/items/gear.ts';
import { ask, createLab, createLocalRunner, jsonOf, tablesOf } from '../../src/lab/index.ts';
import { runPlan } from '../../src/lab/planned.ts';
import { subjectsOf } from '../../src/lab/scope.ts';
import { createMerger, writeShard } from '../../src/lab/shards/shards.ts';
import { encodeParty } from '../../src/save/party-code.ts';
import { playerInCode } from '../../src/save/player-code.ts';
import { enterStage as enterSlingshot } from '../../src/slingshot/campaign/activity.ts';
import { edited, saveAt, townSave } from '../support/game.ts';
import { about, answer, lab, runner, sureThing } from './support.js';

const game = lab.gameWith({});

/** With all that can make a hero stronger, and a leader who is not the first hero. */
const stocked = edited(townSave(game, { grade: 3 }), (draft) => {
  for (const { item, kind } of game.wares.all)
    if (['weapon', 'armour', 'accessory'].includes(kind)) forgeGear(game, draft, item, 'epic');
  for (const [index, hero] of Object.values(draft.heroes).entries())
    Object.assign(hero, { level: 9 + index, skillLevel: 1 + index, enhance: index });
  for (const { id } of game.research.all) draft.research[id] = 2;
  for (const { id } of game.treasures.all) draft.treasures[id] = { level: 2, copies: 0, feats: 0 };
  draft.training.mage = 3;
  draft.party.reverse();
  enlist(draft, { class: 'hunter', palette: 'moss', grade: 5 });
});
const veteran = equipBest(
  game,
  stocked,
  stocked.party.map(({ hero }) => hero),
);
const { x, y, region } = game.stages.get('2-3');
const onSite = edited(veteran, (draft) => {
  draft.place = { region, x, y };
  draft.heroes.h1.wound = 40;
  draft.heroes.h2.isFallen = true;
});

/** Controls that let a question do only so many tasks. */
function stoppedAfter(tasks) {
  let looks = 0;
  return {
    signal: {
      get aborted() {
        return looks++ >= tasks;
      },
    },
  };
}

const wavesOf = (scope) => lab.wavesOf({ subject: subjectsOf(lab, scope)[0], set: {} });

/** Every event and every unit of a battle, with the heroes known by their cells, since the lab names them by class. */
function courseOf(battle, seed) {
  const heroes = battle.heroes.map((hero, index) => ({ ...hero, id: `hero-${index}` }));
  return game.engine.record({ ...battle, heroes, seed });
}

test.each([
  ['a stage, with its wounds', '2-3', () => enterStage(game, onSite)],
  ['a stage in chain mode', '2-3', () => enterStage(game, { ...onSite, isChainMode: true })],
  ['the tower', 'F1', () => enterTower(game, veteran)],
  ['a dungeon', 'dungeons:vault-3', () => enterDungeon(game, veteran, 'vault', 3)],
  ['the raid', `raid:${raidOfWeek(game, veteran).id}`, () => enterRaid(game, veteran)],
  ['the arena', 'arena:night-watch', () => challengeRival(game, veteran, 'night-watch')],
  ['Slingshot', 'F1-1', () => asAction(enterSlingshot)(game, veteran, 'F1-1')],
  ['the second wave', undefined, () => dismissReport(game, fight(game, enterStage(game, onSite)))],
])('in %s, the lab’s battle is the game’s', (_, stage, face) => {
  const waiting = face();
  const fought = fight(game, waiting);
  const { battle } = fought.report ?? fought.steering;
  const { chainManual: _manual, ...rules } = battle.rules ?? {};
  const expected = courseOf({ ...battle, rules }, battle.seed);
  const { fight: _fight, ...before } = waiting;
  expect(courseOf(wavesOf({ save: waiting })[0], battle.seed)).toEqual(expected);
  if (stage) expect(courseOf(wavesOf({ save: before, stage })[0], battle.seed)).toEqual(expected);
});

test('wounds count only in the field, and resting heals them', async () => {
  const hpOf = (scope) => wavesOf({ save: onSite, ...scope })[0].heroes.flatMap(({ hp }) => hp ?? []);
  expect([hpOf({ stage: '2-3' }).length, hpOf({ stage: '2-3', rested: true }), hpOf({ stage: 'F1' })]).toEqual([
    2,
    [],
    [],
  ]);
  expect((await answer({ kind: 'sim', save: onSite, stage: '2-3', runs: 1 })).results[0].subject.health).toBeLessThan(
    75,
  );
});

test('a party code, and a party that is written out, fight as the save’s own', () => {
  const fighting = ({ luck: _luck, dropBonus: _dropBonus, name: _name, ...unit }) => unit;
  const heroesOf = (scope) => wavesOf({ stage: '1-1', ...scope })[0].heroes.map(fighting);
  expect(heroesOf(playerInCode(encodeParty(championsOf(game, veteran))))).toEqual(heroesOf({ save: veteran }));

  const save = edited(saveAt(game, '1-1'), (draft) => {
    draft.party = [{ hero: 'h1', cell: 4 }];
    draft.gear.g9 = { item: 'iron-sword', rarity: 'rare', options: [] };
    Object.assign(draft.heroes.h1, { grade: 2, level: 20, skillLevel: 3, enhance: 2, gear: { weapon: 'g9' } });
  });
  const party = 'warrior@4+grade=2+level=max+skill=3+enhance=2+gear=iron-sword:rare';
  expect(heroesOf({ party })).toEqual(heroesOf({ save }));
  expect(heroesOf({ party })).not.toEqual(heroesOf({ party: party.replace(':rare', '') }));
});

test('with a save, a party is chosen from its heroes, and a roster takes in its bench', async () => {
  const [{ party }] = subjectsOf(lab, { save: veteran, party: 'hunter,h1@9+level=3' });
  expect(party).toMatchObject([
    { hero: expect.any(String), grade: 5 },
    { hero: 'h1', cell: 9, level: 3, enhance: 0 },
  ]);
  const { results } = await answer(
    { kind: 'solve', save: veteran, stage: '3-1/1', roster: true, runs: 4 },
    stoppedAfter(1),
  );
  expect(results[0].subject.party.map(({ class: heroClass }) => heroClass)).toContain('hunter');
});

test.each([
  ['1-5/2', ['1-5/2'], 1],
  ['S1-5/2', ['1-5/2'], 1],
  ['1-1a', ['1-1/1'], 1],
  ['desert', game.stages.all.filter((stage) => stage.region === 'desert').map(({ id }) => id)],
  ['encounters:forest-road-1+isElite=true', ['encounters:forest-road-1+isElite=true'], 1],
  ['raid', game.raids.all.map(({ id }) => `raid:${id}`), 1],
  ['f3', ['F3'], game.tower.get(3).waves.length],
])('--stage %s', (stage, ids, waves) => {
  expect(subjectsOf(lab, { stage }).map((subject) => subject.stage)).toEqual(ids);
  if (waves) expect(wavesOf({ stage })).toHaveLength(waves);
});

test('one wave is that wave, and a plan’s details reach its battle', () => {
  expect(wavesOf({ stage: '1-5/2' })).toEqual([wavesOf({ stage: '1-5' })[1]]);
  const [{ enemies }] = wavesOf({ stage: 'encounters:forest-road-1+isElite=true+stage=1-7' });
  expect(enemies[0]).toMatchObject({ variant: 'elite', level: game.stages.get('1-7').level });
});

test('a mod’s activity is asked about by the stages that it names, or by a plan', async () => {
  const activityOf = (name, more) =>
    defineActivity({
      name,
      plan: { level: whole(1, 99) },
      battles: (_, { level }) => [{ enemies: [{ unit: 'wolf', cell: 2, level }] }],
      ...more,
    });
  const stages = () => [
    { id: 'easy', plan: { level: 1 } },
    { id: 'alone', plan: { level: 99 }, heroes: [{ unit: 'mage' }] },
  ];
  const mod = defineMod({ name: 'wolves', activities: [activityOf('pit', { stages }), activityOf('den')] });
  const modded = createLocalRunner(createLab(createEngine({ mods: [mod], lanes: 4 })), () => 0);
  const sim = async (stage) => (await ask(modded, { kind: 'sim', stage, runs: 4 })).results;
  expect(
    (await sim('pit,den+level=2')).map(({ subject, counts, units }) => [subject.stage, counts.victory, units.length]),
  ).toEqual([
    ['wolves:pit:easy', 4, 5],
    ['wolves:pit:alone', 0, 2],
    ['wolves:den+level=2', 4, 5],
  ]);
  await expect(sim('den')).rejects.toThrow('as in wolves:den+level=…');
  await expect(sim('wolves')).rejects.toThrow('could be wolves:pit or wolves:den');
});

const stranger = edited(veteran, (draft) => {
  draft.heroes.h1.class = 'bard';
  draft.mods.push('minstrels');
});
test.each([
  [{ stage: '1-5/9' }, 'expected a wave from 1 to 3, got 9'],
  [{ stage: 'dungeons:valt-1' }, 'nearest known: "vault-1"'],
  [{ stage: 'dungeons:vault-1+tier=99' }, 'the tiers table has no row "99"'],
  [{ stage: 'current', save: veteran }, 'a fight is waiting'],
  [{ stage: 'expedition' }, 'use ninefold expedition'],
  [{ party: 'mage+gear=iron-sword' }, 'mage: gear: a mage cannot use "iron-sword"'],
  [{ party: 'mage+gear=ash-staff+gear=oak-staff' }, 'its weapon is given twice'],
  [{ party: 'mage+skill=99' }, 'mage: skill: expected a whole number from 1'],
  [{ party: 'mage+lvl=2' }, 'nearest known: "level"'],
  [{ party: 'paladin', save: veteran }, 'the save has no such hero'],
  [{ save: stranger }, 'it was played with the mod "minstrels"'],
  [{ rested: true }, 'only the party of a save'],
  [{ stage: undefined, save: veteran, ...about(sureThing) }, 'no save'],
])('case %# is refused', async (scope, cause) => {
  await expect(answer({ kind: 'sim', stage: '1-1', runs: 1, ...scope })).rejects.toThrow(cause);
});

test.each([
  { kind: 'sim', stage: 'raid:dragon', explain: 5 },
  { kind: 'sweep', stage: '3-1/1', vary: [{ key: 'settings.enhancePercent.value', values: '1,30' }] },
  { kind: 'matrix', stage: '3-1/1' },
  { kind: 'matrix', parties: ['h1,h2', 'hunter'] },
])('shards of $kind carry the party, and not the save', async (own) => {
  const question = { ...own, save: veteran, runs: 9 };
  const merger = createMerger();
  for (const index of [3, 1, 2]) {
    const done = await runPlan(runner, question, {}, { index, count: 3 });
    const text = JSON.stringify(
      writeShard(done, { index, count: 3 }, { command: '', seed: 0, contentHash: '', modsHash: '', version: '' }),
    );
    expect(text).not.toContain('explored');
    merger.add(String(index), JSON.parse(text));
  }
  const [merged, whole] = [merger.finish().answer, await answer(question)];
  expect(JSON.stringify(jsonOf(merged))).toBe(JSON.stringify(jsonOf(whole)));
  const cellsOf = (each) => tablesOf(each).map(({ rows, notes }) => [rows.map(({ cells }) => cells), notes]);
  expect(cellsOf(merged)).toEqual(cellsOf(whole));
});
