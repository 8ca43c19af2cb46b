import type { JSX } from 'preact';
import { type BattleReport, dismissReport, explainDefeat } from '../../game/index.ts';
import { play } from '../adventure/play.ts';
import { stageOfFight } from '../adventure/stage-text.ts';
import { restart } from '../battle/controls.tsx';
import { HeroRows, ResultPanel } from '../battle/result-panel.tsx';
import type { BattleView } from '../battle/view.ts';
import { MainButton } from '../field/main-button.tsx';
import { GainsList } from '../items/gains-list.tsx';
import { language, say } from '../language.ts';
import { lazy } from '../parts/lazy.tsx';
import type { Session } from '../saves/session.ts';
import { Growth, GrowthList, Milestones, WipeLosses } from './report-parts.tsx';
import { StarGoals } from './star-goals.tsx';
import { WaysToGrow } from './ways-to-grow.tsx';

interface Props {
  readonly session: Session;
  readonly report: BattleReport;
  /** Missing where the battle cannot be shown. */
  readonly view?: BattleView;
}

const NOT_SHOWN = {
  en: 'The game has changed since this battle, so only its result is shown.',
  ko: '이 전투 이후 게임이 바뀌어 결과만 표시합니다.',
};
const DRAW = { en: 'A draw pays nothing, and the wounds stay.', ko: '무승부는 보상이 없고 상처는 그대로 남습니다.' };

const ChallengeResult = lazy(async () => (await import('../challenges/challenge-result.tsx')).ChallengeResult);

export function FightResult(props: Props): JSX.Element {
  const { fight } = props.report;
  return fight.kind === 'challenge' ? (
    <ChallengeResult {...props} challenge={fight.challenge} />
  ) : (
    <FieldResult {...props} />
  );
}

function FieldResult({ session, report, view }: Props): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const { outcome, fight, gains, stars, starsBefore, losses } = report;
  const stage = stageOfFight(game, fight);
  const rounds = view && fight.kind === 'stage' ? fight.rounds + view.replay.result.rounds : undefined;

  function earned({ id }: { id: string }): JSX.Element | string | undefined {
    if (Object.hasOwn(gains.growth, id)) return <Growth save={save} gains={gains} heroId={id} />;
    return view?.replay.result.survivors.includes(id) ? '' : undefined;
  }

  return (
    <ResultPanel outcome={outcome}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="result-body prose" tabIndex={0}>
        {stage && stars !== undefined && <StarGoals stage={stage} earned={stars} rounds={rounds} />}
        {view && outcome !== 'victory' && (
          <p class="lesson">{explainDefeat(view.replay, view.vocabulary, language.value)}</p>
        )}
        {stage && outcome !== 'victory' && <WaysToGrow session={session} />}
        {outcome === 'draw' && <p>{say(DRAW)}</p>}
        {stage && starsBefore !== undefined && (
          <Milestones game={game} save={save} stage={stage} starsBefore={starsBefore} />
        )}
        {view ? <HeroRows view={view} earned={earned} /> : <GrowthList game={game} save={save} gains={gains} />}
        <GainsList game={game} save={save} gains={gains} />
        {losses && <WipeLosses game={game} losses={losses} />}
        {!view && <p class="aside">{say(NOT_SHOWN)}</p>}
      </div>
      <div class="main-actions">
        {view && (
          <button type="button" class="button" onClick={() => restart(view.playback)}>
            {say({ en: 'Watch again', ko: '다시 보기' })}
          </button>
        )}
        <MainButton onClick={() => play(session, dismissReport)}>
          {say(save.fight ? { en: 'Next wave', ko: '다음 웨이브' } : { en: 'Continue', ko: '계속' })}
        </MainButton>
      </div>
    </ResultPanel>
  );
}
