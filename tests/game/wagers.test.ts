import { describe, expect, test } from 'vitest';
import { rivalParty } from '../../src/game/activities/arena/rivals.ts';
import { moveToTown } from '../../src/game/activities/stages/field.ts';
import { enterStage, equipBest, previewOf, step, tileAt } from '../../src/game/index.ts';
import { forgeGear } from '../../src/game/items/gear.ts';
import { summon, summonsToGreat } from '../../src/game/long-game.ts';
import { edited, fightOut, gameWith, saveAt, townSave } from '../support/game.ts';

const game = gameWith();
const enemiesOf = (rules, save) => previewOf(rules, save, save.fight)[0].enemies;

describe('depth', () => {
  const certain = gameWith({
    settings: { shinyChance: 0 },
    tiles: (text) => text.replace(/(road|wilds|danger),\d+,\d*/g, '$1,100,0'),
  });
  const SPOTS = { danger: { x: 9, y: 6 }, road: { x: 8, y: 4 } };

  function meeting(tile, depth) {
    const to = SPOTS[tile];
    expect(tileAt(certain, 'forest', to).id).toBe(tile);
    const save = edited(saveAt(certain, '1-10', { grade: 5 }), (draft) => {
      Object.assign(draft.place, { x: to.x - 1, y: to.y });
      draft.depth = depth;
    });
    return step(certain, save, to);
  }

  test('makes a group on a danger tile stronger and richer, by compound percents', () => {
    const [[plain], [deep]] = [0, 3].map((depth) => enemiesOf(certain, meeting('danger', depth)));
    expect([deep.maxHp, deep.gold]).toEqual([Math.floor(plain.maxHp * 1.95), Math.floor(plain.gold * 1.23)]);
  });

  test('grows with each win there, and a town ends it', () => {
    const { save } = fightOut(certain, meeting('danger', 3));
    expect(save.depth).toBe(4);
    expect(edited(save, (draft) => moveToTown(certain, draft, certain.regions.get('forest'))).depth).toBe(0);
  });

  test('leaves the roads alone', () => {
    expect(enemiesOf(certain, meeting('road', 9))).toEqual(enemiesOf(certain, meeting('road', 0)));
    expect(fightOut(certain, meeting('road', 9)).save.depth).toBe(9);
  });
});

test('a cleared stage pays a fifth of its gold', () => {
  const first = saveAt(game, '2-9');
  const again = edited(first, ({ stars }) => (stars['2-9'] = 1));
  const [whole, fifth] = [first, again].map((save) => enemiesOf(game, enterStage(game, save)).map(({ gold }) => gold));
  expect(fifth).toEqual(whole.map((gold) => Math.floor(gold / 5)));
});

describe('a great summon', () => {
  const rich = { ...townSave(game, { grade: 6 }), gems: 1e6 };
  const greatOnes = (save) => Object.values(save.heroes).filter(({ grade }) => grade === 4);
  const mains = game.legends.all.filter(({ kind }) => kind === 'main').map(({ palette }) => palette);

  test('comes nearer with every summon, one by one or many at once', () => {
    const saves = [rich];
    while (saves.length <= 20) saves.push(summon(game, saves.at(-1), 1));
    expect(saves.map((save) => summonsToGreat(game, save))).toEqual([
      ...Array.from({ length: 20 }, (_, done) => 20 - done),
      20,
    ]);
    expect(saves.map((save) => greatOnes(save).length).indexOf(1)).toBe(20);
    expect(summon(game, rich, 20).heroes).toEqual(saves[20].heroes);
  });

  test('brings each main hero once, two grades below the best, and then ordinary heroes', () => {
    const palettes = greatOnes(summon(game, summon(game, rich, 100), 40)).map(({ palette }) => palette);
    expect(palettes.slice(0, 6).sort()).toEqual(mains.sort());
    expect(game.colours.map(({ id }) => id)).toContain(palettes[6]);
  });

  test('can be switched off', () => {
    const plain = gameWith({ settings: { greatSummon: 0 } });
    expect(greatOnes(summon(plain, rich, 100))).toEqual([]);
    expect(summonsToGreat(plain, rich)).toBeUndefined();
  });
});

test('a rival keeps up with enhancement, training and gear, worn or not', () => {
  const bare = edited(townSave(game), (draft) => {
    for (const hero of Object.values(draft.heroes)) hero.enhance = 7;
    draft.training.warrior = 4;
    forgeGear(game, draft, 'frost-plate', 'common');
  });
  const rival = game.rivals.all[0];
  const [first, second] = rivalParty(game, bare, rival);
  expect([first.enhance, first.bonuses, second.bonuses]).toEqual([7, { maxHp: 24, attack: 4, defense: 4 }, {}]);
  expect(rivalParty(game, equipBest(game, bare, ['h3']), rival)).toEqual(rivalParty(game, bare, rival));
});
