import type { Mod } from '../ecs/mods/mod.ts';
import type { EngineOptions } from '../sim/create-engine.ts';
import type { Engine } from '../sim/engine.ts';
import { createFullEngine } from '../sim/full-engine.ts';
import { CHECKED_TABLES_FOLDER, checkedTablesIn } from './checked-tables.ts';
import { readContentFolder } from './content-folder.ts';
import { packagePath } from './files.ts';

/** An engine in Node with these as its bundled mods. Importing it loads none of them. */
export function createEngineWith(bundledMods: readonly Mod[], options?: EngineOptions): Engine {
  const bundledTables = readContentFolder(packagePath('data'));
  const checkedTables = checkedTablesIn(CHECKED_TABLES_FOLDER);
  const clock = (): number => performance.now();
  return createFullEngine({ bundledMods, bundledTables, checkedTables, clock }, options);
}
