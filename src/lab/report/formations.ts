import { type PlotOptions, rect, text } from '@observablehq/plot';
import { CELLS, columnOf, rowOf } from '../../modes/grid/cells.ts';
import type { Placement } from '../answers.ts';
import type { Watch } from '../scenarios.ts';
import { formatPercent, formatRate } from '../tables/table.ts';
import { type Canvas, COLORS, INK, RATE_SHADES, shortened } from './chart.ts';

export interface Formation {
  readonly label: string;
  readonly placement: Placement;
  readonly watch: Watch;
}

const NARROWEST_GRID = 170;
const WIDEST_GRID = 220;
const GAP = 14;
const HEADING = 24;
const CELL_HEIGHT = 38;
const GRID_HEIGHT = HEADING + 3 * CELL_HEIGHT;

/** Each formation as the heroes' grid, with the front on the right as in the sandbox. */
export function formations(canvas: Canvas, all: readonly Formation[]): PlotOptions {
  const perLine = Math.max(2, Math.floor(canvas.width / NARROWEST_GRID));
  const step = Math.min(WIDEST_GRID, (canvas.width + GAP) / perLine);
  const cellWidth = (step - GAP) / 3;
  const grids = all.map(({ label, placement, watch }, index) => {
    const [x, y] = [(index % perLine) * step, Math.floor(index / perLine) * (GRID_HEIGHT + GAP)];
    const { winRate: rate, certain, cells } = placement;
    const places = Object.entries(cells).map(([id, cell]) => `${id}@${cell}`);
    const title = `${label}\n${formatRate({ ...placement, rate }, canvas.language)}\n${places.join(' ')}`;
    const box = { x, y, right: x + 3 * cellWidth, bottom: y + GRID_HEIGHT };
    return { ...box, label, rate, figure: formatPercent(rate, certain), title, cells, watch };
  });
  const squares = grids.flatMap((grid) =>
    Array.from({ length: CELLS }, (_, index) => {
      const x = grid.x + (2 - columnOf(index + 1)) * cellWidth;
      const y = grid.y + HEADING + rowOf(index + 1) * CELL_HEIGHT;
      const id = Object.keys(grid.cells).find((hero) => grid.cells[hero] === index + 1);
      const name = id === undefined ? String(index + 1) : shortened(id, cellWidth * 1.2);
      const centre = { middleX: x + cellWidth / 2, middleY: y + CELL_HEIGHT / 2 };
      return { x, y, right: x + cellWidth, bottom: y + CELL_HEIGHT, ...centre, id, name, rate: grid.rate };
    }),
  );
  const taken = squares.filter(({ id }) => id !== undefined);
  const empty = squares.filter(({ id }) => id === undefined);
  const box = { x1: 'x', x2: 'right', y1: 'y', y2: 'bottom', inset: 1, rx: 5 };
  const centred = { x: 'middleX', y: 'middleY', text: 'name', fontSize: 11 };
  return {
    height: Math.ceil(all.length / perLine) * (GRID_HEIGHT + GAP) - GAP,
    margin: 0,
    x: { type: 'identity', axis: null },
    y: { type: 'identity', axis: null },
    color: RATE_SHADES,
    marks: [
      rect(empty, { ...box, fill: COLORS.line, fillOpacity: 0.3 }),
      rect(taken, { ...box, fill: 'rate' }),
      text(empty, { ...centred, fill: COLORS.muted }),
      text(taken, { ...centred, fill: INK, fontWeight: 600 }),
      text(grids, { x: 'x', y: 'y', dx: 2, dy: HEADING / 2, text: 'label', textAnchor: 'start' }),
      text(grids, { x: 'right', y: 'y', dx: -2, dy: HEADING / 2, text: 'figure', textAnchor: 'end', fontWeight: 700 }),
      rect(grids, { ...box, fill: 'transparent', title: 'title', render: canvas.linking(grids) }),
    ],
  };
}
