import { ChevronsRight, Pause, Play } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { IconButton, SPEEDS } from '../battle/controls.tsx';
import { useKeys } from '../battle/keys.ts';
import type { ControlProps } from '../clients/client.ts';
import { Guarded } from '../clients/guarded.tsx';
import { say } from '../language.ts';
import { layers } from '../parts/toast.tsx';
import type { InstalledControl } from './controls.ts';
import { questionsOf } from './controls.ts';
import type { Steerer } from './steerer.ts';
import './dock.css';

interface Props extends ControlProps {
  readonly steering: Steerer;
  readonly controls: readonly InstalledControl[];
}

/** One part of each control. The questions of one that throws fall to their policies, so that the battle goes on. */
export function ControlParts({ controls, kind, ...props }: Props & { kind: 'Panel' | 'Tools' }): ComponentChildren {
  return controls.map((control, index) => {
    const Part = control.part[kind];

    function abandon(): void {
      for (const name of questionsOf(control)) props.steering.abandoned.add(name);
    }

    return (
      Part && (
        <Guarded key={index} mod={control.mod} onFailure={abandon}>
          <Part {...props} />
        </Guarded>
      )
    );
  });
}

/** What every steered battle has: pause, speed, Auto and Skip. */
export function SteeringDock(props: Props): JSX.Element {
  const {
    view: { playback },
    steering,
  } = props;
  const isCovered = layers.value.length > 0;
  useLayoutEffect(() => steering.hold('dialog', isCovered), [isCovered]);

  function toggleAuto(): void {
    steering.isAuto = !steering.isAuto;
  }

  const togglePause = (): void => playback.setPaused(!playback.isPaused);
  const cycleSpeed = (): void => playback.setSpeed(SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length]);
  const skip = (): void => void steering.skip();
  useKeys({ KeyA: toggleAuto, KeyS: cycleSpeed, Space: togglePause, Escape: togglePause, End: skip });

  const { isPaused, speed } = playback;
  return (
    <>
      {isPaused && (
        <button type="button" class="button primary resume" onClick={togglePause}>
          <Play size={22} aria-hidden="true" />
          {say({ en: 'Resume', ko: '이어 하기' })}
        </button>
      )}
      <div class="board-dock controls steering">
        <IconButton
          icon={isPaused ? Play : Pause}
          name={isPaused ? { en: 'Play', ko: '재생' } : { en: 'Pause', ko: '일시 정지' }}
          shortcut="Space"
          onClick={togglePause}
        />
        <button type="button" class="button" aria-keyshortcuts="S" data-repeats onClick={cycleSpeed}>
          <span class="visually-hidden">{say({ en: 'Speed', ko: '속도' })}</span> {speed}×<kbd>S</kbd>
        </button>
        <button type="button" class="button" aria-keyshortcuts="A" aria-pressed={steering.isAuto} onClick={toggleAuto}>
          {say({ en: 'Auto', ko: '자동' })}
          <kbd>A</kbd>
        </button>
        <ControlParts {...props} kind="Tools" />
        <IconButton icon={ChevronsRight} name={{ en: 'Skip', ko: '건너뛰기' }} shortcut="End" onClick={skip} />
      </div>
    </>
  );
}
