import { InputError, messageOf } from '../content/problems.ts';
import type { Engine, EngineOptions, Mod } from '../index.ts';
import type { PlaySetup } from '../sim/play-setup.ts';
import { createEngine, fetchExtras, fetchTables } from './site-engine.ts';

/** Set only under `ninefold play`, and in a site from `ninefold build`. */
export const played = (globalThis as { ninefoldPlay?: PlaySetup }).ninefoldPlay;

export const GAME_TITLE = played?.title ?? 'Ninefold';

/** The dev server watches this pattern, and reloads the page when a file comes, changes or goes. */
const modFiles = import.meta.glob<{ default?: Mod }>(['/mods/*.{ts,js,mjs}', '!**/*.{test,d,client}.*']);

async function loadMod([path, load]: [string, () => Promise<{ default?: Mod }>]): Promise<Mod> {
  const { default: mod } = await load().catch((error) => {
    throw InputError.at(path.slice(1), `the mod could not be loaded: ${messageOf(error)}`);
  });
  if (!mod) throw InputError.at(path.slice(1), 'expected "export default defineMod({ … })"');
  return mod;
}

/** Paths such as `mods/thorns.ts`. */
export const MOD_PATHS = played?.modPaths ?? Object.keys(modFiles).map((path) => path.slice(1));

/** In the order of `MOD_PATHS`, once the engine has been loaded. */
export let loadedMods: readonly Mod[] = [];

/** The page itself fights one battle at a time. */
const FOR_THE_PAGE = { lanes: 1 };

/** The page's engine, while it knows only the grid. */
let gridEngine: Engine | undefined;

/** The game's engine, with every mod in `mods/` or given to `play`. */
export async function loadEngine(options: EngineOptions = FOR_THE_PAGE): Promise<Engine> {
  // Users' mods and tables need the extras from the start, and a worker may be given any battle.
  const canWait = options === FOR_THE_PAGE && !played && MOD_PATHS.length === 0;
  const files = played ? (await import('./played-mods.ts')).playedModFiles(played) : Object.entries(modFiles);
  const [mods] = await Promise.all([Promise.all(files.map(loadMod)), fetchTables(), canWait || fetchExtras()]);
  loadedMods = mods;
  const engine = createEngine({ mods, ...options, content: options.content ?? played?.tables });
  if (canWait) gridEngine = engine;
  return engine;
}

/** Teaches the page's engine our other modes. It stays the same object, and its tables and their hash do not change. */
export async function loadOtherModes(): Promise<void> {
  await fetchExtras();
  if (gridEngine) Object.assign(gridEngine, createEngine(FOR_THE_PAGE));
  gridEngine = undefined;
}
