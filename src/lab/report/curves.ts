import { areaY, dot, lineY, type Markish, type PlotOptions, ruleY, text } from '@observablehq/plot';
import type { Rate } from '../answers.ts';
import type { Watch } from '../scenarios.ts';
import { formatRate } from '../tables/table.ts';
import { type Canvas, COLORS, percentTick, widthOf } from './chart.ts';

export interface CurvePoint {
  readonly curve: string;
  readonly value: number;
  readonly win: Rate;
  readonly watch: Watch;
}

export const CURVE_COLORS = [COLORS.main, COLORS.bad, COLORS.good, COLORS.accent, COLORS.muted];

const LEGEND_LINE = 18;
const MARGIN_LEFT = 44;
const PLOT_HEIGHT = 300;

/** Names the curves above a plot, in the order of their colours. One curve needs no name. */
export function legendOf(canvas: Canvas, names: readonly string[]): { height: number; marks: Markish } {
  const entries = names.length > 1 ? names : [];
  const entryWidth = Math.max(...names.map(widthOf)) + 30;
  const perLine = Math.max(1, Math.floor((canvas.width - MARGIN_LEFT) / entryWidth));
  const height = 12 + LEGEND_LINE * Math.ceil(entries.length / perLine);
  const marks = entries.map((name, index) =>
    text([`● ${name}`], {
      frameAnchor: 'top-left',
      dx: (index % perLine) * entryWidth,
      dy: Math.floor(index / perLine) * LEGEND_LINE - height + 2,
      fill: CURVE_COLORS[index],
      fontWeight: 600,
    }),
  );
  return { height, marks };
}

/** Win rate against a value, each curve inside the band of its interval. `target` is drawn as a line across. */
export function curves(canvas: Canvas, points: readonly CurvePoint[], key: string, target?: number): PlotOptions {
  const sorted = points.toSorted((a, b) => a.value - b.value);
  const names = [...new Set(points.map(({ curve }) => curve))];
  const legend = legendOf(canvas, names);
  const marginTop = legend.height;
  const rate = ({ win }: CurvePoint): number => win.rate;
  return {
    height: PLOT_HEIGHT + marginTop,
    ...{ marginTop, marginLeft: MARGIN_LEFT, marginBottom: 40 },
    x: { label: key, labelAnchor: 'center', labelArrow: 'none', inset: 8 },
    y: { label: null, domain: [0, 1], grid: true, ticks: 5, tickFormat: percentTick },
    color: { domain: names, range: CURVE_COLORS },
    marks: [
      areaY(sorted, {
        x: 'value',
        z: 'curve',
        y1: ({ win }: CurvePoint) => win.low,
        y2: ({ win }: CurvePoint) => win.high,
        fill: 'curve',
        fillOpacity: 0.25,
      }),
      target === undefined ? null : ruleY([target], { stroke: COLORS.accent, strokeWidth: 2, strokeDasharray: '5 4' }),
      lineY(sorted, { x: 'value', y: rate, stroke: 'curve', strokeWidth: 2 }),
      dot(sorted, {
        x: 'value',
        y: rate,
        fill: 'curve',
        r: 3.5,
        // The clear rim is for a finger to hit.
        stroke: 'transparent',
        strokeWidth: 14,
        title: ({ curve, value, win }: CurvePoint) =>
          `${curve}\n${key} = ${value}\n${formatRate(win, canvas.language)}`,
        render: canvas.linking(sorted),
      }),
      legend.marks,
    ],
  };
}
