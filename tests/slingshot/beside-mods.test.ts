import {
  commandSystem,
  createEngine,
  createPlayer,
  defineComponent,
  defineMod,
  field,
  makeReplay,
  whole,
} from 'ninefold';
import { expect, test } from 'vitest';
import { BUNDLED_MODS } from '../../src/bundled-mods.ts';
import { layoutProblems } from '../../src/lab/slingshot.ts';
import { createEngineWith } from '../../src/node/engine-with.ts';
import { enterStage } from '../../src/slingshot/campaign/activity.ts';
import { rowsOfBattle } from '../../src/slingshot/campaign/rows.ts';
import { battleOfStage } from '../../src/slingshot/campaign/stages.ts';
import { stagesTable } from '../../src/slingshot/campaign/tables.ts';
import { duel, refusal } from '../support/battles.ts';

const engine = createEngine();

test('an engine without its rules has the same hashes for a battle on the grid', () => {
  const { contentHash, modsHash } = makeReplay(createEngineWith(BUNDLED_MODS), duel());
  expect(makeReplay(engine, duel())).toMatchObject({ contentHash, modsHash });
});

test('a mod keeps its own x and troop, and the campaign is still played', () => {
  const Own = defineComponent('Own', { x: field(whole(0, 3)), troop: field(whole(0, 3)) });
  const modded = createEngine({ mods: [defineMod({ name: 'own', components: [Own] })], lanes: 1 });
  expect(modded.run(duel({ x: 2 })).outcome).toBe('victory');
  const player = createPlayer(modded);
  expect(player.act(enterStage, 'F1-1')).toBe(true);
  expect(player.fight()).toBe(true);
});

test('a mod that has its own flick takes the mode’s place', () => {
  const own = defineMod({
    name: 'own',
    requires: ['commands'],
    rows: { commands: [{ id: 'flick' }] },
    systems: [commandSystem('flick', (world) => (battle) => world.endBattle(battle, 'draw'))],
  });
  const modded = createEngine({ mods: [own], lanes: 1 });
  expect(modded.run(duel({}, {}, { commands: [{ turn: 1, name: 'flick' }] })).outcome).toBe('draw');
  expect(refusal(() => modded.run({ ...duel(), mode: 'slingshot' }))).toMatch(/^mode: /);
});

test('the rows of a stage’s battle name the soldiers that it was made from, at its strength', () => {
  const { content } = engine;
  const { party } = createPlayer(engine).progress;
  for (const stage of content.rows(stagesTable)) {
    const rows = rowsOfBattle(content, battleOfStage(content, stage, party, 'normal'), 'copy', 'forest');
    const listed = content.tables
      .get('slingshot-lines')
      .flatMap((line) => (line.stage === stage.id ? line.soldiers : []));
    expect(
      rows.get('slingshot-lines').map(({ soldiers }) => soldiers),
      stage.id,
    ).toEqual(listed);
    expect(Math.abs(rows.get('slingshot-stages')[0].strength - stage.strength)).toBeLessThanOrEqual(3);
  }
});

test('every stage has room for a party of any size', () => {
  const roomy = engine.edited([{ table: 'rules', position: 0, cells: { rule: 'maxParty', value: '6' } }]);
  expect(layoutProblems(roomy)).toEqual([]);
});
