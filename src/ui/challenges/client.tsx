import type { JSX } from 'preact';
import type { Wording } from '../../content/wording.ts';
import { arena, friendlyBout } from '../../game/activities/arena/arena.ts';
import { faceFriend, faceRival, isRivalBeaten } from '../../game/activities/arena/rivals.ts';
import { leagueAt } from '../../game/activities/arena/standing.ts';
import { dungeons, dungeonWinsLeft, faceDungeon } from '../../game/activities/dungeons/dungeons.ts';
import { faceRaid, raid, raidTriesLeft } from '../../game/activities/raid/raid.ts';
import { faceNextFloor, nextFloor, tower, towerClimb } from '../../game/activities/tower/tower.ts';
import { featureName } from '../activities/screens.ts';
import { nameIn } from '../adventure/names.tsx';
import { defineClient, screensOf } from '../clients/client.ts';
import { say } from '../language.ts';
import { lazy } from '../parts/lazy.tsx';
import { NextRaidPrize, RaidProgress } from './raid-progress.tsx';
import { floorName, headOfWave, tierName } from './titles.ts';

const LEADS = {
  tower: {
    en: 'Win every wave to clear the floor. Wounds carry over between them.',
    ko: '모든 웨이브를 이기면 이 층을 넘습니다. 상처는 다음 웨이브로 이어집니다.',
  },
  dungeon: {
    en: 'Wins left here today: {left}. A defeat uses none.',
    ko: '오늘 {left}번 더 깰 수 있습니다. 지면 횟수가 줄지 않습니다.',
  },
  raid: {
    en: 'Deal all the damage you can in {rounds} rounds. It counts even if everyone falls. Tries left: {left}.',
    ko: '{rounds}라운드 동안 최대한 피해를 주세요. 전멸해도 피해는 기록됩니다. 남은 도전: {left}번',
  },
  arena: {
    en: 'They tried {tries} formations against yours and chose this one. Now you may move, and they may not.',
    ko: '상대가 내 진형에 맞서 {tries}가지 진형을 시험한 뒤 자리를 잡았습니다. 이제 나만 배치를 바꿀 수 있습니다.',
  },
  careless: {
    en: 'They lined up without a glance at your formation.',
    ko: '상대는 내 진형을 보지도 않고 자리를 잡았습니다.',
  },
  friend: {
    en: 'They stand as your friend placed them. This bout is for fun, and pays nothing.',
    ko: '친구가 배치한 그대로 서 있습니다. 친선전이라 보상은 없습니다.',
  },
};

const AGAIN = { en: 'Again', ko: '다시 도전' };
const TO_GATE = { en: 'To the gate', ko: '관문으로' };
const TO_ARENA = { en: 'To the arena', ko: '투기장으로' };

const lead = (text: Wording, values?: Record<string, number>): JSX.Element => <p class="lead">{say(text, values)}</p>;
const aside = (text: Wording, values?: Record<string, number>): JSX.Element => <p class="aside">{say(text, values)}</p>;

const towerScreens = screensOf(tower, {
  Screen: lazy(async () => (await import('./tower.tsx')).Tower),
  back: TO_GATE,
  heading: (_, { floor }) => ({ tags: [floorName(floor)] }),
  briefing: () => lead(LEADS.tower),
  result: ({ progress: { game, read } }) =>
    aside(
      { en: 'Floors cleared: {cleared}/{floors}', ko: '{floors}층 중 {cleared}층 클리어' },
      { cleared: read(towerClimb).floor, floors: game.tower.all.length },
    ),
  sequel: ({ game, save }, _, isWon) =>
    nextFloor(game, save) && { label: isWon ? { en: 'Next floor', ko: '다음 층' } : AGAIN, action: faceNextFloor },
});

