import { tabOfActivity } from '../activities/activity-screen.tsx';
import { installClient } from '../clients/installed.ts';
import type { Building } from '../town/buildings.tsx';
import { Colosseum, Gatehouse } from './art.tsx';
import challenges from './client.tsx';

installClient('challenges', challenges);

export const GATE: Building = {
  id: 'gate',
  name: { en: 'Gate', ko: '관문' },
  purpose: { en: 'Trials with prizes, and nothing to lose.', ko: '잃을 것 없이 보상을 노리는 시련으로 이어집니다.' },
  Art: Gatehouse,
  tabs: ['tower', 'dungeons', 'raid'].map(tabOfActivity),
};

export const ARENA: Building = {
  id: 'arena',
  name: { en: 'Arena', ko: '투기장' },
  purpose: {
    en: 'Fight rivals for medals, or a friend for fun.',
    ko: '라이벌과 메달을 걸고, 친구와는 재미로 겨룹니다.',
  },
  Art: Colosseum,
  tabs: [tabOfActivity('arena')],
};
