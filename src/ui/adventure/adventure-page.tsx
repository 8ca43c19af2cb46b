import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { createGame, type Game } from '../../game/index.ts';
import type { Engine } from '../../sim/engine.ts';
import { sessionInPlay } from '../navigation.tsx';
import { SaveGate } from '../saves/save-gate.tsx';
import type { Session } from '../saves/session.ts';
import './adventure.css';
import { FieldScreen } from './field-screen.tsx';
import { FightScreen } from './fight-screen.tsx';
import { FormationScreen } from './formation-screen.tsx';
import { Journey } from './journey.ts';

let game: Game | undefined;

/** The save alone decides which screen is shown, so a reload comes back to the same one. */
function Screens({ session }: { session: Session }): JSX.Element {
  const journey = useMemo(() => new Journey(session), [session]);
  useEffect(() => {
    sessionInPlay.value = session;
    return () => {
      sessionInPlay.value = undefined;
      journey.stop();
    };
  }, [session, journey]);

  const { report, fight } = session.save.value;
  if (report?.kind === 'battle') return <FightScreen key={report.battle.seed} session={session} report={report} />;
  if (fight) return <FormationScreen session={session} fight={fight} />;
  return <FieldScreen session={session} journey={journey} />;
}

export function AdventurePage({ engine }: { engine: Engine }): JSX.Element {
  game ??= createGame(engine);
  return <SaveGate game={game}>{(session) => <Screens session={session} />}</SaveGate>;
}
