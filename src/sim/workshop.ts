import type { Arena } from '../ecs/arena.ts';
import type { Batch } from './batch.ts';
import type { BattleFile } from './battle-file.ts';
import type { Setup } from './read-battle.ts';

/** The insides of an engine, for trials and live battles. */
export interface Workshop {
  readonly arena: Arena;
  read(battle: BattleFile): Setup;
  pack(setups: readonly Setup[]): Batch;
}
