import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Biome } from '../../render/contracts.ts';
import type { Engine } from '../../sim/engine.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import type { LiveBattle } from '../../sim/live/live.ts';
import { BattleScreen } from '../battle/battle-screen.tsx';
import { SPEEDS } from '../battle/controls.tsx';
import type { BattleView } from '../battle/view.ts';
import type { GameProps } from '../clients/client.ts';
import type { InstalledControl } from './controls.ts';
import { controlsFor, questionsOf } from './controls.ts';
import { ControlParts, SteeringDock } from './dock.tsx';
import type { InputKeeper } from './steerer.ts';
import { Steerer } from './steerer.ts';

export interface SteeredScreenProps {
  readonly engine: Engine;
  readonly biome: Biome;
  readonly speed: number;
  /** As it was at its start, or with the commands given since. */
  readonly battle: BattleFile;
  /** `ask` is the questions that it should stop for. */
  start(ask: readonly string[]): LiveBattle;
  readonly keeper?: InputKeeper;
  readonly game?: GameProps;
  onSpeed?(speed: number): void;
  onOver?(): void;
  /** These two take over once the battle has ended, and is an ordinary replay. */
  result?(view: BattleView): JSX.Element;
  controls?(view: BattleView): JSX.Element;
}

/** Auto stays on from one wave to the next. */
let wasAuto = false;

function startSteering(
  { engine, start, keeper, speed }: SteeredScreenProps,
  controls: readonly InstalledControl[],
): Steerer {
  const live = start(controls.flatMap(questionsOf));
  const steering = new Steerer(engine, live, keeper, !controls.some(({ part }) => part.isSlowToFight));
  if (SPEEDS.includes(speed)) steering.playback.setSpeed(speed);
  if (live.turn === 0) steering.isAuto = wasAuto;
  return steering;
}

export function SteeredScreen(props: SteeredScreenProps): JSX.Element {
  const { engine, biome, game, onSpeed, onOver, result } = props;
  const controls = useMemo(() => controlsFor(engine, props.battle), []);
  const steering = useMemo(() => startSteering(props, controls), []);
  const { replay, playback } = steering;
  const [hasEnded, setEnded] = useState(false);
  useEffect(() => {
    const check = (): void => setEnded((earlier) => earlier || playback.isOver);
    check();
    playback.signals.on('changed', check);
    return () => playback.signals.off('changed', check);
  }, [playback]);
  useEffect(() => {
    if (!hasEnded) return;
    wasAuto = steering.isAuto;
    onOver?.();
  }, [hasEnded]);

  const replayControls = hasEnded ? props.controls : undefined;
  const shared = { steering, controls, game };
  return (
    <BattleScreen
      engine={engine}
      replay={replay}
      playback={playback}
      steering={replayControls ? undefined : steering}
      biome={biome}
      onSpeed={onSpeed}
      onLeave={onOver}
      result={result}
      hand={replayControls ? undefined : (view) => <ControlParts {...shared} view={view} kind="Panel" />}
      controls={replayControls ?? ((view) => <SteeringDock {...shared} view={view} />)}
    />
  );
}
