import { ALL_MODS } from '../all-mods.ts';
import type { EngineOptions } from '../sim/create-engine.ts';
import type { Engine } from '../sim/engine.ts';
import { createEngineWith } from './engine-with.ts';

/** The engine for Node. It reads the bundled tables from disk, so an edit needs no rebuild. */
export function createEngine(options?: EngineOptions): Engine {
  return createEngineWith(ALL_MODS, options);
}
