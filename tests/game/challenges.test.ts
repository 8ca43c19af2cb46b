import { describe, expect, test } from 'vitest';
import { enemiesOfChampions } from '../../src/game/activities/arena/champions.ts';
import { dismissReport, fight, membersOf, passTime, previewOf, retreat } from '../../src/game/index.ts';
import {
  buyWithMedals,
  challengeFriend,
  challengeRival,
  championsOf,
  claimLeagues,
  enterDungeon,
  enterRaid,
  enterTower,
  openTiers,
  raidOfWeek,
} from '../../src/game/long-game.ts';
import {
  DAY,
  edited,
  fightOut,
  gameWith,
  MONDAY,
  playStage,
  reasonFor,
  saveAt,
  townSave,
  withFloor,
} from '../support/game.ts';

const game = gameWith();
const weak = townSave(game);
const strong = townSave(game, { grade: 6 });
const later = (save, days) => passTime(game, save, { ...MONDAY, time: MONDAY.time + days * DAY });
const won = (save) => fightOut(game, save).save;

describe('the tower', () => {
  test('has 100 floors of two waves with a boss at every fifth, which pay by their number', () => {
    expect(game.tower.all).toHaveLength(100);
    for (const { floor, waves, gold, exp, gems } of game.tower.all) {
      const hasBoss = game.waves.get(waves[1]).enemies.some(({ unit }) => game.monsters.get(unit).boss);
      const isFifth = floor % 5 === 0;
      expect([waves.length, hasBoss, gold, exp, gems]).toEqual([2, isFifth, 60 * floor, 40 * floor, isFifth ? 50 : 10]);
    }
  });

  test('a floor pays once, into the bank and the pool, and leaves no wounds', () => {
    const { save, reports } = fightOut(game, enterTower(game, withFloor(strong, 6)));
    expect(reports.map(({ gains }) => gains.gold)).toEqual([0, 420]);
    expect([save.gold - strong.gold, save.expPool, save.pack, save.heroes]).toEqual([
      420,
      280,
      strong.pack,
      strong.heroes,
    ]);
    expect([save.battles, enterTower(game, save).fight.plan.floor]).toEqual([1, 8]);
    expect(reasonFor(() => enterTower(game, withFloor(strong, 100)))).toContain('top');
  });

  test('wounds carry to the second wave, and a defeat or a retreat costs nothing', () => {
    const midway = dismissReport(game, fight(game, enterTower(game, withFloor(weak, 5))));
    expect(previewOf(game, midway, midway.fight)[0].heroes.some(({ hp, maxHp }) => hp < maxHp)).toBe(true);
    expect(retreat(game, midway).heroes).toEqual(weak.heroes);
    const { save, reports } = fightOut(game, enterTower(game, withFloor(weak, 50)));
    expect([reports[0].outcome, save.slices.tower.data.floor, save.gold, save.heroes]).toEqual([
      'defeat',
      50,
      weak.gold,
      weak.heroes,
    ]);
  });
});

describe('the dungeons', () => {
  test('tiers open with their stages', () => {
    const early = { ...weak, stars: saveAt(game, '2-1').stars };
    expect([early, weak].map((save) => openTiers(game, save).length)).toEqual([2, 6]);
    expect(reasonFor(() => enterDungeon(game, early, 'vault', 3))).toContain('not open');
  });

  test('they pay three times what the matching stage does', () => {
    const { reports } = playStage(game, saveAt(game, '1-7', { grade: 6 }));
    const results = reports.map(({ battle }) => game.engine.run(battle));
    const levels = reports.flatMap(({ battle }) => battle.enemies).reduce((sum, { level }) => sum + level, 0);
    expect(won(enterDungeon(game, strong, 'vault', 1)).gold - strong.gold).toBe(
      3 * results.reduce((sum, each) => sum + each.goldGained, 0),
    );
    expect(won(enterDungeon(game, strong, 'den', 1)).expPool).toBe(3 * 10 * levels);
    expect(won(enterDungeon(game, strong, 'crypt', 6)).items).toEqual({ 'skill-book': 4 });
  });

  test('each allows three wins a day, and losses are free', () => {
    const lost = won(enterDungeon(game, weak, 'vault', 6));
    expect(lost.today).toEqual(weak.today);
    const spent = [1, 2, 3].reduce((save, tier) => won(enterDungeon(game, save, 'vault', tier)), strong);
    expect(reasonFor(() => enterDungeon(game, spent, 'vault', 1))).toContain('done for today');
    expect(
      [enterDungeon(game, spent, 'den', 1), enterDungeon(game, later(spent, 1), 'vault', 1)].map(
        (save) => save.fight.activity,
      ),
    ).toEqual(['dungeons', 'dungeons']);
  });
});

