import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodeText } from '../content/encoding.ts';
import { InputError, messageOf } from '../content/problems.ts';

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'this is a folder, not a file',
  ENOTDIR: 'this is not a folder',
  EACCES: 'permission denied',
  EBUSY: 'another program has locked it',
  EEXIST: 'it already exists',
  ENOSPC: 'the disk is full',
};

/** An error of the file system, as a refusal that names the file. */
export function fileError(path: string, error: unknown): InputError {
  if (error instanceof InputError) return error.within(path);
  return InputError.at(path, FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error));
}

export function withFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError(path, error);
  }
}

/** The decoder is loaded on first use, as few files need it. */
function decodeCp949(bytes: Uint8Array): string {
  const iconv: typeof import('iconv-lite') = createRequire(import.meta.url)('iconv-lite');
  return iconv.decode(Buffer.from(bytes), 'cp949');
}

export const decodeBytes = (bytes: Uint8Array): string => decodeText(bytes, decodeCp949);

/** A path inside the installed package, whether this runs from source or from a build. */
export function packagePath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && dirname(folder) !== folder) folder = dirname(folder);
  return join(folder, ...parts);
}

export function packageVersion(): string {
  return JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;
}
