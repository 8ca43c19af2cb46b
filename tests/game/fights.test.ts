import { makeReplay } from 'ninefold';
import { describe, expect, test } from 'vitest';
import {
  dismissReport,
  enterStage,
  explainDefeat,
  fight,
  isInTown,
  previewOf,
  rankOf,
  repeatStage,
  retreat,
  STARS,
  scout,
  stakeOf,
} from '../../src/game/index.ts';
import { replayVocabulary } from '../../src/sim/results/narration.ts';
import { duel, isPlausible, unit } from '../support/battles.ts';
import { edited, gameWith, playStage, reasonFor, saveAt } from '../support/game.ts';

const game = gameWith();
const resultOf = ({ battle }) => game.engine.run(battle);

describe('a stage', () => {
  test('it is locked until the one before is cleared', () => {
    expect(reasonFor(() => enterStage(game, { ...saveAt(game, '1-3'), stars: { '1-1': 7 } }))).toContain('earlier');
  });

  test('wounds carry from wave to wave, and it counts as one battle', () => {
    const start = edited(saveAt(game, '1-5'), ({ heroes }) => Object.values(heroes).map((hero) => (hero.level = 10)));
    const { save, reports } = playStage(game, start);
    expect(reports.map(({ outcome }) => outcome)).toEqual(['victory', 'victory', 'victory']);
    for (const wave of [1, 2]) {
      const { hp } = resultOf(reports[wave - 1]);
      expect(reports[wave].battle.heroes.map((hero) => hero.hp)).toEqual(start.party.map(({ hero }) => hp[hero]));
    }
    expect(reports[2].battle.heroes.some(({ hp, maxHp }) => hp < maxHp)).toBe(true);
    expect(save.battles).toBe(1);
  });

  test('the save is paid what the stored battle gives, and the same save gives the same battle', () => {
    const facing = enterStage(game, saveAt(game, '1-1'));
    const fought = fight(game, facing);
    const { goldGained, expGained } = resultOf(fought.report);
    expect([fought.pack.gold, fought.heroes.h1.exp]).toEqual([goldGained, expGained.h1]);
    expect(goldGained).toBe(12);
    expect(fight(game, JSON.parse(JSON.stringify(facing)))).toEqual(fought);
  });

  test('a second tap does not fight the next wave unseen', () => {
    const fought = fight(game, enterStage(game, saveAt(game, '1-2', { grade: 3 })));
    expect(fought.fight.wave).toBe(1);
    expect(reasonFor(() => fight(game, fought))).toContain('last result');
    const left = retreat(game, dismissReport(game, fought));
    expect([left.fight, left.pack.gold, left.stars['1-2']]).toEqual([undefined, fought.pack.gold, undefined]);
  });

  test('gems and gifts come with the first clear only', () => {
    const first = playStage(game, saveAt(game, '1-2', { grade: 3 }));
    const second = playStage(game, first.save);
    expect([first.save.gems, second.save.gems]).toEqual([20, 20]);
    const hunters = ({ heroes }) =>
      Object.values(heroes).filter((hero) => hero.class === 'hunter' && hero.palette === 'moss');
    expect([hunters(first.save).length, hunters(second.save).length]).toEqual([1, 1]);
  });

  test('stars are for a win, nobody fallen and the round target, and are never taken back', () => {
    const strong = saveAt(game, '1-1', { grade: 4 });
    const short = edited(strong, ({ heroes }) => (heroes.h4.isFallen = true));
    expect(playStage(game, strong).save.stars['1-1']).toBe(7);
    expect(playStage(game, short).save.stars['1-1']).toBe(STARS.won | STARS.inTime);
    expect(playStage(game, { ...short, stars: { '1-1': 7 } }).save.stars['1-1']).toBe(7);
    const hasty = gameWith({ stages: (text) => text.replace(/(1-1a,1,\d+,,,)\d+/, '$11') });
    expect(playStage(hasty, saveAt(hasty, '1-1')).save.stars['1-1'] & STARS.inTime).toBe(0);
  });

  test('a fifth of the experience past the cap goes to the pool', () => {
    const { save } = playStage(
      game,
      edited(saveAt(game, '1-1'), ({ heroes }) => (heroes.h1.level = 10)),
    );
    expect([save.heroes.h1.exp, save.heroes.h2.exp, save.expPool]).toEqual([0, 5, 1]);
  });

  test('the fallen get no experience', () => {
    const { save } = playStage(
      game,
      edited(saveAt(game, '1-1', { grade: 4 }), ({ heroes }) => (heroes.h4.isFallen = true)),
    );
    expect(
      Object.values(save.heroes)
        .slice(0, 4)
        .map(({ exp }) => exp),
    ).toEqual([6, 6, 6, 0]);
  });

  test('rank and luck raise the drop of heroes as they do any drop', () => {
    const stars = Object.fromEntries(game.stages.all.map(({ id }) => [id, 7]));
    const veteran = { ...saveAt(game, '1-1', { grade: 5 }), stars };
    expect(rankOf(game, veteran).rankBonus).toBe(50);
    const clears = Array.from({ length: 600 }, (_, seed) => playStage(game, { ...veteran, seed }).reports[0]);
    // 30% × (100 + 50 for rank + 5 for the priest's luck) / 100.
    expect(isPlausible(clears.filter(({ gains }) => gains.heroes.length > 0).length, 600, 0.465)).toBe(true);
  });

  test('what the player is shown has no seed and no hidden trap, scouted or not', () => {
    const facing = scout(game, enterStage(game, saveAt(game, '1-9')));
    const hasTrap = ({ terrain }) => terrain.some(({ type }) => type === 'trap');
    const waves = previewOf(game, facing, facing.fight);
    expect(waves.map((wave) => [wave.seed, hasTrap(wave)])).toEqual(Array(3).fill([undefined, false]));
    expect(hasTrap(fight(game, facing).report.battle)).toBe(true);
    expect([facing.supplies, reasonFor(() => scout(game, facing))]).toEqual([1, 'Already scouted.']);
  });
});

