import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameBattle } from '../../game/fighting/battles.ts';
import { previewOf } from '../../game/fighting/preview.ts';
import type { Game } from '../../game/game.ts';
import { moveHero } from '../../game/heroes/party.ts';
import type { Fight } from '../../game/state/save.ts';
import type { SceneParts } from '../../render/contracts.ts';
import type { Forecast } from '../../render/forecast.ts';
import { forecastOf } from '../../render/forecast.ts';
import type { StillScene } from '../../render/still-scene.ts';
import { createStillScene } from '../../render/still-scene.ts';
import { replayVocabulary } from '../../sim/results/narration.ts';
import { biomeOfFight } from '../activities/screens.ts';
import { Coach, firstUnseen } from '../adventure/coach.tsx';
import { play } from '../adventure/play.ts';
import { Board } from '../board/board.tsx';
import { loadClientsOfBattle } from '../clients/installed.ts';
import { FightHeading } from '../fight/fight-heading.tsx';
import { language, say } from '../language.ts';
import { lazy } from '../parts/lazy.tsx';
import { clearToast } from '../parts/toast.tsx';
import type { Session } from '../saves/session.ts';
import { setMusic } from '../sound/sound.ts';
import { BossEntrance } from './boss-entrance.tsx';
import { Briefing } from './briefing.tsx';
import { Chips } from './chips.tsx';
import { Hand } from './hand.ts';
import { PlacingBoard, unitsIn } from './placing-board.tsx';
import { PlacingTools } from './placing-tools.tsx';
import { RoundAhead } from './round-ahead.tsx';
import type { PlacingView } from './view.ts';
import { marksOf } from './view.ts';
import './placing.css';

const SpotCard = lazy(async () => (await import('./spot-card.tsx')).SpotCard);
const ScoutReport = lazy(async () => (await import('./scout-report.tsx')).ScoutReport);
const LeaderDialog = lazy(async () => (await import('./formation-dialogs.tsx')).LeaderDialog);

/** A drag comes back to the same few formations again and again. */
const FORECASTS_KEPT = 40;

function useForecasts({ engine }: Game): (battle: GameBattle) => Forecast {
  const known = useMemo(() => new Map<string, Forecast>(), [engine]);
  return (battle) => {
    const key = JSON.stringify(battle);
    const forecast = known.get(key) ?? forecastOf(engine, battle);
    if (known.size > FORECASTS_KEPT) known.clear();
    known.set(key, forecast);
    return forecast;
  };
}

function WaveTabs({
  first,
  count,
  ahead,
  onChoose,
}: {
  first: number;
  count: number;
  ahead: number;
  onChoose(ahead: number): void;
}): JSX.Element {
  return (
    <div class="wave-tabs">
      <span aria-hidden="true">{say({ en: 'Wave', ko: '웨이브' })}</span>
      {Array.from({ length: count }, (_, index) => (
        <button
          key={index}
          type="button"
          class="button"
          aria-label={say({ en: 'Wave {wave}', ko: '웨이브 {wave}' }, { wave: first + index })}
          aria-pressed={index === ahead}
          onClick={() => onChoose(index)}
        >
          {first + index}
        </button>
      ))}
    </div>
  );
}

/** The party is placed on the board on which it then fights. */
export function PlacingScreen({ session, fight }: { session: Session; fight: Fight }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const hand = useMemo(() => new Hand(), []);
  const forecastFor = useForecasts(game);
  const waves = useMemo(() => previewOf(game, save, fight), [game, save, fight]);
  const [chosenWave, setAhead] = useState(0);
  const [isChoosingLeader, setChoosingLeader] = useState(false);
  const hint = useMemo(() => firstUnseen(session, ['placing']), []);
  // News from the field would cover the board.
  useLayoutEffect(clearToast, []);
  useEffect(() => {
    setMusic('town');
    return () => setMusic(undefined);
  }, []);

  const ahead = Math.min(chosenWave, waves.length - 1);
  const held = hand.held.value;
  const battle = useMemo(() => {
    const moved = held && moveHero(game, save, held.heroId, held.cell);
    return (moved?.fight ? previewOf(game, moved, moved.fight) : waves)[ahead];
  }, [waves, ahead, held]);
  const [settled, forecast] = [forecastFor(waves[ahead]), forecastFor(battle)];
  // By the names of the party as it really stands, so that two of a kind keep their numbers during a drag.
  const vocabulary = useMemo(() => replayVocabulary(settled.sample, language.value), [settled, language.value]);
  const view: PlacingView = { game, battle, forecast, settled, vocabulary, hand };
  useEffect(() => void loadClientsOfBattle(settled.sample).catch(console.warn), [String(settled.sample.mods)]);
  const { focus } = hand;
  const notes = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => notes.current?.scrollTo(0, 0), [focus?.side, focus?.cell]);

  function createScene(parts: SceneParts): StillScene {
    const scene = createStillScene(parts);
    scene.show(unitsIn(forecast), battle.terrain, marksOf(view));
    return scene;
  }

  const cast = [...settled.prospects.keys()].sort().join();

  return (
    <div class="adventure fight-screen">
      <FightHeading session={session} fight={fight}>
        {waves.length > 1 && <WaveTabs first={fight.wave + 1} count={waves.length} ahead={ahead} onChoose={setAhead} />}
      </FightHeading>
      <main class="board-screen placing">
        <Board
          content={game.content}
          biome={biomeOfFight(session, fight)}
          sceneKey={`${ahead} ${cast}`}
          createScene={createScene}
        >
          {(fit, scene) => (
            <>
              <PlacingBoard
                view={view}
                fit={fit}
                scene={scene}
                onMove={(heroId, cell) => play(session, moveHero, heroId, cell)}
              />
              {ahead === 0 && <BossEntrance view={view} scene={scene} />}
            </>
          )}
        </Board>
        <div class="round-bar">
          <RoundAhead view={view} />
          <Chips
            view={view}
            leader={fight.heroes ? undefined : save.heroes[save.party[0].hero]}
            onLeader={() => setChoosingLeader(true)}
          />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="board-notes placing-notes" tabIndex={0} ref={notes}>
          {fight.isScouted && <ScoutReport session={session} waves={waves} />}
          {hint && <Coach session={session} hint={hint} />}
          <Briefing session={session} fight={fight} />
          {focus && <SpotCard view={view} place={focus} />}
        </div>
        <PlacingTools session={session} fight={fight} />
        {isChoosingLeader && <LeaderDialog session={session} onClose={() => setChoosingLeader(false)} />}
      </main>
    </div>
  );
}