const dungeonScreens = screensOf(dungeons, {
  Screen: lazy(async () => (await import('./dungeons.tsx')).Dungeons),
  back: TO_GATE,
  needsAttention: ({ game, save }) => game.dungeons.all.some(({ id }) => dungeonWinsLeft(game, save, id) > 0),
  heading: ({ game }, { dungeon, tier }) => ({ title: nameIn(game, 'dungeons', dungeon), tags: [tierName(tier)] }),
  briefing: ({ progress: { game, save }, plan }) =>
    lead(LEADS.dungeon, { left: dungeonWinsLeft(game, save, plan.dungeon) }),
  result: ({ progress: { game, save }, plan }) =>
    aside(
      { en: 'Wins left today: {left}', ko: '오늘 남은 횟수: {left}' },
      { left: dungeonWinsLeft(game, save, plan.dungeon) },
    ),
  sequel: ({ game, save }, { dungeon, tier }) =>
    dungeonWinsLeft(game, save, dungeon) > 0
      ? { label: AGAIN, action: (draft) => faceDungeon(draft, dungeon, tier) }
      : undefined,
});

const raidScreens = screensOf(raid, {
  Screen: lazy(async () => (await import('./raid.tsx')).Raid),
  back: TO_GATE,
  needsAttention: ({ game, save }) => raidTriesLeft(game, save) > 0,
  heading: ({ game }, plan) => ({
    title: nameIn(game, 'monsters', headOfWave(game, game.raids.get(plan.raid).wave)),
    tags: [featureName(game, 'raid')],
  }),
  briefing: ({ progress: { game, save } }) => (
    <>
      {lead(LEADS.raid, { rounds: game.settings.raidRounds, left: raidTriesLeft(game, save) })}
      <NextRaidPrize game={game} save={save} />
    </>
  ),
  result: ({ progress: { game, save } }) => (
    <>
      <RaidProgress game={game} save={save} />
      <NextRaidPrize game={game} save={save} />
      {aside({ en: 'Tries left: {left}', ko: '남은 도전: {left}' }, { left: raidTriesLeft(game, save) })}
    </>
  ),
  sequel: ({ game, save }) => (raidTriesLeft(game, save) > 0 ? { label: AGAIN, action: faceRaid } : undefined),
});

const arenaScreens = screensOf(arena, {
  Screen: lazy(async () => (await import('./arena.tsx')).Arena),
  back: TO_ARENA,
  needsAttention: ({ game, save }) => game.leagues.some(({ id }) => save.leaguesDue.includes(id)),
  heading: ({ game }, { rival }) => ({ title: nameIn(game, 'rivals', rival), tags: [featureName(game, 'arena')] }),
  briefing({ progress: { game }, plan }) {
    const { tries, points } = game.rivals.get(plan.rival);
    return (
      <>
        {lead(tries > 0 ? LEADS.arena : LEADS.careless, { tries })}
        {aside({ en: 'Points for a win: {points}', ko: '승리 점수: {points}' }, { points })}
      </>
    );
  },
  result({ progress: { game, save } }) {
    const points = save.thisWeek.arenaPoints;
    const league = leagueAt(game, points);
    const text = say({ en: 'Points this week: {points}', ko: '이번 주 {points}점' }, { points });
    return <p class="aside">{league ? `${text} · ${nameIn(game, 'leagues', league.id)}` : text}</p>;
  },
  sequel({ game, save }, plan, isWon) {
    const rivals = game.rivals.all.slice(game.rivals.all.findIndex(({ id }) => id === plan.rival));
    const rival = rivals.find(({ id }) => !isRivalBeaten(save, id));
    return (
      rival && {
        label: isWon ? { en: 'Next rival', ko: '다음 상대' } : AGAIN,
        action: (draft) => faceRival(draft, rival.id),
      }
    );
  },
});

const friendScreens = screensOf(friendlyBout, {
  back: TO_ARENA,
  heading: ({ game }) => ({
    title: say({ en: 'A friend’s party', ko: '친구의 파티' }),
    tags: [featureName(game, 'arena')],
  }),
  briefing: () => lead(LEADS.friend),
  sequel: (_, { party }) => ({ label: AGAIN, action: (draft) => faceFriend(draft, party) }),
});

/** The client half of the tower, the dungeons, the raid and the arena. */
export default defineClient({ activities: [towerScreens, dungeonScreens, raidScreens, arenaScreens, friendScreens] });
