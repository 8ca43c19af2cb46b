import type { MatrixAnswer } from '../answers.ts';
import { WIN_RATE } from './subjects.ts';
import { column, formatPercent, type Table } from './table.ts';

const GROUPS = {
  class: { en: 'class', ko: '직업' },
  element: { en: 'element', ko: '속성' },
  skill: { en: 'skill', ko: '스킬' },
};
const OUTLIERS = { strong: { en: 'too strong', ko: '너무 강함' }, weak: { en: 'too weak', ko: '너무 약함' } };

function ranking({ results, mean, tolerance }: MatrixAnswer): Table {
  const [all, points] = [formatPercent(mean), Number((tolerance * 100).toFixed(2))];
  return {
    id: 'ranking',
    title: { en: 'Random parties that have it', ko: '무작위 파티에 포함됐을 때의 승률' },
    columns: [
      column('group', 'text', 'Kind', '종류'),
      column('id', 'text', 'Id', 'ID'),
      WIN_RATE,
      column('parties', 'whole', 'Parties', '파티 수'),
      column('outlier', 'text', 'Outlier', '이상치'),
    ],
    rows: results.map(({ group, id, win, outlier }) => ({
      cells: [GROUPS[group], id, win, win.runs, outlier && OUTLIERS[outlier]],
    })),
    notes: [
      {
        en: `All random parties win ${all}. An outlier is more than ${points} points from that.`,
        ko: `무작위 파티 전체의 승률은 ${all}이며, 여기서 ${points}%p 넘게 벗어나면 이상치입니다.`,
      },
    ],
  };
}

/** A column for each party, since there may be thirty stages. */
function grid({ parties, opponents, matchUps, seed, set }: MatrixAnswer): Table {
  const isBetweenParties = opponents.every((opponent, index) => opponent === parties[index]);
  const nameOf = (index: number): string => `P${index + 1}`;
  return {
    id: 'match-ups',
    title: { en: "Match-ups: the win rate of each column's party", ko: '상성표: 각 열에 있는 파티의 승률' },
    columns: [
      column('against', 'text', 'Against', '상대'),
      ...parties.map((_, index) => column(nameOf(index), 'rate', nameOf(index), nameOf(index))),
    ],
    rows: opponents.map((opponent, place) => {
      const met = matchUps.filter(({ column: against }) => against === place);
      const rates = parties.map((_, party) => met.find(({ row }) => row === party)?.win ?? null);
      return {
        cells: [isBetweenParties ? nameOf(place) : opponent, ...rates],
        ...(met.length > 0 && { watch: { subject: met[0].subject, set, seed, run: 0 } }),
      };
    }),
    notes: parties.map((party, index) => ({ en: `${nameOf(index)}: ${party}` })),
  };
}

export const matrixTables = (answer: MatrixAnswer): Table[] => [ranking(answer), grid(answer)];
