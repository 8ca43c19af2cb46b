import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../game/index.ts';
import { Refusal } from '../parts/refusal.tsx';
import './saves.css';
import type { RecoveryScreen } from './recovery-screen.tsx';
import { openSession, type Session } from './session.ts';
import { StoppedScreen, StorageWarning } from './storage-notices.tsx';

/** Few players ever see this screen, so it is fetched when it is needed. */
function LazyRecoveryScreen(props: Parameters<typeof RecoveryScreen>[0]): JSX.Element {
  const [loaded, setLoaded] = useState<{ Screen?: typeof RecoveryScreen; error?: unknown }>();
  useEffect(() => {
    import('./recovery-screen.tsx').then(
      (module) => setLoaded({ Screen: module.RecoveryScreen }),
      (error) => setLoaded({ error }),
    );
  }, []);
  if (!loaded) return <main />;
  return loaded.Screen ? <loaded.Screen {...props} /> : <Refusal error={loaded.error} />;
}

type Screens = (session: Session) => JSX.Element;

/** A component of its own, so that hooks in `screens` come and go with it. */
function Playing({ session, screens }: { session: Session; screens: Screens }): JSX.Element {
  return screens(session);
}

/** Shows its children while this tab may play the save, and otherwise says why it may not. */
export function SaveGate({ game, children }: { game: Game; children: Screens }): JSX.Element {
  const { keeper, session } = openSession(game);
  const state = keeper.state.value;
  if (state.kind === 'stopped') return <StoppedScreen keeper={keeper} cause={state.cause} />;
  if (state.kind === 'unreadable') return <LazyRecoveryScreen keeper={keeper} {...state} />;
  if (state.kind === 'opening') return <main aria-busy="true" />;
  return (
    <>
      <Playing session={session} screens={children} />
      <StorageWarning keeper={keeper} />
    </>
  );
}
