import type { Wording } from '../../content/wording.ts';
import type { Watch } from '../scenarios.ts';
import { type Chart, COLORS } from './chart.ts';
import { intervals } from './intervals.ts';

/** One of the things that win rates cannot tell apart. */
export interface Variant {
  readonly label: Wording;
  readonly margin?: number;
  readonly watch?: Watch;
}

const MOST_ROWS = 40;

/** The best first. Nothing for what is merged from shards that have no margins. */
export function marginCharts(id: string, title: Wording, variants: readonly Variant[], digits = 1): Chart[] {
  const ranked = variants
    .flatMap(({ margin, ...variant }) => (margin === undefined ? [] : [{ ...variant, margin }]))
    .sort((a, b) => b.margin - a.margin)
    .slice(0, MOST_ROWS);
  if (ranked.length === 0) return [];
  const chart: Chart = {
    id,
    title,
    note: {
      en: "Win rates cannot tell these apart. The margin is the percent of the party's HP left, or minus that of the enemies.",
      ko: '승률로는 구별되지 않습니다. 격차는 파티의 남은 HP 비율이며, 패배하면 적의 남은 HP 비율의 음수입니다.',
    },
    layOut(canvas) {
      const estimates = ranked.map(({ label, margin, watch }) => {
        const figure = margin.toFixed(digits);
        const color = margin < 0 ? COLORS.bad : COLORS.main;
        return {
          label: canvas.say(label),
          value: margin,
          low: margin,
          high: margin,
          figure,
          detail: figure,
          color,
          watch,
        };
      });
      return intervals(canvas, estimates, { tickFormat: String });
    },
  };
  return [chart];
}
