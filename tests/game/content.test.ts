import { createEngine } from 'ninefold';
import { describe, expect, test } from 'vitest';
import { stageBattle } from '../../src/game/fighting/battles.ts';
import { createGame, enterStage, fight, isInTown, newSave, reconcile, suggest } from '../../src/game/index.ts';
import { unitsOfParty } from '../../src/lab/waves.ts';
import { refusal } from '../support/battles.ts';
import { edited, gameWith, playStage, saveAt } from '../support/game.ts';

const game = gameWith();
const rows = (name) => game.content.tables.get(name);
const ids = (name) => rows(name).map(({ id }) => id);

describe('the bundled adventure', () => {
  test('has ten stages in each of three regions, with a boss wave at every fifth', () => {
    const expected = [1, 2, 3].flatMap((region) => Array.from({ length: 10 }, (_, index) => `${region}-${index + 1}`));
    expect(ids('stages')).toEqual(expected);
    const hasBoss = ({ waves }) =>
      game.waves.get(waves.at(-1)).enemies.some(({ unit }) => game.monsters.get(unit).boss);
    expect(game.stages.all.filter(hasBoss).map(({ id }) => id)).toEqual(expected.filter((id) => /-(5|10)$/.test(id)));
  });

  test('gives every class and monster a signature skill', () => {
    for (const name of ['heroes', 'monsters']) {
      expect(new Set(rows(name).map(({ skills }) => skills[0].id)).size).toBe(rows(name).length);
    }
  });

  test('uses every monster, terrain, skill and status', () => {
    const waves = [...game.stages.all.flatMap((stage) => stage.waves), ...game.encounters.map(({ wave }) => wave)].map(
      game.waves.get,
    );
    const enemies = waves.flatMap((wave) => wave.enemies);
    const terrain = new Set([...game.stages.all, ...waves].flatMap((row) => row.terrain.map(({ type }) => type)));
    const skills = new Set([
      ...[...rows('heroes'), ...rows('monsters')].flatMap((row) => row.skills.map(({ id }) => id)),
      ...game.passives.all.map(({ skill }) => skill),
      ...enemies.flatMap((enemy) => enemy.skills),
    ]);
    const statuses = new Set(rows('skills').flatMap(({ id, status }) => (skills.has(id) && status) || []));
    expect(new Set(enemies.map(({ unit }) => unit))).toEqual(new Set(ids('monsters')));
    expect(terrain).toEqual(new Set(ids('terrain')));
    expect(rows('skills').filter(({ id, trigger }) => trigger && !skills.has(id))).toEqual([]);
    expect(statuses).toEqual(new Set(ids('statuses')));
  });

  test('names everything in Korean, and gives every item a use', () => {
    const named = [...game.content.tables.values()].flat().filter(({ name, cue }) => name && !cue);
    expect(named.filter(({ nameKo }) => !nameKo)).toEqual([]);
    expect(game.stages.all.filter(({ hint, hintKo }) => !hint || !hintKo)).toEqual([]);
    expect(ids('items').filter((id) => !game.wares.find(id))).toEqual([]);
  });

  test('makes a valid battle of every wave, from the weakest party to the strongest', () => {
    const battles = [1, 6].flatMap((grade) => {
      const party = unitsOfParty(
        game,
        game.starters.map((starter) => ({ ...starter, grade, level: 10 * grade })),
      );
      return game.stages.all.flatMap((stage) =>
        stage.waves.map((_, wave) => ({ ...stageBattle(game, stage, wave), heroes: party })),
      );
    });
    expect(game.engine.pack(battles).size).toBe(battles.length);
  });
});