test('an elite group is stronger and pays double, and a shiny monster pays ten times and gems', () => {
  const save = saveAt(game, '1-1', { grade: 4 });
  const plain = {
    wave: 'forest-road-1',
    stage: '1-1',
    tile: 'danger',
    isElite: false,
    shinyCell: 0,
  };
  const meeting = (changes) => ({ activity: 'encounters', plan: { ...plain, ...changes }, wave: 0, rounds: 0 });
  const first = (changes) => previewOf(game, save, meeting(changes))[0].enemies[0];
  expect(first({ isElite: true })).toMatchObject({
    maxHp: Math.floor(first().maxHp * 1.25),
    gold: 12,
    variant: 'elite',
  });
  expect(first({ shinyCell: 1 })).toMatchObject({ maxHp: first().maxHp, gold: 60, variant: 'shiny' });
  expect(fight(game, { ...save, fight: meeting({ shinyCell: 1 }) }).gems).toBe(10);
});

describe('losing', () => {
  const laden = edited(saveAt(game, '3-10'), (draft) => {
    for (const id of ['g1', 'g2', 'g3', 'g4']) draft.gear[id] = { item: 'lucky-clover', rarity: 'common', options: [] };
    draft.pack = { gold: 101, items: { herb: 5 }, gear: ['g1', 'g2', 'g3'] };
    draft.items.herb = 2;
    draft.heroes.h1.gear.accessory = 'g1';
    draft.heroes.h1.exp = 7;
  });

  test('a wipe goes home with half the pack, as shown beforehand, and keeps all that is worn or banked', () => {
    expect(stakeOf(game, laden)).toEqual({ gold: 50, items: 3, itemsCarried: 7 });
    for (let seed = 0; seed < 20; seed++) {
      const { save, reports } = playStage(game, { ...laden, seed });
      expect(isInTown(game, save)).toBe(true);
      expect([save.gold, reports[0].losses.gold, save.heroes]).toEqual([151, 50, laden.heroes]);
      expect(save.items.herb + Object.keys(save.gear).length).toBe(7 + 4 - 3);
      expect(Object.keys(save.gear)).toEqual(expect.arrayContaining(['g1', 'g4']));
    }
  });

  test('a draw pays nothing, keeps the wounds and the pack, and ends the attempt', () => {
    const brief = gameWith({ rules: 'rule,value\nroundLimit,1\natRoundLimit,draw\n' });
    const start = { ...saveAt(brief, '1-5'), pack: { gold: 9, items: {}, gear: [] } };
    const { save, reports } = playStage(brief, start);
    expect(reports.map(({ outcome }) => outcome)).toEqual(['draw']);
    expect([save.pack, save.place, save.heroes.h1.exp]).toEqual([start.pack, start.place, 0]);
    expect(Object.values(save.heroes).some(({ wound }) => wound > 0)).toBe(true);
  });

  const strong = unit('ogre', 1, { attack: 30, maxHp: 500 });
  test.each([
    ['came to its last battle with 20% of its HP', duel({ hp: 20 })],
    ['a was on the wrong side of the elements', duel({ element: 'fire' }, { element: 'water' })],
    ['a drew 2 attacks and fell in round 2', duel({}, { attack: 50 })],
    ['Poison dealt', duel({ attack: 1, statuses: ['poison'] }, { attack: 1, skills: ['venom:10'], maxHp: 900 })],
    ['The enemies healed', duel({ attack: 15 }, { attack: 15, skills: ['bloodthirst:10'] })],
    ['ogre dealt 100%', { heroes: [unit('a', 1)], enemies: [strong] }],
  ])('a defeat is explained from its log: %s', (sentence, battle) => {
    const replay = makeReplay(game.engine, battle);
    expect(replay.result.victory).toBe(false);
    expect(explainDefeat(replay, replayVocabulary(replay, 'en'), 'en')).toContain(sentence);
    expect(explainDefeat(replay, replayVocabulary(replay, 'ko'), 'ko')).toMatch(/^[^{}]*[가-힣][^{}]*$/);
    const [whole, bare] = [true, false].map((hasRemedy) =>
      explainDefeat(replay, replayVocabulary(replay, 'en'), 'en', { hasRemedy }),
    );
    expect(whole.split('. ')).toEqual([bare.slice(0, -1), expect.any(String)]);
  });
});

