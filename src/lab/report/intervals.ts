import { barX, cell, dot, type PlotOptions, ruleX, ruleY, text } from '@observablehq/plot';
import type { Rate } from '../answers.ts';
import type { Watch } from '../scenarios.ts';
import { formatPercent, formatRate } from '../tables/table.ts';
import { type Canvas, COLORS, percentTick, shortened, widestOf, widthOf } from './chart.ts';

/** A measured value with its interval, on a row of its own. */
export interface Estimate {
  readonly label: string;
  readonly value: number;
  readonly low: number;
  readonly high: number;
  /** The value in words, at the end of the row, and with its interval. */
  readonly figure: string;
  readonly detail: string;
  readonly color?: string;
  /** Where the value ought to be. */
  readonly band?: readonly [number, number];
  readonly watch?: Watch;
}

interface Scale {
  readonly domain?: readonly [number, number];
  /** The value that the others are read against. */
  readonly reference?: number;
  readonly tickFormat?: (value: number) => string;
}

const ROW_HEIGHT = 24;
const LINE_HEIGHT = 10;
const MOST_LINES = 3;
const AXIS_HEIGHT = 26;

/** Labels often differ only in their last words, so a long one is wrapped before it is cut. */
function linesOf(label: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of label.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    const staysOnLine = lines.length === MOST_LINES || (lines.length > 0 && widthOf(longer) <= width);
    if (staysOnLine) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => shortened(line, width));
}

export function estimateOf({ language }: Canvas, label: string, win: Rate): Estimate {
  const { rate, low, high, certain } = win;
  return { label, value: rate, low, high, figure: formatPercent(rate, certain), detail: formatRate(win, language) };
}

export function intervals(canvas: Canvas, estimates: readonly Estimate[], scale: Scale): PlotOptions {
  const { width } = canvas;
  const { domain, reference, tickFormat = percentTick } = scale;
  const rows = estimates.map((estimate, y) => ({ color: COLORS.main, ...estimate, y }));
  const banded = rows.flatMap(({ band, y }) => (band ? [{ y, from: band[0], to: band[1] }] : []));
  const labelWidth = Math.min(widestOf(rows.map(({ label }) => label)), width * 0.38);
  const labels = rows.map(({ label }) => linesOf(label, labelWidth));
  const rowHeight = ROW_HEIGHT + LINE_HEIGHT * labels.reduce((most, { length }) => Math.max(most, length - 1), 0);
  const marginRight = widestOf(rows.map(({ figure }) => figure)) + 16;
  return {
    height: rows.length * rowHeight + AXIS_HEIGHT,
    ...{ marginTop: AXIS_HEIGHT, marginBottom: 0, marginLeft: labelWidth + 20, marginRight },
    x: { axis: 'top', label: null, grid: true, nice: !domain, tickSize: 0, inset: 4, domain, tickFormat },
    y: {
      type: 'band',
      label: null,
      tickSize: 0,
      tickPadding: 10,
      padding: 0,
      domain: [...rows.keys()],
      tickFormat: (index: number) => labels[index].join('\n'),
    },
    color: { type: 'identity' },
    marks: [
      barX(banded, {
        x1: 'from',
        x2: 'to',
        y: 'y',
        fill: COLORS.good,
        fillOpacity: 0.25,
        inset: 0,
        insetTop: 4,
        insetBottom: 4,
      }),
      reference === undefined ? null : ruleX([reference], { stroke: COLORS.muted, strokeDasharray: '4 3' }),
      ruleY(rows, { x1: 'low', x2: 'high', y: 'y', stroke: 'color', strokeWidth: 3, strokeLinecap: 'round' }),
      dot(rows, { x: 'value', y: 'y', fill: 'color', r: 4.5 }),
      text(rows, { y: 'y', text: 'figure', frameAnchor: 'right', textAnchor: 'end', dx: marginRight - 2 }),
      // The whole row answers to the pointer.
      cell(rows, {
        y: 'y',
        fill: 'transparent',
        title: ({ label, detail }: Estimate) => `${label}\n${detail}`,
        render: canvas.linking(rows),
      }),
    ],
  };
}
