import type { JSX } from 'preact';
import type { Wording } from '../../content/wording.ts';
import { isRivalBeaten } from '../../game/activities/arena/arena.ts';
import { isKnownChallenge } from '../../game/activities/challenge-battles.ts';
import {
  type BattleReport,
  type Challenge,
  dismissReport,
  explainDefeat,
  type Game,
  type Save,
} from '../../game/index.ts';
import {
  challengeFriend,
  challengeRival,
  dungeonWinsLeft,
  enterDungeon,
  enterRaid,
  enterTower,
  leagueAt,
  nextFloor,
  raidTriesLeft,
} from '../../game/long-game.ts';
import type { Action } from '../../game/state/action.ts';
import { nameIn } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { MainButton } from '../field/main-button.tsx';
import '../fight/report.css';
import { restart } from '../battle/controls.tsx';
import { HeroRows, ResultPanel } from '../battle/result-panel.tsx';
import type { BattleView } from '../battle/view.ts';
import { GainsList } from '../items/gains-list.tsx';
import { language, say } from '../language.ts';
import type { Session } from '../saves/session.ts';
import { numberText } from './parts.tsx';
import { NextRaidPrize, RaidProgress } from './raid-progress.tsx';

interface Props {
  readonly session: Session;
  readonly report: BattleReport;
  readonly challenge: Challenge;
  /** Missing where the battle cannot be shown. */
  readonly view?: BattleView;
}

const AGAIN = { en: 'Again', ko: '다시 도전' };
const HEALED = { en: 'Nothing was lost, and everyone is healed.', ko: '잃은 것은 없고 모두 회복했습니다.' };

/** The fight that follows naturally from this one, if the game would allow it. */
function sequelOf(game: Game, save: Save, challenge: Challenge, isWon: boolean): [Wording, Action<[]>] | undefined {
  if (!isKnownChallenge(game, challenge)) return undefined;
  switch (challenge.mode) {
    case 'tower':
      return nextFloor(game, save) && [isWon ? { en: 'Next floor', ko: '다음 층' } : AGAIN, enterTower];
    case 'dungeon':
      if (dungeonWinsLeft(game, save, challenge.dungeon) === 0) return undefined;
      return [AGAIN, (_, read) => enterDungeon(game, read, challenge.dungeon, challenge.tier)];
    case 'raid':
      return raidTriesLeft(game, save) > 0 ? [AGAIN, enterRaid] : undefined;
    case 'friend':
      return [AGAIN, (_, read) => challengeFriend(game, read, challenge.party)];
    case 'arena': {
      const rivals = game.rivals.all.slice(game.rivals.all.findIndex(({ id }) => id === challenge.rival));
      const rival = rivals.find(({ id }) => !isRivalBeaten(save, id));
      return (
        rival && [
          isWon ? { en: 'Next rival', ko: '다음 상대' } : AGAIN,
          (_, read) => challengeRival(game, read, rival.id),
        ]
      );
    }
  }
}

function standingText(game: Game, save: Save, challenge: Challenge): string | undefined {
  switch (challenge.mode) {
    case 'tower':
      return say(
        { en: 'Floors cleared: {cleared}/{floors}', ko: '{floors}층 중 {cleared}층 클리어' },
        { cleared: save.towerFloor, floors: game.tower.all.length },
      );
    case 'dungeon':
      return say(
        { en: 'Wins left today: {left}', ko: '오늘 남은 횟수: {left}' },
        { left: dungeonWinsLeft(game, save, challenge.dungeon) },
      );
    case 'raid':
      return say({ en: 'Tries left: {left}', ko: '남은 도전: {left}' }, { left: raidTriesLeft(game, save) });
    case 'arena': {
      const points = save.thisWeek.arenaPoints;
      const league = leagueAt(game, points);
      const text = say({ en: 'Points this week: {points}', ko: '이번 주 {points}점' }, { points });
      return league ? `${text} · ${nameIn(game, 'leagues', league.id)}` : text;
    }
    case 'friend':
      return undefined;
  }
}

function raidTitle(view?: BattleView): string {
  if (!view) return say({ en: 'Raid over', ko: '레이드 종료' });
  return say({ en: '{damage} damage', ko: '피해 {damage}' }, { damage: numberText(view.replay.result.totalDamage) });
}

function Actions({ session, report, challenge, view }: Props): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const sequel = sequelOf(game, save, challenge, report.outcome === 'victory');
  const leave = (): unknown => play(session, dismissReport);
  const isArena = challenge.mode === 'arena' || challenge.mode === 'friend';
  const back = say(isArena ? { en: 'To the arena', ko: '투기장으로' } : { en: 'To the gate', ko: '관문으로' });
  return (
    <div class="main-actions challenge-actions">
      {view && (
        <button type="button" class="button" onClick={() => restart(view.playback)}>
          {say({ en: 'Watch again', ko: '다시 보기' })}
        </button>
      )}
      {sequel && (
        <button type="button" class="button" onClick={leave}>
          {back}
        </button>
      )}
      {sequel ? (
        <MainButton onClick={() => play(session, (_, latest) => sequel[1](game, dismissReport(game, latest)))}>
          {say(sequel[0])}
        </MainButton>
      ) : (
        <MainButton onClick={leave}>{back}</MainButton>
      )}
    </div>
  );
}

export function ChallengeResult(props: Props): JSX.Element {
  const { session, report, challenge, view } = props;
  const { game } = session;
  const save = session.save.value;
  const isRaid = challenge.mode === 'raid';
  const isLost = !isRaid && report.outcome !== 'victory';
  const standing = standingText(game, save, challenge);
  return (
    <ResultPanel outcome={isRaid ? 'victory' : report.outcome} title={isRaid ? raidTitle(view) : undefined}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="result-body prose" tabIndex={0}>
        {view && isLost && <p class="lesson">{explainDefeat(view.replay, view.vocabulary, language.value)}</p>}
        {view && (
          <HeroRows view={view} earned={({ id }) => (view.replay.result.survivors.includes(id) ? '' : undefined)} />
        )}
        {isRaid && <RaidProgress game={game} save={save} />}
        <GainsList game={game} save={save} gains={report.gains} />
        {isRaid && <NextRaidPrize game={game} save={save} />}
        {isLost && <p class="aside">{say(HEALED)}</p>}
        {standing && <p class="aside">{standing}</p>}
      </div>
      <Actions {...props} />
    </ResultPanel>
  );
}
