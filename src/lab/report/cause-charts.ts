import { barX, type PlotOptions, text } from '@observablehq/plot';
import type { Wording } from '../../content/wording.ts';
import type { SimResult } from '../answers.ts';
import { type Group, groupsOf } from '../tables/explanation.ts';
import { formatPercent, formatWhole } from '../tables/table.ts';
import { type Canvas, type Chart, COLORS, shortened, widestOf } from './chart.ts';

interface Bar {
  readonly label: string;
  readonly value: number;
  readonly figure: string;
}

const MOST_BARS = 8;
const ROW_HEIGHT = 24;

function bars({ width }: Canvas, all: readonly Bar[], fill: string): PlotOptions {
  const rows = all.slice(0, MOST_BARS).map((bar, y) => ({ ...bar, y }));
  const labelWidth = Math.min(widestOf(rows.map(({ label }) => label)), width * 0.5);
  return {
    height: rows.length * ROW_HEIGHT,
    marginTop: 0,
    marginBottom: 0,
    marginLeft: labelWidth + 12,
    marginRight: widestOf(rows.map(({ figure }) => figure)) + 12,
    x: { axis: null },
    y: { type: 'band', label: null, tickSize: 0, tickFormat: (y: number) => shortened(rows[y].label, labelWidth) },
    marks: [
      barX(rows, { x: 'value', y: 'y', fill, title: ({ label, figure }: Bar) => `${label}\n${figure}` }),
      text(rows, { x: 'value', y: 'y', text: 'figure', textAnchor: 'start', dx: 4 }),
    ],
  };
}

/** `skills:cleave` is `cleave`, as there is little room. */
const barOf = ({ name, cause, amount }: Group): Bar => ({
  label: `${name} · ${cause.replace(/^\w+:/, '')}`,
  value: amount,
  figure: formatWhole(amount),
});

/** The largest few of each. The tables have them all. */
export function causeCharts(result: SimResult): Chart[] {
  const { explanation, certain } = result;
  if (!explanation) return [];
  const chartsOf = (id: string, title: Wording, all: readonly Bar[], fill: string): Chart[] =>
    all.length > 0 ? [{ id, title, isHalf: true, layOut: (canvas) => bars(canvas, all, fill) }] : [];
  const barsOf = (lines: typeof explanation.dealt, wanted: Group['side']): Bar[] =>
    groupsOf(result, lines)
      .filter(({ side }) => side === wanted)
      .map(barOf);
  const falls = explanation.firstFalls.map(({ id, wave, cause, times }) => ({
    label: `${barOf({ name: id, side: 'heroes', cause, times, amount: 0 }).label} (${wave + 1})`,
    value: times,
    figure: formatPercent(times, certain),
  }));
  const { dealt, taken } = explanation;
  return [
    ...chartsOf('dealt', { en: 'What the heroes deal', ko: '영웅이 준 피해' }, barsOf(dealt, 'heroes'), COLORS.main),
    ...chartsOf('suffered', { en: 'What the enemies deal', ko: '적이 준 피해' }, barsOf(dealt, 'enemies'), COLORS.bad),
    ...chartsOf('taken', { en: 'What the heroes take', ko: '영웅이 받은 피해' }, barsOf(taken, 'heroes'), COLORS.bad),
    ...chartsOf(
      'falls',
      { en: 'Who falls first (in wave)', ko: '가장 먼저 쓰러지는 영웅 (웨이브)' },
      falls,
      COLORS.accent,
    ),
  ];
}
