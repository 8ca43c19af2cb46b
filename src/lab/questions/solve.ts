import { strongestOnBench } from '../../game/fighting/strengthening.ts';
import type { SolveAnswer, SolveResult } from '../answers.ts';
import { checkWhole } from '../checks.ts';
import type { Lab } from '../lab.ts';
import { byMerit, createField, emptySheet, isWalkover, type Order, type ScoreSheet, sizesOf } from '../placements.ts';
import type { Settings, SolveQuestion } from '../questions.ts';
import type { Controls, Runner } from '../runner.ts';
import type { Scenario } from '../scenarios.ts';
import { seedOf, subjectsOf } from '../scope.ts';
import { checkSettingsMatter } from '../setting-check.ts';
import { createSession, type Session } from '../spread.ts';
import { rateOf } from '../statistics.ts';

export interface Search {
  /** Nothing until a placement has been fought. */
  soFar(): SolveResult | undefined;
  /** False if it was cancelled. */
  run(session: Session, share: number): Promise<boolean>;
}

export const USUAL_FINAL_RUNS = 1000;
const MOST_FINAL_RUNS = 1_000_000;
const TOP = 10;
/** Each one more multiplies the search. */
const FROM_THE_BENCH = 2;
/** The race's first round has one run for this many final runs. */
const FINAL_RUNS_PER_FIRST = 250;
const FEWEST_FIRST_RUNS = 4;
/** Each round keeps one in this many, and multiplies their runs by it. */
const CUT = 3;
/** The rounds for which a placement stays in only to learn whether it wins more often than not. */
const ROUNDS_FOR_THE_UNDECIDED = 3;
const MEDIAN_SAMPLE = 25;
const FINAL_RUNS_PER_SAMPLED = 8;
/** Choosing uses runs from here on and reporting those from 0, so a placement's luck in one is not counted in the other. */
const FIRST_RUN_OF_RACE = 2 ** 31;

const rising = (placements: Iterable<number>): number[] => [...new Set(placements)].sort((a, b) => a - b);

function isUndecided({ runs, wins, rolled }: ScoreSheet, placement: number): boolean {
  if (rolled[placement] === 0) return false;
  const { low, high } = rateOf(wins[placement], runs[placement]);
  return low <= 0.5 && high >= 0.5;
}

/** The best few of those that have been fought, without sorting them all. */
function leaders(placements: readonly number[], sheet: ScoreSheet, order: Order): number[] {
  const top: number[] = [];
  for (const placement of placements) {
    if (sheet.runs[placement] === 0 || (top.length === TOP && order(placement, top[TOP - 1]) > 0)) continue;
    top.push(placement);
    top.sort(order).splice(TOP);
  }
  return top;
}

