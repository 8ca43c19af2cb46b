import type { Engine } from '../../sim/engine.ts';
import type { BattleFile } from '../../sim/input/battle-file.ts';
import type { Control } from '../clients/client.ts';
import { askMod } from '../clients/guarded.tsx';
import { partsOf } from '../clients/installed.ts';

export type InstalledControl = { readonly mod: string; readonly part: Control };

/** The controls that give the player a hand in a battle. It takes a fight to find out which mods are active. */
export function controlsFor(engine: Engine, battle: BattleFile): InstalledControl[] {
  const controls = partsOf((client) => client.controls);
  if (controls.length === 0) return [];
  const recorded = engine.record(battle);
  const isActive = (mod: string): boolean =>
    recorded.mods.includes(mod) || engine.catalog.unconditional.some(({ name }) => name === mod);
  return controls.filter(({ mod, part }) => (part.when ? askMod(mod, () => part.when?.(recorded)) : isActive(mod)));
}

export const questionsOf = ({ part }: InstalledControl): string[] => (part.questions ?? []).map(({ name }) => name);
