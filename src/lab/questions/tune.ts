import { InputError, quote } from '../../content/problems.ts';
import type { TuneAnswer, TunePoint, TuneResult } from '../answers.ts';
import { valuesOf } from '../axis.ts';
import { checkNumber } from '../checks.ts';
import type { TuneQuestion } from '../questions.ts';
import type { Controls, Runner } from '../runner.ts';
import type { Subject } from '../scenarios.ts';
import { runsOf, scenariosOf, seedOf, subjectsOf } from '../scope.ts';
import { checkSettingsMatter } from '../setting-check.ts';
import { settingsAt } from '../settings.ts';
import { usualRuns } from '../slingshot.ts';
import { createSession } from '../spread.ts';
import { isOneSided } from '../statistics.ts';
import { type Reading, takeReadings } from '../totals.ts';

/** By the position of the value in its range. */
type Tried = Map<number, Reading>;

const USUAL_RUNS = 2000;
/** The range is first tried at this many even steps, as the rate need not rise or fall all the way. */
const FIRST_STEPS = 6;
/** A rate this near the target counts as it. */
const NEAR_ENOUGH = 0.01;

const positionsOf = (tried: Tried): number[] => [...tried.keys()].sort((a, b) => a - b);

/** The first two neighbours among those tried that lie on either side of the target. */
function bracketOf(tried: Tried, target: number): [number, number] | undefined {
  const positions = positionsOf(tried);
  const sides = positions.map((position) => Math.sign((tried.get(position) as Reading).win.rate - target));
  const upper = sides.findIndex((side, index) => index > 0 && side * sides[index - 1] < 0);
  return upper < 0 ? undefined : [positions[upper - 1], positions[upper]];
}

export async function tune(
  runner: Runner,
  question: TuneQuestion,
  controls: Controls<TuneAnswer>,
): Promise<TuneAnswer> {
  const { set = {}, vary } = question;
  const { count, isRange, at } = valuesOf(vary);
  if (!isRange) throw InputError.at(vary.key, `expected a range such as 10..50, got ${quote(vary.values)}`);
  const target = checkNumber('target', question.target, 0, 100) / 100;
  const subjects = subjectsOf(runner.lab, question);
  const [seed, runs] = [seedOf(question), runsOf(question, usualRuns(subjects, USUAL_RUNS))];
  const searches = subjects.map((subject) => ({ subject, tried: new Map() as Tried }));
  checkSettingsMatter(runner.lab, {
    runs: question.runs,
    set,
    vary: [vary],
    seed,
    scenariosWith: scenariosOf(runner.lab, question),
  });

  function resultOf(subject: Subject, tried: Tried, partial: boolean): TuneResult {
    const pointAt = (position: number): TunePoint => ({
      value: Number(at(position)),
      ...(tried.get(position) as Reading),
    });
    const points = positionsOf(tried).map(pointAt);
    const distance = ({ win }: TunePoint): number => Math.abs(win.rate - target);
    // Of values that are all lost or all won, the nearest is the one that is so by the least.
    const slack = ({ win, margin = 0 }: TunePoint): number => (isOneSided([win]) ? Math.abs(margin) : 0);
    const [nearest] = points.toSorted((a, b) => distance(a) - distance(b) || slack(a) - slack(b));
    const common = { subject, nearest, tried: points };
    const bracket = bracketOf(tried, target);
    if (partial) return { ...common, status: 'searching' };
    const isWithin = nearest.win.low <= target && target <= nearest.win.high;
    if (isWithin || distance(nearest) <= NEAR_ENOUGH) return { ...common, status: 'found' };
    if (!bracket) return { ...common, status: 'none' };
    return { ...common, status: 'jumps', between: [pointAt(bracket[0]), pointAt(bracket[1])] };
  }

  function answerOf(partial: boolean): TuneAnswer {
    const begun = searches.filter(({ tried }) => tried.size > 0);
    const results = begun.map(({ subject, tried }) => resultOf(subject, tried, partial));
    return { kind: 'tune', seed, set, partial, key: vary.key, target, results };
  }

  const session = createSession(runner, controls, () => answerOf(true));
  const expectedTries = searches.length * (FIRST_STEPS + 1 + Math.log2(Math.max(1, count / FIRST_STEPS)));

  async function tryOut(tries: readonly { subject: Subject; tried: Tried; position: number }[]): Promise<boolean> {
    // In order of value, so that an engine made for one serves every subject that wants it.
    const sorted = tries.toSorted((a, b) => b.position - a.position);
    const scenarios = sorted.map(({ subject, position }) => ({
      subject,
      set: settingsAt({ set, axes: [vary] }, [at(position)]),
    }));
    const readings = await takeReadings(session, scenarios, { seed, runs, share: tries.length / expectedTries });
    for (const [index, reading] of readings?.entries() ?? []) sorted[index].tried.set(sorted[index].position, reading);
    return readings !== undefined;
  }

  const inner = Array.from({ length: FIRST_STEPS }, (_, step) => Math.round((step * (count - 1)) / FIRST_STEPS));
  // The ends come first, so that a range out of bounds is refused at once.
  for (const position of new Set([count - 1, ...inner])) {
    if (!(await tryOut(searches.map((search) => ({ ...search, position }))))) return answerOf(true);
  }
  for (;;) {
    const tries = searches.flatMap((search) => {
      const [lower, upper] = bracketOf(search.tried, target) ?? [0, 0];
      return upper - lower > 1 ? [{ ...search, position: Math.floor((lower + upper) / 2) }] : [];
    });
    if (tries.length === 0) return answerOf(false);
    if (!(await tryOut(tries))) return answerOf(true);
  }
}
