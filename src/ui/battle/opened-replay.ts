import type { Replay } from '../../sim/replay/replay-format.ts';
import { hrefOf } from '../route.ts';

/** A replay from a file may be too large for the address, so it is handed over here. */
export const opened: { replay?: Replay } = {};

export function openReplay(replay: Replay): void {
  opened.replay = replay;
  location.hash = hrefOf('replay');
}
