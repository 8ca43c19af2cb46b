import { type PlotOptions, plot, type RenderFunction } from '@observablehq/plot';
import { inLanguage, type Language, type Wording } from '../../content/wording.ts';
import type { Watch } from '../scenarios.ts';

/** What a chart is drawn for. */
export interface Canvas {
  readonly width: number;
  readonly language: Language;
  say(wording: Wording): string;
  /** A mark's `render` option, which ties each of its shapes to the run that its datum stands for. */
  linking(data: readonly { readonly watch?: Watch }[]): RenderFunction;
}

export interface Chart {
  readonly id: string;
  readonly title: Wording;
  /** How to read it. */
  readonly note?: Wording;
  /** Two such charts fit side by side. */
  readonly isHalf?: boolean;
  layOut(canvas: Canvas): PlotOptions;
}

export interface Drawing {
  readonly svg: Element;
  /** A shape's `data-watch` attribute is a position in this list. */
  readonly watches: readonly Watch[];
}

/** The page and the report each define these colours. */
export const COLORS = {
  main: 'var(--hero)',
  bad: 'var(--enemy)',
  good: 'var(--good)',
  accent: 'var(--gold)',
  muted: 'var(--muted)',
  line: 'var(--line)',
};
/** For text on a shade of `RATE_SHADES`. */
export const INK = '#1c1a2e';
/** Red to blue, which the colour-blind can tell apart. */
export const RATE_SHADES = { type: 'linear', domain: [0, 0.5, 1], range: ['#f0836e', '#f7efcf', '#62b0f0'] } as const;

const LETTER_WIDTH = 7;
const FIRST_WIDE_LETTER = 0x1100;

export const percentTick = (share: number): string => `${Number((share * 100).toFixed(2))}%`;

export function widthOf(text: string): number {
  return [...text].reduce(
    (sum, letter) => sum + LETTER_WIDTH * (letter.charCodeAt(0) < FIRST_WIDE_LETTER ? 1 : 1.8),
    0,
  );
}

export const widestOf = (texts: readonly string[]): number =>
  texts.reduce((widest, text) => Math.max(widest, widthOf(text)), 0);

export function shortened(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const letters = [...text].slice(0, Math.floor(width / LETTER_WIDTH));
  while (letters.length > 1 && widthOf(letters.join('')) + LETTER_WIDTH > width) letters.pop();
  return `${letters.join('')}…`;
}

export function drawChart(chart: Chart, document: Document, width: number, language: Language): Drawing {
  const watches: Watch[] = [];
  const say = (wording: Wording): string => inLanguage(wording, language);
  const linking: Canvas['linking'] = (data) => (index, scales, values, dimensions, context, next) => {
    const group = next?.(index, scales, values, dimensions, context) ?? null;
    index.forEach((position, place) => {
      const { watch } = data[position];
      if (watch) group?.children[place].setAttribute('data-watch', String(watches.push(watch) - 1));
    });
    return group;
  };
  const svg = plot({ document, width, className: 'plot', ...chart.layOut({ width, language, say, linking }) });
  // It is one picture to a screen reader, which finds the numbers in the tables.
  for (const group of svg.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
  svg.setAttribute('role', 'img');
  svg.setAttribute('aria-label', say(chart.title));
  svg.setAttribute('font-size', '12');
  svg.removeAttribute('font-family');
  return { svg, watches };
}
