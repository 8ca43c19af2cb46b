import { existsSync } from 'node:fs';
import { InputError } from '../content/problems.ts';

const LIST_OPTIONS = ['--stage', '--grade', '--level', '--party', '--roster', '--vary'];

const isListEntry = (word: string): boolean => !/^-(\D|$)|\.json$|[\\/]/i.test(word) && !existsSync(word);

/** PowerShell takes `1-5,2-5` for an array, and passes its entries one by one. This puts the commas back. */
export function withListsJoined(words: readonly string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const isInList = LIST_OPTIONS.includes(joined.at(-2) ?? '') && !joined.at(-1)?.startsWith('--');
    if (isInList && isListEntry(word)) joined[joined.length - 1] += `,${word}`;
    else joined.push(word);
  }
  return joined;
}

/** The shells of Windows leave it to the program to expand `shard-*.json`. */
export async function expandPattern(pattern: string): Promise<string[]> {
  if (!/[*?]/.test(pattern) || existsSync(pattern)) return [pattern];
  const { glob } = await import('tinyglobby');
  const files = await glob(process.platform === 'win32' ? pattern.replaceAll('\\', '/') : pattern);
  if (files.length === 0) throw InputError.at(pattern, 'no file matches this pattern');
  return files.sort();
}
