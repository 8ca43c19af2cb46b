import { describe, expect, test } from 'vitest';
import {
  arrange,
  camp,
  isInTown,
  isSeen,
  loadPreset,
  membersOf,
  moveHero,
  newSave,
  pathTo,
  pathToTown,
  retreat,
  riskOfPath,
  savePreset,
  step,
  suggest,
  swapHero,
  tileAt,
  travel,
} from '../../src/game/index.ts';
import { isPlausible } from '../support/battles.ts';
import { edited, gameWith, reasonFor, saveAt } from '../support/game.ts';

const game = gameWith();
const quiet = gameWith({ tiles: (text) => text.replace(/(road|wilds|danger),\d+/g, '$1,0') });
const start = newSave(game, 1);
const walk = (from, path) => path.reduce((save, point) => step(quiet, save, point), from);

/** A tile of this tag in the forest, and a save one step to its left. */
function beside(tag, save = start) {
  const points = game.maps.get('forest').flatMap((row, y) => row.map((_, x) => ({ x, y })));
  const taken = [...game.stages.all, ...game.chests.all].map(({ x, y }) => `${x},${y}`);
  const to = points.find(
    (point) => tileAt(game, 'forest', point)?.id === tag && !taken.includes(`${point.x},${point.y}`),
  );
  return { to, save: edited(save, (draft) => Object.assign(draft.place, { x: to.x - 1, y: to.y })) };
}

describe('walking', () => {
  test('a new game starts in town, a few steps from the first stage, and is told to go there', () => {
    expect(isInTown(game, start)).toBe(true);
    expect(suggest(game, start)).toMatchObject({ kind: 'stage', stage: { id: '1-1' } });
    expect(pathTo(game, start, game.stages.get('1-1')).length).toBeLessThanOrEqual(4);
  });

  test('it reveals the map, and what was seen stays seen', () => {
    const far = game.stages.get('1-4');
    expect(isSeen(start, 'forest', far)).toBe(false);
    const there = walk(start, pathTo(game, start, far));
    expect([far, start.place].map((point) => isSeen(there, 'forest', point))).toEqual([true, true]);
  });

  test('only a walkable neighbour can be stepped on', () => {
    const { to, save } = beside('water');
    expect(reasonFor(() => step(game, save, to))).toBe('The party cannot go there.');
    expect(reasonFor(() => step(game, start, { x: start.place.x + 2, y: start.place.y }))).toContain('cannot go');
    expect(pathTo(game, start, to)).toBeUndefined();
  });

  test.each(['town', 'road', 'wilds', 'danger'])('a step on %s meets its own groups at its own rate', (tag) => {
    const { to, save } = beside(tag);
    const steps = Array.from({ length: 2000 }, (_, seed) => step(game, { ...save, seed }, to));
    const fights = steps.flatMap(({ fight }) => fight?.plan ?? []);
    const { chance, eliteChance } = game.tiles.get(tag);
    expect(isPlausible(fights.length, 2000, chance / 100)).toBe(true);
    expect(isPlausible(fights.filter(({ isElite }) => isElite).length, fights.length, eliteChance / 100)).toBe(true);
    expect(isPlausible(fights.filter(({ shinyCell }) => shinyCell).length, fights.length, 0.04)).toBe(true);
    expect(fights.every(({ wave, stage }) => wave.startsWith(`forest-${tag}`) && stage === '1-1')).toBe(true);
    expect(riskOfPath(game, 'forest', [to, to])).toBeCloseTo(1 - (1 - chance / 100) ** 2);
  });

  test('an encounter blocks the way until the party runs, which spills a fifth of the carried gold', () => {
    const sure = gameWith({ tiles: (text) => text.replace('wilds,12', 'wilds,100') });
    const { to, save } = beside(
      'wilds',
      edited(start, (draft) => (draft.pack.gold = 104)),
    );
    const met = step(sure, save, to);
    expect(reasonFor(() => step(sure, met, save.place))).toBe('Fight or retreat first.');
    const fled = retreat(sure, met);
    expect([fled.fight, fled.pack.gold, fled.gold]).toEqual([undefined, 84, 100]);
  });

  test('a chest opens once, and its gold is carried until the town banks it', () => {
    const chest = game.chests.get('forest-1');
    const opened = walk(start, pathTo(game, start, chest));
    expect(opened.report).toMatchObject({ kind: 'chest', gains: { gold: 60 } });
    expect([opened.gold, opened.pack.gold]).toEqual([100, 60]);
    expect(Object.values(opened.gear)).toMatchObject([{ item: 'short-bow', rarity: 'uncommon' }]);

    const home = walk(opened, pathToTown(game, opened));
    expect([home.gold, home.pack]).toEqual([160, { gold: 0, items: {}, gear: [] }]);
    expect(home.report).toMatchObject({ kind: 'homecoming', gains: { gold: 60 } });
    expect(walk(home, pathTo(game, home, chest)).pack.gold).toBe(0);
  });

  test('the coach goes only from a town, and only to a region with an open stage', () => {
    expect(reasonFor(() => travel(game, start, 'desert'))).toContain('not open');
    const ready = saveAt(game, '2-1');
    expect(reasonFor(() => travel(game, ready, 'forest'))).toContain('only in town');
    expect(travel(game, { ...ready, place: start.place }, 'desert').place).toEqual({ region: 'desert', x: 10, y: 10 });
  });
});

