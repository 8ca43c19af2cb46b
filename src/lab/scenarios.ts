import type { Row } from '../content/table.ts';
import type { Recruit } from '../game/heroes/recruits.ts';
import type { Save } from '../game/state/save.ts';
import type { UnitFile } from '../sim/input/battle-file.ts';
import type { NamedBattle, Settings } from './questions.ts';

/** Whose heroes fight. What is printed, or kept in a shard, has only the hash. */
export interface Player {
  readonly hash: string;
  readonly save?: Save;
}

/** A fight of an activity, from a wave on. Waves count from 0. */
export interface StageFight {
  readonly activity: string;
  readonly plan: Row;
  readonly wave: number;
  readonly isOneWave?: boolean;
  /** The activity's own, who fight in place of the party. */
  readonly heroes?: readonly UnitFile[];
}

/** One thing to be fought. */
export type Subject =
  | ({ readonly kind: 'battle' } & NamedBattle)
  | {
      readonly kind: 'stage';
      readonly stage: string;
      /** The stage's kind of battle, unless that is the grid. */
      readonly mode?: string;
      readonly party: readonly Recruit[];
      readonly player?: Player;
      /** The percent of their HP with which the heroes set out, if they are wounded. */
      readonly health?: number;
      /** Left out for a whole stage of the adventure, the tower or Slingshot, whose id says it all. */
      readonly fight?: StageFight;
    }
  | {
      readonly kind: 'match';
      readonly party: readonly Recruit[];
      readonly rivals: readonly Recruit[];
      readonly player?: Player;
    };

export interface Scenario {
  readonly subject: Subject;
  readonly set: Settings;
  /** Only these heroes fight, by their positions in the subject's list. */
  readonly team?: readonly number[];
  /** Fought on the lab's second engine. */
  readonly isAfter?: boolean;
}

/** One run, which `Lab.battlesOf` turns into battle files. */
export interface Watch extends Scenario {
  readonly seed: number;
  readonly run: number;
  readonly cells?: readonly number[];
}
