import type { Wording } from '../../content/wording.ts';
import type { AdviseAnswer, AdviseResult } from '../answers.ts';
import { labelOf } from '../scope.ts';
import { asChange, MARGIN_CHANGE } from './subjects.ts';
import { column, formatRate, type Table } from './table.ts';

const WHEN = { now: { en: 'now', ko: '지금' }, later: { en: 'later', ko: '나중에' } };

function notesOf({ subject, win, margin, suggestions, tried }: AdviseResult): Wording[] {
  const [label, mean] = [labelOf(subject), margin.toFixed(2)];
  return [
    {
      en: `${label}: rested and as it is, the party wins ${formatRate(win, 'en')}, with a margin of ${mean}.`,
      ko: `${label}: 회복한 지금 파티의 승률은 ${formatRate(win, 'ko')}, 격차는 ${mean}입니다.`,
    },
    {
      en: `Of ${tried} steps, ${suggestions.length} are shown: the best of their kinds that surely help. Each is measured alone.`,
      ko: `시험한 ${tried}가지 중 종류별로 가장 좋고 확실히 도움이 되는 ${suggestions.length}가지입니다. 각각 따로 측정했습니다.`,
    },
    {
      en: 'They are ranked by win rate gained for the cost, and then by margin gained. The cost is the whole price in gold.',
      ko: '비용 대비 승률 상승 순이며, 그다음은 격차 상승 순입니다. 비용은 전체 가격을 골드로 환산한 값입니다.',
    },
  ];
}

export function adviseTables({ results }: AdviseAnswer): Table[] {
  const suggestions = results.flatMap((result) => result.suggestions);
  return [
    {
      id: 'steps',
      title: { en: 'What to do next', ko: '다음에 할 일' },
      columns: [
        column('step', 'text', 'Step', '방법'),
        column('when', 'text', 'When', '시기'),
        column('winRate', 'share', 'Win rate', '승률'),
        column('gain', 'change', 'Gain, in points', '승률 변화 (%p)'),
        MARGIN_CHANGE,
        column('gold', 'whole', 'Gold', '골드'),
        column('books', 'whole', 'Books', '스킬북'),
        column('exp', 'whole', 'Exp', '경험치'),
        column('cost', 'whole', 'Cost', '비용'),
      ],
      rows: suggestions.map(({ about, isAtHand, win, gain, margin, price, cost }) => {
        const paid = [price.gold, price.books, price.exp].map((amount) => amount || null);
        const odds = { share: win.rate, certain: win.certain };
        return { cells: [about, isAtHand ? WHEN.now : WHEN.later, odds, gain, asChange(margin), ...paid, cost] };
      }),
      notes: results.flatMap(notesOf),
    },
  ];
}
