import { createLab, type Lab } from '../../lab/lab.ts';
import { loadEngine } from '../load-engine.ts';
import type { EngineSources } from '../options.ts';

export interface LabSources extends EngineSources {
  /** For the "after" of a comparison. Each takes the place of `data` or `mod`. */
  readonly newData?: string;
  readonly newMod?: readonly string[];
}

export async function loadLab({ data, mod, newData, newMod }: LabSources): Promise<Lab> {
  const engine = await loadEngine({ data, mod });
  if (newData === undefined && newMod === undefined) return createLab(engine);
  return createLab(engine, await loadEngine({ data: newData ?? data, mod: newMod ?? mod }));
}
