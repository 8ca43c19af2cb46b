import { useEffect, useRef } from 'preact/hooks';
import { STEP_SECONDS } from '../../render/field/contracts.ts';

type Step = (dx: number, dy: number) => void;

/** By the key's place, so that WASD works under a Korean or any other layout. */
const DIRECTIONS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [0, -1],
  KeyW: [0, -1],
  ArrowDown: [0, 1],
  KeyS: [0, 1],
  ArrowLeft: [-1, 0],
  KeyA: [-1, 0],
  ArrowRight: [1, 0],
  KeyD: [1, 0],
};

function isBusyElsewhere(): boolean {
  const typing = document.activeElement?.closest('dialog, [role$=dialog], input, select, textarea');
  return Boolean(typing ?? document.querySelector('dialog:modal'));
}

/** Steps at a walking pace while a key is held. A tap between two steps waits for the next. */
export function useWalkingKeys(onStep: Step): void {
  const latest = useRef(onStep);
  latest.current = onStep;

  useEffect(() => {
    let held: string[] = [];
    let tapped: string | undefined;
    let timer: number | undefined;

    function step(): void {
      const code = tapped ?? held.at(-1);
      tapped = undefined;
      timer = undefined;
      if (!code || isBusyElsewhere()) return;
      timer = window.setTimeout(step, STEP_SECONDS * 1000);
      latest.current(...DIRECTIONS[code]);
    }

    function press(event: KeyboardEvent): void {
      if (!DIRECTIONS[event.code] || event.ctrlKey || event.metaKey || event.altKey || isBusyElsewhere()) return;
      event.preventDefault();
      if (event.repeat) return;
      held.push(event.code);
      tapped = event.code;
      if (timer === undefined) step();
    }

    function release(event: KeyboardEvent | FocusEvent): void {
      held = held.filter((code) => 'code' in event && code !== event.code);
    }

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', press, { signal });
    addEventListener('keyup', release, { signal });
    addEventListener('blur', release, { signal });
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
}
