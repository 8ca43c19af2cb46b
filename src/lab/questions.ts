import type { BotKind } from '../expedition/run.ts';
import type { Save } from '../game/state/save.ts';
import type { BattleFile } from '../sim/input/battle-file.ts';
import type { CampaignQuestion } from './economy/question.ts';

/** Text by key, such as `elementPercent`, `monsters.slime.attack` or `aria.attack`. Each is read as a table cell is. */
export type Settings = Readonly<Record<string, string>>;

export type Level = number | 'max';

export interface NamedBattle {
  readonly name: string;
  readonly file: BattleFile;
  /** Waves that follow it, with wounds carried. */
  readonly later?: readonly BattleFile[];
}

/** What a question is about: a battle file, or stages with a party. */
export interface Scope {
  readonly battle?: NamedBattle;
  /** What `--stage` takes, such as `1-5`, `1-5/2`, `forest` or `dungeons:vault-3`. With a save, the one at hand by default. */
  readonly stage?: string;
  /** Such as `warrior,mage:ember@5+level=8`. The save's party by default, or else the starters. */
  readonly party?: string;
  /** Whose heroes fight, with their gear, their wounds and the bonuses of their town. */
  readonly save?: Save;
  /** Heals the save's party first. */
  readonly rested?: boolean;
  /** Each grade is tried at each level. Both are as in the save by default, or else 1. */
  readonly grades?: readonly number[];
  readonly levels?: readonly Level[];
  readonly set?: Settings;
  /** The battle file's seed by default, or else 0. */
  readonly seed?: number;
  /** For each rate that is reported. */
  readonly runs?: number;
}

export interface SimQuestion extends Scope {
  readonly kind: 'sim';
  /** In place of `runs`: go on until every outcome's interval is within this many percentage points either way. */
  readonly margin?: number;
  /** How many of the first runs are explained. 500 by default, or 50 for each of several stages. */
  readonly explain?: number;
}

export interface SolveQuestion extends Scope {
  readonly kind: 'solve';
  /** Choose the party from the heroes of `party` or of the battle file, who may then be more than a side holds. */
  readonly roster?: boolean;
}

export interface Axis {
  readonly key: string;
  /** A range such as `10..50` or `10..50:5`, or a list such as `draw,defeat`. */
  readonly values: string;
}

export interface SweepQuestion extends Scope {
  readonly kind: 'sweep';
  /** Up to two. */
  readonly vary: readonly Axis[];
  /** Measure the worth of a point of each hero's stats. It is on when nothing varies. */
  readonly worth?: boolean;
}

export interface TuneQuestion extends Scope {
  readonly kind: 'tune';
  /** Its values are a range. */
  readonly vary: Axis;
  /** In percent. */
  readonly target: number;
}

/** With no battle and no stage, parties fight each other. */
export interface MatrixQuestion extends Omit<Scope, 'party'> {
  readonly kind: 'matrix';
  /** The starters and a few random parties by default. */
  readonly parties?: readonly string[];
  /** How many percentage points from the mean make an outlier. */
  readonly tolerance?: number;
}

/** The lab's first engine is "before", and its second, if it has one, "after". */
export interface CompareQuestion extends Scope {
  readonly kind: 'compare';
  /** For "after" alone, on top of `set`. */
  readonly newSet?: Settings;
}

/** What the player of a save could do next about one stage. */
export interface AdviseQuestion extends Pick<Scope, 'stage' | 'save' | 'set' | 'seed' | 'runs'> {
  readonly kind: 'advise';
}

export interface VerifyQuestion extends Pick<Scope, 'stage' | 'set' | 'seed' | 'runs'> {
  readonly kind: 'verify';
}

/** A bot plays whole runs of Expedition. */
export interface ExpeditionQuestion extends Pick<Scope, 'set' | 'seed' | 'runs'> {
  readonly kind: 'expedition';
  /** From 1, which is the default. */
  readonly difficulty?: number;
  /** `sensible` by default. */
  readonly bot?: BotKind;
}

export type Question =
  | SimQuestion
  | SolveQuestion
  | SweepQuestion
  | TuneQuestion
  | MatrixQuestion
  | CompareQuestion
  | AdviseQuestion
  | VerifyQuestion
  | ExpeditionQuestion
  | CampaignQuestion;
