import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { createGame, type Game } from '../../game/index.ts';
import { sceneDue } from '../../game/story.ts';
import type { Engine } from '../../sim/engine.ts';
import { sessionInPlay } from '../navigation.tsx';
import { lazy } from '../parts/lazy.tsx';
import { layers } from '../parts/toast.tsx';
import { PlacingScreen } from '../placing/placing-screen.tsx';
import { recall, remember } from '../preferences.ts';
import { SaveGate } from '../saves/save-gate.tsx';
import type { Session } from '../saves/session.ts';
import { StoryScreen } from '../story/story-screen.tsx';
import { TitleScreen } from '../story/title-screen.tsx';
import './adventure.css';
import { FieldScreen } from '../field/field-screen.tsx';
import { Journey } from '../field/journey.ts';
import { FEATURE_OF_MODE, planVisit } from '../field/town-visit.ts';
import { FightScreen } from '../fight/fight-screen.tsx';
import { keepTime } from './clock.ts';

const SteeredFight = lazy(async () => (await import('../chain/steered-fight.tsx')).SteeredFight);

let game: Game | undefined;

/** The title is shown once in a tab, so that a reload comes back to the game. */
const isPlaying = signal(recall('playing', 'sessionStorage') !== undefined);

function startPlaying(): void {
  remember('playing', 'yes', 'sessionStorage');
  isPlaying.value = true;
}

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

  // The party stands still behind a dialog.
  const isCovered = layers.value.length > 0;
  useEffect(() => {
    if (isCovered) journey.stop();
  }, [isCovered, journey]);
  useEffect(() => keepTime(session), [session]);

  const { report, fight, steering } = session.save.value;
  const shown = report?.kind === 'battle' ? report.fight : fight;
  const mode = shown?.kind === 'challenge' ? shown.challenge.mode : undefined;
  // After a challenge the party is back where it set out.
  useEffect(() => mode && planVisit(FEATURE_OF_MODE[mode]), [mode]);

  const scene = sceneDue(session.game, session.save.value);
  if (!isPlaying.value) return <TitleScreen session={session} onStart={startPlaying} />;
  if (scene) return <StoryScreen key={scene.key} session={session} scene={scene} />;
  if (fight && steering) return <SteeredFight key={steering.battle.seed} session={session} fight={fight} />;
  if (report?.kind === 'battle')
    return <FightScreen key={report.battle.seed} session={session} report={report} journey={journey} />;
  if (fight) return <PlacingScreen session={session} fight={fight} />;
  return <FieldScreen session={session} journey={journey} />;
}

export function AdventurePage({ engine }: { engine: Engine }): JSX.Element {
  game ??= createGame(engine);
  return <SaveGate game={game}>{(session) => <Screens session={session} />}</SaveGate>;
}
