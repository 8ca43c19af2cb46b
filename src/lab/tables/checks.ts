import type { Wording } from '../../content/wording.ts';
import { sumOf } from '../../ecs/math.ts';
import type { CompareAnswer, MeasureCheck, VerifyAnswer } from '../answers.ts';
import { isOfCampaign, type Measure } from '../bands.ts';
import type { CampaignShare } from '../economy/measure-ids.ts';
import { SHARES } from '../economy/measures.ts';
import type { Subject } from '../scenarios.ts';
import { isSlingshot } from '../slingshot.ts';
import { stageLabel } from '../stage-ids.ts';
import { asChange, MARGIN_CHANGE, subjectCells, subjectColumns, WIN_RATE } from './subjects.ts';
import { type Cell, column, type Table } from './table.ts';

export const VERDICT = column('verdict', 'text', 'Verdict', '판정');
export const VERDICTS = {
  real: { en: 'real', ko: '실제 변화' },
  noise: { en: 'may be noise', ko: '오차 범위' },
  same: { en: 'same', ko: '같음' },
};

const BY_MARGIN = {
  real: { en: 'real, by margin', ko: '격차는 실제 변화' },
  noise: { en: 'same; the margin may be noise', ko: '같음 (격차는 오차 범위)' },
  same: VERDICTS.same,
};

export function compareTables({ results, unmatched, seed, set, newSet }: CompareAnswer): Table[] {
  const real = results.filter(({ verdict, margin }) => (margin.verdict ?? verdict) === 'real').length;
  const isByMargin = results.some(({ margin }) => margin.verdict);
  const stages = unmatched.map(stageLabel).join(', ');
  const notes = [
    {
      en: `Real changes: ${real} of ${results.length}, at 95% confidence for all together.`,
      ko: `${results.length}개 중 ${real}개가 실제 변화입니다 (전체 신뢰도 95%).`,
    },
  ];
  if (stages) notes.push({ en: `On one side only: ${stages}.`, ko: `한쪽에만 있는 스테이지: ${stages}.` });
  return [
    {
      id: 'changes',
      title: { en: 'Win rates before and after', ko: '수정 전후의 승률' },
      columns: [
        ...subjectColumns(results),
        column('before', 'rate', 'Before', '수정 전'),
        column('after', 'rate', 'After', '수정 후'),
        column('change', 'change', 'Change, in points', '변화 (%p)'),
        VERDICT,
        ...(isByMargin ? [MARGIN_CHANGE] : []),
      ],
      rows: results.map(({ subject, before, after, change, low, high, verdict, margin }) => ({
        cells: [
          ...subjectCells(subject),
          before,
          after,
          { change, low, high },
          margin.verdict ? BY_MARGIN[margin.verdict] : VERDICTS[verdict],
          ...(isByMargin ? [asChange(margin)] : []),
        ],
        watch: { subject, set: { ...set, ...newSet }, isAfter: true, seed, run: 0 },
      })),
      notes,
    },
  ];
}

function partyOf(subject: Subject): string {
  if (subject.kind === 'battle') return '';
  return subject.party.map((hero) => (isSlingshot(subject) ? hero.class : `${hero.class}@${hero.cell}`)).join(' ');
}

const MEASURE_NAMES: Readonly<Record<Exclude<Measure, CampaignShare>, Wording>> = {
  bestPassive: { en: 'Lead over the next best passive', ko: '다음으로 좋은 패시브와의 승률 차이' },
  wins: { en: 'Wins of the sensible bot', ko: '신중한 봇의 승률' },
  random: { en: 'Picking at random, as a share of those', ko: '무작위로 고를 때 (위 승률 대비)' },
  still: { en: 'Never moving a hero, as a share of those', ko: '배치를 바꾸지 않을 때 (위 승률 대비)' },
  weakestBuild: { en: 'Wins of the weakest build', ko: '가장 약한 빌드의 승률' },
  commonestCard: { en: 'Wins that have the commonest card', ko: '가장 흔한 카드가 든 승리' },
  uselessCards: { en: 'Cards that are useless', ko: '쓸모없는 카드' },
};

const BOUNDS = [column('least', 'share', 'Least', '하한'), column('most', 'share', 'Most', '상한')];
const sharesOf = (...shares: number[]): Cell[] => shares.map((share) => ({ share, certain: true }));
const verdictOf = (met: boolean): Wording => (met ? { en: 'met', ko: '충족' } : { en: 'MISSED', ko: '벗어남' });

const TITLES = {
  passives: { en: 'Where each passive is best', ko: '각 패시브가 가장 좋은 곳' },
  expedition: { en: 'Expedition’s bands', ko: '원정의 목표 구간' },
  campaign: { en: 'The economy’s bands', ko: '경제의 목표 구간' },
};

function measureBands(id: keyof typeof TITLES, checks: readonly MeasureCheck[]): Table {
  return {
    id,
    title: TITLES[id],
    columns: [
      column('measure', 'text', 'Measure', '항목'),
      ...BOUNDS,
      column('value', 'share', 'Found', '측정값'),
      VERDICT,
      column('of', 'text', 'Which', '대상'),
    ],
    rows: checks.map(({ measure, least, most, value, met, of }) => ({
      cells: [
        isOfCampaign(measure) ? SHARES[measure].name : MEASURE_NAMES[measure],
        ...[...sharesOf(least, most, value), verdictOf(met), of.join(' ')],
      ],
    })),
    notes: [],
  };
}

export function verifyTables(answer: VerifyAnswer): Table[] {
  const { results, missed } = answer;
  const others = (Object.keys(TITLES) as (keyof typeof TITLES)[])
    .filter((id) => answer[id].length > 0)
    .map((id) => measureBands(id, answer[id]));
  const tables = [...(results.length > 0 || others.length === 0 ? [stageBands(answer)] : []), ...others];
  const count = sumOf(tables.map(({ rows }) => rows.length));
  const note = { en: `Bands missed: ${missed} of ${count}.`, ko: `${count}개 구간 중 ${missed}개를 벗어났습니다.` };
  return tables.map((table, index) => (index === tables.length - 1 ? { ...table, notes: [note] } : table));
}

function stageBands({ results, seed, set }: VerifyAnswer): Table {
  return {
    id: 'bands',
    title: { en: 'Win-rate bands', ko: '목표 승률 구간' },
    columns: [
      ...subjectColumns(results),
      column('party', 'text', 'Party', '파티'),
      column('formation', 'text', 'Formation', '배치'),
      ...BOUNDS,
      WIN_RATE,
      VERDICT,
    ],
    rows: results.map(({ subject, formation, least, most, win, met }) => ({
      cells: [...subjectCells(subject), partyOf(subject), formation, ...sharesOf(least, most), win, verdictOf(met)],
      watch: { subject, set, seed, run: 0 },
    })),
    notes: [],
  };
}
