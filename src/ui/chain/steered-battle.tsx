import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import type { LiveBattle } from '../../sim/live/live.ts';
import { recall, remember } from '../preferences.ts';
import type { LessonBook } from './lessons.ts';
import { SteeredScreen, type SteeredScreenProps } from './steered-screen.tsx';

interface SteeredBattleProps extends Omit<SteeredScreenProps, 'book' | 'start'> {
  readonly battle: BattleFile;
  readonly turn: number;
}

const seen = signal(recall('chain.lessons')?.split(' ') ?? []);

const book: LessonBook = {
  isSeen: (id) => seen.value.includes(id),
  markSeen(id) {
    seen.value = [...new Set([...seen.value, id])];
    remember('chain.lessons', seen.value.join(' '));
  },
};

/** A battle from the sandbox or a link, steered from a turn on. */
export function SteeredBattle({ battle, turn, ...screen }: SteeredBattleProps): JSX.Element {
  function start(): LiveBattle {
    const live = screen.engine.start(battle);
    live.step(turn);
    return live;
  }
  return <SteeredScreen {...screen} book={book} start={start} />;
}
