import type { CompareAnswer, Subject, VerifyAnswer } from '../answers.ts';
import { stageLabel } from '../stage-ids.ts';
import { subjectCells, subjectColumns, WIN_RATE } from './subjects.ts';
import { column, type Table } from './table.ts';

const VERDICT = column('verdict', 'text', 'Verdict', '판정');
const VERDICTS = {
  real: { en: 'real', ko: '실제 변화' },
  noise: { en: 'may be noise', ko: '오차 범위' },
  same: { en: 'same', ko: '같음' },
};

export function compareTables({ results, unmatched, seed, set, newSet }: CompareAnswer): Table[] {
  const real = results.filter(({ verdict }) => verdict === 'real').length;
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
      ],
      rows: results.map(({ subject, before, after, change, low, high, verdict }) => ({
        cells: [...subjectCells(subject), before, after, { change, low, high }, VERDICTS[verdict]],
        watch: { subject, set: { ...set, ...newSet }, isAfter: true, seed, run: 0 },
      })),
      notes,
    },
  ];
}

const partyOf = (subject: Subject): string =>
  subject.kind === 'battle' ? '' : subject.party.map((hero) => `${hero.class}@${hero.cell}`).join(' ');

export function verifyTables({ results, missed, seed, set }: VerifyAnswer): Table[] {
  return [
    {
      id: 'bands',
      title: { en: 'Win-rate bands', ko: '목표 승률 구간' },
      columns: [
        ...subjectColumns(results),
        column('party', 'text', 'Party', '파티'),
        column('formation', 'text', 'Formation', '배치'),
        column('least', 'share', 'Least', '하한'),
        column('most', 'share', 'Most', '상한'),
        WIN_RATE,
        VERDICT,
      ],
      rows: results.map(({ subject, formation, least, most, win, met }) => ({
        cells: [
          ...subjectCells(subject),
          partyOf(subject),
          formation,
          ...[least, most].map((share) => ({ share, certain: true })),
          win,
          met ? { en: 'met', ko: '충족' } : { en: 'MISSED', ko: '벗어남' },
        ],
        watch: { subject, set, seed, run: 0 },
      })),
      notes: [
        {
          en: `Bands missed: ${missed} of ${results.length}.`,
          ko: `${results.length}개 구간 중 ${missed}개를 벗어났습니다.`,
        },
      ],
    },
  ];
}
