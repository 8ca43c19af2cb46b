import { join } from 'node:path';
import { InputError, type Problem } from '../content/problems.ts';
import type { Mod } from '../ecs/mods/mod.ts';
import { scanContentFolder } from '../node/content-folder.ts';
import { createEngine } from '../node/create-engine.ts';
import { loadMod } from '../node/load-mod.ts';
import type { Engine } from '../sim/engine.ts';
import type { EngineSources } from './options.ts';

/** For a command that fights one battle at a time, or none: such an engine is quicker to make. */
export const ONE_LANE = 1;

export async function loadEngine({ data, mod: modFiles = [] }: EngineSources, lanes?: number): Promise<Engine> {
  const mods: Mod[] = [];
  for (const file of modFiles) mods.push(await loadMod(file));
  if (data === undefined) return createEngine({ mods, lanes });

  const { files, problems } = scanContentFolder(data);
  const found = [...problems];
  try {
    const engine = createEngine({ mods, lanes, content: files });
    if (found.length === 0) return engine;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    found.push(...error.problems);
  }
  const isInFolder = ({ file }: Problem): boolean => file !== undefined && !/^(bundled|mod) /.test(file);
  throw new InputError(
    found.map((problem) => (isInFolder(problem) ? { ...problem, place: join(data, '/') + problem.place } : problem)),
  );
}