describe('repeating', () => {
  test('it needs a cleared stage and a sensible count', () => {
    const save = saveAt(game, '1-2');
    expect(reasonFor(() => repeatStage(game, save, 2))).toContain('once first');
    for (const times of [0, 1.5, 51, Number.NaN])
      expect(reasonFor(() => repeatStage(game, save, times))).toContain('1 to 50');
  });

  test('it leaves the same save as fighting one by one, and sums the gains', () => {
    const start = playStage(game, saveAt(game, '1-2', { grade: 4 })).save;
    const repeated = repeatStage(game, start, 4);
    const byHand = [1, 2, 3, 4].reduce((save) => playStage(game, save).save, start);
    expect(dismissReport(game, repeated)).toEqual(byHand);
    expect(repeated.report).toMatchObject({ cleared: 4, gains: { gold: byHand.pack.gold - start.pack.gold } });
  });

  test('it stops after the battle in which a hero falls', () => {
    // The mage stands alone in front with one HP, and the others win anyway.
    const start = edited(saveAt(game, '1-1', { grade: 2 }), (draft) => {
      draft.stars['1-1'] = 1;
      draft.heroes.h2.wound = 1e6;
      draft.party = [
        { hero: 'h1', cell: 7 },
        { hero: 'h2', cell: 2 },
        { hero: 'h3', cell: 4 },
      ];
    });
    const { report, fight: waiting, battles } = repeatStage(game, start, 50);
    expect([report.stoppedBy, waiting]).toEqual(['fall', undefined]);
    expect([battles, report.cleared]).toEqual([1, 1]);
  });
});
