import { InputError, type Problem } from '../content/problems.ts';
import type { LongCampaign } from '../game/bot/campaign.ts';
import { SystemError } from '../sim/batch/runner.ts';
import type { Scores } from '../sim/trials/scores.ts';
import type { Tally } from '../sim/trials/tally.ts';
import type { Scenario } from './answers.ts';
import { type CampaignSetup, playCampaigns } from './economy/campaigns.ts';
import { playRuns, type Voyage } from './expedition-runs.ts';
import type { Lab } from './lab.ts';
import { type Draw, fightRandomParties } from './random-parties.ts';

/** Runs `from` to `from + runs - 1` of the series that `seed` starts. */
interface Range {
  readonly seed: number;
  readonly from: number;
  readonly runs: number;
}

export type Work =
  | { readonly kind: 'tally' | 'odds'; readonly scenario: Scenario }
  | { readonly kind: 'pair'; readonly scenario: Scenario; readonly other: Scenario }
  | { readonly kind: 'score'; readonly scenario: Scenario; readonly formations: Uint8Array }
  | { readonly kind: 'random'; readonly draw: Draw }
  | { readonly kind: 'expedition'; readonly voyage: Voyage }
  | { readonly kind: 'campaign'; readonly setup: CampaignSetup };

/** Tasks and replies survive a structured clone. */
export type Task = Work & Range;

/** Whole numbers that add up, place by place, over ranges of runs. */
export type Sums = readonly number[];

/** The sums that an `odds` task gives. */
export type Odds = readonly [runs: number, victories: number, draws: number, certainRuns: number];

/** The sums that a `pair` task gives. `certainRuns` counts as in `Odds`, for the scenario and for the other. */
export type Pairing = readonly [
  runs: number,
  victories: number,
  otherVictories: number,
  sharedVictories: number,
  certainRuns: number,
  otherCertainRuns: number,
];

type Result = Tally | Scores | Sums | readonly LongCampaign[];

export type Reply =
  { readonly result: Result } | { readonly problems: readonly Problem[] } | { readonly fault: string };

function pairingOf(lab: Lab, scenarios: readonly Scenario[], { seed, from, runs }: Range): Pairing {
  const [first, second] = scenarios.map((scenario) => {
    const { trials, certain } = lab.prepare(scenario);
    const won = certain
      ? new Uint8Array(runs).fill(trials.victories(seed, from, 1)[0])
      : trials.victories(seed, from, runs);
    return { won, victories: won.reduce((sum, each) => sum + each, 0), certainRuns: certain ? runs : 0 };
  });
  const shared = first.won.reduce((sum, each, run) => sum + (each & second.won[run]), 0);
  return [runs, first.victories, second.victories, shared, first.certainRuns, second.certainRuns];
}

function resultOf(lab: Lab, task: Task): Result {
  const { seed, from, runs } = task;
  if (task.kind === 'random') return fightRandomParties(lab, task.draw, seed, from, runs);
  if (task.kind === 'expedition') return playRuns(lab, task.voyage, seed, from, runs);
  if (task.kind === 'campaign') return playCampaigns(lab, task.setup, seed, from, runs);
  if (task.kind === 'pair') return pairingOf(lab, [task.scenario, task.other], task);
  const { trials, certain } = lab.prepare(task.scenario);
  if (task.kind === 'score') return trials.score(task.formations, seed, from, runs);
  if (task.kind === 'tally') return trials.tally(seed, from, runs);
  // When no roll has a part, one run speaks for all.
  const { victory, draw } = trials.tally(seed, from, certain ? 1 : runs).counts;
  return certain ? [runs, victory * runs, draw * runs, runs] : [runs, victory, draw, 0];
}

/** All that a worker does. Errors come back as data, as their classes would not survive the trip. */
export function performTask(lab: Lab, task: Task): Reply {
  try {
    return { result: resultOf(lab, task) };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    if (error instanceof SystemError) return { fault: error.message };
    throw error;
  }
}
