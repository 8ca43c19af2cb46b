import { type PlotOptions, rectY, ruleY } from '@observablehq/plot';
import { sumOf } from '../../ecs/math.ts';
import { WIDEST_MARGIN } from '../../sim/trials/tally.ts';
import type { SimAnswer, SimResult } from '../answers.ts';
import { strengthOfParty } from '../party.ts';
import type { Subject } from '../scenarios.ts';
import { labelOf } from '../scope.ts';
import { stageLabel } from '../stage-ids.ts';
import { formatPercent, formatWhole } from '../tables/table.ts';
import { causeCharts } from './cause-charts.ts';
import { type Chart, COLORS, percentTick } from './chart.ts';
import { labelledHeatMap } from './heat-map.ts';
import { estimateOf, intervals } from './intervals.ts';

interface Bar {
  readonly from: number;
  readonly to: number;
  readonly name: string;
  readonly runs: number;
  readonly color: string;
}

const MARGIN_STEP = 5;
const OUTCOMES = [
  { outcome: 'victory', name: { en: 'victory', ko: '승리' }, color: COLORS.main },
  { outcome: 'draw', name: { en: 'draw', ko: '무승부' }, color: COLORS.muted },
  { outcome: 'defeat', name: { en: 'defeat', ko: '패배' }, color: COLORS.bad },
] as const;

function histogram(bars: readonly Bar[], { runs, certain }: SimResult, x: PlotOptions['x']): PlotOptions {
  return {
    height: 200,
    marginLeft: 44,
    x: { label: null, ...x },
    y: { label: null, grid: true, ticks: 4, tickFormat: percentTick },
    color: { type: 'identity' },
    marks: [
      rectY(
        bars.filter((bar) => bar.runs > 0),
        {
          x1: 'from',
          x2: 'to',
          y: (bar: Bar) => bar.runs / runs,
          fill: 'color',
          insetLeft: 0.5,
          insetRight: 0.5,
          title: (bar: Bar) => `${bar.name}\n${formatWhole(bar.runs)} (${formatPercent(bar.runs / runs, certain)})`,
        },
      ),
      ruleY([0]),
    ],
  };
}

function roundsOf(result: SimResult): PlotOptions {
  const { least, most, runs } = result.rounds;
  const bars = runs.map((count, at) => ({
    from: at - 0.5,
    to: at + 0.5,
    name: `${at}`,
    runs: count,
    color: COLORS.main,
  }));
  const tickFormat = (value: number): string => (Number.isInteger(value) ? String(value) : '');
  return histogram(bars, result, { domain: [least - 1.5, most + 1.5], tickFormat, tickSize: 0 });
}

/** No bar mixes victories with defeats, and draws have their own. */
function marginsOf(result: SimResult): PlotOptions {
  const between = (from: number, to: number, color: string): Bar => ({
    ...{ from: from - 0.5, to: to + 0.5, name: from === to ? `${from}` : `${from} … ${to}`, color },
    runs: sumOf(result.margins.slice(from + WIDEST_MARGIN, to + WIDEST_MARGIN + 1)),
  });
  const starts = Array.from({ length: WIDEST_MARGIN / MARGIN_STEP }, (_, index) => index * MARGIN_STEP);
  const bars = starts.flatMap((start) => [
    between(start + 1, start + MARGIN_STEP, COLORS.main),
    between(-start - MARGIN_STEP, -start - 1, COLORS.bad),
  ]);
  const draws = { ...between(0, 0, COLORS.muted), from: -1, to: 1 };
  return histogram([...bars, draws], result, { domain: [-WIDEST_MARGIN - 1, WIDEST_MARGIN + 1] });
}

/** Stages run across and strengths down. With one strength, each region takes a row. */
function placeOf(subject: Subject, isOneStrength: boolean): { column: string; row: string } {
  if (subject.kind !== 'stage') return { column: '', row: labelOf(subject) };
  const [, region, number] = subject.stage.match(/^(F?\d+)(-\d+)$/) ?? [];
  if (isOneStrength) return region ? { column: number, row: stageLabel(region) } : { column: '', row: subject.stage };
  const { grade, level } = strengthOfParty(subject.party);
  return { column: stageLabel(subject.stage), row: `★${grade} L${level}` };
}

function progression({ results, seed, set }: SimAnswer): Chart {
  const strengths = [...new Set(results.map(({ subject }) => placeOf(subject, false).row))];
  const isOneStrength = strengths.length === 1;
  const party = isOneStrength ? ` (${strengths[0]})` : '';
  const cells = results.map(({ subject, rates, examples }) => ({
    ...placeOf(subject, isOneStrength),
    name: labelOf(subject),
    win: rates.victory,
    watch: { subject, set, seed, run: examples.typical.run },
  }));
  return {
    id: 'progression',
    title: { en: `Win rate by stage${party}`, ko: `스테이지별 승률${party}` },
    note: { en: 'Blue is mostly won, and red mostly lost.', ko: '파란색은 대체로 승리, 빨간색은 대체로 패배입니다.' },
    layOut: (canvas) => labelledHeatMap(canvas, cells),
  };
}

export function simCharts(answer: SimAnswer): Chart[] {
  const { results, seed, set } = answer;
  if (results.length > 1) return [progression(answer)];
  const [result] = results;
  const { subject, rates, examples } = result;
  return [
    {
      id: 'outcomes',
      title: { en: 'Outcomes', ko: '전투 결과' },
      layOut(canvas) {
        const estimates = OUTCOMES.map(({ outcome, name, color }) => {
          const example = Object.values(examples).find((run) => run.outcome === outcome);
          const watch = example && { subject, set, seed, run: example.run };
          return { ...estimateOf(canvas, canvas.say(name), rates[outcome]), color, watch };
        });
        return intervals(canvas, estimates, { domain: [0, 1] });
      },
    },
    {
      id: 'rounds',
      title: { en: 'Rounds', ko: '라운드 수' },
      note: { en: 'The share of runs that took so many rounds.', ko: '해당 라운드 수만큼 걸린 전투의 비율입니다.' },
      isHalf: true,
      layOut: () => roundsOf(result),
    },
    {
      id: 'margins',
      title: { en: 'Margins', ko: '승패 격차' },
      note: {
        en: "The winner's HP left, in percent. Defeats are left of 0.",
        ko: '이긴 쪽의 남은 HP(%)입니다. 0의 왼쪽은 패배입니다.',
      },
      isHalf: true,
      layOut: () => marginsOf(result),
    },
    ...causeCharts(result),
  ];
}
