import { parseJson } from '../content/json.ts';
import { within } from '../content/problems.ts';
import type { BattleFile } from '../index.ts';
import { played } from './load-engine.ts';

/** The dev server watches these patterns, and reloads the page when a file comes, changes or goes. */
const bundled = import.meta.glob<string>(['/examples/*.json', '/mods/*.json'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const battleFiles = { ...bundled, ...played?.battles };

/** Paths such as `examples/duel.json`. */
export const BATTLE_PATHS = Object.keys(battleFiles).map((path) => path.slice(1));

export function readBattle(path: string): BattleFile {
  return within(path, () => parseJson(battleFiles[`/${path}`])) as BattleFile;
}
