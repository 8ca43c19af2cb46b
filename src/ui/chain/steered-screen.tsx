import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Biome } from '../../render/contracts.ts';
import type { Engine } from '../../sim/engine.ts';
import type { LiveBattle } from '../../sim/live/live.ts';
import { BattleScreen } from '../battle/battle-screen.tsx';
import { SPEEDS } from '../battle/controls.tsx';
import type { BattleView } from '../battle/view.ts';
import { recall } from '../preferences.ts';
import { Deck } from './deck.tsx';
import type { LessonBook } from './lessons.ts';
import { Steering, type TurnKeeper } from './steering.ts';

export interface SteeredScreenProps {
  readonly engine: Engine;
  readonly biome: Biome;
  readonly speed: number;
  readonly book: LessonBook;
  start(): LiveBattle;
  readonly keep?: TurnKeeper;
  onSpeed?(speed: number): void;
  onOver?(): void;
  /** These two take over once the battle has ended, and is an ordinary replay. */
  result?(view: BattleView): JSX.Element;
  controls?(view: BattleView): JSX.Element;
}

/** Auto stays on from one wave to the next. */
let wasAuto = false;

function startSteering({ engine, start, keep, speed }: SteeredScreenProps): Steering {
  const live = start();
  const steering = new Steering(engine, live, keep);
  if (SPEEDS.includes(speed)) steering.playback.setSpeed(speed);
  if (recall('chain.policy') === 'look-ahead') steering.policy.value = 'look-ahead';
  if (live.turn === 0) steering.isAuto.value = wasAuto;
  return steering;
}

export function SteeredScreen(props: SteeredScreenProps): JSX.Element {
  const { engine, biome, book, onSpeed, onOver, result, controls } = props;
  const steering = useMemo(() => startSteering(props), []);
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
    wasAuto = steering.isAuto.peek();
    onOver?.();
  }, [hasEnded]);

  const deck = (view: BattleView): JSX.Element => <Deck view={view} steering={steering} book={book} />;
  return (
    <BattleScreen
      engine={engine}
      replay={replay}
      playback={playback}
      biome={biome}
      onSpeed={onSpeed}
      result={result}
      controls={(hasEnded && controls) || deck}
    />
  );
}
