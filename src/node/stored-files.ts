import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** By their paths in the site. */
export type SiteFiles = Map<string, Buffer | string>;

export const SERVICE_WORKER = 'sw.js';
export const MANIFEST_FILE = 'manifest.webmanifest';
/** Only other sites show the picture of a shared link. */
const NEVER_STORED = [SERVICE_WORKER, 'share.jpg'];
const EARLIER_LIST = /^self\.storedFiles = .*\n/;

export const addressOfFile = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

export function readSite(folder: string): SiteFiles {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return new Map(names.sort().map((name) => [name.replaceAll('\\', '/'), readFileSync(join(folder, name))]));
}

/**
 * The service worker's script, set to store these files. A file's revision is its hash, so any change reaches players as
 * an update. One that is named by its hash needs none, and the browser may then store the copy that the page fetched.
 */
export function workerStoring(
  script: string,
  files: SiteFiles,
  isNamedByHash: (path: string) => boolean = () => false,
): string {
  const entries = [...files]
    .filter(([path]) => !NEVER_STORED.includes(path))
    .map(([path, bytes]) => ({
      url: addressOfFile(path),
      revision: isNamedByHash(path) ? null : createHash('sha256').update(bytes).digest('hex').slice(0, 16),
    }));
  return `self.storedFiles = ${JSON.stringify(entries)};\n${script.replace(EARLIER_LIST, '')}`;
}
