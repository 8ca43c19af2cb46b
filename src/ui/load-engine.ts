import { InputError, messageOf } from '../content/problems.ts';
import { createEngine } from '../create-engine.ts';
import type { Engine, EngineOptions, Mod } from '../index.ts';

/** The dev server watches this pattern, and reloads the page when a file comes, changes or goes. */
const modFiles = import.meta.glob<{ default?: Mod }>(['/mods/*.{ts,js,mjs}', '!**/*.{test,d}.*']);

async function loadMod([path, load]: [string, () => Promise<{ default?: Mod }>]): Promise<Mod> {
  const { default: mod } = await load().catch((error) => {
    throw InputError.at(path.slice(1), `the mod could not be loaded: ${messageOf(error)}`);
  });
  if (!mod) throw InputError.at(path.slice(1), 'expected "export default defineMod({ … })"');
  return mod;
}

/** Paths such as `mods/thorns.ts`. */
export const MOD_PATHS = Object.keys(modFiles).map((path) => path.slice(1));

/** The game's engine, with every mod in the `mods` folder. The page itself fights one battle at a time. */
export async function loadEngine(options: EngineOptions = { lanes: 1 }): Promise<Engine> {
  return createEngine({ mods: await Promise.all(Object.entries(modFiles).map(loadMod)), ...options });
}
