import { ChevronsRight, type LucideIcon, Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Wording } from '../../content/wording.ts';
import type { Playback } from '../../render/playback.ts';
import { say } from '../language.ts';
import type { Keys } from './keys.ts';
import { useKeys } from './keys.ts';
import type { BattleView } from './view.ts';

export const SPEEDS = [1, 2, 3];

function playFrom(playback: Playback, played: number): void {
  playback.seek(played);
  playback.setPaused(false);
}

export const restart = (playback: Playback): void => playFrom(playback, 0);
const skip = (playback: Playback): void => playFrom(playback, Number.POSITIVE_INFINITY);
const togglePause = (playback: Playback): void => playback.setPaused(!playback.isPaused);

function keysOf(playback: Playback): Keys {
  return {
    Space: () => togglePause(playback),
    KeyS: () => skip(playback),
    KeyR: () => restart(playback),
    ArrowLeft: () => playback.step(-1),
    ArrowRight: () => playback.step(1),
    ...Object.fromEntries(SPEEDS.map((speed) => [`Digit${speed}`, () => playback.setSpeed(speed)])),
  };
}

export function IconButton({
  icon: Icon,
  name,
  shortcut,
  repeats,
  onClick,
}: {
  icon: LucideIcon;
  name: Wording;
  shortcut: string;
  repeats?: boolean;
  onClick(): void;
}): JSX.Element {
  return (
    <button
      type="button"
      class="button"
      aria-label={say(name)}
      title={`${say(name)} (${shortcut})`}
      data-repeats={repeats}
      onClick={onClick}
    >
      <Icon size={20} aria-hidden="true" />
    </button>
  );
}

export function Controls({ view, children }: { view: BattleView; children?: ComponentChildren }): JSX.Element {
  const { replay, playback } = view;
  useKeys(keysOf(playback));
  const { isPaused, state } = playback;
  function scrub(played: number): void {
    playback.setPaused(true);
    playback.seek(played);
  }
  return (
    <div class="board-dock controls">
      <input
        type="range"
        min={0}
        max={replay.events.length}
        value={state.played}
        aria-label={say({ en: 'Timeline', ko: '타임라인' })}
        aria-valuetext={say(
          { en: 'Round {round}, event {played}', ko: '{round}라운드, {played}번째 장면' },
          { round: state.round, played: state.played },
        )}
        onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
      />
      <IconButton
        icon={RotateCcw}
        name={{ en: 'Replay', ko: '다시 보기' }}
        shortcut="R"
        onClick={() => restart(playback)}
      />
      <IconButton
        icon={StepBack}
        name={{ en: 'Step back', ko: '이전 장면' }}
        shortcut="←"
        repeats
        onClick={() => playback.step(-1)}
      />
      <IconButton
        icon={isPaused ? Play : Pause}
        name={isPaused ? { en: 'Play', ko: '재생' } : { en: 'Pause', ko: '일시 정지' }}
        shortcut="Space"
        onClick={() => togglePause(playback)}
      />
      <IconButton
        icon={StepForward}
        name={{ en: 'Step forward', ko: '다음 장면' }}
        shortcut="→"
        repeats
        onClick={() => playback.step(1)}
      />
      {SPEEDS.map((speed) => (
        <button
          key={speed}
          type="button"
          class="button"
          aria-pressed={playback.speed === speed}
          onClick={() => playback.setSpeed(speed)}
        >
          {speed}×
        </button>
      ))}
      <IconButton
        icon={ChevronsRight}
        name={{ en: 'Skip', ko: '건너뛰기' }}
        shortcut="S"
        onClick={() => skip(playback)}
      />
      {children}
    </div>
  );
}
