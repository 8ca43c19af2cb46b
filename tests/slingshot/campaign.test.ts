import { createEngine, createPlayer } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { playCampaign } from '../../src/game/bot/campaign.ts';
import { Player } from '../../src/game/bot/player.ts';
import { createGame } from '../../src/game/index.ts';
import { layoutProblems } from '../../src/lab/slingshot.ts';
import { checkSave } from '../../src/save/read-save.ts';
import { enterStage, MARKS, marksOf, nextStage, slingshotLog } from '../../src/slingshot/campaign/activity.ts';
import { battleOfStage } from '../../src/slingshot/campaign/stages.ts';

const engine = createEngine();
const rowsOf = (name) => engine.content.tables.get(`slingshot-${name}`);
const stages = rowsOf('stages');
const { party: starters } = createPlayer(engine).progress;
const battles = stages.map((stage) => battleOfStage(engine.content, stage, starters, 'normal'));

describe('the stages', () => {
  test('are accepted by the engine, for a party of any size', () => {
    expect(layoutProblems(engine)).toEqual([]);
  });

  test('make five chapters of six, each closed by a general with a name of their own', () => {
    expect(stages.map(({ id, chapter }) => [id, chapter])).toEqual(
      rowsOf('chapters').flatMap(({ id }, index) => [1, 2, 3, 4, 5, 6].map((n) => [`F${index + 1}-${n}`, id])),
    );
    const generals = battles.map(({ enemies }) => enemies.filter(({ variant }) => variant === 'boss'));
    expect(generals.map(({ length }) => length).join('')).toBe('000001'.repeat(5));
    expect(new Set(generals.flat().map(({ name }) => name)).size).toBe(5);
    expect([battles[0].enemies.length, battles.at(-1).enemies.length]).toEqual([3, 12]);
  });

  test('explain each troop and terrain once, on the stage where it first appears or before', () => {
    const tips = stages.map(({ tip }) => tip);
    const all = [...rowsOf('troops'), ...rowsOf('terrain')].map(({ id }) => id);
    expect(tips.filter(Boolean).sort()).toEqual(all.sort());
    const leftBy = (type) => rowsOf('terrain').find(({ id }) => id === type).leaves ?? [];
    battles.forEach(({ combatId, heroes, enemies, ground }, index) => {
      const met = [
        ...[...heroes.slice(starters.length), ...enemies].map(({ troop }) => troop),
        ...ground.flatMap(({ type }) => [type, leftBy(type)].flat()),
      ];
      expect(tips.slice(0, index + 1), combatId).toEqual(expect.arrayContaining([...new Set(met)]));
      if (tips[index]) expect([...met, ...heroes.map(({ troop }) => troop)], combatId).toContain(tips[index]);
    });
  });

  test('have a foe within the first flick', () => {
    for (const { combatId, heroes, enemies } of battles) {
      // A flick goes 8, and two units touch when their centres are 1 apart.
      const distances = enemies.map(({ x, y }) => Math.hypot(x - heroes[0].x, y - heroes[0].y));
      expect(Math.min(...distances), combatId).toBeLessThan(9);
    }
  });

  test('keep each body to one troop, and give every name in Korean too', () => {
    const soldiers = rowsOf('soldiers');
    for (const { unit, troop } of soldiers) expect(troop, unit).toBe(soldiers.find((row) => row.unit === unit).troop);
    for (const { name, nameKo } of [...stages, ...rowsOf('chapters'), ...soldiers.filter((row) => row.name)]) {
      expect(nameKo, name).toMatch(/[가-힣]/);
    }
  });
});

/** A player on tables whose first stage has other cells. */
const playerWith = (cells) => createPlayer(engine.edited([{ table: 'slingshot-stages', position: 0, cells }]));
const play = (player, stage) => player.act(enterStage, stage) && player.fight();

