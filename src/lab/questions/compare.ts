import { within } from '../../content/problems.ts';
import { MODE } from '../../slingshot/tables.ts';
import type { Change, CompareAnswer, CompareResult, Verdict } from '../answers.ts';
import type { Lab } from '../lab.ts';
import { comparisonOf } from '../pairing.ts';
import type { CompareQuestion, Settings } from '../questions.ts';
import type { Controls, Runner } from '../runner.ts';
import type { Scenario, Subject } from '../scenarios.ts';
import { runsOf, scenariosOf, seedOf, subjectsOf } from '../scope.ts';
import { checkSettingsMatter } from '../setting-check.ts';
import { usualRuns } from '../slingshot.ts';
import { createSession } from '../spread.ts';
import { stagesOf } from '../stage-ids.ts';
import { isOneSided, standingTests } from '../statistics.ts';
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
  // What `set` does not change before the edit, it may change after it.
  const seed = seedOf(question);
  const bothSides = (each: Settings): Scenario[] => [
    ...scenariosOf(lab, scope)(each),
    ...scenariosOf(lab, scope, true)({ ...each, ...newSet }),
  ];
  checkSettingsMatter(lab, { runs: question.runs, set, seed, scenariosWith: bothSides });
  checkSettingsMatter(lab, {
    runs: question.runs,
    set: sides[1].set,
    keys: Object.keys(newSet),
    seed,
    scenariosWith: scenariosOf(lab, scope, true),
  });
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
      const comparison = comparisonOf(totals[index] as Pairing);
      return [{ subject, ...comparison, isByMargin: isOneSided([comparison.before, comparison.after]) }];
    });
    const stands = standingTests(measured.map((each) => (each.isByMargin ? each.marginChance : each.chance)));
    const results = measured.map(({ subject, before, after, change, margin, isByMargin }, index): CompareResult => {
      const ifChanged = stands[index] ? 'real' : 'noise';
      const verdictOn = (moved: Change): Verdict => (moved.change === 0 ? 'same' : ifChanged);
      const judged = isByMargin ? { ...margin, verdict: verdictOn(margin) } : margin;
      return { subject, before, after, ...change, verdict: verdictOn(change), margin: judged };
    });
    return { kind: 'compare', seed, set, newSet, partial, results, unmatched };
  }

  const session = createSession(runner, controls, () => answerOf(true));
  const works = pairs.map(([scenario, other]): Work => ({ kind: 'pair', scenario, other }));
  return answerOf(!(await session.spread(jobsOf(works, totals, seed, 0, runs))));
}
