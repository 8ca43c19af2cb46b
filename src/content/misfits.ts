import { type ContentSources, type DraftTable, keyOfRow } from './drafts.ts';
import { isUntouched } from './later-rows.ts';
import type { Problem } from './problems.ts';

/** The later rows among those that these errors are about. Without the user's tables or mods, a fault is our own. */
export function misfitsAmong(
  errors: readonly Problem[],
  tables: readonly DraftTable[],
  sources: ContentSources,
): string[] {
  if (!sources.own && sources.patches.length === 0) return [];
  const faulty = new Set(errors.map(keyOfRow));
  return tables.flatMap(({ drafts }) => drafts.filter(isUntouched).map(keyOfRow)).filter((key) => faulty.has(key));
}
