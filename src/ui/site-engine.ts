import tablesUrl from 'virtual:ninefold/tables-url';
import { BUNDLED_MODS } from '../bundled-mods.ts';
import type { TableFiles } from '../content/drafts.ts';
import { InputError } from '../content/problems.ts';
import type { EngineOptions, Host } from '../sim/create-engine.ts';
import { createEngineOn } from '../sim/create-engine.ts';
import type { Engine } from '../sim/engine.ts';
import type { Instruments } from '../sim/instruments.ts';

/** Empty until `fetchTables` is done, which every page and worker waits for at its start. */
export let bundledTables: TableFiles = {};

/** The tables are a file of their own, so the page and its workers share one copy, and an edit changes no script. */
export async function fetchTables(): Promise<void> {
  const response = await fetch(tablesUrl);
  if (!response.ok) throw InputError.at('tables', `they could not be fetched (${response.status})`);
  bundledTables = await response.json();
}

/** Our own mods, as far as they have been fetched. */
export let ourMods = BUNDLED_MODS;

let admitMods: Host['admitMods'];
let admitTables: Host['admitTables'];

let instruments: Instruments;

export async function fetchInstruments(): Promise<void> {
  ({ INSTRUMENTS: instruments } = await import('../sim/instruments.ts'));
}

export async function fetchExtras(): Promise<void> {
  ({ ALL_MODS: ourMods, admitMods, admitTables, INSTRUMENTS: instruments } = await import('./engine-extras.ts'));
}

export function createEngine(options: EngineOptions): Engine {
  return createEngineOn(
    {
      bundledMods: ourMods,
      bundledTables,
      admitMods,
      admitTables,
      instruments: () => instruments,
      clock: () => performance.now(),
    },
    options,
  );
}
