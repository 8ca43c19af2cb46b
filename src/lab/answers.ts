import type { Outcome } from '../combat/components.ts';
import type { Wording } from '../content/wording.ts';
import type { BotKind } from '../expedition/run.ts';
import type { Step } from '../game/fighting/strengthening.ts';
import type { TrialUnit } from '../sim/trials/trials.ts';
import type { ExpeditionMeasure, Measure } from './bands.ts';
import type { CampaignAnswer } from './economy/question.ts';
import type { Settings } from './questions.ts';
import type { Subject } from './scenarios.ts';

/** A share of runs from 0 to 1, never rounded, with its 95% Wilson interval. */
export interface Rate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
  readonly runs: number;
  /** No roll had a part, so the rate is exact. */
  readonly certain: boolean;
}

/** A difference of two rates, from -1 to 1, with its 95% interval. */
export interface Change {
  readonly change: number;
  readonly low: number;
  readonly high: number;
}

/** With its 95% interval. */
export interface Mean {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/**
 * The mean margin, from -100 to 100: the percent of the party's HP left after a victory, or else minus that of the enemies.
 * What is merged from shards of version 0.1.0 has none.
 */
interface WithMargin {
  readonly margin?: number;
}

/** How the mean margin moves between two scenarios on the same seeds, with the 95% interval of its change. */
export interface MarginChange extends Change {
  readonly before: number;
  readonly after: number;
}

export type Verdict = 'real' | 'noise' | 'same';

export interface AnswerOf<Kind, Result> {
  readonly kind: Kind;
  readonly seed: number;
  readonly set: Settings;
  /** Still at work, or cancelled. What has no runs yet is left out. */
  readonly partial: boolean;
  readonly results: readonly Result[];
}

interface UnitFigures extends TrialUnit {
  /** The mean of a run. */
  readonly damage: number;
  readonly deathRate: number;
  /** For a hero: of the battles fought. */
  readonly mvpShare?: number;
}

export interface ExampleRun {
  readonly run: number;
  /** The seed of its battle, or of its first wave. */
  readonly seed: number;
  readonly outcome: Outcome;
  /** Percent of the party's HP left, or minus that of the enemies. */
  readonly margin: number;
}

/** What one cause did, as the means of a run. */
export interface CauseFigures {
  /** A position in `units`, or nothing for the summons and obstacles of a side. */
  readonly unit: number | null;
  readonly id: string;
  readonly side: TrialUnit['side'];
  /** Such as `skills:cleave`, or `attack` for the turn's own. */
  readonly cause: string;
  readonly times: number;
}

/** Why runs end as they do, from the logs of the first `runs`. */
export interface Explanation {
  readonly runs: number;
  /** Damage counts whole, with overkill and what shields take. Only that to the other side counts as dealt. */
  readonly dealt: readonly (CauseFigures & { readonly amount: number })[];
  readonly taken: Explanation['dealt'];
  /** By the unit that was healed. */
  readonly healing: Explanation['dealt'];
  /** `turns` are all that the unit had, the lost ones included. */
  readonly turnsLost: readonly (CauseFigures & { readonly turns: number })[];
  /** `times` is the share of runs in which this hero was the first to fall, to this cause and in this wave, from 0. */
  readonly firstFalls: readonly (CauseFigures & { readonly wave: number })[];
}

export interface SimResult extends WithMargin {
  readonly subject: Subject;
  readonly runs: number;
  readonly counts: Readonly<Record<Outcome, number>>;
  readonly certain: boolean;
  readonly rates: Readonly<Record<Outcome, Rate>>;
  /** For each wave, the runs that won it. */
  readonly wavesWon: readonly number[];
  /** `runs[n]` is how many took n rounds. */
  readonly rounds: {
    readonly mean: number;
    readonly least: number;
    readonly median: number;
    readonly most: number;
    readonly runs: readonly number[];
  };
  /** Runs by margin, from -100 to 100. */
  readonly margins: readonly number[];
  readonly units: readonly UnitFigures[];
  /** Means of a run. */
  readonly rewards: {
    readonly exp: number;
    readonly gold: number;
    readonly drops: readonly { readonly item: string; readonly count: number }[];
  };
  readonly examples: Readonly<Record<'typical' | 'best' | 'worst', ExampleRun>>;
  readonly explanation?: Explanation;
}

export type SimAnswer = AnswerOf<'sim', SimResult>;

export interface Placement extends Omit<Rate, 'rate'> {
  readonly cells: Readonly<Record<string, number>>;
  readonly winRate: number;
  /** Means of a run. */
  readonly survivors: number;
  readonly hp: number;
  /** Percent of the party's HP left, or minus that of the enemies. */
  readonly margin: number;
  /** The same heroes by their positions in the subject's list, and their cells in that order. */
  readonly team: readonly number[];
  readonly formation: readonly number[];
}

export interface SolveResult {
  readonly subject: Subject;
  readonly roster: boolean;
  /** How many were tried. */
  readonly placements: number;
  /** How many win more often than not. */
  readonly winning: number;
  /** How many are so near 50% that `winning` may have them wrong. */
  readonly undecided: number;
  readonly certain: boolean;
  /** The top ten. */
  readonly best: readonly Placement[];
  readonly median?: Placement;
  /** As the heroes stood. A roster has none. */
  readonly given?: Placement;
}

export type SolveAnswer = AnswerOf<'solve', SolveResult>;

export interface SweepPoint extends WithMargin {
  /** One for each axis. */
  readonly values: readonly string[];
  readonly win: Rate;
}

/** The change in win rate for one point, measured between two values of the stat. */
export interface Worth extends Change {
  readonly unit: string;
  readonly stat: string;
  readonly value: number;
  readonly from: number;
  readonly to: number;
  /** The change in the mean margin for one point. */
  readonly margin?: number;
}

export interface SweepResult {
  readonly subject: Subject;
  /** The last axis changes fastest. */
  readonly points: readonly SweepPoint[];
  readonly worth: readonly Worth[];
  /** Set where no stat moves the win rate from 0 or from 1. `worth` is then ranked by margin. */
  readonly isByMargin?: boolean;
}

export interface SweepAnswer extends AnswerOf<'sweep', SweepResult> {
  readonly axes: readonly { readonly key: string; readonly values: readonly string[] }[];
}

export interface TunePoint extends WithMargin {
  readonly value: number;
  readonly win: Rate;
}

export interface TuneResult {
  readonly subject: Subject;
  /** `jumps`: the rate passes the target between two neighbouring values. `none`: no value tried reaches it. */
  readonly status: 'found' | 'jumps' | 'none' | 'searching';
  readonly nearest: TunePoint;
  /** The two sides of a jump. */
  readonly between?: readonly [TunePoint, TunePoint];
  /** Every value tried, lowest first. */
  readonly tried: readonly TunePoint[];
}

export interface TuneAnswer extends AnswerOf<'tune', TuneResult> {
  readonly key: string;
  /** From 0 to 1. */
  readonly target: number;
}

export interface Ranked extends WithMargin {
  readonly group: 'class' | 'element' | 'skill';
  readonly id: string;
  readonly name: { readonly en: string; readonly ko: string };
  /** Of the random parties that have it. Between parties, a draw counts half. */
  readonly win: Rate;
  readonly outlier: 'strong' | 'weak' | null;
}

export interface MatchUp extends WithMargin {
  /** Positions in `parties` and in `opponents`. */
  readonly row: number;
  readonly column: number;
  readonly subject: Subject;
  /** Of the row's party. Between parties, each takes both sides in turn, and a draw counts half. */
  readonly win: Rate;
}

/** `results` is the ranking: classes, elements and skills, each strongest first. */
export interface MatrixAnswer extends AnswerOf<'matrix', Ranked> {
  readonly parties: readonly string[];
  readonly opponents: readonly string[];
  readonly matchUps: readonly MatchUp[];
  /** The win rate of all random parties, and how far from it an outlier is. Both from 0 to 1. */
  readonly mean: number;
  readonly tolerance: number;
}

export interface CompareResult extends Change {
  readonly subject: Subject;
  readonly before: Rate;
  readonly after: Rate;
  /** `real` holds at 95% over all the results together. */
  readonly verdict: Verdict;
  /** It has a verdict of its own where every run on both sides is lost, or every one is won. */
  readonly margin: MarginChange & { readonly verdict?: Verdict };
}

export interface CompareAnswer extends AnswerOf<'compare', CompareResult> {
  readonly newSet: Settings;
  /** Stages that only one side has. */
  readonly unmatched: readonly string[];
}

export interface Price {
  readonly gold: number;
  readonly books: number;
  readonly exp: number;
}

/** One thing that a player could do, and what it would bring. */
export interface Suggestion {
  readonly step: Step;
  readonly about: Wording;
  readonly price: Price;
  /** The whole price in gold, with books at the shop's price, and experience at what the adventure pays beside it. */
  readonly cost: number;
  /** Whether the player can pay for it now. */
  readonly isAtHand: boolean;
  readonly win: Rate;
  readonly gain: Change;
  readonly margin: MarginChange;
  /** What it surely raises, and so what it is ranked by. */
  readonly by: 'winRate' | 'margin';
}

export interface AdviseResult {
  readonly subject: Subject;
  /** With nothing changed. */
  readonly win: Rate;
  readonly margin: number;
  /** The best first. */
  readonly suggestions: readonly Suggestion[];
  /** How many steps were tried. */
  readonly tried: number;
}

export type AdviseAnswer = AnswerOf<'advise', AdviseResult>;

export interface VerifyResult {
  /** With the heroes on the cells on which they fought. */
  readonly subject: Subject;
  readonly formation: string;
  /** From 0 to 1. */
  readonly least: number;
  readonly most: number;
  readonly win: Rate;
  readonly met: boolean;
}

/** A band that holds something other than a stage's win rate. Its numbers are shares, with 1 for the whole. */
export interface MeasureCheck<Kind extends string = Measure> {
  readonly measure: Kind;
  readonly least: number;
  readonly most: number;
  readonly value: number;
  /** What gave the value, such as a build, some cards or a seed. */
  readonly of: readonly string[];
  readonly met: boolean;
}

export type ExpeditionCheck = MeasureCheck<ExpeditionMeasure>;

interface Tried {
  readonly id: string;
  readonly name: { readonly en: string; readonly ko: string };
  /** Of the runs that had it. Null if none did. */
  readonly win: Rate | null;
}

export interface CardResult extends Tried {
  readonly build: string | null;
  readonly grade: number | null;
  readonly offered: number;
  readonly taken: number;
  /** Of all the runs that were won, the share that had it. */
  readonly shareOfWins: number;
  /** In a boss fight: the percent of the party's HP that is lost without it. Null unless it was in two. */
  readonly worth: Mean | null;
}

/** `results` has every card. */
export interface ExpeditionAnswer extends AnswerOf<'expedition', CardResult> {
  readonly difficulty: number;
  readonly bot: BotKind;
  readonly runs: number;
  readonly wins: number;
  readonly win: Rate | null;
  /** The mean of a run. */
  readonly battles: number;
  readonly acts: readonly { readonly id: string; readonly reached: number }[];
  /** A run's build is the one of which it ended with most cards, if that is four or more. */
  readonly builds: readonly Tried[];
}

export interface VerifyAnswer extends AnswerOf<'verify', VerifyResult> {
  readonly expedition: readonly ExpeditionCheck[];
  readonly passives: readonly MeasureCheck[];
  readonly campaign: readonly MeasureCheck[];
  readonly missed: number;
}

export type Answer =
  | SimAnswer
  | SolveAnswer
  | SweepAnswer
  | TuneAnswer
  | MatrixAnswer
  | CompareAnswer
  | AdviseAnswer
  | VerifyAnswer
  | ExpeditionAnswer
  | CampaignAnswer;

/** What it takes to get an answer again. */
export interface Provenance {
  readonly command: string;
  readonly seed: number;
  readonly contentHash: string;
  readonly modsHash: string;
  readonly version: string;
  /** Of a comparison's second engine. */
  readonly after?: { readonly contentHash: string; readonly modsHash: string };
}
