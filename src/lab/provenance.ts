import type { Engine } from '../sim/engine.ts';
import { modsHashOf } from '../sim/replay/replay.ts';
import type { Provenance } from './answers.ts';
import type { Lab } from './lab.ts';

const quoteForShell = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;

export const commandLineOf = (words: readonly string[]): string => ['ninefold', ...words].map(quoteForShell).join(' ');

/** `words` are the command's arguments. */
export function provenanceOf(lab: Lab, words: readonly string[], seed: number, version: string): Provenance {
  const hashesOf = (engine: Engine) => ({ contentHash: engine.content.hash, modsHash: modsHashOf(engine) });
  const [before, after] = [lab.engineWith({}), lab.engineWith({}, true)];
  return {
    command: commandLineOf(words),
    seed,
    ...hashesOf(before),
    version,
    ...(after !== before && { after: hashesOf(after) }),
  };
}
