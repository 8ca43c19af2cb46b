import type { Replay } from '../../sim/replay/replay-format.ts';
import { hrefOf } from '../route.ts';

/** A replay from a file may be too large for the address, which holds only its key. So Back finds the right one. */
export const openedReplays = new Map<string, Replay>();

export function openReplay(replay: Replay): void {
  const opened = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  openedReplays.set(opened, replay);
  location.hash = hrefOf('replay', { opened });
}
