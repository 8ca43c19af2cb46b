import bundledTables from 'virtual:ninefold/tables';
import { createEngineOn, type Engine, type EngineOptions } from './sim/engine.ts';

export * from './library.ts';

/** The engine for pages and workers, with the bundled tables built in. */
export function createEngine(options?: EngineOptions): Engine {
  return createEngineOn({ bundledTables, clock: () => performance.now() }, options);
}
