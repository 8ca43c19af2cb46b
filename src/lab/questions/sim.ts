import { InputError } from '../../content/problems.ts';
import { seedOfRun, sumOf } from '../../ecs/math.ts';
import { type Tally, WIDEST_MARGIN } from '../../sim/trials/tally.ts';
import { MOST_RUNS, type TrialUnit } from '../../sim/trials/trials.ts';
import type { ExampleRun, SimAnswer, SimResult } from '../answers.ts';
import { checkNumber, checkWhole } from '../checks.ts';
import { explanationOf } from '../explanation.ts';
import type { Lab } from '../lab.ts';
import type { Settings, SimQuestion } from '../questions.ts';
import type { Controls, Runner } from '../runner.ts';
import type { Subject } from '../scenarios.ts';
import { runsOf, scenariosOf, seedOf, subjectsOf } from '../scope.ts';
import { checkSettingsMatter } from '../setting-check.ts';
import { usualRuns } from '../slingshot.ts';
import { createSession } from '../spread.ts';
import { marginOf, rateOf, Z_95 } from '../statistics.ts';
import { jobsOf, type Plan, type Total } from '../totals.ts';

interface Entry {
  readonly subject: Subject;
  readonly certain: boolean;
  readonly units: readonly TrialUnit[];
  readonly items: readonly string[];
}

export interface SimOutline {
  readonly kind: 'sim';
  readonly seed: number;
  readonly runs: number;
  readonly set: Settings;
  /** How many of the first runs are explained. A shard of version 0.1.0 has neither this nor margins. */
  readonly explained?: number;
  readonly entries: readonly Entry[];
}

const RUNS_FOR_ONE = 10_000;
const RUNS_FOR_MANY = 1000;
/** A run that keeps its log is several times slower, so only the first few do. */
const EXPLAINED_FOR_ONE = 500;
const EXPLAINED_FOR_MANY = 50;
export const MOST_EXPLAINED = 1_000_000;
const FIRST_CHECKPOINT = 1000;
const CHECKPOINT_GROWTH = 1.25;
/** Any narrower, and seeds would repeat first. */
const NARROWEST_MARGIN = 0.002;

export function planSim(lab: Lab, question: SimQuestion): Plan<SimOutline> {
  const { set = {} } = question;
  const subjects = subjectsOf(lab, question);
  const entries = subjects.map((subject) => {
    const { trials, certain } = lab.prepare({ subject, set });
    return { subject, certain, units: trials.units, items: trials.items };
  });
  const runs = runsOf(question, usualRuns(subjects, entries.length === 1 ? RUNS_FOR_ONE : RUNS_FOR_MANY));
  const usual = entries.length === 1 ? EXPLAINED_FOR_ONE : EXPLAINED_FOR_MANY;
  const explained = checkWhole('explain', question.explain ?? usual, 0, MOST_EXPLAINED);
  const seed = seedOf(question);
  checkSettingsMatter(lab, {
    runs: question.runs,
    set,
    seed,
    showsRewards: true,
    scenariosWith: scenariosOf(lab, question),
  });
  return {
    outline: { kind: 'sim', seed, runs, set, explained, entries },
    works: entries.map(({ subject }) => ({ kind: 'tally', scenario: { subject, set }, explained })),
  };
}

/** The lowest, middle and highest places in use in a histogram. */
function spanOf(histogram: readonly number[]): [least: number, median: number, most: number] {
  let toMiddle = sumOf(histogram) / 2;
  const median = histogram.findIndex((count) => {
    toMiddle -= count;
    return toMiddle <= 0;
  });
  return [histogram.findIndex((count) => count > 0), median, histogram.findLastIndex((count) => count > 0)];
}

function resultOf({ subject, certain, units, items }: Entry, tally: Tally, seed: number): SimResult {
  const { runs, counts, wavesWon, margins } = tally;
  const [least, median, most] = spanOf(tally.rounds);
  const [worst, typical, best] = spanOf(margins).map((place): ExampleRun => {
    const [run, margin] = [tally.firstRuns[place], place - WIDEST_MARGIN];
    const outcome = margin === 0 ? 'draw' : margin > 0 ? 'victory' : 'defeat';
    return { run, seed: seedOfRun(seed, run), outcome, margin };
  });
  return {
    subject,
    runs,
    counts,
    certain,
    rates: {
      victory: rateOf(counts.victory, runs, certain),
      draw: rateOf(counts.draw, runs, certain),
      defeat: rateOf(counts.defeat, runs, certain),
    },
    wavesWon,
    rounds: {
      mean: sumOf(tally.rounds.map((count, rounds) => count * rounds)) / runs,
      ...{ least, median, most },
      runs: tally.rounds,
    },
    margins,
    units: units.map((unit, index) => ({
      ...unit,
      damage: Number(tally.damage[index]) / runs,
      deathRate: tally.deaths[index] / runs,
      ...(unit.side === 'heroes' && { mvpShare: tally.mvps[index] / tally.battles }),
    })),
    rewards: {
      exp: Number(tally.exp) / runs,
      gold: Number(tally.gold) / runs,
      drops: items.map((item, index) => ({ item, count: tally.drops[index] / runs })),
    },
    examples: { typical, best, worst },
    ...marginOf(tally.marginSum, runs),
    ...(tally.account && { explanation: explanationOf(tally.account, units) }),
  };
}

export function simAnswer({ seed, set, entries }: SimOutline, totals: readonly Total[], partial: boolean): SimAnswer {
  const results = entries.flatMap((entry, index) =>
    totals[index] ? [resultOf(entry, totals[index] as Tally, seed)] : [],
  );
  return { kind: 'sim', seed, set, partial, results };
}

/** Looks only at fixed numbers of runs, with all before them done, so that it stops alike on any number of workers. */
export async function simToMargin(
  runner: Runner,
  question: SimQuestion,
  controls: Controls<SimAnswer>,
): Promise<SimAnswer> {
  if (question.runs !== undefined) throw InputError.at('margin', 'give a margin or a number of runs, not both');
  const margin = checkNumber('margin', Number(question.margin), NARROWEST_MARGIN, 50) / 100;
  const { outline, works } = planSim(runner.lab, question);
  const totals: Total[] = [];
  const session = createSession(runner, controls, () => simAnswer(outline, totals, true));
  const subjects = outline.entries.map(({ subject }) => subject);
  const step = usualRuns(subjects, FIRST_CHECKPOINT);
  const mostNeeded = Math.max(step, (Z_95 / 2 / margin) ** 2);

  function isOpen(index: number): boolean {
    const tally = totals[index] as Tally | undefined;
    if (!tally) return true;
    const rates = Object.values(tally.counts).map((count) => rateOf(count, tally.runs, outline.entries[index].certain));
    return rates.some(({ rate, low, high }) => Math.max(high - rate, rate - low) > margin);
  }

  for (let from = 0, to = step; from < to; ) {
    const jobs = jobsOf(works, totals, outline.seed, from, to).filter((_, index) => isOpen(index));
    if (jobs.length === 0) break;
    if (!(await session.spread(jobs, (to - from) / mostNeeded))) return simAnswer(outline, totals, true);
    [from, to] = [to, Math.min(MOST_RUNS, Math.ceil((to * CHECKPOINT_GROWTH) / step) * step)];
  }
  return simAnswer(outline, totals, false);
}
