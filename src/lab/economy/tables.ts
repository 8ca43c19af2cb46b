import { CURRENCIES } from '../../game/bot/accounts.ts';
import type { Mean } from '../answers.ts';
import { VERDICT, VERDICTS } from '../tables/checks.ts';
import { type Cell, type Column, column, formatWhole, type Table } from '../tables/table.ts';
import { changesOf } from './changes.ts';
import { CURRENCY_NAMES, MEASURES } from './measures.ts';
import type { CampaignAnswer, CampaignResult } from './question.ts';

const MEASURE = column('measure', 'text', 'Measure', '항목');
/** The columns of a sweep's table. Its JSON has every measure. */
const SWEPT = {
  power: 'Power',
  storyDay: 'Story ends',
  floor: 'Floor',
  goldEarned: 'Gold',
  goldUsed: 'Gold used',
  gemsUsed: 'Gems used',
  booksUsed: 'Books used',
  expUsed: 'Exp used',
  fieldGold: 'Field',
};

const figureColumn = (key: string, en: string, ko: string): Column => column(key, 'figure', en, ko);

function cellOf(id: string, value: number | undefined): Cell {
  if (value === undefined) return null;
  return MEASURES[id].isShare ? { share: value, certain: true } : value;
}

function titleOf({ player, days, results }: CampaignAnswer): Table['title'] {
  const seeds = results[0]?.campaigns.length ?? 0;
  return {
    en: `The ${player} player over ${days === 1 ? 'one day' : `${days} days`}${seeds > 1 ? `, on ${seeds} seeds` : ''}`,
    ko: `${player} 플레이어의 ${days}일${seeds > 1 ? ` (시드 ${seeds}개)` : ''}`,
  };
}

function ledgerTable(answer: CampaignAnswer, { ledger }: CampaignResult): Table {
  return {
    id: 'ledger',
    title: titleOf(answer),
    columns: [
      column('currency', 'text', 'Currency', '재화'),
      column('earned', 'whole', 'Earned', '수입'),
      column('spent', 'whole', 'Spent', '지출'),
      column('lost', 'whole', 'Of that, lost', '그중 손실'),
      column('held', 'whole', 'Held', '보유'),
    ],
    rows: CURRENCIES.map((currency) => {
      const { earned, spent, lost } = ledger[currency];
      return { cells: [CURRENCY_NAMES[currency], earned, spent, lost, earned - spent] };
    }),
    notes: [],
  };
}

/** Spending is below zero. A source that both pays and charges in one currency has a row for each. */
function sourcesTable({ ledger }: CampaignResult): Table {
  const sources = [...new Set(CURRENCIES.flatMap((currency) => Object.keys(ledger[currency].bySource)))].sort();
  const rowsOf = (side: 'earned' | 'spent', sign: number): Table['rows'] =>
    sources.flatMap((source) => {
      const amounts = CURRENCIES.map((currency) => sign * (ledger[currency].bySource[source]?.[side] ?? 0) || null);
      return amounts.some((amount) => amount !== null) ? { cells: [source, ...amounts] } : [];
    });
  return {
    id: 'sources',
    title: { en: 'Earned and spent, by source', ko: '출처별 수입과 지출' },
    columns: [
      column('source', 'text', 'Source', '출처'),
      ...CURRENCIES.map((key): Column => ({ key, type: 'whole', label: CURRENCY_NAMES[key] })),
    ],
    rows: [...rowsOf('earned', 1), ...rowsOf('spent', -1)],
    notes: [],
  };
}

function daysTable({ progress, ledger }: CampaignResult): Table {
  return {
    id: 'days',
    title: { en: 'Day by day', ko: '날짜별 기록' },
    columns: [
      column('day', 'whole', 'Day', '날'),
      column('minutes', 'whole', 'Minutes', '분'),
      column('power', 'whole', 'Power', '전투력'),
      figureColumn('cleared', 'Stages', '스테이지'),
      figureColumn('floor', 'Floor', '층'),
      figureColumn('grade', 'Best grade', '최고 등급'),
      column('goldEarned', 'whole', 'Gold earned', '얻은 골드'),
      column('goldSpent', 'whole', 'Gold spent', '쓴 골드'),
    ],
    rows: progress.map(({ day, minutes, power, cleared, floor, grade }, index) => {
      const { earned, spent } = ledger.gold.byDay[index];
      return { cells: [day, minutes, power, cleared, floor, grade, earned, spent] };
    }),
    notes: [],
  };
}

