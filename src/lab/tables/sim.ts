import type { SimAnswer, SimResult } from '../answers.ts';
import type { Watch } from '../scenarios.ts';
import { labelOf } from '../scope.ts';
import { isSlingshot } from '../slingshot.ts';
import { commonestFall, explanationTables } from './explanation.ts';
import { ABOUT_MARGIN, MARGIN, RUNS, SIDE, SIDES, subjectCells, subjectColumns, WIN_RATE } from './subjects.ts';
import { column, formatWhole, type Table } from './table.ts';

const OUTCOMES = {
  victory: { en: 'victory', ko: '승리' },
  draw: { en: 'draw', ko: '무승부' },
  defeat: { en: 'defeat', ko: '패배' },
} as const;
const EXAMPLES = {
  typical: { en: 'typical', ko: '보통' },
  best: { en: 'best', ko: '최고' },
  worst: { en: 'worst', ko: '최악' },
} as const;
const OUTCOME = column('outcome', 'text', 'Outcome', '결과');

const keysOf = <T extends object>(words: T): (keyof T)[] => Object.keys(words) as (keyof T)[];

const watchOf = ({ seed, set }: SimAnswer, { subject }: SimResult, run: number): Watch => ({ subject, set, seed, run });

function progression(answer: SimAnswer): Table {
  return {
    id: 'progression',
    title: { en: 'Progression', ko: '진행 난이도' },
    columns: [
      ...subjectColumns(answer.results),
      WIN_RATE,
      column('draw', 'share', 'Draws', '무승부'),
      column('rounds', 'decimal', 'Rounds', '라운드'),
      column('exp', 'decimal', 'Exp', '경험치'),
      column('gold', 'decimal', 'Gold', '골드'),
      RUNS,
      MARGIN,
      column('fallsFirst', 'text', 'Falls first', '먼저 쓰러짐'),
      column('inWave', 'whole', 'In wave', '웨이브'),
    ],
    rows: answer.results.map((result) => {
      const { subject, rates, certain, rounds, rewards, runs, examples } = result;
      const draws = { share: rates.draw.rate, certain };
      const fall = commonestFall(result);
      const why = [result.margin ?? null, fall?.id ?? null, fall ? fall.wave + 1 : null];
      return {
        cells: [...subjectCells(subject), rates.victory, draws, rounds.mean, rewards.exp, rewards.gold, runs, ...why],
        watch: watchOf(answer, result, examples.typical.run),
      };
    }),
    notes: [],
  };
}

function outcomes(result: SimResult): Table {
  const { subject, runs, counts, rates, certain, rounds, wavesWon, margin } = result;
  const [mean, won] = [rounds.mean.toFixed(2), wavesWon.map(formatWhole).join(' / ')];
  const notes = [
    {
      en: `Rounds: mean ${mean}, median ${rounds.median}, from ${rounds.least} to ${rounds.most}.`,
      ko: `라운드: 평균 ${mean}, 중앙값 ${rounds.median}, 최소 ${rounds.least}, 최대 ${rounds.most}.`,
    },
  ];
  if (wavesWon.length > 1) notes.push({ en: `Runs that won each wave: ${won}.`, ko: `웨이브별 승리 횟수: ${won}.` });
  if (margin !== undefined)
    notes.push({ en: `Mean margin: ${margin.toFixed(2)}.`, ko: `평균 격차: ${margin.toFixed(2)}.` });
  if (certain) {
    notes.push({
      en: 'Certain: no roll has a part in this battle, so every seed ends alike.',
      ko: '확정: 확률이 개입하지 않아 어떤 시드로도 결과가 같습니다.',
    });
  }
  return {
    id: 'outcomes',
    title: { en: `${labelOf(subject)}: ${formatWhole(runs)} runs`, ko: `${labelOf(subject)}: ${formatWhole(runs)}회` },
    columns: [OUTCOME, RUNS, column('rate', 'rate', 'Rate (95% interval)', '비율 (95% 구간)')],
    rows: keysOf(OUTCOMES).map((outcome) => ({ cells: [OUTCOMES[outcome], counts[outcome], rates[outcome]] })),
    notes,
  };
}

function units({ subject, units: all, certain }: SimResult): Table {
  return {
    id: 'units',
    title: { en: 'Units, for each run', ko: '유닛별 기록 (1회 평균)' },
    columns: [
      column('unit', 'text', 'Unit', '유닛'),
      SIDE,
      column('wave', 'whole', 'Wave', '웨이브'),
      column('cell', 'whole', 'Cell', '칸'),
      column('damage', 'decimal', 'Damage', '피해량'),
      column('deaths', 'share', 'Deaths', '사망률'),
      column('mvp', 'share', 'MVP', 'MVP'),
    ],
    rows: all.map(({ id, side, wave, cell, damage, deathRate, mvpShare }) => ({
      cells: [
        ...[id, SIDES[side], wave === undefined ? null : wave + 1, isSlingshot(subject) ? null : cell, damage],
        { share: deathRate, certain },
        mvpShare === undefined ? null : { share: mvpShare, certain },
      ],
    })),
    notes: [],
  };
}

function rewards({ rewards: { exp, gold, drops } }: SimResult): Table {
  return {
    id: 'rewards',
    title: { en: 'Rewards, for each run', ko: '보상 (1회 평균)' },
    columns: [column('reward', 'text', 'Reward', '보상'), column('mean', 'decimal', 'Mean', '평균')],
    rows: [
      { cells: [{ en: 'experience', ko: '경험치' }, exp] },
      { cells: [{ en: 'gold', ko: '골드' }, gold] },
      ...drops.map(({ item, count }) => ({ cells: [item, count] })),
    ],
    notes: [],
  };
}

function examples(answer: SimAnswer, result: SimResult): Table {
  return {
    id: 'examples',
    title: { en: 'Runs to watch', ko: '살펴볼 전투' },
    columns: [
      column('example', 'text', 'Run', '전투'),
      OUTCOME,
      column('margin', 'whole', 'Margin', '격차'),
      column('seed', 'plain', 'Seed', '시드'),
    ],
    rows: keysOf(EXAMPLES).map((name) => {
      const { outcome, margin, seed, run } = result.examples[name];
      return { cells: [EXAMPLES[name], OUTCOMES[outcome], margin, seed], watch: watchOf(answer, result, run) };
    }),
    notes: [ABOUT_MARGIN],
  };
}

export function simTables(answer: SimAnswer): Table[] {
  if (answer.results.length !== 1) return [progression(answer)];
  const [result] = answer.results;
  return [outcomes(result), units(result), ...explanationTables(result), rewards(result), examples(answer, result)];
}