describe('a designer’s tables', () => {
  test('a new monster, wave and stage need no code', () => {
    const added = gameWith({
      monsters: (text) => `${text}boar,Boar,,defense,earth,50,10,1,3,,cleave,9,,,wolf,,\n`,
      waves: (text) => `${text}sty,boar@1 boar@2+venom boar@3 boar@4 boar@5,keg@9,\n`,
      stages: (text) => `${text}4-1,Sty,,forest,9,13,sty,1,,,,5,7,,,,,,\n`,
    });
    const { save } = playStage(added, saveAt(added, '4-1', { grade: 3 }));
    expect([save.gems, save.pack.gold]).toEqual([7, 45]);
  });

  test.each([
    ['waves', 'slime@2 slime@3', 'slim@2', 'waves.csv, row 2, column enemies: entry 1, unit: unknown monster "slim"'],
    ['waves', 'slime@2 slime@3', 'slime@2 slime', 'entry 2, cell: is missing'],
    ['waves', 'slime@2 slime@3', 'slime@2 slime@2', 'cell 2 is used twice'],
    ['waves', 'slime@2 slime@3,', 'slime@2,keg@2', 'cell 2 is used twice'],
    [
      'stages',
      'forest,12,16',
      'forest,0,0',
      'stages.csv, row 2, column x: the party cannot walk from the town to 0, 0',
    ],
    ['stages', 'forest,12,16', 'forest,16,15', 'stage 1-1 is already at 16, 15'],
    ['stages', 'S1-2', '1-1', 'duplicate'],
    ['stages', 'swamp@2', 'keg@2', "could be in a hero's way"],
    ['stages', ',positionBonus,', ',roundLimit,', '"roundLimit" is not a rule that is on or off'],
    ['maps', 'forest,___######', 'forest,__?######', 'maps.csv, row 2, column tiles: no tile has the symbol "?"'],
    ['regions', '도토리 마을,9', '도토리 마을,1', 'no town tile at 1, 16'],
    ['wares', 'attack,8,100', ',8,100', 'gear needs a bonus'],
  ])('%s with %j as %j is refused by cell', (name, from, to, message) => {
    expect(refusal(() => gameWith({ [name]: (text) => text.replace(from, to) }))).toContain(message);
  });
});

describe('a save that was made with a mod', () => {
  const mod = {
    name: 'ninja',
    rows: {
      heroes: [{ id: 'ninja', maxHp: 90, attack: 50, defense: 2 }],
      items: [{ id: 'star' }, { id: 'scroll' }],
      wares: [{ item: 'star', kind: 'accessory', bonus: 'attack', amount: 10 }],
      waves: [{ id: 'dojo', enemies: [{ unit: 'wolf', cell: 1, skills: [] }] }],
      stages: [{ id: 'dojo', region: 'forest', x: 9, y: 13, waves: ['dojo'], level: 1, roundTarget: 3 }],
    },
  };
  const modded = createGame(createEngine({ mods: [mod] }));
  const save = edited(enterStage(modded, saveAt(modded, 'dojo')), (draft) => {
    draft.heroes.h1.class = 'ninja';
    draft.gear.g9 = { item: 'star', rarity: 'mythic', options: [{ option: 'speed', amount: 1 }] };
    draft.heroes.h2.gear.accessory = 'g9';
    draft.items.scroll = 2;
    draft.stars.dojo = 3;
  });

  test('keeps every id without it, and plays on', () => {
    const opened = reconcile(game, save);
    for (const part of ['heroes', 'gear', 'items', 'stars']) expect(opened[part]).toEqual(save[part]);
    expect([opened.fight, opened.party.map(({ hero }) => hero)]).toEqual([undefined, ['h2', 'h3', 'h4']]);
    expect(suggest(game, opened).kind).toBe('stage');
    expect(fight(game, enterStage(game, { ...opened, place: saveAt(game, '1-1').place })).battles).toBe(1);
  });

  test('with no known hero or region, it gets the starters and goes to the first town', () => {
    const lost = edited(save, (draft) => {
      for (const hero of Object.values(draft.heroes)) hero.class = 'ninja';
      draft.place.region = 'moon';
    });
    const opened = reconcile(game, lost);
    expect([Object.keys(opened.heroes).length, opened.party.length, isInTown(game, opened)]).toEqual([8, 4, true]);
  });

  test('a save that fits its tables is left as it is', () => {
    const fresh = newSave(game, 3);
    expect(reconcile(game, fresh)).toBe(fresh);
  });
});
