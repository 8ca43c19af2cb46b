import bundledTables from 'virtual:ninefold/tables';
import { ALL_MODS } from './all-mods.ts';
import { admitTables } from './content/own-tables.ts';
import { admitMods } from './ecs/mods/admission.ts';
import { checkOptions } from './sim/check-options.ts';
import type { EngineOptions } from './sim/create-engine.ts';
import { createEngineOn } from './sim/create-engine.ts';
import type { Engine } from './sim/engine.ts';
import { INSTRUMENTS } from './sim/instruments.ts';

export * from './library.ts';

/** The engine for pages and workers, with the bundled tables built in. */
export function createEngine(options?: EngineOptions): Engine {
  checkOptions(options);
  return createEngineOn(
    {
      bundledMods: ALL_MODS,
      bundledTables,
      admitMods,
      admitTables,
      instruments: () => INSTRUMENTS,
      clock: () => performance.now(),
    },
    options,
  );
}
