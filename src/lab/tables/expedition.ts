import type { ExpeditionAnswer } from '../answers.ts';
import { WIN_RATE } from './subjects.ts';
import { column, type Table } from './table.ts';

const NAME = column('name', 'text', 'Name', '이름');

export function tablesOfExpedition(answer: ExpeditionAnswer): Table[] {
  const { runs, wins, win, battles, acts, builds, results, bot, difficulty } = answer;
  const cards: Table = {
    id: 'cards',
    title: { en: 'Cards', ko: '카드' },
    columns: [
      column('id', 'text', 'Card', '카드'),
      column('build', 'text', 'Build', '빌드'),
      column('grade', 'plain', 'Grade', '등급'),
      column('offered', 'whole', 'Offered', '제시'),
      column('taken', 'whole', 'Taken', '선택'),
      WIN_RATE,
      column('shareOfWins', 'share', 'In wins', '승리 중 비율'),
      column('worth', 'decimal', 'Worth', '가치'),
    ],
    rows: results.map((card) => ({
      cells: [
        ...[card.id, card.build, card.grade, card.offered, card.taken, card.win],
        ...[{ share: card.shareOfWins, certain: true }, card.worth?.mean ?? null],
      ],
    })),
    notes: [
      {
        en: 'A card that comes late is held only by runs that got far, so its win rate flatters it. Worth does not: it is the percent of the party’s HP that a boss fight costs more without the card.',
        ko: '늦게 나오는 카드는 멀리 간 원정만 가지므로 승률이 부풀려집니다. 가치는 그렇지 않습니다. 그 카드가 없을 때 보스 전투에서 더 잃는 파티 HP의 %입니다.',
      },
    ],
  };
  const byBuild: Table = {
    id: 'builds',
    title: { en: 'Builds', ko: '빌드' },
    columns: [NAME, column('runs', 'whole', 'Runs', '횟수'), WIN_RATE],
    rows: builds.map((build) => ({ cells: [build.name, build.win?.runs ?? 0, build.win] })),
    notes: [],
  };
  const summary: Table = {
    id: 'runs',
    title: { en: `The ${bot} bot at difficulty ${difficulty}`, ko: `난이도 ${difficulty}, ${bot} 봇` },
    columns: [
      column('runs', 'whole', 'Runs', '횟수'),
      ...acts.slice(1).map(({ id }, index) => column(id, 'whole', `Reached act ${index + 2}`, `${index + 2}막 도달`)),
      column('wins', 'whole', 'Wins', '승리'),
      WIN_RATE,
      column('battles', 'decimal', 'Battles a run', '원정당 전투'),
    ],
    rows: [{ cells: [runs, ...acts.slice(1).map(({ reached }) => reached), wins, win, battles] }],
    notes: [],
  };
  return [cards, byBuild, summary];
}
