import { writeFileSync } from 'node:fs';
import { InputError } from '../content/problems.ts';
import { withFile } from '../node/files.ts';
import { LARGEST_REPLAY_BYTES, type Replay } from '../sim/replay/replay-format.ts';
import { readReplay } from '../sim/replay/replay-schema.ts';

/** Refuses to write a file that could not be opened again. */
export function writeReplay(file: string, replay: Replay): void {
  withFile(file, () => {
    const text = `${JSON.stringify(readReplay(replay))}\n`;
    if (Buffer.byteLength(text) > LARGEST_REPLAY_BYTES) {
      throw InputError.at('', `too large: a replay may be at most ${LARGEST_REPLAY_BYTES / 2 ** 20} MiB`);
    }
    writeFileSync(file, text);
  });
}
