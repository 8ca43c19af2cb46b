import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import type { Content } from '../content/content.ts';
import { describeProblem, InputError, type Problem } from '../content/problems.ts';
import type { Mod } from '../ecs/mods/mod.ts';
import { overriddenElements } from '../game/tables/overridden-elements.ts';
import { scanContentFolder } from '../node/content-folder.ts';
import { createEngine } from '../node/create-engine.ts';
import { loadMod } from '../node/load-mod.ts';
import type { Engine } from '../sim/engine.ts';
import type { EngineSources } from './options.ts';
import { printError } from './terminal.ts';

/** For a command that fights one battle at a time, or none: such an engine is quicker to make. */
export const ONE_LANE = 1;

export function warningsAbout(content: Content): Problem[] {
  return [...content.warnings, ...overriddenElements(content, createEngine({ lanes: ONE_LANE }).content)];
}

export async function loadEngine({ data, mod: modFiles = [] }: EngineSources, lanes?: number): Promise<Engine> {
  const mods: Mod[] = [];
  for (const file of modFiles) mods.push(await loadMod(file));
  const { files, problems } = data === undefined ? { files: {}, problems: [] } : scanContentFolder(data);
  const found = [...problems];
  const isInFolder = ({ file }: Problem): boolean =>
    data !== undefined && file !== undefined && !/^(bundled|mod) /.test(file);
  const withPath = (problem: Problem): Problem =>
    isInFolder(problem) ? { ...problem, place: join(data ?? '', '/') + problem.place } : problem;
  try {
    const engine = createEngine({ mods, lanes, content: files });
    // Every worker loads the same tables.
    const isChanged = data !== undefined || mods.some(({ rows, patches }) => rows ?? patches);
    const warnings = isMainThread && isChanged ? warningsAbout(engine.content) : [];
    for (const warning of warnings) printError(`warning: ${describeProblem(withPath(warning))}`);
    if (found.length === 0) return engine;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    found.push(...error.problems);
  }
  throw new InputError(found.map(withPath));
}
