import { InputError } from '../content/problems.ts';
import type { PlaySetup } from '../sim/play-setup.ts';
import * as modApi from './offered-api.ts';

type ModModule = { default?: modApi.Mod };

/** The rest of the library is left out, since offering it would make every visitor of the site download more. */
const notOffered = new Proxy(
  {},
  {
    get(_, name) {
      // `await import()` looks for a `then`.
      if (typeof name === 'symbol' || name === 'then') return undefined;
      throw new Error(`"${name}" is not part of the mod API, which is all that the page offers`);
    },
  },
);
const ninefold: object = Object.setPrototypeOf({ __esModule: true, ...modApi }, notOffered);

/** What a mod's imports are given, by their names. */
export const offered = new Map([['ninefold', ninefold]]);

function moduleNamed(name: string): object {
  const module = offered.get(name);
  if (!module) throw new Error(`only a client half may import "${name}"; load it with client: () => import('./…')`);
  return module;
}

/** The mods that `ninefold play` serves, each with a function that runs it on the page's own copy of the engine. */
export function playedModFiles({ problems, modPaths, runBundle }: PlaySetup): [string, () => Promise<ModModule>][] {
  if (problems.length > 0) throw new InputError(problems);
  const bundle = { exports: [] as (() => ModModule)[] };
  runBundle(bundle, moduleNamed);
  return modPaths.map((path, index) => [`/${path}`, async () => bundle.exports[index]()]);
}
