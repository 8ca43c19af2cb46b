import type { Wording } from '../../content/wording.ts';
import type { Form } from './form.ts';

interface Introduction {
  readonly about: Wording;
  /** Questions that one click asks. */
  readonly examples: readonly { readonly name: Wording; readonly form: Partial<Form> }[];
}

const ALL_STAGES = { source: 'stage', stage: 'all' } as const;
const FIRST_BOSS = { source: 'stage', stage: '1-5' } as const;

export const INTRODUCTIONS: Readonly<Record<Form['kind'], Introduction>> = {
  sim: {
    about: {
      en: 'Fights a battle or whole stages thousands of times, and gives the odds with their 95% intervals.',
      ko: '전투나 스테이지 전체를 수천 번 치러 승률과 95% 구간을 구합니다.',
    },
    examples: [
      {
        name: { en: 'Every stage, as the party grows', ko: '파티 성장에 따른 전체 스테이지' },
        form: { ...ALL_STAGES, grades: '1,2,3,4,5', levels: 'max' },
      },
      { name: { en: 'Stage 1-5 in detail', ko: '스테이지 1-5 자세히' }, form: FIRST_BOSS },
    ],
  },
  solve: {
    about: {
      en: 'Tries every placement of the heroes, and ranks them.',
      ko: '가능한 모든 배치를 시험해 순위를 매깁니다.',
    },
    examples: [{ name: { en: 'The best formation for 1-5', ko: '1-5에 가장 좋은 진형' }, form: FIRST_BOSS }],
  },
  sweep: {
    about: {
      en: 'Moves one or two values through a range such as 10..50:5. With none, it measures the worth of a point of each stat.',
      ko: '수치 한두 개를 10..50:5 같은 범위로 바꿔 봅니다. 수치를 비워 두면 능력치 1의 가치를 측정합니다.',
    },
    examples: [
      {
        name: { en: 'Enemy strength in 1-5', ko: '1-5의 적 강도' },
        form: { ...FIRST_BOSS, vary: [['stages.1-5.strength', '80..130:5']] },
      },
      {
        name: { en: 'Strength and the element bonus', ko: '적 강도와 속성 보너스' },
        form: {
          ...FIRST_BOSS,
          vary: [
            ['elementPercent', '0..60:15'],
            ['stages.1-5.strength', '80..130:5'],
          ],
        },
      },
      { name: { en: 'The worth of each stat', ko: '능력치별 가치' }, form: { ...FIRST_BOSS, vary: [] } },
    ],
  },
  tune: {
    about: {
      en: 'Searches a range for the value that gives the win rate you want, and says so if none does.',
      ko: '원하는 승률이 나오는 값을 범위 안에서 찾고, 없으면 없다고 알려 줍니다.',
    },
    examples: [
      {
        name: { en: 'The strength at which 1-5 is won 60% of the time', ko: '1-5의 승률이 60%가 되는 적 강도' },
        form: { ...FIRST_BOSS, tuned: ['stages.1-5.strength', '30..200'], target: '60' },
      },
    ],
  },
  matrix: {
    about: {
      en: 'Sets parties against each other, and ranks classes, elements and skills over random parties.',
      ko: '파티끼리 맞붙이고, 무작위 파티로 직업·속성·스킬의 순위를 매깁니다.',
    },
    examples: [
      {
        name: { en: 'Parties of grade 3', ko: '3등급 파티끼리' },
        form: { source: 'parties', grades: '3', levels: 'max' },
      },
    ],
  },
  compare: {
    about: {
      en: 'Fights your edited tables and the bundled ones on the same seeds, and tells real changes from noise.',
      ko: '수정한 표와 기본 표를 같은 시드로 비교해 실제 변화와 우연을 가려냅니다.',
    },
    examples: [
      {
        name: { en: 'A larger element bonus', ko: '속성 보너스를 높이면' },
        form: { ...ALL_STAGES, levels: 'max', newSet: [['elementPercent', '50']] },
      },
    ],
  },
  advise: {
    about: {
      en: 'Ranks what the player of a save could do next, by win rate gained for the price. Load a save first, or choose “Open in the lab” among the game’s extras.',
      ko: '저장 기록의 플레이어가 다음에 할 수 있는 일을 비용 대비 승률 상승 순으로 보여 줍니다. 먼저 저장 기록을 불러오거나, 게임의 부가 기능에서 “실험실에서 열기”를 고르세요.',
    },
    examples: [],
  },
  verify: {
    about: {
      en: 'Checks each win rate against its band in bands.csv.',
      ko: '승률이 bands.csv의 목표 범위 안에 있는지 확인합니다.',
    },
    examples: [{ name: { en: 'Check every band', ko: '모든 범위 확인' }, form: ALL_STAGES }],
  },
};
