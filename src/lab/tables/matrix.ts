import type { MatrixAnswer } from '../answers.ts';
import { MARGIN, WIN_RATE } from './subjects.ts';
import { column, formatPercent, type Table } from './table.ts';

const GROUPS = {
  class: { en: 'class', ko: '직업' },
  element: { en: 'element', ko: '속성' },
  skill: { en: 'skill', ko: '스킬' },
};
const OUTLIERS = { strong: { en: 'too strong', ko: '너무 강함' }, weak: { en: 'too weak', ko: '너무 약함' } };

function ranking({ results, mean, tolerance }: MatrixAnswer): Table {
  const [all, points] = [formatPercent(mean), Number((tolerance * 100).toFixed(2))];
  // Between parties there is none.
  const hasMargins = results.some(({ margin }) => margin !== undefined);
  return {
    id: 'ranking',
    title: { en: 'Random parties that have it', ko: '무작위 파티에 포함됐을 때의 승률' },
    columns: [
      column('group', 'text', 'Kind', '종류'),
      column('id', 'text', 'Id', 'ID'),
      WIN_RATE,
      column('parties', 'whole', 'Parties', '파티 수'),
      column('outlier', 'text', 'Outlier', '이상치'),
      ...(hasMargins ? [MARGIN] : []),
    ],
    rows: results.map(({ group, id, win, outlier, margin = null }) => ({
      cells: [GROUPS[group], id, win, win.runs, outlier && OUTLIERS[outlier], ...(hasMargins ? [margin] : [])],
    })),
    notes: [
      {
        en: `All random parties win ${all}. An outlier is more than ${points} points from that.`,
        ko: `무작위 파티 전체의 승률은 ${all}이며, 여기서 ${points}%p 넘게 벗어나면 이상치입니다.`,
      },
    ],
  };
}

const GRIDS = {
  win: {
    id: 'match-ups',
    type: 'rate',
    title: { en: "Match-ups: the win rate of each column's party", ko: '상성표: 각 열에 있는 파티의 승률' },
  },
  margin: {
    id: 'margins',
    type: 'decimal',
    title: { en: "Match-ups: the margin of each column's party", ko: '상성표: 각 열에 있는 파티의 격차' },
  },
} as const;

/** A column for each party, since there may be thirty stages. */
function grid({ parties, opponents, matchUps, seed, set }: MatrixAnswer, shown: keyof typeof GRIDS): Table {
  const { id, type, title } = GRIDS[shown];
  const isBetweenParties = opponents.every((opponent, index) => opponent === parties[index]);
  const nameOf = (index: number): string => `P${index + 1}`;
  return {
    id,
    title,
    columns: [
      column('against', 'text', 'Against', '상대'),
      ...parties.map((_, index) => column(nameOf(index), type, nameOf(index), nameOf(index))),
    ],
    rows: opponents.map((opponent, place) => {
      const met = matchUps.filter(({ column: against }) => against === place);
      const rates = parties.map((_, party) => met.find(({ row }) => row === party)?.[shown] ?? null);
      return {
        cells: [isBetweenParties ? nameOf(place) : opponent, ...rates],
        ...(met.length > 0 && { watch: { subject: met[0].subject, set, seed, run: 0 } }),
      };
    }),
    notes: (shown === 'win' ? parties : []).map((party, index) => ({ en: `${nameOf(index)}: ${party}` })),
  };
}

export function matrixTables(answer: MatrixAnswer): Table[] {
  const hasMargins = answer.matchUps.some(({ margin }) => margin !== undefined);
  return [ranking(answer), grid(answer, 'win'), ...(hasMargins ? [grid(answer, 'margin')] : [])];
}
