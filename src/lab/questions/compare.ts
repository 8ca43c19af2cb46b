import { within } from '../../content/problems.ts';
import { MODE } from '../../slingshot/tables.ts';
import type { CompareAnswer, CompareResult, Scenario, Subject } from '../answers.ts';
import type { Lab } from '../lab.ts';
import type { CompareQuestion } from '../questions.ts';
import type { Controls, Runner } from '../runner.ts';
import { runsOf, seedOf, subjectsOf } from '../scope.ts';
import { usualRuns } from '../slingshot.ts';
import { createSession } from '../spread.ts';
import { stagesOf } from '../stage-ids.ts';
import { chanceOfNoise, changeOf, correlationOf, rateOf, standingTests } from '../statistics.ts';
import type { Pairing, Work } from '../tasks.ts';
import { jobsOf, type Total } from '../totals.ts';

const RUNS_FOR_ONE = 10_000;
const RUNS_FOR_MANY = 2000;

/** Each side reads the party for itself, as the starters and the level caps may be what was edited. */
function pairsOf(lab: Lab, question: CompareQuestion): { pairs: Scenario[][]; unmatched: string[] } {
  const { set = {}, newSet = {}, stage, battle } = question;
  const sides = [
    { set, isAfter: false },
    { set: { ...set, ...newSet }, isAfter: true },
  ];
  const [before, after] = sides.map((side) =>
    (stage === 'all' || stage === MODE) && !battle ? stagesOf(lab.gameWith(side.set, side.isAfter), stage) : [],
  );
  const shared = before.filter((id) => after.includes(id));
  const scope = { ...question, stage: shared.length > 0 ? shared.join(',') : stage };
  const [firsts, seconds] = sides.map((side) =>
    within(side.isAfter ? 'after' : 'before', () => {
      const subjects: Subject[] = subjectsOf(lab, { ...scope, ...side });
      lab.prepare({ subject: subjects[0], ...side });
      return subjects.map((subject) => ({ subject, ...side }));
    }),
  );
  return {
    pairs: firsts.slice(0, seconds.length).map((first, index) => [first, seconds[index]]),
    unmatched: [...before, ...after].filter((id) => !shared.includes(id)),
  };
}

export async function compare(
  runner: Runner,
  question: CompareQuestion,
  controls: Controls<CompareAnswer>,
): Promise<CompareAnswer> {
  const { set = {}, newSet = {} } = question;
  const { pairs, unmatched } = pairsOf(runner.lab, question);
  const seed = seedOf(question);
  const subjects = pairs.map(([{ subject }]) => subject);
  const runs = runsOf(question, usualRuns(subjects, pairs.length === 1 ? RUNS_FOR_ONE : RUNS_FOR_MANY));
  const totals: Total[] = [];

  function answerOf(partial: boolean): CompareAnswer {
    const measured = pairs.flatMap(([{ subject }], index) => {
      if (!totals[index]) return [];
      const [fought, wonBefore, wonAfter, shared, certainBefore, certainAfter] = totals[index] as Pairing;
      const before = rateOf(wonBefore, fought, certainBefore > 0);
      const after = rateOf(wonAfter, fought, certainAfter > 0);
      const change = changeOf(before, after, correlationOf(before, after, shared));
      return [{ result: { subject, before, after, ...change }, chance: chanceOfNoise(before, after, shared) }];
    });
    const stands = standingTests(measured.map(({ chance }) => chance));
    const results = measured.map(({ result }, index): CompareResult => {
      if (result.change === 0) return { ...result, verdict: 'same' };
      return { ...result, verdict: stands[index] ? 'real' : 'noise' };
    });
    return { kind: 'compare', seed, set, newSet, partial, results, unmatched };
  }

  const session = createSession(runner, controls, () => answerOf(true));
  const works = pairs.map(([scenario, other]): Work => ({ kind: 'pair', scenario, other }));
  return answerOf(!(await session.spread(jobsOf(works, totals, seed, 0, runs))));
}
