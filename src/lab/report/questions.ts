import type { Wording } from '../../content/wording.ts';
import type { Answer } from '../answers.ts';

/** Each question as a designer would put it. */
export const QUESTIONS: Readonly<Record<Answer['kind'], Wording>> = {
  sim: { en: 'How often does this win?', ko: '얼마나 자주 이길까?' },
  solve: { en: 'Where should they stand?', ko: '어디에 세워야 할까?' },
  sweep: { en: 'What if this number moves?', ko: '이 수치를 바꾸면?' },
  tune: { en: 'What value gives this win rate?', ko: '목표 승률을 내는 값은?' },
  matrix: { en: 'What is too strong?', ko: '무엇이 너무 강할까?' },
  compare: { en: 'What did my edit change?', ko: '수정으로 무엇이 달라졌나?' },
  advise: { en: 'What should this player do next?', ko: '이 플레이어는 무엇을 해야 할까?' },
  verify: { en: 'Is the curve still right?', ko: '난이도 곡선은 그대로일까?' },
  expedition: { en: 'Which cards win an expedition?', ko: '원정에서는 어떤 카드가 이길까?' },
  campaign: { en: 'How does the game go, day by day?', ko: '게임은 날마다 어떻게 흘러갈까?' },
};

/** A campaign may also be a comparison or a sweep. */
export function questionOf(answer: Answer): Wording {
  if (answer.kind !== 'campaign') return QUESTIONS[answer.kind];
  if (answer.isComparison) return QUESTIONS.compare;
  return answer.varied.length > 0 ? QUESTIONS.sweep : QUESTIONS.campaign;
}
