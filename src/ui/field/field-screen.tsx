import { Footprints, Hand, House, Store, Swords, Tent, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { isSamePoint } from '../../game/activities/stages/map.ts';
import {
  isInTown,
  isOpen,
  isUnlocked,
  markHintSeen,
  needsCamp,
  nextStage,
  type Point,
  pathToTown,
  riskOfPath,
  stageAt,
  tileAt,
} from '../../game/index.ts';
import { Coach, firstUnseen } from '../adventure/coach.tsx';
import { gamePropsOf } from '../clients/game-props.ts';
import { ModParts } from '../clients/guarded.tsx';
import { Entry } from '../entry/index.tsx';
import { say } from '../language.ts';
import { lazy } from '../parts/lazy.tsx';
import { startsEmptyWhenInstalled } from '../saves/persistence.ts';
import type { Session } from '../saves/session.ts';
import { playSound, setMusic } from '../sound/sound.ts';
import './field-screen.css';
import { play, toast } from '../adventure/play.ts';
import { lockText, riskText, stageNumber } from '../adventure/stage-text.ts';
import { FieldView } from './field-view.tsx';
import { PackButton, PartyStrip, Purse } from './hud.tsx';
import type { Journey } from './journey.ts';
import { MainButton } from './main-button.tsx';
import { usePicture } from './map-picture.ts';
import { makeCamp, type NextAction, nextAction } from './next-action.ts';
import { takePlannedVisit } from './town-visit.ts';

const HeroesDialog = lazy(async () => (await import('../heroes/heroes-dialog.tsx')).HeroesDialog);
const BagDialog = lazy(async () => (await import('../items/bag-dialog.tsx')).BagDialog);
const TownDialog = lazy(async () => (await import('../town/town-dialog.tsx')).TownDialog);
const TownMarks = lazy(async () => (await import('./town-marks.tsx')).TownMarks);
const StageDialog = lazy(async () => (await import('./stage-dialog.tsx')).StageDialog);
const Notice = lazy(async () => (await import('../adventure/notice.tsx')).Notice);
const BackupReminder = lazy(async () => (await import('../saves/backup-reminder.tsx')).BackupReminder);
const Ending = lazy(async () => (await import('../adventure/ending.tsx')).Ending);

type Panel =
  | { readonly kind: 'heroes'; readonly heroId: string }
  | { readonly kind: 'town'; readonly feature?: string }
  | { readonly kind: 'bag' | 'ending' };

interface Props {
  readonly session: Session;
  readonly journey: Journey;
}

function stopAction(journey: Journey): NextAction {
  const detail = say({ en: 'Steps to go: {steps}', ko: '{steps}걸음 남음' }, { steps: journey.path.length });
  return { icon: Hand, label: say({ en: 'Stop', ko: '멈추기' }), detail, run: () => journey.stop() };
}

function TownButton({ session, journey, onOpen }: Props & { onOpen(): void }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const path = pathToTown(game, save) ?? [];
  const gate = path.at(-1);
  const Icon = gate ? House : Store;
  return (
    <button type="button" class="button stacked town-button" onClick={() => (gate ? journey.walkTo(gate) : onOpen())}>
      <Icon size={18} aria-hidden="true" />
      {say(gate ? { en: 'To town', ko: '마을로' } : { en: 'Town', ko: '마을' })}
      {gate && <small>{riskText(riskOfPath(game, save.place.region, path))}</small>}
      {game.features.all.some(({ id }) => isOpen(game, save, id)) && <TownMarks session={session} />}
    </button>
  );
}

/** The walk that was cut short, or else the stage underfoot, unless the main button leads there anyway. */
function SideAction({ session, journey, mainGoal }: Props & { mainGoal?: Point }): JSX.Element | null {
  const save = session.save.value;
  const stage = stageAt(session.game, save.place.region, save.place);
  const pending = journey.path.at(-1);
  const goal = pending ?? (stage && isUnlocked(session.game, save, stage) ? stage : undefined);
  if (!goal || (mainGoal && isSamePoint(goal, mainGoal))) return null;
  const Icon = pending ? Footprints : Swords;
  const label = pending ? { en: 'Walk on', ko: '계속 이동' } : { en: 'Enter {stage}', ko: '{stage} 입장' };
  return (
    <button type="button" class="button side-action" onClick={() => journey.walkTo(goal)}>
      <Icon size={18} aria-hidden="true" />
      {say(label, { stage: stage ? stageNumber(stage) : '' })}
    </button>
  );
}

export function FieldScreen({ session, journey }: Props): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const picture = usePicture(game, save, journey.path);
  const [panel, setPanel] = useState<Panel | undefined>(() => {
    const feature = takePlannedVisit();
    return feature && isInTown(game, save) ? { kind: 'town', feature } : undefined;
  });
  useEffect(() => {
    setMusic('town');
    return () => setMusic(undefined);
  }, []);

  const inTown = isInTown(game, save);
  const hint = useMemo(
    () => firstUnseen(session, inTown ? [] : [save.pack.gold > 0 && 'carrying', needsCamp(save) && 'camping']),
    [inTown],
  );
  const isWalking = journey.isWalking.value;
  const visited = journey.visited.value;
  const next = isWalking ? stopAction(journey) : nextAction(session, journey, () => open({ kind: 'ending' }));
  const isEndingDue = !nextStage(game, save) && !save.hintsSeen.includes('ending');
  const mayNeedBackup = startsEmptyWhenInstalled || Object.keys(save.stars).length > 0;

  function open(opened: Panel): void {
    journey.stop();
    playSound('click');
    setPanel(opened);
  }

  function close(): void {
    setPanel(undefined);
    journey.visited.value = undefined;
  }

  function pick(point: Point): void {
    const stage = stageAt(game, save.place.region, point);
    if (stage && !isUnlocked(game, save, stage)) toast(lockText(game, save, stage));
    if (inTown && tileAt(game, save.place.region, point)?.look === 'town') open({ kind: 'town' });
    else if (stage && isUnlocked(game, save, stage)) void journey.goTo(stage);
    else void journey.walkTo(point);
  }

  function camp(): void {
    journey.stop();
    void makeCamp(session);
  }

  return (
    <main class="adventure field-screen">
      <div class="field-map">
        <FieldView picture={picture} onPick={pick} onStep={(dx, dy) => journey.stepBy(dx, dy)} />
      </div>
      <Purse game={game} save={save}>
        <Entry session={session} />
      </Purse>
      <div class="dock" data-first={save.battles === 0}>
        <div class="above-dock">
          {inTown && !save.report && mayNeedBackup && <BackupReminder session={session} />}
          {save.report && <Notice session={session} report={save.report} />}
          {!isWalking && <SideAction session={session} journey={journey} mainGoal={next.goal} />}
          {next.decline && (
            <button type="button" class="button side-action" onClick={next.decline}>
              <X size={18} aria-hidden="true" />
              {say({ en: 'Not now: {advice}', ko: '나중에: {advice}' }, { advice: next.label })}
            </button>
          )}
          <ModParts pick={(client) => client.panels?.field} props={gamePropsOf(session)} />
          {hint && <Coach session={session} hint={hint} />}
        </div>
        <PartyStrip game={game} save={save} onOpen={(heroId) => open({ kind: 'heroes', heroId })} />
        <PackButton game={game} save={save} onOpen={() => open({ kind: 'bag' })} />
        <div class="dock-actions">
          <button type="button" class="button stacked camp-button" data-idle={!needsCamp(save)} onClick={camp}>
            <Tent size={18} aria-hidden="true" />
            {say({ en: 'Camp', ko: '야영' })}
          </button>
          <TownButton session={session} journey={journey} onOpen={() => open({ kind: 'town' })} />
          <MainButton onClick={next.run}>
            <next.icon size={24} aria-hidden="true" />
            <span>
              {next.label} <small>{next.detail}</small>
            </span>
          </MainButton>
        </div>
      </div>
      {panel?.kind === 'heroes' && <HeroesDialog session={session} heroId={panel.heroId} onClose={close} />}
      {panel?.kind === 'bag' && <BagDialog session={session} onClose={close} />}
      {panel?.kind === 'town' && <TownDialog session={session} feature={panel.feature} onClose={close} />}
      {visited && <StageDialog session={session} stage={visited} onClose={close} />}
      {(isEndingDue || panel?.kind === 'ending') && (
        <Ending session={session} onDone={() => play(session, markHintSeen, 'ending').then(close)} />
      )}
    </main>
  );
}