describe('wounds', () => {
  const hurt = edited(saveAt(game, '1-2'), ({ heroes }) => {
    heroes.h1.wound = 150;
    heroes.h2.isFallen = true;
    heroes.h3.wound = 10;
  });
  const lost = (save) => membersOf(game, save).map(({ hp, sheet }) => (hp === 0 ? 'fallen' : sheet.maxHp - hp));

  test('a camp heals the living by half their max HP, for one of the supplies', () => {
    const half = Math.floor(membersOf(game, hurt)[0].sheet.maxHp / 2);
    const once = camp(game, hurt);
    expect([lost(once), once.supplies]).toEqual([[150 - half, 'fallen', 0, 0], 1]);
    expect(reasonFor(() => camp(game, camp(game, once)))).toContain('Only a town revives');
    expect(reasonFor(() => camp(game, { ...hurt, supplies: 0 }))).toBe('Not enough supplies.');
  });

  test('badly hurt survivors are told to camp before they carry the fallen home', () => {
    const battered = edited(hurt, ({ heroes }) => (heroes.h4.wound = 120));
    expect(suggest(game, battered)).toEqual({ kind: 'camp' });
    expect(suggest(game, camp(game, battered))).toEqual({ kind: 'town', why: 'fallen' });
    expect(suggest(game, { ...battered, supplies: 0 })).toEqual({ kind: 'town', why: 'fallen' });
  });

  test('a town heals and revives everyone, and tops up supplies', () => {
    expect(suggest(game, hurt)).toEqual({ kind: 'town', why: 'fallen' });
    const home = walk({ ...hurt, supplies: 0 }, pathToTown(game, hurt));
    expect([lost(home), home.supplies]).toEqual([[0, 0, 0, 0], 2]);
  });
});

describe('the party', () => {
  const benched = edited(start, ({ heroes }) => (heroes.h9 = { ...heroes.h1, class: 'paladin', grade: 2 }));
  const inField = (save) => ({ ...save, place: saveAt(game, '1-2').place });
  const cells = ({ party }) => party.map(({ hero, cell }) => `${hero}@${cell}`).join(' ');

  test('heroes are swapped only in town, and moved anywhere', () => {
    expect(suggest(game, benched)).toEqual({ kind: 'swap', inId: 'h9', outId: 'h1' });
    expect(cells(swapHero(game, benched, 'h9', 'h1'))).toBe('h9@2 h2@5 h3@7 h4@9');
    expect(reasonFor(() => swapHero(game, inField(benched), 'h9', 'h1'))).toContain('only in town');
    expect(cells(moveHero(game, inField(benched), 'h1', 9))).toBe('h1@9 h2@5 h3@7 h4@2');
  });

  test('a fifth hero, an empty party, a shared cell and a stranger are refused', () => {
    expect(reasonFor(() => swapHero(game, benched, 'h9'))).toContain('from 1 to 4');
    expect(reasonFor(() => arrange(game, start, []))).toContain('from 1 to 4');
    expect(reasonFor(() => arrange(game, start, [start.party[0], { hero: 'h2', cell: 2 }]))).toContain('of their own');
    expect(reasonFor(() => swapHero(game, start, 'constructor', 'h1'))).toContain('not available');
  });

  test('a preset brings its heroes in town, and only its cells in the field', () => {
    const stored = savePreset(game, moveHero(game, swapHero(game, benched, 'h9', 'h1'), 'h9', 3), 1);
    const changed = arrange(
      game,
      stored,
      start.party.map(({ hero }, index) => ({ hero, cell: index + 1 })),
    );
    expect(cells(loadPreset(game, changed, 1))).toBe('h9@3 h2@5 h3@7 h4@9');
    expect(cells(loadPreset(game, inField(changed), 1))).toBe('h1@3 h2@5 h3@7 h4@9');
    const ledByLast = savePreset(game, arrange(game, start, start.party.toReversed()), 1);
    expect(loadPreset(game, inField(arrange(game, ledByLast, start.party)), 1).party[0].hero).toBe('h4');
    expect(reasonFor(() => loadPreset(game, changed, 0))).toContain('empty');
  });
});
