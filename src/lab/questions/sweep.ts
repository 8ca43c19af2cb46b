import { MOST_HP, MOST_STAT } from '../../combat/components.ts';
import { InputError } from '../../content/problems.ts';
import type { SweepAnswer, SweepPoint, SweepResult, Worth } from '../answers.ts';
import { combinationsOf, everyValue, valuesOf } from '../axis.ts';
import type { Lab } from '../lab.ts';
import type { Settings, SweepQuestion } from '../questions.ts';
import type { Scenario, Subject } from '../scenarios.ts';
import { runsOf, scenariosOf, seedOf, subjectsOf } from '../scope.ts';
import { checkSettingsMatter } from '../setting-check.ts';
import { settingsAt } from '../settings.ts';
import { usualRuns } from '../slingshot.ts';
import { changeOf, isOneSided } from '../statistics.ts';
import { formatWhole } from '../tables/table.ts';
import { oddsOf, type Plan, readingOf, type Total } from '../totals.ts';

type Probe = Pick<Worth, 'unit' | 'stat' | 'value' | 'from' | 'to'>;

/** The works are each point for each subject, and then both ends of each probe. */
export interface SweepOutline {
  readonly kind: 'sweep';
  readonly seed: number;
  readonly runs: number;
  readonly set: Settings;
  /** A shard of version 0.1.0 has none. */
  readonly hasMargins?: true;
  readonly axes: SweepAnswer['axes'];
  readonly entries: readonly { readonly subject: Subject; readonly probes: readonly Probe[] }[];
}

const USUAL_RUNS = 2000;
const MOST_POINTS = 10_000;
const MOST_RUNS_IN_ALL = 1e10;
const STATS = { maxHp: [1, MOST_HP], attack: [0, MOST_STAT], defense: [0, MOST_STAT] };
/** One point is lost in the noise, so a stat is moved this far each way and the change is shared out. */
const PROBE_SHARE = 0.1;

const pointsOf = (axes: SweepAnswer['axes']): string[][] =>
  axes.length === 0 ? [] : combinationsOf(axes.map(({ values }) => values));

function probesOf(lab: Lab, scenario: Scenario): Probe[] {
  const { engine, waves } = lab.prepare(scenario);
  const heroes = engine.record(waves[0]).combatants.filter(({ side, kind }) => side === 'heroes' && kind === 'listed');
  return heroes.flatMap(({ id, maxHp, fields }) =>
    Object.entries(STATS).map(([stat, [least, most]]) => {
      const value = stat === 'maxHp' ? maxHp : Number(fields[stat]);
      const reach = Math.ceil(Math.max(1, value * PROBE_SHARE));
      // A hero with a range of attack cannot have its low end above the high one.
      const ceiling = stat === 'attack' && Number(fields.attackMax) >= value ? Number(fields.attackMax) : most;
      return { unit: id, stat, value, from: Math.max(least, value - reach), to: Math.min(ceiling, value + reach) };
    }),
  );
}

export function planSweep(lab: Lab, question: SweepQuestion): Plan<SweepOutline> {
  const { set = {}, vary } = question;
  if (vary.length > 2 || vary[0]?.key === (vary[1]?.key ?? null)) {
    throw InputError.at('vary', 'expected one key, or two different keys');
  }
  const subjects = subjectsOf(lab, question);
  const runs = runsOf(question, usualRuns(subjects, USUAL_RUNS));
  const ranges = vary.map(valuesOf);
  const points = ranges.reduce((product, { count }) => product * count, subjects.length);
  if (points > MOST_POINTS || points * runs > MOST_RUNS_IN_ALL) {
    const size = `${formatWhole(points)} points of ${formatWhole(runs)} runs, ${formatWhole(points * runs)} in all`;
    const limits = `${formatWhole(MOST_POINTS)} points and ${formatWhole(MOST_RUNS_IN_ALL)} runs`;
    throw InputError.at('vary', `too large: ${size}; the most is ${limits}, so take larger steps, as in 0..100:10`);
  }
  const axes = ranges.map((range, axis) => ({ key: vary[axis].key, values: everyValue(range) }));
  const settings = pointsOf(axes).map((values) => settingsAt({ set, axes }, values));
  // A range that runs out of bounds is refused now, and not after all the work before its end.
  for (const last of settings.slice(-1)) lab.prepare({ subject: subjects[0], set: last });
  checkSettingsMatter(lab, {
    runs: question.runs,
    set,
    vary,
    seed: seedOf(question),
    scenariosWith: scenariosOf(lab, question),
  });

  const hasWorth = question.worth ?? vary.length === 0;
  const entries = subjects.map((subject) => ({ subject, probes: hasWorth ? probesOf(lab, { subject, set }) : [] }));
  const ends = entries.flatMap(({ subject, probes }) =>
    probes.flatMap(({ unit, stat, from, to }) =>
      [from, to].map((value) => ({ subject, set: { ...set, [`${unit}.${stat}`]: String(value) } })),
    ),
  );
  return {
    outline: { kind: 'sweep', seed: seedOf(question), runs, set, hasMargins: true, axes, entries },
    // Subjects change fastest, so that an engine made for one point serves them all.
    works: [...settings.flatMap((each) => subjects.map((subject) => ({ subject, set: each }))), ...ends].map(oddsOf),
  };
}

/** `ends` has the totals of both ends of each probe. */
function worthOf(probes: readonly Probe[], ends: readonly Total[]): Pick<SweepResult, 'worth' | 'isByMargin'> {
  const readings = ends.map(readingOf);
  const worth = probes.flatMap((probe, index): Worth[] => {
    const [lower, upper] = readings.slice(2 * index);
    if (!lower || !upper) return [];
    const { change, low, high } = changeOf(lower.win, upper.win);
    const span = Math.max(1, probe.to - probe.from);
    const margin = upper.margin !== undefined && { margin: (upper.margin - Number(lower.margin)) / span };
    return [{ ...probe, change: change / span, low: low / span, high: high / span, ...margin }];
  });
  if (worth[0]?.margin === undefined || !isOneSided(readings.flatMap((reading) => reading?.win ?? [])))
    return { worth };
  return { worth: worth.sort((a, b) => Number(b.margin) - Number(a.margin)), isByMargin: true };
}

export function sweepAnswer(outline: SweepOutline, totals: readonly Total[], partial: boolean): SweepAnswer {
  const { seed, set, axes, entries } = outline;
  const grid = pointsOf(axes);
  const ends = totals.slice(grid.length * entries.length);
  const results = entries.map(({ subject, probes }, entry) => ({
    subject,
    points: grid.flatMap((values, point): SweepPoint[] => {
      const reading = readingOf(totals[point * entries.length + entry]);
      return reading ? [{ values, ...reading }] : [];
    }),
    ...worthOf(probes, ends.splice(0, 2 * probes.length)),
  }));
  return { kind: 'sweep', seed, set, partial, axes, results };
}
