import type { Change, SweepAnswer, SweepResult, TuneAnswer } from '../answers.ts';
import type { Watch } from '../scenarios.ts';
import { labelOf } from '../scope.ts';
import { isOneSided } from '../statistics.ts';
import { column, formatCell } from '../tables/table.ts';
import { type Chart, COLORS } from './chart.ts';
import { CURVE_COLORS, curves } from './curves.ts';
import { labelledHeatMap } from './heat-map.ts';
import { type Estimate, estimateOf, intervals } from './intervals.ts';
import { marginCharts } from './margin-charts.ts';

const BAND = { en: 'The band is the 95% interval.', ko: '띠는 95% 구간입니다.' };
const VERDICTS = {
  found: { en: 'the target is met at', ko: '목표를 맞추는 값은' },
  jumps: { en: 'the rate jumps past the target near', ko: '승률이 목표를 건너뜁니다. 가장 가까운 값은' },
  none: { en: 'no value meets the target; the nearest is', ko: '목표를 맞추는 값이 없습니다. 가장 가까운 값은' },
  searching: { en: 'the nearest so far is', ko: '지금까지 가장 가까운 값은' },
};
const CHANGE = column('change', 'change', '', '');

export const CHANGE_SCALE = { reference: 0, tickFormat: (value: number) => String(Number((value * 100).toFixed(3))) };

export function changeEstimate(label: string, { change, low, high }: Change): Estimate {
  const figure = formatCell({ change, low: change, high: change }, CHANGE, 'en');
  return { label, value: change, low, high, figure, detail: formatCell({ change, low, high }, CHANGE, 'en') };
}

function pointsOf({ axes, set, seed }: SweepAnswer, { subject, points }: SweepResult) {
  return points.map(({ values, win }) => {
    const settings = axes.map(({ key }, index) => [key, values[index]]);
    const watch: Watch = { subject, set: { ...set, ...Object.fromEntries(settings) }, seed, run: 0 };
    const curve = labelOf(subject);
    return { curve, values, win, watch, name: [curve, ...settings.map((pair) => pair.join(' = '))].join('\n') };
  });
}

function oneAxis(answer: SweepAnswer): Chart {
  const [{ key, values }] = answer.axes;
  const points = answer.results.flatMap((result) => pointsOf(answer, result));
  const chart = { id: 'sweep', title: { en: `Win rate by ${key}`, ko: `${key}에 따른 승률` } };
  const isNumeric = values.every((value) => value.trim() !== '' && Number.isFinite(Number(value)));
  if (isNumeric && answer.results.length <= CURVE_COLORS.length) {
    const numbered = points.map((point) => ({ ...point, value: Number(point.values[0]) }));
    return { ...chart, note: BAND, layOut: (canvas) => curves(canvas, numbered, key) };
  }
  if (answer.results.length > 1) {
    const cells = points.map((point) => ({ ...point, column: point.values[0], row: point.curve }));
    return { ...chart, layOut: (canvas) => labelledHeatMap(canvas, cells, { column: key }) };
  }
  return {
    ...chart,
    layOut(canvas) {
      const estimates = points.map(({ values: [value], win, watch }) => ({ ...estimateOf(canvas, value, win), watch }));
      return intervals(canvas, estimates, { domain: [0, 1] });
    },
  };
}

function twoAxes(answer: SweepAnswer, result: SweepResult): Chart {
  const [row, across] = answer.axes.map(({ key }) => key);
  const label = labelOf(result.subject);
  const cells = pointsOf(answer, result).map((point) => ({ ...point, row: point.values[0], column: point.values[1] }));
  return {
    id: `sweep ${label}`,
    title: { en: `${label}: win rate by ${row} and ${across}`, ko: `${label}: ${row}, ${across}에 따른 승률` },
    layOut: (canvas) => labelledHeatMap(canvas, cells, { row, column: across }),
  };
}

function worthCharts({ subject, worth, isByMargin }: SweepResult): Chart[] {
  const label = labelOf(subject);
  if (isByMargin) {
    const title = { en: `${label}: the margin that one point is worth`, ko: `${label}: 능력치 1의 가치 (격차)` };
    const stats = worth.map(({ unit, stat, margin }) => ({ label: { en: `${unit}.${stat}` }, margin }));
    return marginCharts(`worth ${label}`, title, stats, 4);
  }
  const estimates = worth
    .toSorted((a, b) => b.change - a.change)
    .map((each) => ({
      ...changeEstimate(`${each.unit}.${each.stat}`, each),
      color: each.low > 0 ? COLORS.main : each.high < 0 ? COLORS.bad : COLORS.muted,
    }));
  const chart: Chart = {
    id: `worth ${label}`,
    title: { en: `${label}: the worth of one point`, ko: `${label}: 능력치 1의 가치` },
    note: {
      en: 'Percentage points of win rate, with 95% intervals. Grey cannot be told from nothing.',
      ko: '승률 변화(%p)와 95% 구간입니다. 회색은 0과 구별되지 않습니다.',
    },
    layOut: (canvas) => intervals(canvas, estimates, CHANGE_SCALE),
  };
  return [chart];
}

function pointsByMargin(answer: SweepAnswer, result: SweepResult): Chart[] {
  if (!isOneSided(result.points.map(({ win }) => win))) return [];
  const label = labelOf(result.subject);
  const variants = pointsOf(answer, result).map(({ values, watch }, index) => ({
    label: { en: values.join(', ') },
    margin: result.points[index].margin,
    watch,
  }));
  return marginCharts(
    `margins ${label}`,
    { en: `${label}: the values by margin`, ko: `${label}: 값에 따른 격차` },
    variants,
  );
}

export function sweepCharts(answer: SweepAnswer): Chart[] {
  const swept = answer.results.filter(({ points }) => points.length > 0);
  const charts = answer.results.filter(({ worth }) => worth.length > 0).flatMap(worthCharts);
  if (swept.length === 0 || answer.axes.length === 0) return charts;
  return [
    ...(answer.axes.length === 1 ? [oneAxis(answer)] : swept.map((result) => twoAxes(answer, result))),
    ...swept.flatMap((result) => pointsByMargin(answer, result)),
    ...charts,
  ];
}

export function tuneCharts({ results, key, target, set, seed }: TuneAnswer): Chart[] {
  return results.flatMap(({ subject, tried, status, nearest }) => {
    const found = `${key} = ${nearest.value}`;
    const curve = labelOf(subject);
    const points = tried.map(({ value, win, margin }) => {
      return { curve, value, win, margin, watch: { subject, set: { ...set, [key]: String(value) }, seed, run: 0 } };
    });
    const chart: Chart = {
      id: `tune ${curve}`,
      title: { en: `${curve}: ${VERDICTS[status].en} ${found}`, ko: `${curve}: ${VERDICTS[status].ko} ${found}` },
      note: { en: `The dashed line is the target. ${BAND.en}`, ko: `점선은 목표 승률입니다. ${BAND.ko}` },
      isHalf: results.length > 1,
      layOut: (canvas) => curves(canvas, points, key, target),
    };
    const variants = isOneSided(tried.map(({ win }) => win)) ? points : [];
    const title = { en: `${curve}: the values by margin`, ko: `${curve}: 값에 따른 격차` };
    return [
      chart,
      ...marginCharts(
        `margins ${curve}`,
        title,
        variants.map((each) => ({ ...each, label: { en: String(each.value) } })),
      ),
    ];
  });
}
