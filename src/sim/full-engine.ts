import { admitTables } from '../content/own-tables.ts';
import { admitMods } from '../ecs/mods/admission.ts';
import { checkOptions } from './check-options.ts';
import { createEngineOn, type EngineOptions, type Host } from './create-engine.ts';
import type { Engine } from './engine.ts';
import { INSTRUMENTS } from './instruments.ts';

/** An engine with all that the library offers. The page starts with less, and fetches the rest when it needs it. */
export function createFullEngine(
  platform: Omit<Host, 'admitMods' | 'admitTables' | 'instruments'>,
  options?: EngineOptions,
): Engine {
  checkOptions(options);
  return createEngineOn({ ...platform, admitMods, admitTables, instruments: () => INSTRUMENTS }, options);
}
