import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { withFile } from '../../node/files.ts';

/** Writes each beside its place first, so that a full disk cuts none of the old files short. */
export function replaceFiles(files: ReadonlyMap<string, string | Uint8Array>): void {
  const draftOf = (path: string): string => `${path}.${process.pid}.tmp`;
  try {
    for (const [path, contents] of files) withFile(path, () => writeFileSync(draftOf(path), contents));
    for (const path of files.keys()) withFile(path, () => renameSync(draftOf(path), path));
  } finally {
    for (const path of files.keys()) if (existsSync(draftOf(path))) rmSync(draftOf(path));
  }
}
