import { InputError, type Problem } from '../content/problems.ts';
import type { LongCampaign } from '../game/bot/campaign.ts';
import { SystemError } from '../sim/batch/runner.ts';
import { explainingFirst } from '../sim/trials/accountant.ts';
import type { Scores } from '../sim/trials/scores.ts';
import type { Tally } from '../sim/trials/tally.ts';
import { type CampaignSetup, playCampaigns } from './economy/campaigns.ts';
import { playRuns, type Voyage } from './expedition-runs.ts';
import type { Lab } from './lab.ts';
import { type Draw, fightRandomParties } from './random-parties.ts';
import type { Scenario } from './scenarios.ts';

/** Runs `from` to `from + runs - 1` of the series that `seed` starts. */
interface Range {
  readonly seed: number;
  readonly from: number;
  readonly runs: number;
}

export type Work =
  /** The runs before run `explained` are explained. */
  | { readonly kind: 'tally'; readonly scenario: Scenario; readonly explained?: number }
  | { readonly kind: 'odds'; readonly scenario: Scenario }
  | { readonly kind: 'pair'; readonly scenario: Scenario; readonly other: Scenario }
  | { readonly kind: 'score'; readonly scenario: Scenario; readonly formations: Uint8Array }
  | { readonly kind: 'random'; readonly draw: Draw }
  | { readonly kind: 'expedition'; readonly voyage: Voyage }
  | { readonly kind: 'campaign'; readonly setup: CampaignSetup };

/** Tasks and replies survive a structured clone. */
export type Task = Work & Range;

/** Whole numbers that add up, place by place, over ranges of runs. */
export type Sums = readonly number[];

/** The sums that an `odds` task gives. Margins are in hundredths of a percent, and a shard of version 0.1.0 has none. */
export type Odds = readonly [runs: number, victories: number, draws: number, certainRuns: number, margins?: number];

/** The sums that a `pair` task gives. `certainRuns` counts as in `Odds`, for the scenario and for the other. */
export type Pairing = readonly [
  runs: number,
  victories: number,
  otherVictories: number,
  sharedVictories: number,
  certainRuns: number,
  otherCertainRuns: number,
  margins: number,
  otherMargins: number,
  squaredDifferences: number,
];

type Result = Tally | Scores | Sums | readonly LongCampaign[];

export type Reply =
  { readonly result: Result } | { readonly problems: readonly Problem[] } | { readonly fault: string };

function pairingOf(lab: Lab, scenarios: readonly Scenario[], { seed, from, runs }: Range): Pairing {
  const [first, second] = scenarios.map((scenario) => {
    const { trials, certain } = lab.prepare(scenario);
    const { won, margins } = trials.endings(seed, from, certain ? 1 : runs);
    if (!certain) return { won, margins, certainRuns: 0 };
    return {
      won: new Uint8Array(runs).fill(won[0]),
      margins: new Int32Array(runs).fill(margins[0]),
      certainRuns: runs,
    };
  });
  function overRuns(amountIn: (run: number) => number): number {
    let sum = 0;
    for (let run = 0; run < runs; run++) sum += amountIn(run);
    return sum;
  }
  return [
    runs,
    overRuns((run) => first.won[run]),
    overRuns((run) => second.won[run]),
    overRuns((run) => first.won[run] & second.won[run]),
    first.certainRuns,
    second.certainRuns,
    overRuns((run) => first.margins[run]),
    overRuns((run) => second.margins[run]),
    overRuns((run) => (second.margins[run] - first.margins[run]) ** 2),
  ];
}

function resultOf(lab: Lab, task: Task): Result {
  const { seed, from, runs } = task;
  if (task.kind === 'random') return fightRandomParties(lab, task.draw, seed, from, runs);
  if (task.kind === 'expedition') return playRuns(lab, task.voyage, seed, from, runs);
  if (task.kind === 'campaign') return playCampaigns(lab, task.setup, seed, from, runs);
  if (task.kind === 'pair') return pairingOf(lab, [task.scenario, task.other], task);
  const { trials, certain } = lab.prepare(task.scenario);
  if (task.kind === 'score') return trials.score(task.formations, seed, from, runs);
  if (task.kind === 'tally') return trials.tally(seed, from, runs, explainingFirst(task.explained ?? 0));
  // When no roll has a part, one run speaks for all.
  const { counts, marginSum = 0 } = trials.tally(seed, from, certain ? 1 : runs);
  const times = certain ? runs : 1;
  return [runs, counts.victory * times, counts.draw * times, certain ? runs : 0, marginSum * times];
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
