import { parseJson } from '../content/json.ts';
import { InputError, messageOf, within } from '../content/problems.ts';
import { createEngine } from '../create-engine.ts';
import type { BattleFile, Engine, Mod } from '../index.ts';

/** The dev server watches these patterns, and reloads the page when a file comes, changes or goes. */
const modFiles = import.meta.glob<{ default?: Mod }>(['/mods/*.{ts,js,mjs}', '!**/*.{test,d}.*']);
const battleFiles = import.meta.glob<string>(['/examples/*.json', '/mods/*.json'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Paths such as `examples/duel.json`. */
export const BATTLE_PATHS = Object.keys(battleFiles).map((path) => path.slice(1));

export function readBattle(path: string): BattleFile {
  return within(path, () => parseJson(battleFiles[`/${path}`])) as BattleFile;
}

async function loadMod([path, load]: [string, () => Promise<{ default?: Mod }>]): Promise<Mod> {
  const { default: mod } = await load().catch((error) => {
    throw InputError.at(path.slice(1), `the mod could not be loaded: ${messageOf(error)}`);
  });
  if (!mod) throw InputError.at(path.slice(1), 'expected "export default defineMod({ … })"');
  return mod;
}

/** The game's engine, with every mod in the `mods` folder. */
export async function loadEngine(): Promise<Engine> {
  // The page fights one battle at a time.
  return createEngine({ mods: await Promise.all(Object.entries(modFiles).map(loadMod)), lanes: 1 });
}