/** Successive halving, by thirds, on common seeds. A placement in which no roll has a part is fought once. */
export function createSearch(runner: Runner, scenario: Scenario, roster: boolean, seed: number, runs: number): Search {
  const field = createField(runner.lab, scenario, roster);
  const everyone = Array.from({ length: field.size }, (_, placement) => placement);
  const race = emptySheet(field.size);
  let reported = race;
  let racers = everyone;
  let median: number | undefined;

  const orderIn = (sheet: ScoreSheet): Order => byMerit(sheet, isWalkover(race));

  function soFar(): SolveResult | undefined {
    const tried = everyone.filter((placement) => race.runs[placement] > 0);
    if (tried.length === 0) return undefined;
    const describe = (placement: number) => field.describe(placement, reported);
    return {
      subject: scenario.subject,
      roster,
      placements: tried.length,
      winning: tried.filter((placement) => 2 * race.wins[placement] > race.runs[placement]).length,
      undecided: tried.filter((placement) => isUndecided(race, placement)).length,
      certain: !race.rolled.includes(1),
      best: leaders(racers, reported, orderIn(reported)).map(describe),
      ...(median !== undefined && { median: describe(median) }),
      ...(field.given !== undefined && reported.runs[field.given] > 0 && { given: describe(field.given) }),
    };
  }

  async function run(session: Session, share: number): Promise<boolean> {
    const firstRuns = Math.max(FEWEST_FIRST_RUNS, Math.round(runs / FINAL_RUNS_PER_FIRST));
    const rounds = Math.max(ROUNDS_FOR_THE_UNDECIDED, Math.ceil(Math.log(field.size / TOP) / Math.log(CUT)));
    const fight = (placements: Iterable<number>, sheet: ScoreSheet, from: number, count: number, part: number) =>
      session.spread(field.jobsOf(rising(placements), sheet, seed, from, count), share * part);

    if (!(await session.spread(field.jobsOf(everyone, race, seed, FIRST_RUN_OF_RACE, 1), share * 0.1))) return false;
    if (!race.rolled.includes(1)) {
      median = everyone.toSorted(orderIn(race))[field.size >> 1];
      return true;
    }

    let open = everyone;
    for (let round = 0, from = 1, to = firstRuns; round < rounds; round++, from = to, to *= CUT) {
      const rolling = [...racers, ...open].filter((placement) => race.rolled[placement] === 1);
      if (!(await fight(rolling, race, FIRST_RUN_OF_RACE + from, to - from, 0.7 / rounds))) return false;
      open = round + 1 < ROUNDS_FOR_THE_UNDECIDED ? open.filter((placement) => isUndecided(race, placement)) : [];
      const kept = round + 1 < rounds ? Math.max(TOP, Math.ceil(racers.length / CUT)) : TOP;
      racers = racers.toSorted(orderIn(race)).slice(0, kept);
    }

    // The race ranks the middle only roughly, so the median comes from an even sample of it, fought again.
    const ranking = everyone.toSorted(orderIn(race));
    const sample = rising(
      Array.from({ length: MEDIAN_SAMPLE }, (_, at) => ranking[Math.floor(((at + 0.5) * field.size) / MEDIAN_SAMPLE)]),
    );
    const sampled = emptySheet(field.size);
    const unusedRuns = FIRST_RUN_OF_RACE / 2;
    if (!(await fight(sample, sampled, unusedRuns, Math.ceil(runs / FINAL_RUNS_PER_SAMPLED), 0.05))) return false;
    const middle = sample.sort(orderIn(sampled))[sample.length >> 1];

    const finals = emptySheet(field.size);
    if (!(await fight([...racers, middle, field.given ?? middle], finals, 0, runs, 0.15))) return false;
    [reported, median] = [finals, middle];
    return true;
  }

  return { soFar, run };
}

/** With a save, a roster that names nobody is the party and the strongest of the bench. */
function withBench(lab: Lab, question: SolveQuestion): SolveQuestion {
  const { save, roster, party, set = {} } = question;
  if (!save || !roster || party !== undefined) return question;
  const bench = strongestOnBench(lab.gameWith(set), save).slice(0, FROM_THE_BENCH);
  return { ...question, party: [...save.party.map(({ hero }) => hero), ...bench].join() };
}

/** Each hero of a roster leads a party of those who follow it in the list. */
function rosterScenarios(lab: Lab, question: SolveQuestion, set: Settings): Scenario[] {
  return subjectsOf(lab, withBench(lab, { ...question, set }), question.roster).flatMap((subject) => {
    if (!question.roster) return [{ subject, set }];
    const { listed, heroes } = sizesOf(lab, { subject, set }, true);
    return Array.from({ length: listed }, (_, first) => ({
      subject,
      set,
      team: Array.from({ length: heroes }, (_hero, index) => (first + index) % listed),
    }));
  });
}

export async function solve(
  runner: Runner,
  question: SolveQuestion,
  controls: Controls<SolveAnswer>,
): Promise<SolveAnswer> {
  const { set = {}, roster = false } = question;
  const seed = seedOf(question);
  const runs = checkWhole('runs', question.runs ?? USUAL_FINAL_RUNS, 1, MOST_FINAL_RUNS);
  const { lab } = runner;
  const subjects = subjectsOf(lab, withBench(lab, question), roster);
  checkSettingsMatter(lab, {
    runs: question.runs,
    set,
    seed,
    movesHeroes: true,
    scenariosWith: (each) => rosterScenarios(lab, question, each),
  });
  const results: SolveResult[] = [];
  let search: Search | undefined;

  function answerOf(partial: boolean): SolveAnswer {
    const latest = search?.soFar();
    return { kind: 'solve', seed, set, partial, results: latest ? [...results, latest] : [...results] };
  }

  const session = createSession(runner, controls, () => answerOf(true));
  for (const subject of subjects) {
    search = createSearch(runner, { subject, set }, roster, seed, runs);
    if (!(await search.run(session, 1 / subjects.length))) return answerOf(true);
    results.push(search.soFar() as SolveResult);
    search = undefined;
  }
  return answerOf(false);
}
