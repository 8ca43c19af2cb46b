import type { Wording } from '../../content/wording.ts';
import type {
  AdviseAnswer,
  Answer,
  CompareAnswer,
  ExpeditionAnswer,
  MatrixAnswer,
  Placement,
  SolveAnswer,
  SolveResult,
  VerifyAnswer,
} from '../answers.ts';
import { campaignCharts } from '../economy/charts.ts';
import { labelOf } from '../scope.ts';
import { isOneSided } from '../statistics.ts';
import { asChange } from '../tables/subjects.ts';
import { type Chart, COLORS } from './chart.ts';
import { type Formation, formations } from './formations.ts';
import { heatMap } from './heat-map.ts';
import { estimateOf, intervals } from './intervals.ts';
import { marginCharts } from './margin-charts.ts';
import { simCharts } from './sim-charts.ts';
import { CHANGE_SCALE, changeEstimate, sweepCharts, tuneCharts } from './value-charts.ts';

const GROUPS = {
  class: { en: 'Classes', ko: '직업' },
  element: { en: 'Elements', ko: '속성' },
  skill: { en: 'Skills', ko: '스킬' },
};
const OUTLIERS = { strong: { sign: '▲ ', color: COLORS.bad }, weak: { sign: '▼ ', color: COLORS.accent } };
const MOST_CHARTS = 12;

function solveCharts({ results, set, seed }: SolveAnswer): Chart[] {
  function formationOf({ subject, roster }: SolveResult, label: string, placement?: Placement): Formation[] {
    if (!placement) return [];
    const team = roster ? placement.team : undefined;
    return [{ label, placement, watch: { subject, set, seed, run: 0, team, cells: placement.formation } }];
  }
  const [first] = results;
  if (first.best.length === 0) return [];
  const best: Chart = {
    id: 'formations',
    title: { en: 'The best formations', ko: '최고의 진형' },
    note: { en: 'The enemy is to the right.', ko: '적은 오른쪽에 있습니다.' },
    layOut: (canvas) =>
      formations(
        canvas,
        results.length > 1
          ? results.flatMap((result) => formationOf(result, labelOf(result.subject), result.best[0]))
          : first.best.flatMap((placement, index) => formationOf(first, `#${index + 1}`, placement)),
      ),
  };
  if (results.length > 1 || !(first.given ?? first.median)) return [best];
  const others: Chart = {
    id: 'other formations',
    title: { en: 'For comparison', ko: '비교 대상' },
    layOut: (canvas) =>
      formations(canvas, [
        ...formationOf(first, canvas.say({ en: 'As given', ko: '원래 진형' }), first.given),
        ...formationOf(first, canvas.say({ en: 'Median', ko: '중간 순위' }), first.median),
      ]),
  };
  return [best, others];
}

/** Colours and cells are in the tables. Here they would crowd out the classes. */
const classesIn = (party: string): string => party.replace(/[:@][^,]*/g, '').replaceAll(',', ' ');

function matchUpChart({ parties, opponents, matchUps, set, seed }: MatrixAnswer): Chart {
  const isMirror = parties.join() === opponents.join();
  const down = parties.map((party, index) => `${index + 1}. ${classesIn(party)}`);
  const across = opponents.map((opponent, index) => (isMirror ? String(index + 1) : opponent));
  const cells = matchUps.map(({ row, column, subject, win }) => ({
    ...{ down: row, across: column, name: `${parties[row]}\n× ${opponents[column]}`, win },
    watch: { subject, set, seed, run: 0 },
  }));
  return {
    id: 'match-ups',
    title: { en: 'Match-ups', ko: '상성표' },
    note: { en: "Each party's win rate against each opponent.", ko: '각 파티가 상대별로 거둔 승률입니다.' },
    layOut: (canvas) => heatMap(canvas, cells, { labels: across }, { labels: down }, false),
  };
}

function matrixCharts(answer: MatrixAnswer): Chart[] {
  const rankings = Object.entries(GROUPS).flatMap(([group, title]): Chart[] => {
    const ranked = answer.results.filter((result) => result.group === group);
    if (ranked.length === 0) return [];
    if (ranked[0].margin !== undefined && isOneSided(ranked.map(({ win }) => win))) {
      return marginCharts(
        group,
        title,
        ranked.map(({ name, margin }) => ({ label: name, margin })),
      );
    }
    const chart: Chart = {
      id: group,
      title,
      note: {
        en: 'The win rate of random parties that have it. The dashed line is the mean; ▲ and ▼ are outliers.',
        ko: '이를 포함한 무작위 파티의 승률입니다. 점선은 평균이고, ▲와 ▼는 평균에서 크게 벗어난 항목입니다.',
      },
      isHalf: group !== 'skill',
      layOut(canvas) {
        const estimates = ranked.map(({ name, win, outlier }) => {
          const { sign, color } = outlier ? OUTLIERS[outlier] : { sign: '', color: COLORS.main };
          return { ...estimateOf(canvas, sign + canvas.say(name), win), color };
        });
        return intervals(canvas, estimates, { reference: answer.mean });
      },
    };
    return [chart];
  });
  return answer.matchUps.length > 0 ? [matchUpChart(answer), ...rankings] : rankings;
}

function compareChart({ results, set, newSet, seed }: CompareAnswer): Chart {
  const estimates = results.map((result) => ({
    ...changeEstimate(labelOf(result.subject), result),
    color: result.verdict !== 'real' ? COLORS.muted : result.change > 0 ? COLORS.main : COLORS.bad,
    watch: { subject: result.subject, set: { ...set, ...newSet }, seed, run: 0, isAfter: true },
  }));
  return {
    id: 'changes',
    title: { en: 'Change in win rate', ko: '승률 변화' },
    note: {
      en: 'Percentage points, with 95% intervals. Blue got easier and red harder; grey is noise or no change.',
      ko: '승률 변화(%p)와 95% 구간입니다. 파란색은 쉬워졌고 빨간색은 어려워졌으며, 회색은 우연이거나 변화가 없습니다.',
    },
    layOut: (canvas) => intervals(canvas, estimates, CHANGE_SCALE),
  };
}