function measuresTable({ measures, campaigns }: CampaignResult): Table {
  const columns =
    campaigns.length > 1
      ? [
          figureColumn('mean', 'Mean', '평균'),
          figureColumn('least', 'Least', '최소'),
          figureColumn('most', 'Most', '최대'),
        ]
      : [figureColumn('mean', 'Found', '측정값')];
  return {
    id: 'measures',
    title: { en: 'How the economy holds up', ko: '경제 지표' },
    columns: [MEASURE, ...columns],
    rows: Object.entries(measures).flatMap(([id, finding]) => {
      if (!finding) return [];
      const values = [finding.mean, finding.least, finding.most].slice(0, columns.length);
      return { cells: [MEASURES[id].name, ...values.map((value) => cellOf(id, value))] };
    }),
    notes: [],
  };
}

function changeText(id: string, value: number): string {
  const scaled = MEASURES[id].isShare ? 100 * value : value;
  return `${scaled > 0 ? '+' : ''}${Math.abs(scaled) < 100 ? scaled.toFixed(1) : formatWhole(scaled)}`;
}

/** Seeds that all change alike give an interval of no width, yet luck alone makes fewer than this lean one way. */
const FEWEST_SEEDS_ALIKE = 6;

function verdictOf({ low, high }: Mean, seeds: number): keyof typeof VERDICTS {
  if (low === 0 && high === 0) return 'same';
  if (low === high && seeds < FEWEST_SEEDS_ALIKE) return 'noise';
  return low > 0 || high < 0 ? 'real' : 'noise';
}

/** None for a measure that neither side got to. Without an interval, it has the bare difference and no verdict. */
function comparisonRows({ results }: CampaignAnswer, id: string, change: Mean | null): Table['rows'] {
  const [before, after] = [0, 1].map((side) => results[side]?.measures[id]?.mean);
  if (before === undefined && after === undefined) return [];
  const cells = [MEASURES[id].name, cellOf(id, before), cellOf(id, after)];
  if (!change) {
    const differs = before !== undefined && after !== undefined && before !== after;
    return [{ cells: [...cells, differs ? changeText(id, after - before) : null, null] }];
  }
  const verdict = verdictOf(change, results[1].campaigns.length);
  const [mean, low, high] = [change.mean, change.low, change.high].map((value) => changeText(id, value));
  const text = change.low === change.high ? mean : `${mean} (${low}, ${high})`;
  return [{ cells: [...cells, verdict === 'same' ? null : text, VERDICTS[verdict]] }];
}

function comparisonTable(answer: CampaignAnswer): Table {
  return {
    id: 'changes',
    title: titleOf(answer),
    columns: [
      MEASURE,
      figureColumn('before', 'Before', '수정 전'),
      figureColumn('after', 'After', '수정 후'),
      column('change', 'text', 'Change (95% interval)', '변화 (95% 구간)'),
      VERDICT,
    ],
    rows: Object.entries(changesOf(answer)).flatMap(([id, change]) => comparisonRows(answer, id, change)),
    notes: [
      {
        en: 'Shares change by points. Each verdict stands alone, so about one in twenty may be real by luck; more --runs settle it.',
        ko: '비율의 변화는 %p입니다. 판정은 항목마다 따로 하므로 스무 개 중 하나쯤은 우연히 실제 변화로 나올 수 있습니다.',
      },
    ],
  };
}

function sweepTable(answer: CampaignAnswer): Table {
  return {
    id: 'points',
    title: titleOf(answer),
    columns: [
      ...answer.varied.map((key) => column(key, 'text', key, key)),
      ...Object.entries(SWEPT).map(([id, label]) => figureColumn(id, label, String(MEASURES[id].name.ko))),
    ],
    rows: answer.results.map(({ values, measures }) => ({
      cells: [...values, ...Object.keys(SWEPT).map((id) => cellOf(id, measures[id]?.mean))],
    })),
    notes: [
      { en: 'Means of the seeds. The JSON has every measure.', ko: '시드의 평균입니다. 모든 항목은 JSON에 있습니다.' },
    ],
  };
}

export function campaignTables(answer: CampaignAnswer): Table[] {
  if (answer.isComparison) return [comparisonTable(answer)];
  const [result] = answer.results;
  if (answer.varied.length > 0 || !result) return [sweepTable(answer)];
  return [ledgerTable(answer, result), sourcesTable(result), daysTable(result), measuresTable(result)];
}
