/** What a designer can change without a mod, followed from the table into the game. */
import { createEngine, defineBattleComponent, defineMod, rule, whole } from 'ninefold';
import { expect, test } from 'vitest';
import { checkedChampions } from '../../src/game/activities/arena/arena.ts';
import { rivalParty } from '../../src/game/activities/arena/rivals.ts';
import { baseKinds } from '../../src/game/collection/codex.ts';
import { evolve } from '../../src/game/collection/enhance.ts';
import { fuse } from '../../src/game/collection/fusion.ts';
import { courseBattle } from '../../src/game/fighting/battles.ts';
import { enlist, isUsable } from '../../src/game/heroes/heroes.ts';
import { createGame, enterStage, fight, partySize, swapHero } from '../../src/game/index.ts';
import { reconcile } from '../../src/game/state/new-save.ts';
import { biomeIn } from '../../src/game/tables/biomes.ts';
import { idleEdits } from '../../src/game/tables/idle-edits.ts';
import { STYLES, styleOf } from '../../src/render/diorama/biomes.ts';
import { readSave } from '../../src/save/read-save.ts';
import { edited, reasonFor, saveAt, table, townSave } from '../support/game.ts';
import { STRETCHED } from '../support/own-tables.ts';

const engineWith = (content, mods = []) => createEngine({ content, mods, lanes: 1 });
const engine = engineWith(STRETCHED);
const game = createGame(engine);
const bundled = createGame(engineWith({}));

const squad = (count, unit) => Array.from({ length: count }, (_, index) => ({ unit, cell: index + 1 }));
const firstWave = (own, save) => fight(own, enterStage(own, save)).report.battle;

function withHeroes(save, heroes) {
  return edited(save, (draft) => {
    for (const hero of heroes)
      Object.assign(draft.heroes[enlist(draft, { class: 'archer', palette: 'moss', grade: 1, ...hero })], hero);
  });
}

test('a stat grows by its own column, and the others by growth', () => {
  const atLevelThree = (own) =>
    edited(saveAt(own, '1-2'), (draft) => {
      for (const hero of Object.values(draft.heroes)) hero.level = 3;
    });
  const [usual, grown] = [bundled, game].map((own) => firstWave(own, atLevelThree(own)));
  const warriorIn = ({ heroes }) => heroes.find(({ unit }) => unit === 'warrior');
  // 32 attack, doubled by two levels of 50%, and 4% more from the leader.
  expect(warriorIn(grown)).toEqual({ ...warriorIn(usual), attack: 67 });

  const slimeIn = (own) =>
    courseBattle(own, { waves: ['1-1a'], level: 6, strength: 100, rules: [], terrain: [] }, 0).enemies[0];
  expect(slimeIn(game)).toEqual({ ...slimeIn(bundled), maxHp: 180 });

  const battle = { heroes: [{ unit: 'slime', cell: 1, level: 6 }], enemies: squad(1, 'wolf') };
  expect(engine.record(battle).combatants[0]).toMatchObject({ maxHp: 180 });
});

test('each side has its own limit, and a battle’s maxParty overrides both', () => {
  const battle = (heroes, enemies, rules = {}) => ({
    heroes: squad(heroes, 'mage'),
    enemies: squad(enemies, 'wolf'),
    rules,
  });
  expect(engine.run(battle(6, 2)).outcome).toBe('victory');
  expect(() => engine.run(battle(7, 2))).toThrow('heroes: lists 7 units, but maxHeroes is 6');
  expect(() => engine.run(battle(6, 3))).toThrow('enemies: lists 3 units, but maxEnemies is 2');
  expect(() => engine.run(battle(6, 2, { maxParty: 5 }))).toThrow('heroes: lists 6 units, but maxParty is 5');
});

test('the game fields that many heroes, against whole waves and fewer rivals', () => {
  const save = withHeroes(townSave(game), [{}, {}, {}]);
  const [fifth, sixth, seventh] = Object.keys(save.heroes).slice(-3);
  const full = swapHero(game, swapHero(game, save, fifth), sixth);
  expect(reasonFor(() => swapHero(game, full, seventh))).toContain('6');
  const sizeOf = ({ waves }) => game.waves.get(waves[0]).enemies.length;
  const crowded = game.stages.all.find((stage) => sizeOf(stage) > 2);
  const { heroes, enemies } = firstWave(game, { ...full, place: saveAt(game, crowded.id).place });
  expect([partySize(game), heroes.length]).toEqual([6, 6]);
  expect(enemies).toHaveLength(sizeOf(crowded));
  expect(rivalParty(game, townSave(game), game.rivals.all[0])).toHaveLength(2);
  expect(idleEdits(engine, bundled.engine)).toMatchObject([{ cause: expect.stringContaining('more than 2 enemies') }]);
});

