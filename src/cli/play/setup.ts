import { InputError, within } from '../../content/problems.ts';
import { readContentFolder } from '../../node/content-folder.ts';
import type { PlaySetup } from '../../sim/play-setup.ts';
import { readBattleFile } from '../battle.ts';
import type { EngineSources } from '../options.ts';
import { bundleMods } from './bundle-mods.ts';

export interface PlaySources extends EngineSources {
  readonly battles: readonly string[];
}

function scriptOf(setup: Omit<PlaySetup, 'runBundle'>): Promise<string> {
  const opening = `globalThis.ninefoldPlay = { ...${JSON.stringify(setup)}, runBundle(module, require) {`;
  return bundleMods(setup.modPaths, opening, '} };');
}

/** Reads the files as they are now, and returns the script that hands them to the page. */
export async function readSetup({ data, mod: modPaths = [], battles: battlePaths }: PlaySources): Promise<string> {
  const tables = data === undefined ? {} : within(data, () => readContentFolder(data));
  const battles: Record<string, string> = {};
  for (const path of battlePaths) battles[`/${path}`] = JSON.stringify(await readBattleFile(path));
  return scriptOf({ problems: [], dataFolder: data, tables, battles, modPaths });
}

/** A file that has been broken since the start is for the page to report, while the server goes on. */
export function rereadSetup(sources: PlaySources): Promise<string> {
  return readSetup(sources).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    return scriptOf({ problems: error.problems, tables: {}, battles: {}, modPaths: [] });
  });
}
