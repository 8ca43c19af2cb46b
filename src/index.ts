import bundledTables from 'virtual:ninefold/tables';
import { ALL_MODS } from './all-mods.ts';
import type { EngineOptions } from './sim/create-engine.ts';
import type { Engine } from './sim/engine.ts';
import { createFullEngine } from './sim/full-engine.ts';

export * from './library.ts';

/** The engine for pages and workers, with the bundled tables built in. */
export function createEngine(options?: EngineOptions): Engine {
  return createFullEngine({ bundledMods: ALL_MODS, bundledTables, clock: () => performance.now() }, options);
}
