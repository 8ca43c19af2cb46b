import { BUNDLED_MODS } from '../bundled-mods.ts';
import type { EngineOptions } from '../sim/create-engine.ts';
import { createEngineOn } from '../sim/create-engine.ts';
import type { Engine } from '../sim/engine.ts';
import { readContentFolder } from './content-folder.ts';
import { packagePath } from './files.ts';

/** The engine for Node. It reads the bundled tables from disk, so an edit needs no rebuild. */
export function createEngine(options?: EngineOptions): Engine {
  const bundledTables = readContentFolder(packagePath('data'));
  return createEngineOn({ bundledMods: BUNDLED_MODS, bundledTables, clock: () => performance.now() }, options);
}
