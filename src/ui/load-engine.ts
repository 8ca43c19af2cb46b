import { InputError, messageOf } from '../content/problems.ts';
import { createEngine } from '../create-engine.ts';
import type { Engine, Mod } from '../index.ts';

/** The dev server watches this pattern, and reloads the page when a file comes, changes or goes. */
const modFiles = import.meta.glob<{ default?: Mod }>(['/mods/*.{ts,js,mjs}', '!**/*.{test,d}.*']);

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
