import type { Wording } from '../../content/wording.ts';
import type { SweepAnswer, SweepResult, TuneAnswer, TunePoint, TuneResult } from '../answers.ts';
import { labelOf } from '../scope.ts';
import { settingsAt } from '../settings.ts';
import { isOneSided } from '../statistics.ts';
import { MARGIN, subjectCells, subjectColumns, WIN_RATE } from './subjects.ts';
import { type Cell, type Column, column, formatPercent, type Table } from './table.ts';

const keyColumn = (key: string): Column => column(key, 'plain', key, key);

/** So that a spreadsheet gets -5 as a number, and not as text made safe. */
const numberOrText = (value: string): number | string => (String(Number(value)) === value ? Number(value) : value);

/** Where the win rate is 0 at every point, or 1. */
function bestByMargin({ axes }: SweepAnswer, { subject, points }: SweepResult): Wording[] {
  if (points[0]?.margin === undefined || !isOneSided(points.map(({ win }) => win))) return [];
  const ranked = points.toSorted((a, b) => Number(b.margin) - Number(a.margin));
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]].map(({ values }) =>
    values.map((value, axis) => `${axes[axis].key}=${value}`).join(', '),
  );
  const [label, isWon] = [labelOf(subject), points[0].win.rate === 1];
  return [
    {
      en: `${label}: every run is ${isWon ? 'won' : 'lost'}. By margin, the best is ${best}, and the worst ${worst}.`,
      ko: `${label}: 모든 전투에서 ${isWon ? '이깁니다' : '이기지 못합니다'}. 격차 기준 최고는 ${best}, 최악은 ${worst}입니다.`,
    },
  ];
}

const BY_MARGIN = {
  en: 'Where no stat moves the win rate, the stats are ranked by margin.',
  ko: '어떤 능력치로도 승률이 바뀌지 않으면 격차 순으로 정렬합니다.',
};

export function sweepTables(answer: SweepAnswer): Table[] {
  const { seed, axes, results } = answer;
  const points: Table = {
    id: 'points',
    title: { en: 'Win rate by value', ko: '값에 따른 승률' },
    columns: [...subjectColumns(results), ...axes.map(({ key }) => keyColumn(key)), WIN_RATE, MARGIN],
    rows: results.flatMap(({ subject, points: all }) =>
      all.map(({ values, win, margin = null }) => ({
        cells: [...subjectCells(subject), ...values.map(numberOrText), win, margin],
        watch: { subject, set: settingsAt(answer, values), seed, run: 0 },
      })),
    ),
    notes: results.flatMap((result) => bestByMargin(answer, result)),
  };
  const worth: Table = {
    id: 'worth',
    title: { en: 'The worth of a point', ko: '능력치 1의 가치' },
    columns: [
      ...subjectColumns(results),
      column('unit', 'text', 'Hero', '영웅'),
      column('stat', 'text', 'Stat', '능력치'),
      column('value', 'whole', 'Now', '현재'),
      column('worth', 'change', 'Win rate, in points', '승률 변화 (%p)'),
      column('margin', 'fine', 'Margin, in points', '격차 변화 (%p)'),
    ],
    rows: results.flatMap(({ subject, worth: all }) =>
      all.map(({ unit, stat, value, change, low, high, margin = null }) => ({
        cells: [...subjectCells(subject), unit, stat, value, { change, low, high }, margin],
      })),
    ),
    notes: [
      {
        en: 'Measured from a tenth below each stat to a tenth above it.',
        ko: '각 능력치를 10% 낮춘 값과 10% 높인 값 사이에서 측정했습니다.',
      },
      ...(results.some(({ isByMargin }) => isByMargin) ? [BY_MARGIN] : []),
    ],
  };
  if (axes.length === 0) return [worth];
  return worth.rows.length > 0 ? [points, worth] : [points];
}

function verdictOf({ status, between }: TuneResult): Wording {
  if (between) {
    const [from, to] = between.map(({ value, win }) => ({ value, rate: formatPercent(win.rate, win.certain) }));
    return {
      en: `no value gives it: it jumps from ${from.rate} at ${from.value} to ${to.rate} at ${to.value}`,
      ko: `맞는 값 없음: ${from.value}일 때 ${from.rate}, ${to.value}일 때 ${to.rate}로 건너뜁니다`,
    };
  }
  if (status === 'found') return { en: 'found', ko: '찾음' };
  if (status === 'searching') return { en: 'the nearest so far', ko: '지금까지 가장 가까운 값' };
  return {
    en: 'no value in range gives it; this is the nearest',
    ko: '범위 안에 맞는 값이 없어 가장 가까운 값을 표시합니다',
  };
}

export function tuneTables({ seed, set, key, target, results }: TuneAnswer): Table[] {
  const goal = formatPercent(target, true);
  const columns = [...subjectColumns(results), keyColumn(key), WIN_RATE];
  const rowOf = ({ subject }: TuneResult, { value, win }: TunePoint, ...more: Cell[]) => ({
    cells: [...subjectCells(subject), value, win, ...more],
    watch: { subject, set: settingsAt({ set, axes: [{ key }] }, [String(value)]), seed, run: 0 },
  });
  const isByMargin = results.some(({ nearest }) => isOneSided([nearest.win]));
  const marginOf = ({ nearest }: TuneResult): Cell[] => (isByMargin ? [nearest.margin ?? null] : []);
  const values: Table = {
    id: 'values',
    title: { en: `The value for a win rate of ${goal}`, ko: `승률 ${goal}가 되는 값` },
    columns: [...columns, column('status', 'text', 'Verdict', '판정'), ...(isByMargin ? [MARGIN] : [])],
    rows: results.map((result) => rowOf(result, result.nearest, verdictOf(result), ...marginOf(result))),
    notes: [],
  };
  if (results.length !== 1) return [values];
  const rows = results[0].tried.map((point) => rowOf(results[0], point, point.margin ?? null));
  return [
    values,
    { id: 'tried', title: { en: 'Values tried', ko: '시도한 값' }, columns: [...columns, MARGIN], rows, notes: [] },
  ];
}
