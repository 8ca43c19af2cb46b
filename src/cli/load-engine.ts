import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { isWorkbookFile, sheetIn } from '../content/file-names.ts';
import { describeProblem, InputError, type Problem } from '../content/problems.ts';
import type { Mod } from '../ecs/mods/mod.ts';
import { idleEdits } from '../game/tables/idle-edits.ts';
import type { FolderReading } from '../node/content-folder.ts';
import { createEngine } from '../node/create-engine.ts';
import { loadMod } from '../node/load-mod.ts';
import { folderOfTables, scanTables } from '../node/read-tables.ts';
import type { Engine } from '../sim/engine.ts';
import { type EngineSources, ONE_LANE } from './options.ts';
import { printError } from './terminal.ts';

export function warningsAbout(engine: Engine): Problem[] {
  return [...engine.content.warnings, ...idleEdits(engine, createEngine({ lanes: ONE_LANE }))];
}

/** A problem's place starts with the name of its file, which the reader needs the path of. */
function withPathIn(data: string | undefined, problem: Problem): Problem {
  const { file, place } = problem;
  if (data === undefined || file === undefined) return problem;
  const isOwn = isWorkbookFile(data) ? sheetIn(file) !== undefined : !/^(bundled|mod) /.test(file);
  return isOwn ? { ...problem, place: join(folderOfTables(data), '/').replace(/^\.[\\/]$/, '') + place } : problem;
}

export async function loadEngine(sources: EngineSources, lanes?: number): Promise<Engine> {
  return engineOfTables(await ownTablesOf(sources), sources, lanes);
}

export async function ownTablesOf({ data }: EngineSources): Promise<FolderReading> {
  return data === undefined ? { files: {}, problems: [] } : scanTables(data);
}

/** For a caller that has read the tables of `data` already. */
export async function engineOfTables(
  { files, problems }: FolderReading,
  { data, mod: modFiles = [] }: EngineSources,
  lanes?: number,
): Promise<Engine> {
  const mods: Mod[] = [];
  for (const file of modFiles) mods.push(await loadMod(file));
  const found = [...problems];
  const withPath = (problem: Problem): Problem => withPathIn(data, problem);
  try {
    const engine = createEngine({ mods, lanes, content: files });
    // Every worker loads the same tables.
    const isChanged = data !== undefined || mods.some(({ rows, patches }) => rows ?? patches);
    const warnings = isMainThread && isChanged ? warningsAbout(engine) : [];
    for (const warning of warnings) printError(`warning: ${describeProblem(withPath(warning))}`);
    if (found.length === 0) return engine;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    found.push(...error.problems);
  }
  throw new InputError(found.map(withPath));
}
