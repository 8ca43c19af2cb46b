import type { Wording } from '../../content/wording.ts';
import type { Placement, SolveAnswer, SolveResult } from '../answers.ts';
import type { Watch } from '../scenarios.ts';
import { labelOf } from '../scope.ts';
import { MARGIN, subjectCells, subjectColumns, WIN_RATE } from './subjects.ts';
import { type Cell, column, formatWhole, type Table } from './table.ts';

const CELLS = column('cells', 'text', 'Cells', '배치');

const cellsOf = ({ cells }: Placement): string =>
  Object.entries(cells)
    .map(([id, cell]) => `${id}@${cell}`)
    .join(' ');

function winOf(placement: Placement | undefined): Cell {
  if (!placement) return null;
  const { winRate, low, high, runs, certain } = placement;
  return { rate: winRate, low, high, runs, certain };
}

function watchOf({ seed, set }: SolveAnswer, { subject, roster }: SolveResult, { team, formation }: Placement): Watch {
  return { subject, set, seed, run: 0, cells: formation, ...(roster && { team }) };
}

function notesOf({ placements, winning, undecided, certain }: SolveResult): Wording[] {
  const [all, good, near] = [placements, winning, undecided].map(formatWhole);
  if (certain) return [{ en: `${good} of ${all} placements win.`, ko: `배치 ${all}가지 중 ${good}가지가 이깁니다.` }];
  return [
    {
      en: `About ${good} of ${all} placements win more often than not; ${near} are too near 50% to be sure of.`,
      ko: `배치 ${all}가지 중 약 ${good}가지가 절반 넘게 이깁니다. ${near}가지는 50%에 가까워 확실하지 않습니다.`,
    },
  ];
}

function ranking(answer: SolveAnswer, result: SolveResult): Table {
  const label = labelOf(result.subject);
  const named: [Cell, Placement | undefined][] = [
    ...result.best.map((placement, index): [Cell, Placement] => [String(index + 1), placement]),
    [{ en: 'median', ko: '중간' }, result.median],
    [{ en: 'given', ko: '현재' }, result.given],
  ];
  return {
    id: 'placements',
    title: { en: `${label}: best placements`, ko: `${label}: 최적 배치` },
    columns: [
      column('rank', 'text', 'Rank', '순위'),
      CELLS,
      WIN_RATE,
      column('survivors', 'decimal', 'Survivors', '생존자'),
      column('hp', 'decimal', 'HP left', '남은 HP'),
      MARGIN,
    ],
    rows: named.flatMap(([rank, placement]) => {
      if (!placement) return [];
      const cells = [rank, cellsOf(placement), winOf(placement), placement.survivors, placement.hp, placement.margin];
      return [{ cells, watch: watchOf(answer, result, placement) }];
    }),
    notes: notesOf(result),
  };
}

export function solveTables(answer: SolveAnswer): Table[] {
  const { results } = answer;
  if (results.length === 1) return [ranking(answer, results[0])];
  return [
    {
      id: 'placements',
      title: { en: 'Best placements', ko: '최적 배치' },
      columns: [
        ...subjectColumns(results),
        CELLS,
        column('best', 'rate', 'Best', '최적'),
        column('median', 'rate', 'Median', '중간'),
        column('given', 'rate', 'Given', '현재'),
        column('winning', 'whole', 'Winning', '이기는 배치'),
        MARGIN,
      ],
      rows: results.map((result) => {
        const { subject, best, median, given, winning } = result;
        return {
          cells: [
            ...subjectCells(subject),
            cellsOf(best[0]),
            ...[best[0], median, given].map(winOf),
            winning,
            best[0].margin,
          ],
          watch: watchOf(answer, result, best[0]),
        };
      }),
      notes: [],
    },
  ];
}
