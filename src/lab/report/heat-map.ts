import { cell, type PlotOptions, text } from '@observablehq/plot';
import type { Rate } from '../answers.ts';
import type { Watch } from '../scenarios.ts';
import { formatPercent, formatRate } from '../tables/table.ts';
import { type Canvas, INK, RATE_SHADES, shortened, widestOf, widthOf } from './chart.ts';

export interface HeatCell {
  /** Positions in the labels of the two sides. */
  readonly across: number;
  readonly down: number;
  readonly name: string;
  readonly win: Rate;
  readonly watch?: Watch;
}

export interface Side {
  readonly labels: readonly string[];
  readonly title?: string;
}

const ROOM_FOR_A_RATE = 54;
const SMALL_PRINT = 0.8;
const WIDEST_CELL = 130;
const ROW_HEIGHT = 30;
const TALLEST = 960;
const LINE = 16;
const LONGEST_SLANTED_LABEL = 150;

const leftMarginOf = ({ labels, title }: Side, width: number): number =>
  Math.min(widestOf(labels), width * 0.4) + (title ? 34 : 14);

const cellWidthOf = (across: Side, down: Side, width: number): number =>
  Math.min(WIDEST_CELL, (width - leftMarginOf(down, width)) / across.labels.length);

/** As many of a side's positions as there is room to label. */
const ticksOf = ({ labels }: Side, step: number): number[] =>
  [...labels.keys()].filter((index) => index % Math.ceil(LINE / step) === 0);

/** If `mayTurn`, the sides change places when that makes room for the figures. */
export function heatMap(
  canvas: Canvas,
  cells: readonly HeatCell[],
  across: Side,
  down: Side,
  mayTurn = true,
): PlotOptions {
  const { width, language } = canvas;
  const cellWidth = cellWidthOf(across, down, width);
  if (mayTurn && cellWidth < ROOM_FOR_A_RATE && cellWidthOf(down, across, width) >= ROOM_FOR_A_RATE) {
    const turned = cells.map((each) => ({ ...each, across: each.down, down: each.across }));
    return heatMap(canvas, turned, down, across);
  }
  const rowHeight = Math.min(ROW_HEIGHT, TALLEST / down.labels.length);
  const marginLeft = leftMarginOf(down, width);
  const isSlanted = widestOf(across.labels) > cellWidth;
  const labelHeight = isSlanted ? Math.min(widestOf(across.labels), LONGEST_SLANTED_LABEL) : LINE;
  const marginTop = labelHeight + (across.title ? 28 : 8);
  const rateOf = ({ win }: HeatCell): string => formatPercent(win.rate, win.certain);
  const scale = cellWidth < ROOM_FOR_A_RATE ? SMALL_PRINT : 1;
  const legible = cells.filter((each) => rowHeight >= LINE && widthOf(rateOf(each)) * scale <= cellWidth);
  const axis = { tickSize: 0, padding: 0, labelAnchor: 'center', round: false } as const;
  return {
    width: marginLeft + cellWidth * across.labels.length,
    height: marginTop + rowHeight * down.labels.length,
    ...{ marginTop, marginLeft, marginRight: 0, marginBottom: 0 },
    x: {
      ...axis,
      axis: 'top',
      label: across.title ?? null,
      domain: [...across.labels.keys()],
      ticks: ticksOf(across, cellWidth),
      tickRotate: isSlanted ? -90 : 0,
      tickFormat: (index: number) => shortened(across.labels[index], LONGEST_SLANTED_LABEL),
    },
    y: {
      ...axis,
      label: down.title ?? null,
      domain: [...down.labels.keys()],
      ticks: ticksOf(down, rowHeight),
      tickFormat: (index: number) => shortened(down.labels[index], width * 0.4),
    },
    color: RATE_SHADES,
    marks: [
      cell(cells, {
        x: 'across',
        y: 'down',
        fill: ({ win }: HeatCell) => win.rate,
        title: ({ name, win }: HeatCell) => `${name}\n${formatRate(win, language)}`,
        inset: Math.min(1, cellWidth / 20),
        rx: Math.min(4, cellWidth / 8),
        render: canvas.linking(cells),
      }),
      text(legible, {
        x: 'across',
        y: 'down',
        text: rateOf,
        fill: INK,
        fontSize: 12 * scale,
        fontWeight: 600,
        pointerEvents: 'none',
      }),
    ],
  };
}

/** A heat map of cells that name their own column and row. Both come in the order in which they are first met. */
export function labelledHeatMap(
  canvas: Canvas,
  cells: readonly (Omit<HeatCell, 'across' | 'down'> & { readonly column: string; readonly row: string })[],
  titles: { readonly column?: string; readonly row?: string } = {},
): PlotOptions {
  const columns = [...new Set(cells.map(({ column }) => column))];
  const rows = [...new Set(cells.map(({ row }) => row))];
  const placed = cells.map((each) => ({ ...each, across: columns.indexOf(each.column), down: rows.indexOf(each.row) }));
  return heatMap(canvas, placed, { labels: columns, title: titles.column }, { labels: rows, title: titles.row });
}