describe('the arena', () => {
  const withRival = (columns) => gameWith({ rivals: `id,strength,tries,medals,points\nrival,${columns}\n` });

  test('a rival who searches more leaves the player worse odds', () => {
    const [lazy, keen] = [0, 100].map((tries) => {
      const arena = withRival(`105,${tries},1,1`);
      const wins = Array.from({ length: 12 }, (_, seed) => {
        const facing = challengeRival(arena, { ...weak, seed }, 'rival');
        return arena.engine.trials(previewOf(arena, facing, facing.fight)).tally(7, 0, 100).counts.victory;
      });
      return wins.reduce((sum, count) => sum + count) / 12;
    });
    expect(keen).toBeLessThan(lazy - 15);
    const tries = game.rivals.all.map((rival) => rival.tries);
    expect([tries.length, tries]).toEqual([10, tries.toSorted((a, b) => a - b)]);
  });

  test('a win pays medals once a day, and the week’s points earn a rank whose prize waits', () => {
    const arena = withRival('10,1,7,45');
    const beaten = fightOut(arena, challengeRival(arena, weak, 'rival')).save;
    expect([beaten.medals, beaten.thisWeek.arenaPoints]).toEqual([7, 45]);
    expect(reasonFor(() => challengeRival(arena, beaten, 'rival'))).toContain('tomorrow');
    expect(later(beaten, 6).leaguesDue).toEqual([]);
    const claimed = claimLeagues(game, later(later(beaten, 7), 30));
    expect([claimed.medals, claimed.gems - weak.gems, claimed.leaguesDue]).toEqual([32, 100, []]);
  });

  test('the medal shop sells its limited hero once a week', () => {
    const bought = buyWithMedals(game, { ...weak, medals: 900 }, 'laurel');
    expect([bought.medals, bought.heroes.h5]).toMatchObject([500, { class: 'warrior', palette: 'laurel', grade: 4 }]);
    expect(reasonFor(() => buyWithMedals(game, bought, 'laurel'))).toContain('Sold out');
    expect(buyWithMedals(game, later(bought, 7), 'laurel').medals).toBe(100);
  });

  test('a friend’s party has the stats that it has at home, and pays nothing', () => {
    const friend = edited(weak, (draft) => {
      draft.gear.g9 = { item: 'iron-sword', rarity: 'epic', options: [{ option: 'dodge', amount: 3 }] };
      draft.heroes.h1.gear.weapon = 'g9';
      draft.heroes.h2.enhance = 2;
      draft.training.archer = 5;
    });
    const party = championsOf(game, friend);
    expect(enemiesOfChampions(game, party)).toEqual(
      membersOf(game, friend).map(({ sheet, cell }) => ({ ...sheet, name: undefined, cell })),
    );
    const after = won(challengeFriend(game, strong, party));
    expect({ ...after, rolls: 0, battles: 0 }).toEqual(strong);
    for (const bad of [[], [{ ...party[0], class: 'ninja' }], [party[0], party[0]], [{ ...party[0], level: 11 }]]) {
      expect(reasonFor(() => challengeFriend(game, strong, bad))).toContain('does not know');
    }
  });
});

describe('the raid', () => {
  const able = townSave(game, { grade: 5 });

  test('the boss changes each week, has twenty times its HP, and is fought for five rounds', () => {
    expect(new Set([0, 7, 14].map((days) => raidOfWeek(game, later(able, days)).id)).size).toBe(3);
    const single = gameWith({ settings: { raidHpTimes: 1 } });
    const facing = enterRaid(game, able);
    const [giant, plain] = [game, single].map((each) => previewOf(each, facing, facing.fight)[0].enemies[0]);
    expect(giant.maxHp).toBe(20 * plain.maxHp);
    expect(game.engine.run(fight(game, facing).report.battle)).toMatchObject({ outcome: 'draw', rounds: 5 });
  });

  test('the week’s damage adds up, and each prize is paid once as it is passed', () => {
    let save = able;
    let damage = 0;
    for (let tries = 0; tries < 5; tries++) {
      const fought = fightOut(game, enterRaid(game, save));
      damage += game.engine.run(fought.reports[0].battle).totalDamage;
      save = fought.save;
    }
    const passed = game.raidPrizes.filter(({ percent }) => percent <= save.thisWeek.slices.raid.data.percent);
    expect(passed.length).toBeGreaterThan(1);
    expect([save.thisWeek.slices.raid.data.damage, save.gems - able.gems]).toEqual([
      damage,
      passed.reduce((sum, { gems }) => sum + gems, 0),
    ]);
    expect(reasonFor(() => enterRaid(game, save))).toContain('No tries');
  });
});