describe('the activity', () => {
  test('opens one stage at a time', () => {
    const player = createPlayer(engine);
    expect([player.act(enterStage, 'F1-2'), play(player, 'F1-1'), player.act(enterStage, 'F1-3')]).toEqual([
      false,
      true,
      false,
    ]);
    expect(player.act(enterStage, 'F1-2')).toBe(true);
  });

  test('pays for the first clear only', () => {
    const player = createPlayer(engine);
    const holdings = () => ({ gold: player.progress.purse.gold, gems: player.progress.purse.gems });
    const [before, { gold, gems }] = [holdings(), stages[0]];
    for (let clears = 0; clears < 2; clears++) {
      expect(play(player, 'F1-1')).toBe(true);
      expect(holdings()).toEqual({ gold: before.gold + gold, gems: before.gems + gems });
    }
  });

  test.each([
    [{ par: '9' }, 'normal', MARKS.won | MARKS.unbowed | MARKS.swift],
    [{ par: '1', strength: '170' }, 'normal', MARKS.won | MARKS.unbowed],
    [{ par: '9' }, 'hard', MARKS.won | MARKS.unbowed | MARKS.swift | MARKS.hard],
  ])('marks a win of %j on %s', (cells, wits, marks) => {
    const player = playerWith(cells);
    player.act((draft) => Object.assign(draft.edit(slingshotLog), { wits }));
    play(player, 'F1-1');
    expect(marksOf(player.progress, 'F1-1')).toBe(marks);
  });

  test.each([
    ['a hero of the party', 'heroes', 'archer', 'maxHp', '0 0 9 0 9 32 0 32', MARKS.won | MARKS.swift],
    ['the guest', 'slingshot-soldiers', 'rider', 'hp', '0 0 7 0 7 32 0 32', MARKS.won | MARKS.unbowed | MARKS.swift],
  ])('counts the stars when %s falls', (_, table, id, column, points, marks) => {
    const doomed = engine.edited([
      { table: 'slingshot-stages', position: 0, cells: { guest: id === 'rider' ? id : '', par: '9' } },
      { table, position: engine.content.indexOf(table, id), cells: { [column]: '1' } },
      { table: 'slingshot-ground', position: 0, cells: { stage: 'F1-1', type: 'fire', points } },
    ]);
    const player = createPlayer(doomed);
    play(player, 'F1-1');
    expect(marksOf(player.progress, 'F1-1')).toBe(marks);
  });

  test.each([
    ['a win', '170', true],
    ['a defeat', '2000', false],
  ])('leaves the party unhurt after %s', (_, strength, isWon) => {
    const player = playerWith({ strength });
    const { party, purse } = player.progress;
    expect(play(player, 'F1-1')).toBe(isWon);
    expect(player.progress.party).toEqual(party);
    if (!isWon) expect([player.progress.purse, marksOf(player.progress, 'F1-1')]).toEqual([purse, 0]);
  });
});

test('the bot clears all thirty stages in the course of the adventure', { timeout: 120_000 }, () => {
  const game = createGame(engine);
  let last;
  expect(playCampaign(game, 2, { onStage: (_, save) => (last = save) }).cleared).toBe(30);
  expect(nextStage(new Player(game, last).progress)).toBeUndefined();
});

test('a designer can write 145 stages as rows, and a save holds them all', { timeout: 120_000 }, () => {
  const ids = Array.from({ length: 145 }, (_, index) => `G${index + 1}`);
  const csv = (heading, rowOf) => [heading, ...ids.map(rowOf)].join('\n');
  const formations = ['row', 'column', 'wedge', 'ring'];
  const generated = createEngine({
    content: {
      'slingshot-stages.csv': csv('id,chapter,level,strength,par,x,y', (id) => `${id},meadow,1,10,3,10,6`),
      'slingshot-lines.csv': csv(
        'stage,soldiers,formation,x,y,spacing',
        (id, index) => `${id},${'slime '.repeat(1 + (index % 12))},${formations[index % 4]},10,13,1.2`,
      ),
      'slingshot-ground.csv': csv('stage,type,x,y,radius', (id, index) => `${id},boulder,1,${2 + (index % 8)},0.8`),
    },
  });
  expect(layoutProblems(generated)).toEqual([]);
  const player = createPlayer(generated);
  expect(ids.filter((id) => !play(player, id))).toEqual([]);
  expect(nextStage(player.progress)).toBeUndefined();
  checkSave(player.save);
});

test('a class’s row gives the party’s heroes its percents, and a soldier’s row its element', () => {
  const { hp, attack } = engine.content.tables.get('slingshot-soldiers').find(({ id }) => id === 'warrior');
  const party = [{ id: 'h', unit: 'warrior', maxHp: 1000, attack: 100, defense: 0 }];
  const { heroes, enemies } = battleOfStage(engine.content, stages[0], party, 'normal');
  expect([heroes[0].maxHp, heroes[0].attack, enemies[0].element]).toEqual([10 * hp, attack, 'none']);
});
