import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BUNDLED, qualified } from '../../content/qualified-names.ts';
import { markHintSeen } from '../../game/activities/draft.ts';
import type { InstalledActivity } from '../../game/activities/installed.ts';
import { ProgressView } from '../../game/activities/progress.ts';
import { isOpen } from '../../game/features.ts';
import { setSlicesAside, sliceFaultOf } from '../../game/state/stored-slices.ts';
import { play } from '../adventure/play.ts';
import type { ScreenProps } from '../clients/client.ts';
import { gamePropsOf } from '../clients/game-props.ts';
import { askMod, Guarded } from '../clients/guarded.tsx';
import { loadClientOfActivity } from '../clients/installed.ts';
import { Entry } from '../entry/index.tsx';
import { say } from '../language.ts';
import { lazy } from '../parts/lazy.tsx';
import type { DialogProps } from '../parts/sheet.tsx';
import { PanelDialog } from '../parts/sheet.tsx';
import type { Session } from '../saves/session.ts';
import type { FeatureTab } from '../town/feature-building.tsx';
import { hintOfFeature, isPlaying, linkedActivity, menuScreens, openScreen } from './entries.ts';
import { featureName, screensFor } from './screens.ts';
import './activity-screen.css';

const Notice = lazy(async () => (await import('../adventure/notice.tsx')).Notice);

const FAULTS = {
  damaged: {
    en: 'This part of your save is damaged. The rest is unharmed. You can restore an earlier save from the menu, or start this part over.',
    ko: '저장 데이터 중 이 부분이 손상되었습니다. 나머지는 무사합니다. 메뉴에서 이전 저장을 복원하거나, 이 부분만 새로 시작할 수 있습니다.',
  },
  newer: {
    en: 'This part of your save comes from a newer version. Update the game to open it, or start this part over.',
    ko: '저장 데이터 중 이 부분은 더 새로운 버전에서 만들어졌습니다. 게임을 업데이트하거나, 이 부분만 새로 시작하세요.',
  },
};

const NO_SCREEN = { en: 'Its screen could not be loaded.', ko: '화면을 불러오지 못했습니다.' };

interface Props extends DialogProps {
  readonly owner: string;
  readonly Screen: ComponentType<ScreenProps> | undefined;
  readonly link?: string;
  readonly isGuest?: boolean;
}

/** Ours fill a dialog of a steady size, and scroll by themselves. */
const isOurs = (owner = ''): boolean => owner.startsWith(qualified(BUNDLED, ''));

/** A screen of a mod or of one of our activities, or why it cannot be shown. */
function OwnScreen({ session, onClose, owner, Screen, link, isGuest = false }: Props): JSX.Element {
  const fault = sliceFaultOf(session.game, session.save.value, owner);
  if (fault) {
    return (
      <div class="panel-box" role="alert">
        <p class="panel-warning">{say(FAULTS[fault.reason])}</p>
        <p class="panel-note">{fault.detail}</p>
        <button type="button" class="button" onClick={() => play(session, setSlicesAside, owner)}>
          {say({ en: 'Start this part over', ko: '이 부분만 새로 시작' })}
        </button>
      </div>
    );
  }
  if (!Screen) return <p class="panel-empty">{say(NO_SCREEN)}</p>;
  const screen = (
    <Guarded mod={owner}>
      <Screen {...gamePropsOf(session)} onClose={onClose} link={link} isGuest={isGuest} />
    </Guarded>
  );
  if (isOurs(owner)) return screen;
  return <div class="panel-scroll mod-screen">{screen}</div>;
}

function ActivityScreen({ id, ...props }: DialogProps & { id: string }): JSX.Element | null {
  const { game, save } = props.session;
  const { definition, owner } = game.activities.get(id) as InstalledActivity;
  const Screen = screensFor(definition)?.part.Screen;
  const [isLoading, setLoading] = useState(isOurs(owner));
  useEffect(() => {
    if (isLoading)
      loadClientOfActivity(id)
        .catch(console.warn)
        .finally(() => setLoading(false));
  }, []);
  if (isLoading && !Screen) return null;
  const linked = linkedActivity(game);
  const link = linked?.id === id ? linked.text : undefined;
  return (
    <>
      <Entry session={props.session} activity={id} />
      <OwnScreen {...props} owner={owner} Screen={Screen} link={link} isGuest={!isOpen(game, save.value, id)} />
    </>
  );
}

/** An activity as a tab of a building in town. */
export function tabOfActivity(id: string): FeatureTab {
  return {
    feature: id,
    Page: (props) => <ActivityScreen {...props} id={id} />,
    needsAttention(game, save) {
      const found = screensFor(game.activities.get(id)?.definition);
      return Boolean(found && askMod(found.mod, () => found.part.needsAttention?.(new ProgressView(game, save))));
    },
  };
}

/** The screen that was opened from the title or the menu. */
export function OpenedScreen({ session, id }: { session: Session; id: string }): JSX.Element | null {
  const { game } = session;
  const { report } = session.save.value;
  const onClose = (): void => openScreen(undefined);
  const extra = menuScreens().find((screen) => screen.id === id);
  useEffect(() => {
    if (isOpen(game, session.save.peek(), id)) void play(session, markHintSeen, hintOfFeature(id));
  }, [id]);
  const isInvited = linkedActivity(game)?.id === id && game.activities.get(id)?.definition.admitsGuests;
  if (!extra && !isInvited && !isOpen(game, session.save.value, id)) return null;
  return (
    <>
      <PanelDialog
        title={extra ? say(extra.title) : featureName(game, id)}
        onClose={onClose}
        isShort={!isOurs(extra?.mod ?? game.activities.get(id)?.owner)}
      >
        {extra ? (
          <OwnScreen session={session} onClose={onClose} owner={extra.mod} Screen={extra.Screen} />
        ) : (
          <ActivityScreen session={session} onClose={onClose} id={id} />
        )}
      </PanelDialog>
      {report?.kind === 'prize' && !isPlaying.value && <Notice session={session} report={report} />}
    </>
  );
}