test('a mod’s own rule named maxEnemies stays its own', () => {
  const Own = defineBattleComponent('Own', { maxEnemies: rule(whole(0, 9), { default: 1 }) });
  const withMod = engineWith({}, [defineMod({ name: 'own', components: [Own] })]);
  expect(withMod.run({ heroes: squad(1, 'mage'), enemies: squad(4, 'wolf') }).outcome).toBe('defeat');
});

test('a seventh grade is reached by fusion and evolution, fights, and is stored', () => {
  const { class: mainClass, palette } = game.legends.all.find(({ kind }) => kind === 'main');
  const top = { grade: 6, level: 60 };
  const rich = edited(townSave(game), (draft) => {
    draft.gold = 1e9;
  });
  const save = withHeroes(rich, [top, top, { ...top, class: mainClass, palette }]);
  const [first, second, main] = Object.keys(save.heroes).slice(-3);
  expect(reasonFor(() => fuse(bundled, save, first, second, true))).toContain('below ★6');

  const after = evolve(game, fuse(game, save, first, second, true), main);
  expect(Object.values(after.heroes).filter(({ grade }) => grade === 7)).toHaveLength(2);
  expect(readSave(JSON.stringify(after)).heroes[main].grade).toBe(7);
  expect(baseKinds(game).length / baseKinds(bundled).length).toBeCloseTo(7 / 6);
  const [six, seven] = [6, 7].map((grade) => firstWave(game, saveAt(game, '1-1', { grade })).heroes[0]);
  expect([seven.grade, seven.maxHp > six.maxHp]).toEqual([7, true]);

  const friends = [
    { class: 'mage', palette: 'moss', grade: 7, level: 1, skillLevel: 1, enhance: 0, cell: 1, bonuses: {} },
  ];
  expect(checkedChampions(game, friends)).toEqual(friends);
  expect(reasonFor(() => checkedChampions(bundled, friends))).toContain('does not know');

  // Under six grades again, such a hero waits on the bench for its row.
  const waiting = reconcile(bundled, after).heroes[main];
  expect([waiting.grade, isUsable(bundled, waiting)]).toEqual([7, false]);
});

test.each([
  [{ 'grades.csv': `${table('grades')}8,,,1\n` }, 'column id: there is no grade 7'],
  [{ 'legends.csv': table('legends').replace('main,', 'main,7') }, 'column grade: the grades table has no row'],
  [{ 'elements.csv': `${table('elements')}storm,,,water fier\n` }, 'unknown element "fier" (nearest known: "fire")'],
  [{ 'elements.csv': `${table('elements')}storm,,,water storm\n` }, 'an element cannot beat itself'],
  [{ 'regions.csv': STRETCHED['regions.csv'] }, 'column biome: unknown biome "ash"'],
  [{ 'biomes.csv': 'id,land,skyColor\nash,snow,red\n' }, 'column skyColor: expected a colour such as'],
  [{ 'rules.csv': 'rule,value\nmaxHeroes,2\n' }, 'but maxHeroes is 2'],
])('a mistake in these is named: %#', (content, message) => {
  expect(() => createGame(engineWith(content))).toThrow(message);
});

test('an element beats each of two, and is neutral to the third', () => {
  function firstBlow(attacker, defender) {
    const unit = (id, element) => ({ id, element, cell: 1, maxHp: 900, attack: 100, defense: 0 });
    const { events } = engine.record({ heroes: [unit('a', attacker)], enemies: [unit('b', defender)] });
    return events.find(({ type }) => type === 'struck').damage;
  }
  expect(['water', 'fire', 'earth'].map((other) => firstBlow('storm', other))).toEqual([130, 130, 100]);
  expect(firstBlow('fire', 'storm')).toBe(70);
  expect(engine.content.tables.get('elements').map(({ beats }) => beats)).toContain('fire');
});

test('a new biome takes each part from the scenery that it names, and changes no hash', () => {
  const biome = biomeIn(engine.content, game.regions.get('forest').biome);
  expect(biome).toMatchObject({ id: 'ash', land: 'desert', sky: 'desert', houses: 'forest' });
  expect(styleOf(biome)).toMatchObject({
    strata: STYLES.desert.strata,
    tall: STYLES.snow.tall,
    weather: STYLES.snow.weather,
    ground: '#7a3b3b',
    sky: ['#301030', STYLES.desert.sky[1]],
  });
  expect(styleOf(biomeIn(engine.content, 'snow'))).toEqual(STYLES.snow);
  expect(engineWith({ 'biomes.csv': STRETCHED['biomes.csv'] }).content.hash).toBe(bundled.engine.content.hash);
});
