import { barX, dot, lineY, type PlotOptions, ruleX, ruleY, text } from '@observablehq/plot';
import type { Wording } from '../../content/wording.ts';
import { type Account, CURRENCIES } from '../../game/bot/accounts.ts';
import type { DayRecord } from '../../game/bot/days.ts';
import { type Canvas, type Chart, COLORS, widestOf } from '../report/chart.ts';
import { CURVE_COLORS, legendOf } from '../report/curves.ts';
import { formatWhole } from '../tables/table.ts';
import { CURRENCY_NAMES } from './measures.ts';
import type { CampaignAnswer, CampaignResult } from './question.ts';

interface Curve {
  readonly name: string;
  /** One for each day. */
  readonly values: readonly number[];
}

const SHORT_NUMBER = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
const HEIGHT = 220;
const MARGIN_LEFT = 48;
const BAR_HEIGHT = 20;
const PROGRESS: readonly (readonly [keyof DayRecord, Wording])[] = [
  ['power', { en: 'The party’s power', ko: '파티의 전투력' }],
  ['cleared', { en: 'Stages cleared', ko: '깬 스테이지' }],
  ['floor', { en: 'Floor of the tower', ko: '탑의 층' }],
  ['minutes', { en: 'Minutes played each day', ko: '하루 플레이 시간(분)' }],
];

function overDays(canvas: Canvas, curves: readonly Curve[]): PlotOptions {
  const names = curves.map(({ name }) => name);
  const legend = legendOf(canvas, names);
  const points = curves.flatMap(({ name, values }) => values.map((value, index) => ({ name, day: index + 1, value })));
  const days = curves[0].values.length;
  const channels = { x: 'day', y: 'value' };
  return {
    height: HEIGHT + legend.height,
    ...{ marginTop: legend.height, marginLeft: MARGIN_LEFT, marginBottom: 40 },
    x: {
      ...{ label: canvas.say({ en: 'Day', ko: '날' }), labelAnchor: 'center', labelArrow: 'none', inset: 4 },
      ...{ ticks: Math.min(days - 1, 8) || [1], tickFormat: 'd' },
    },
    y: { label: null, grid: true, ticks: 5, tickFormat: (value: number) => SHORT_NUMBER.format(value) },
    color: { domain: names, range: CURVE_COLORS },
    marks: [
      ruleY([0], { stroke: COLORS.line }),
      days > 1
        ? lineY(points, { ...channels, stroke: 'name', strokeWidth: 2 })
        : dot(points, { ...channels, fill: 'name' }),
      legend.marks,
    ],
  };
}

function runningTotals(amounts: readonly number[]): number[] {
  let total = 0;
  return amounts.map((amount) => {
    total += amount;
    return total;
  });
}

const heldByDay = ({ byDay }: Account): number[] => runningTotals(byDay.map(({ earned, spent }) => earned - spent));

function bySource({ bySource: flows }: Account): PlotOptions {
  const barsOf = (side: 'earned' | 'spent', sign: string, color: string) =>
    Object.entries(flows)
      .map(([source, flow]) => ({ label: `${sign} ${source}`, amount: flow[side], color }))
      .filter(({ amount }) => amount > 0)
      .sort((a, b) => b.amount - a.amount);
  const bars = [...barsOf('earned', '+', COLORS.main), ...barsOf('spent', '−', COLORS.bad)];
  const labels = bars.map(({ label }) => label);
  const figureOf = ({ amount }: { amount: number }): string => formatWhole(amount);
  return {
    height: BAR_HEIGHT * bars.length + 8,
    ...{
      marginTop: 4,
      marginBottom: 4,
      marginLeft: widestOf(labels) + 16,
      marginRight: widestOf(bars.map(figureOf)) + 10,
    },
    x: { axis: null },
    y: { label: null, domain: labels, tickSize: 0 },
    color: { type: 'identity' },
    marks: [
      barX(bars, { x: 'amount', y: 'label', fill: 'color' }),
      text(bars, { x: 'amount', y: 'label', text: figureOf, textAnchor: 'start', dx: 4 }),
      ruleX([0], { stroke: COLORS.line }),
    ],
  };
}

function ledgerCharts({ ledger }: CampaignResult): Chart[] {
  return CURRENCIES.filter((currency) => ledger[currency].earned > 0).flatMap((currency): Chart[] => {
    const [account, { en, ko }] = [ledger[currency], CURRENCY_NAMES[currency]];
    const totalOf = (side: 'earned' | 'spent'): number[] => runningTotals(account.byDay.map((day) => day[side]));
    const overTime: Chart['layOut'] = (canvas) =>
      overDays(canvas, [
        { name: canvas.say({ en: 'Earned', ko: '수입' }), values: totalOf('earned') },
        { name: canvas.say({ en: 'Spent', ko: '지출' }), values: totalOf('spent') },
      ]);
    return [
      { id: currency, title: { en: `${en}, so far`, ko: `${ko} 누계` }, isHalf: true, layOut: overTime },
      {
        id: `${currency} by source`,
        title: { en: `${en}, by source`, ko: `출처별 ${ko}` },
        isHalf: true,
        layOut: () => bySource(account),
      },
    ];
  });
}

/** As many as there are colours, evenly spread from the first to the last. */
function fewOf(results: readonly CampaignResult[]): readonly CampaignResult[] {
  if (results.length <= CURVE_COLORS.length) return results;
  return CURVE_COLORS.map(
    (_, index) => results[Math.round((index * (results.length - 1)) / (CURVE_COLORS.length - 1))],
  );
}

export function campaignCharts({ results }: CampaignAnswer): Chart[] {
  const chartOf = (id: string, title: Wording, valuesOf: (result: CampaignResult) => number[]): Chart => ({
    ...{ id, title, isHalf: true },
    layOut: (canvas) =>
      overDays(
        canvas,
        fewOf(results).map((result) => ({ name: result.values.join(', '), values: valuesOf(result) })),
      ),
  });
  const progress = PROGRESS.map(([key, title]) =>
    chartOf(key, title, (result) => result.progress.map((day) => day[key])),
  );
  if (results.length === 1) return [...progress, ...ledgerCharts(results[0])];
  const everHeld = CURRENCIES.filter((currency) =>
    results.some(({ ledger }) => heldByDay(ledger[currency]).some((amount) => amount > 0)),
  );
  const held = everHeld.map((currency) => {
    const { en, ko } = CURRENCY_NAMES[currency];
    return chartOf(currency, { en: `${en} lying unspent`, ko: `쓰지 않은 ${ko}` }, ({ ledger }) =>
      heldByDay(ledger[currency]),
    );
  });
  return [...progress, ...held];
}
