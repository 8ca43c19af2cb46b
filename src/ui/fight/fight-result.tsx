import { House, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { splitFirstClear } from '../../game/activities/stages/first-clear.ts';
import { isInTown } from '../../game/activities/stages/map.ts';
import { nextStage, STARS } from '../../game/activities/stages/progress.ts';
import { stageOfFight } from '../../game/activities/stages/stages.ts';
import { retryStage } from '../../game/fighting/repeats.ts';
import { type BattleReport, dismissReport } from '../../game/index.ts';
import type { Save } from '../../game/state/save.ts';
import { sceneDue } from '../../game/story.ts';
import { isInField } from '../activities/screens.ts';
import { play } from '../adventure/play.ts';
import { restart } from '../battle/controls.tsx';
import { HeroRows, ResultPanel } from '../battle/result-panel.tsx';
import type { BattleView } from '../battle/view.ts';
import { gamePropsOf } from '../clients/game-props.ts';
import { ModParts } from '../clients/guarded.tsx';
import type { Journey } from '../field/journey.ts';
import { MainButton } from '../field/main-button.tsx';
import { nextAction } from '../field/next-action.ts';
import { GainsList } from '../items/gains-list.tsx';
import { say } from '../language.ts';
import { lazy } from '../parts/lazy.tsx';
import type { Session } from '../saves/session.ts';
import { DefeatReview } from './defeat-review.tsx';
import { FirstClearPrizes } from './first-clear.tsx';
import { isInPassing, PassingResult } from './passing-result.tsx';
import { Growth, GrowthList, Milestones, WipeLosses } from './report-parts.tsx';
import { StarGoals } from './star-goals.tsx';
import './party-result.css';

interface Props {
  readonly session: Session;
  readonly report: BattleReport;
  /** Missing where the battle cannot be shown. */
  readonly view?: BattleView;
  readonly journey: Journey;
}

const NOT_SHOWN = {
  en: 'The game has changed since this battle, so only its result is shown.',
  ko: '이 전투 이후 게임이 바뀌어 결과만 표시합니다.',
};
const WATCH_AGAIN = { en: 'Watch again', ko: '다시 보기' };
const LAST_WAVE = {
  en: 'The stage’s experience, the last wave’s damage',
  ko: '경험치는 스테이지 전체, 피해는 마지막 웨이브 기준입니다',
};
const HOME = {
  en: 'The party rides home: healed, and its loot safe.',
  ko: '마차를 타고 마을로 돌아왔습니다. 모두 회복했고 짐도 안전합니다.',
};
const FALLEN = { en: 'Fallen', ko: '쓰러짐' };
const DRAW = { en: 'A draw pays nothing, and the wounds stay.', ko: '무승부는 보상이 없고 상처는 그대로 남습니다.' };

const ActivityResult = lazy(async () => (await import('../activities/activity-result.tsx')).ActivityResult);

const AdviceBox = lazy(async () => (await import('./advice-box.tsx')).AdviceBox);

export function FightResult(props: Props): JSX.Element {
  const { fight } = props.report;
  if (isInPassing(props.session.save.value, props.report)) return <PassingResult {...props} view={props.view} />;
  return isInField(props.session.game, fight) ? <FieldResult {...props} /> : <ActivityResult {...props} />;
}

/** After a lost stage it leads back in, and after anything else it does what the field's big button would. */
function Actions({ session, report, view, journey }: Props): JSX.Element {
  const { game } = session;
  const leave = (): Promise<Save | undefined> => play(session, dismissReport);
  const lost = report.outcome === 'victory' ? undefined : stageOfFight(game, report.fight);
  const after = dismissReport(game, session.save.value);
  // A scene, and the end of the game, come before anything else.
  const isFree = !sceneDue(game, after) && nextStage(game, after) !== undefined;
  const next = isFree && !lost ? nextAction(session, journey, leave) : undefined;
  const place = isInTown(game, after) ? { en: 'Town', ko: '마을' } : { en: 'Map', ko: '지도' };

  return (
    <div class="main-actions">
      {view && (
        <button
          type="button"
          class="button"
          aria-label={say(WATCH_AGAIN)}
          title={say(WATCH_AGAIN)}
          onClick={() => restart(view.playback)}
        >
          <RotateCcw size={20} aria-hidden="true" />
        </button>
      )}
      {(lost || next) && (
        <button type="button" class="button leave-result" onClick={leave}>
          {say(place)}
        </button>
      )}
      {lost && (
        <MainButton onClick={() => play(session, retryStage, lost.id)}>
          {say({ en: 'Try again', ko: '다시 도전' })}
        </MainButton>
      )}
      {next && (
        <MainButton onClick={async () => (await leave()) && next.run()}>
          <span>
            {next.label} <small>{next.detail}</small>
          </span>
        </MainButton>
      )}
      {!lost && !next && <MainButton onClick={leave}>{say({ en: 'Continue', ko: '계속' })}</MainButton>}
    </div>
  );
}

function FieldResult(props: Props): JSX.Element {
  const { session, report, view } = props;
  const { game } = session;
  const save = session.save.value;
  const { outcome, fight, gains, stars, starsBefore, losses } = report;
  const stage = stageOfFight(game, fight);
  const rounds = view && fight.rounds + view.replay.result.rounds;
  const isWon = outcome === 'victory';
  const isFirstClear = starsBefore !== undefined && (starsBefore & STARS.won) === 0;
  const firstClear = stage && isFirstClear ? splitFirstClear(save, stage, gains) : undefined;

  /** One who fell in a later wave keeps the experience of those before. */
  function earned({ id }: { id: string }): JSX.Element {
    return (
      <>
        {!view?.replay.result.survivors.includes(id) && <b class="fell">{say(FALLEN)}</b>}{' '}
        {Object.hasOwn(gains.growth, id) && <Growth game={game} save={save} gains={gains} heroId={id} />}
      </>
    );
  }

  return (
    <ResultPanel outcome={outcome}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="result-body prose" tabIndex={0}>
        {stage && stars !== undefined && <StarGoals stage={stage} earned={stars} rounds={rounds} />}
        {view && isWon && (
          <div class="party-result">
            <HeroRows view={view} earned={earned} />
            {fight.wave > 0 && <p class="aside">{say(LAST_WAVE)}</p>}
          </div>
        )}
        {stage && firstClear && (
          <FirstClearPrizes game={game} save={save} stage={stage} report={report} items={firstClear.prizes} />
        )}
        {stage && !isWon && <AdviceBox session={session} stage={stage} />}
        {losses && <WipeLosses game={game} losses={losses} />}
        {outcome === 'draw' && <p>{say(DRAW)}</p>}
        {view && !isWon && <DefeatReview game={game} report={report} view={view} />}
        {!(view && isWon) && <GrowthList game={game} save={save} gains={gains} />}
        <GainsList game={game} save={save} gains={firstClear?.rest ?? gains} />
        {stage && starsBefore !== undefined && (
          <Milestones game={game} save={save} stage={stage} starsBefore={starsBefore} />
        )}
        {report.isHome && (
          <p class="milestone">
            <House size={18} aria-hidden="true" /> <span>{say(HOME)}</span>
          </p>
        )}
        <ModParts pick={(client) => client.panels?.result} props={gamePropsOf(session)} />
        {!view && <p class="aside">{say(NOT_SHOWN)}</p>}
      </div>
      <Actions {...props} />
    </ResultPanel>
  );
}
