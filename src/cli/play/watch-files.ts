import { watchFile } from 'node:fs';
import { resolve } from 'node:path';

/** Polled, because editors and spreadsheets save by replacing a file, which ends a watch on it. */
const POLL_MS = 300;

/** Returns a function that adds files or folders to those whose changes are told. */
export function createWatcher(onChange: () => void): (paths: readonly string[]) => void {
  const watched = new Set<string>();
  return (paths) => {
    for (const path of paths.map((each) => resolve(each)).filter((each) => !watched.has(each))) {
      watched.add(path);
      watchFile(path, { interval: POLL_MS, persistent: false }, (now, before) => {
        if (now.mtimeMs !== before.mtimeMs) onChange();
      });
    }
  };
}
