import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { RoundStarted } from '../../combat/events.ts';
import { isEvent } from '../../ecs/events/events.ts';
import type { Biome } from '../../render/contracts.ts';
import { createPlayback, type Playback, type Signals } from '../../render/playback.ts';
import type { Engine } from '../../sim/engine.ts';
import type { Replay } from '../../sim/replay/replay-format.ts';
import { replayVocabulary } from '../../sim/results/narration.ts';
import { ModParts } from '../clients/guarded.tsx';
import { loadClientsOfBattle } from '../clients/installed.ts';
import { language } from '../language.ts';
import { useBackOnScreen } from '../parts/back.ts';
import { lazy } from '../parts/lazy.tsx';
import { fetchInstruments } from '../site-engine.ts';
import { playSound, setMusic } from '../sound/sound.ts';
import type { Steering } from '../steering/interface.ts';
import { Battlefield } from './battlefield.tsx';
import { Controls, SPEEDS } from './controls.tsx';
import { Log } from './log.tsx';
import { RoundBar } from './round-bar.tsx';
import type { BattleView, Inspected } from './view.ts';
import './battle.css';

const Inspector = lazy(async () => {
  const [{ Inspector: loaded }] = await Promise.all([import('./inspector.tsx'), fetchInstruments()]);
  return loaded;
});

const ModeField = lazy(async () => (await import('./mode-field.tsx')).ModeField);

interface BattleScreenProps {
  readonly engine: Engine;
  readonly replay: Replay;
  readonly biome: Biome;
  readonly speed?: number;
  /** The round to start watching from. */
  readonly round?: number;
  /** One that is already under way, in place of `speed` and `round`. */
  readonly playback?: Playback;
  /** Shown when the battle is over. Without it, announcing the outcome is left to the next screen. */
  result?(view: BattleView): JSX.Element;
  readonly steering?: Steering;
  /** Under the board. */
  hand?(view: BattleView): ComponentChildren;
  /** In place of the usual ones. */
  controls?(view: BattleView): JSX.Element;
  /** Called when the player chooses another speed. */
  onSpeed?(speed: number): void;
  /** For a battle with no address of its own. The browser's Back then pauses it, and calls this once it is over. */
  onLeave?(): void;
}

function startPlayback({ engine: { content }, replay, speed = 1, round = 1 }: BattleScreenProps): Playback {
  const playback = createPlayback(content, replay);
  if (SPEEDS.includes(speed)) playback.setSpeed(speed);
  if (round > 1) {
    const start = replay.events.findIndex((event) => isEvent(event, RoundStarted) && event.round >= round);
    playback.seek(start < 0 ? replay.events.length : start + 1);
  }
  return playback;
}

function useSound({ replay, playback }: BattleView, hasFanfare: boolean): void {
  useEffect(() => {
    function onCue({ cue }: Signals['cue']): void {
      if (cue.cue === 'sound') playSound(String(cue.name));
    }
    playback.signals.on('cue', onCue);
    return () => playback.signals.off('cue', onCue);
  }, [playback]);

  const { isOver } = playback;
  useEffect(() => {
    const track = replay.combatants.some(({ fields }) => fields.boss || fields.variant === 'boss') ? 'boss' : 'battle';
    setMusic(isOver ? undefined : track);
    if (isOver && hasFanfare) playSound(replay.result.victory ? 'victory' : 'defeat');
    return () => setMusic(undefined);
  }, [replay, isOver]);
}

export function BattleScreen(props: BattleScreenProps): JSX.Element {
  const { engine, replay, biome, steering, result, hand, controls, onSpeed, onLeave } = props;
  const playback = useMemo(() => props.playback ?? startPlayback(props), [replay]);
  const vocabulary = useMemo(() => replayVocabulary(replay, language.value), [replay.names, language.value]);
  const [inspected, inspect] = useState<Inspected>();
  const [, setRedraws] = useState(0);
  useEffect(() => {
    const redraw = (): void => setRedraws((count) => count + 1);
    playback.signals.on('changed', redraw);
    return () => playback.signals.off('changed', redraw);
  }, [playback]);

  const reportedSpeed = useRef(playback.speed);
  useEffect(() => {
    if (playback.speed !== reportedSpeed.current) onSpeed?.(playback.speed);
    reportedSpeed.current = playback.speed;
  }, [playback.speed]);

  useEffect(() => {
    loadClientsOfBattle(replay).catch(console.warn);
  }, [replay]);

  useBackOnScreen(onLeave && (() => (playback.isOver ? onLeave() : playback.setPaused(true))));

  const view = { content: engine.content, replay, playback, vocabulary };
  useSound(view, result !== undefined);
  return (
    <main class="board-screen battle">
      {replay.mode === undefined ? (
        <Battlefield view={view} steering={steering} biome={biome} onInspect={inspect} />
      ) : (
        <ModeField view={view} steering={steering} biome={biome} inspect={(unit) => inspect({ unit })} />
      )}
      <RoundBar view={view} />
      {playback.isOver && result?.(view)}
      {inspected && <Inspector engine={engine} view={view} inspected={inspected} onClose={() => inspect(undefined)} />}
      <Log view={view} onInspect={inspect} />
      <div class="hand">
        {hand?.(view)}
        <ModParts pick={(client) => client.panels?.battle} props={{ view, steering }} />
      </div>
      {controls?.(view) ?? <Controls view={view} />}
    </main>
  );
}
