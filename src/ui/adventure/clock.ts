import { signal } from '@preact/signals';
import { MINUTE, type Now, passTime } from '../../game/state/calendar.ts';
import { say } from '../language.ts';
import { toast } from '../parts/toast.tsx';
import type { Session } from '../saves/session.ts';

const CALLED_OFF = { en: 'A new week has begun, with new opponents.', ko: '새로운 주가 시작되어 상대가 바뀌었습니다.' };

const ticks = signal(0);

/** The player's clock. A component that calls this is redrawn every minute. */
export function now(): Now {
  void ticks.value;
  return { time: Date.now(), offset: -new Date().getTimezoneOffset() };
}

/** Tells the game the time at once, on each full minute, and when the tab comes back. Returns the way to stop. */
export function keepTime({ game, save, update }: Session): () => void {
  let timer: ReturnType<typeof setTimeout>;
  function tick(): void {
    clearTimeout(timer);
    timer = setTimeout(tick, MINUTE - (Date.now() % MINUTE));
    ticks.value++;
    const before = save.peek();
    const after = before && passTime(game, before, now());
    if (after === before) return;
    if (before.fight && !after.fight) toast(say(CALLED_OFF));
    // It fails only in a tab that has lost the save, and that tab already says so.
    update((latest) => passTime(game, latest, now())).catch(() => undefined);
  }
  tick();
  document.addEventListener('visibilitychange', tick);
  return () => {
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', tick);
  };
}
