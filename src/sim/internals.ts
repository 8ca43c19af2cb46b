import type { Simulator } from '../combat/simulator.ts';
import type { PackedBattles } from './batch/batch.ts';
import type { AnyBattleFile } from './input/battle-file.ts';
import type { Setup } from './input/read-battle.ts';

/** The insides of an engine, for trials and live battles. */
export interface Internals {
  readonly simulator: Simulator;
  read(battle: AnyBattleFile): Setup;
  pack(setups: readonly Setup[]): PackedBattles;
}