/** Of the results in which every run is lost on both sides, or every one is won. */
function marginChangeCharts({ results }: CompareAnswer): Chart[] {
  const estimates = results.flatMap(({ subject, margin }) => {
    const color = margin.verdict !== 'real' ? COLORS.muted : margin.change > 0 ? COLORS.main : COLORS.bad;
    return margin.verdict ? [{ ...changeEstimate(labelOf(subject), asChange(margin)), color }] : [];
  });
  const chart: Chart = {
    id: 'margin changes',
    title: { en: 'Change in margin, where the win rate cannot show one', ko: '승률로는 드러나지 않는 격차 변화' },
    layOut: (canvas) => intervals(canvas, estimates, CHANGE_SCALE),
  };
  return estimates.length > 0 ? [chart] : [];
}

function adviseCharts({ results: [{ suggestions }] }: AdviseAnswer): Chart[] {
  const titles = {
    winRate: { en: 'Win rate gained', ko: '승률 상승' },
    margin: {
      en: 'Margin gained, by steps that do not surely win more',
      ko: '승률 상승이 확실하지 않은 방법의 격차 상승',
    },
  };
  return Object.entries(titles).flatMap(([by, title]): Chart[] => {
    const steps = suggestions.filter((suggestion) => suggestion.by === by);
    const chart: Chart = {
      id: `steps by ${by}`,
      title,
      note: {
        en: 'Percentage points, with 95% intervals. The best for its cost is first, and grey cannot be paid for yet.',
        ko: '변화(%p)와 95% 구간입니다. 비용 대비 효과 순이며, 회색은 아직 비용을 낼 수 없습니다.',
      },
      layOut(canvas) {
        const estimates = steps.map(({ about, gain, margin, isAtHand }) => ({
          ...changeEstimate(canvas.say(about), by === 'winRate' ? gain : asChange(margin)),
          color: isAtHand ? COLORS.main : COLORS.muted,
        }));
        return intervals(canvas, estimates, CHANGE_SCALE);
      },
    };
    return steps.length > 0 ? [chart] : [];
  });
}

function verifyChart({ results, set, seed }: VerifyAnswer): Chart {
  return {
    id: 'bands',
    title: { en: 'Win rates and their bands', ko: '승률과 목표 범위' },
    note: { en: 'Each dot should lie in its green band.', ko: '각 점이 초록색 범위 안에 있어야 합니다.' },
    layOut(canvas) {
      const estimates = results.map(({ subject, formation, win, least, most, met }) => ({
        ...estimateOf(canvas, `${met ? '' : '✗ '}${labelOf(subject)} ${formation}`, win),
        color: met ? COLORS.main : COLORS.bad,
        band: [least, most] as const,
        watch: { subject, set, seed, run: 0 },
      }));
      return intervals(canvas, estimates, { domain: [0, 1] });
    },
  };
}

function expeditionCharts({ builds, results, win: all }: ExpeditionAnswer): Chart[] {
  const chartOf = (id: string, title: Wording, tried: ExpeditionAnswer['builds']): Chart => ({
    id,
    title,
    note: {
      en: 'The win rate of the runs that had it. The dashed line is that of all runs.',
      ko: '이를 가진 원정의 승률입니다. 점선은 전체 승률입니다.',
    },
    isHalf: true,
    layOut(canvas) {
      const estimates = tried.flatMap(({ name, win }) => (win ? estimateOf(canvas, canvas.say(name), win) : []));
      return intervals(
        canvas,
        estimates.sort((a, b) => b.value - a.value),
        { domain: [0, 1], reference: all?.rate },
      );
    },
  });
  const groups = [
    { id: 'builds', name: { en: 'Builds', ko: '빌드' }, tried: builds },
    ...builds.map(({ id, name }) => ({ id: `build ${id}`, name, tried: results.filter(({ build }) => build === id) })),
  ];
  return groups
    .filter(({ tried }) => tried.some(({ win }) => win))
    .map(({ id, name, tried }) => chartOf(id, name, tried));
}

function allCharts(answer: Answer): Chart[] {
  if (answer.kind === 'matrix') return matrixCharts(answer);
  if (answer.results.length === 0) return [];
  switch (answer.kind) {
    case 'sim':
      return simCharts(answer);
    case 'solve':
      return solveCharts(answer);
    case 'sweep':
      return sweepCharts(answer);
    case 'tune':
      return tuneCharts(answer);
    case 'compare':
      return [compareChart(answer), ...marginChangeCharts(answer)];
    case 'advise':
      return adviseCharts(answer);
    case 'verify':
      return [verifyChart(answer)];
    case 'expedition':
      return expeditionCharts(answer);
    case 'campaign':
      return campaignCharts(answer);
  }
}

/** Where each subject has a chart of its own, only the first few do. The tables have them all. */
export function chartsOf(answer: Answer): Chart[] {
  const charts = allCharts(answer);
  if (charts.length <= MOST_CHARTS || answer.kind === 'campaign') return charts;
  const note = {
    en: `The first ${MOST_CHARTS} of ${charts.length} charts end here. The tables have every result.`,
    ko: `차트 ${charts.length}개 중 처음 ${MOST_CHARTS}개만 표시합니다. 모든 결과는 표에 있습니다.`,
  };
  return [...charts.slice(0, MOST_CHARTS - 1), { ...charts[MOST_CHARTS - 1], note }];
}
