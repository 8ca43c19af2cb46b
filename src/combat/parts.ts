import type { EcsParts } from '../ecs/parts.ts';
import type { HitQueue } from './hit-queue.ts';
import type { RosterChanges } from './roster.ts';
import type { Spaces } from './spaces.ts';

/** The decisions that the flow of a battle asks for between moments. `systems/round.ts` makes them. */
export interface Referee {
  /** Sets `Roster.verdict`, and stops the round if someone has won. */
  judge(battle: number): void;
  isRoundOver(battle: number): boolean;
  /** Gives every unit in line its turn. */
  openRound(battle: number): void;
  /** Starts the round's next pass, if this one is used up. */
  openPass(battle: number): void;
  countRound(battle: number): void;
}

/** The parts of a world that mods do not see. */
export interface Parts {
  readonly ecs: EcsParts;
  readonly spaces: Spaces;
  readonly roster: RosterChanges;
  readonly queue: HitQueue;
  readonly referee: Referee;
  /** True from `target` to `afterHit`, while `Hit` holds a hit that is under way. */
  isInHit: boolean;
  /** True at `settle`, `limit` and `battleEnd`, which lie between steps that no hit can come between. */
  isPastHits: boolean;
}
