import type { JSX } from 'preact';
import { asAction } from '../../game/activities/draft.ts';
import { dismissReport } from '../../game/activities/stages/field.ts';
import { explainDefeat } from '../../game/fighting/post-mortem.ts';
import { isOnGrid } from '../../game/fighting/preview.ts';
import type { BattleReport } from '../../game/state/save.ts';
import { play } from '../adventure/play.ts';
import { restart } from '../battle/controls.tsx';
import { HeroRows, ResultPanel } from '../battle/result-panel.tsx';
import type { BattleView } from '../battle/view.ts';
import { numberText } from '../challenges/parts.tsx';
import { gamePropsOf } from '../clients/game-props.ts';
import { Guarded, ModParts } from '../clients/guarded.tsx';
import { MainButton } from '../field/main-button.tsx';
import { GainsList } from '../items/gains-list.tsx';
import { language, say } from '../language.ts';
import { lazy } from '../parts/lazy.tsx';
import type { Session } from '../saves/session.ts';
import { askScreens, screensOfFight } from './screens.ts';
import '../fight/report.css';

interface Props {
  readonly session: Session;
  readonly report: BattleReport;
  /** Missing where the battle cannot be shown. */
  readonly view?: BattleView;
}

const AdviceBox = lazy(async () => (await import('../fight/advice-box.tsx')).AdviceBox);

const HEALED = { en: 'Nothing was lost, and everyone is healed.', ko: '잃은 것은 없고 모두 회복했습니다.' };

function scoreTitle(view?: BattleView): string {
  if (!view) return say({ en: 'Battle over', ko: '전투 종료' });
  return say({ en: '{damage} damage', ko: '피해 {damage}' }, { damage: numberText(view.replay.result.totalDamage) });
}

function Actions({ session, report: { fight, outcome }, view }: Props): JSX.Element {
  const sequel = askScreens(session, fight, (screens, progress) =>
    screens.sequel?.(progress, fight.plan, outcome === 'victory'),
  );
  const leave = (): unknown => play(session, dismissReport);
  const back = say(
    screensOfFight(session.game, fight)?.part.back ??
      (sequel ? { en: 'Back', ko: '뒤로' } : { en: 'Continue', ko: '계속' }),
  );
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
        <MainButton
          onClick={() => play(session, (game, save) => asAction(sequel.action)(game, dismissReport(game, save)))}
        >
          {say(sequel.label)}
        </MainButton>
      ) : (
        <MainButton onClick={leave}>{back}</MainButton>
      )}
    </div>
  );
}

/** The result of any fight outside the field. */
export function ActivityResult(props: Props): JSX.Element {
  const { session, report, view } = props;
  const { game } = session;
  const { fight, outcome } = report;
  const found = screensOfFight(game, fight);
  const isScored = game.activities.get(fight.activity)?.definition.isScored;
  const isLost = !isScored && outcome !== 'victory';
  // The town can do nothing for an activity's own heroes, and off the grid there is no formation.
  const isAdvised = isLost && !fight.heroes && isOnGrid(report.battle);
  const gameProps = gamePropsOf(session);
  return (
    <ResultPanel outcome={isScored ? 'victory' : outcome} title={isScored ? scoreTitle(view) : undefined}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="result-body prose" tabIndex={0}>
        {isAdvised && <AdviceBox session={session} />}
        {view && isLost && view.replay.mode === undefined && (
          <p class="lesson">{explainDefeat(view.replay, view.vocabulary, language.value, { hasRemedy: !isAdvised })}</p>
        )}
        {view && (
          <HeroRows view={view} earned={({ id }) => (view.replay.result.survivors.includes(id) ? '' : undefined)} />
        )}
        <GainsList game={game} save={session.save.value} gains={report.gains} />
        {isLost && !fight.heroes && <p class="aside">{say(HEALED)}</p>}
        {found?.part.result && (
          <Guarded mod={found.mod}>
            <found.part.result {...gameProps} plan={fight.plan} isWon={outcome === 'victory'} />
          </Guarded>
        )}
        <ModParts pick={(client) => client.panels?.result} props={gameProps} />
      </div>
      <Actions {...props} />
    </ResultPanel>
  );
}
