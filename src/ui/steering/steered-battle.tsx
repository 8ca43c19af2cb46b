import type { JSX } from 'preact';
import type { LiveBattle } from '../../sim/live/live.ts';
import { SteeredScreen, type SteeredScreenProps } from './steered-screen.tsx';

/** A battle from the sandbox or a link, steered from a turn on. */
export function SteeredBattle({ turn, ...screen }: Omit<SteeredScreenProps, 'start'> & { turn: number }): JSX.Element {
  function start(ask: readonly string[]): LiveBattle {
    const live = screen.engine.start(screen.battle, { ask });
    if (!live.question) live.step(turn);
    return live;
  }

  return <SteeredScreen {...screen} start={start} />;
}
