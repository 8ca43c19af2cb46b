import { createReadStream } from 'node:fs';
import { LARGEST_BATTLE_BYTES, parseJson } from '../content/json.ts';
import { InputError, within } from '../content/problems.ts';
import { decodeBytes, fileError } from '../node/files.ts';
import type { BattleFile } from '../sim/input/battle-file.ts';

/** A batch fights what one read brings. Few enough battles die young, which spares the garbage collector. */
const READ_BYTES = 64 * 1024;

export function nameOfInput(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** The bytes of a file, or of standard input for `-`, as they arrive. */
export async function* readChunks(file: string): AsyncGenerator<Buffer> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file, { highWaterMark: READ_BYTES });
  } catch (error) {
    throw fileError(nameOfInput(file), error);
  }
}

/** Stops reading as soon as the limit is passed, so that a huge or endless input is refused at once. */
export async function readTextFile(file: string, kind: string, largestBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readChunks(file)) {
    size += chunk.length;
    if (size > largestBytes)
      throw InputError.at(nameOfInput(file), `too large: ${kind} may be at most ${largestBytes / 2 ** 20} MiB`);
    chunks.push(chunk);
  }
  return within(nameOfInput(file), () => decodeBytes(Buffer.concat(chunks)));
}

export async function readJsonFile(file: string, kind: string, largestBytes: number): Promise<unknown> {
  const text = await readTextFile(file, kind, largestBytes);
  return within(nameOfInput(file), () => parseJson(text));
}

export async function readBattleFile(file: string): Promise<BattleFile> {
  return (await readJsonFile(file, 'a battle file', LARGEST_BATTLE_BYTES)) as BattleFile;
}
