import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { battlesOf, isOnGrid } from '../../game/fighting/preview.ts';
import { createGame, type Game } from '../../game/index.ts';
import { sceneDue } from '../../game/story.ts';
import type { Engine } from '../../sim/engine.ts';
import { activitiesIn, hasStages, isPlaying, linkedActivity, openedScreen, openScreen } from '../activities/entries.ts';
import { isInField } from '../activities/screens.ts';
import { loadClientOfActivity, loadOwnClient } from '../clients/installed.ts';
import { played } from '../load-engine.ts';
import { sessionInPlay } from '../navigation.tsx';
import { lazy } from '../parts/lazy.tsx';
import { Refusal } from '../parts/refusal.tsx';
import { layers } from '../parts/toast.tsx';
import { PlacingScreen } from '../placing/placing-screen.tsx';
import { SaveGate } from '../saves/save-gate.tsx';
import type { Session } from '../saves/session.ts';
import { StoryScreen } from '../story/story-screen.tsx';
import { TitleScreen } from '../story/title-screen.tsx';
import './adventure.css';
import { FieldScreen } from '../field/field-screen.tsx';
import { Journey } from '../field/journey.ts';
import { planVisit } from '../field/town-visit.ts';
import { FightScreen } from '../fight/fight-screen.tsx';
import { keepTime } from './clock.ts';

const SteeredFight = lazy(async () => {
  const [module] = await Promise.all([
    import('../steering/steered-fight.tsx'),
    loadOwnClient('chain'),
    loadOwnClient('guard'),
  ]);
  return module.SteeredFight;
});
const OpenedScreen = lazy(async () => (await import('../activities/activity-screen.tsx')).OpenedScreen);
const ReadyScreen = lazy(async () => (await import('../placing/ready-screen.tsx')).ReadyScreen);

let game: Game | undefined;

/** The save alone decides which screen is shown, so a reload comes back to the same one. */
function GameScreen({ session, journey }: { session: Session; journey: Journey }): JSX.Element {
  const save = session.save.value;
  const { report, fight, steering } = save;
  const scene = sceneDue(session.game, save);
  const isPlaced = useMemo(() => fight && isOnGrid(battlesOf(session.game, save, fight)[0]), [fight]);
  if (scene) return <StoryScreen key={scene.key} session={session} scene={scene} />;
  if (fight && steering)
    return <SteeredFight key={steering.battle.seed} session={session} fight={fight} battle={steering.battle} />;
  if (report?.kind === 'battle')
    return <FightScreen key={report.battle.seed} session={session} report={report} journey={journey} />;
  if (!fight) return <FieldScreen session={session} journey={journey} />;
  return isPlaced ? <PlacingScreen session={session} fight={fight} /> : <ReadyScreen session={session} fight={fight} />;
}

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
  useEffect(() => {
    const linked = linkedActivity(session.game);
    if (linked) openScreen(linked.id);
  }, []);

  const { report, fight } = session.save.value;
  const shown = report?.kind === 'battle' ? report.fight : fight;
  const activity = shown && session.game.activities.get(shown.activity);
  const isAway = shown !== undefined && !isInField(session.game, shown);
  const opened = openedScreen.value;
  useEffect(() => {
    const shownKey = isAway ? shown.activity : opened;
    if (shownKey) loadClientOfActivity(shownKey).catch(console.warn);
    if (!activity?.feature || opened) return;
    // After the fight the party is back where it set out.
    if (activitiesIn(session.game, 'title').includes(activity.key)) openScreen(activity.key);
    else planVisit(activity.feature);
  }, [activity, isAway, opened]);

  const isOnTitle = !(isPlaying.value && hasStages(session.game)) && !(opened && isAway);
  return (
    <>
      {isOnTitle ? <TitleScreen session={session} /> : <GameScreen session={session} journey={journey} />}
      {opened && !isAway && <OpenedScreen session={session} id={opened} />}
    </>
  );
}

export function AdventurePage({ engine }: { engine: Engine }): JSX.Element {
  try {
    game ??= createGame(engine, played?.without);
  } catch (error) {
    return <Refusal error={error} />;
  }
  return <SaveGate game={game}>{(session) => <Screens session={session} />}</SaveGate>;
}
