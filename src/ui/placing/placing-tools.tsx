import type { LucideIcon } from 'lucide-preact';
import { Bookmark, RotateCcw, Swords, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { Wording } from '../../content/wording.ts';
import { activityOf } from '../../game/activities/facing.ts';
import { retreatCost } from '../../game/activities/stages/stages.ts';
import { retreat } from '../../game/fighting/fights.ts';
import { previewOf } from '../../game/fighting/preview.ts';
import { fight as fightNow } from '../../game/index.ts';
import type { Fight } from '../../game/state/save.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import { isInField } from '../activities/screens.ts';
import { Gold } from '../adventure/names.tsx';
import { play, reportFailure } from '../adventure/play.ts';
import { loadClientsOfBattle } from '../clients/installed.ts';
import { MainButton } from '../field/main-button.tsx';
import { say } from '../language.ts';
import { useBackOnScreen } from '../parts/back.ts';
import { Dialog } from '../parts/dialog.tsx';
import { fetched, lazy } from '../parts/lazy.tsx';
import type { Session } from '../saves/session.ts';
import { controlsFor } from '../steering/controls.ts';
import { ScoutButton } from './scout-button.tsx';
import { useUndo } from './undo.ts';

const PresetsDialog = lazy(async () => (await import('./formation-dialogs.tsx')).PresetsDialog);
const ChainSwitch = lazy(async () => (await import('./chain-switch.tsx')).ChainSwitch);

/** A new player meets chain mode only after this many fights. */
const FIGHTS_BEFORE_CHAIN = 2;

interface Props {
  readonly session: Session;
  readonly fight: Fight;
}

function Tool({
  icon: Icon,
  name,
  isOff,
  onClick,
}: {
  icon: LucideIcon;
  name: Wording;
  isOff?: boolean;
  onClick(): unknown;
}): JSX.Element {
  return (
    <button
      type="button"
      class="button stacked"
      aria-disabled={isOff}
      data-repeats={Icon === Undo2 || undefined}
      onClick={() => isOff || onClick()}
    >
      <Icon size={17} aria-hidden="true" />
      <small>{say(name)}</small>
    </button>
  );
}

function RetreatButton({ session, fight }: Props): JSX.Element {
  const cost = retreatCost(session.game, session.save.value);
  const isMidStage = fight.wave > 0;
  // Its own rules say what a retreat costs.
  const isOwnRule = activityOf(session.game, fight).onRetreat && !isInField(session.game, fight);
  const price =
    !isOwnRule && say(isMidStage ? { en: 'waves start over', ko: '웨이브 초기화' } : { en: 'free', ko: '손실 없음' });
  return (
    <button type="button" class="button stacked" onClick={() => play(session, retreat)}>
      {say({ en: 'Retreat', ko: '후퇴' })} <small>{cost > 0 ? <Gold amount={cost} sign="−" /> : price}</small>
    </button>
  );
}

/** The browser's Back asks whether to retreat. */
export function FightOrRetreat({ session, fight }: Props): JSX.Element {
  const [isLeaving, setLeaving] = useState(false);
  useBackOnScreen(() => setLeaving(true));
  const hasControls = useCallback(
    (battle: BattleFile) => controlsFor(session.game.engine, battle).length > 0,
    [session],
  );

  async function begin(): Promise<void> {
    const [battle] = previewOf(session.game, session.save.value, fight);
    // Without its controls, the battle would be fought at once, and without the player.
    const areControlsHere = await fetched(loadClientsOfBattle(session.game.engine.record(battle)));
    if (areControlsHere) await play(session, fightNow, hasControls);
  }

  return (
    <>
      <div class="main-actions">
        <RetreatButton session={session} fight={fight} />
        <MainButton onClick={() => begin().catch(reportFailure)}>
          <Swords size={24} aria-hidden="true" />
          {say({ en: 'Fight', ko: '전투 시작' })}
        </MainButton>
      </div>
      {isLeaving && (
        <Dialog
          title={say({ en: 'Leave this fight?', ko: '전투에서 물러날까요?' })}
          onClose={() => setLeaving(false)}
          actions={<RetreatButton session={session} fight={fight} />}
        >
          <p>{say({ en: 'Close this to stay.', ko: '닫으면 그대로 머무릅니다.' })}</p>
        </Dialog>
      )}
    </>
  );
}

export function PlacingTools({ session, fight }: Props): JSX.Element {
  const save = session.save.value;
  const { canUndo, canReset, undo, reset } = useUndo(session);
  const [isChoosingPreset, setChoosingPreset] = useState(false);
  return (
    <div class="board-dock">
      <div class="placing-tools">
        <Tool icon={Undo2} name={{ en: 'Undo', ko: '되돌리기' }} isOff={!canUndo} onClick={undo} />
        <Tool icon={RotateCcw} name={{ en: 'Reset', ko: '처음대로' }} isOff={!canReset} onClick={reset} />
        {!fight.heroes && (
          <Tool icon={Bookmark} name={{ en: 'Presets', ko: '프리셋' }} onClick={() => setChoosingPreset(true)} />
        )}
        {!fight.isScouted && <ScoutButton session={session} fight={fight} />}
        {(save.battles >= FIGHTS_BEFORE_CHAIN || save.isChainMode) && <ChainSwitch session={session} fight={fight} />}
      </div>
      <FightOrRetreat session={session} fight={fight} />
      {isChoosingPreset && <PresetsDialog session={session} onClose={() => setChoosingPreset(false)} />}
    </div>
  );
}
