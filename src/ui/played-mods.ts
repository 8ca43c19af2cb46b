import { InputError } from '../content/problems.ts';
import * as modApi from '../mod-api.ts';
import type { PlaySetup } from '../sim/play-setup.ts';

type ModModule = { default?: modApi.Mod };

/** The rest of the library is left out, since offering it would make every visitor of the site download more. */
const ninefold = new Proxy<Record<string | symbol, unknown>>(
  { __esModule: true, ...modApi },
  {
    get(api, name) {
      if (name in api || typeof name === 'symbol') return api[name];
      throw new Error(`"${name}" is not part of the mod API, which is all that the page offers`);
    },
  },
);

/** The mods that `ninefold play` serves, each with a function that runs it on the page's own copy of the engine. */
export function playedModFiles({
  problems,
  modPaths,
  entries,
  files,
}: PlaySetup): [string, () => Promise<ModModule>][] {
  if (problems.length > 0) throw new InputError(problems);
  const modules: { exports: object }[] = [];

  function exportsOf(position: number): ModModule {
    if (!modules[position]) {
      const module = { exports: {} };
      const { imports, run } = files[position];
      modules[position] = module;
      run(module, module.exports, (name) => (name === 'ninefold' ? ninefold : exportsOf(imports[name])));
    }
    return modules[position].exports;
  }

  return modPaths.map((path, index) => [`/${path}`, async () => exportsOf(entries[index])]);
}
