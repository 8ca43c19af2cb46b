import { ALL_MODS } from '../all-mods.ts';
import { admitTables } from '../content/own-tables.ts';
import { admitMods } from '../ecs/mods/admission.ts';
import type { Mod } from '../ecs/mods/mod.ts';
import { checkOptions } from '../sim/check-options.ts';
import type { EngineOptions } from '../sim/create-engine.ts';
import { createEngineOn } from '../sim/create-engine.ts';
import type { Engine } from '../sim/engine.ts';
import { INSTRUMENTS } from '../sim/instruments.ts';
import { readContentFolder } from './content-folder.ts';
import { packagePath } from './files.ts';

export function createEngineWith(bundledMods: readonly Mod[], options?: EngineOptions): Engine {
  const bundledTables = readContentFolder(packagePath('data'));
  checkOptions(options);
  return createEngineOn(
    {
      bundledMods,
      bundledTables,
      admitMods,
      admitTables,
      instruments: () => INSTRUMENTS,
      clock: () => performance.now(),
    },
    options,
  );
}

/** The engine for Node. It reads the bundled tables from disk, so an edit needs no rebuild. */
export function createEngine(options?: EngineOptions): Engine {
  return createEngineWith(ALL_MODS, options);
}
