import { dungeonWinsLeft, raidTriesLeft } from '../../game/long-game.ts';
import { lazy } from '../parts/lazy.tsx';
import type { Building } from '../town/buildings.tsx';
import { Colosseum, Gatehouse } from './art.tsx';

export const GATE: Building = {
  id: 'gate',
  name: { en: 'Gate', ko: '관문' },
  purpose: { en: 'Trials with prizes, and nothing to lose.', ko: '잃을 것 없이 보상을 노리는 시련으로 이어집니다.' },
  Art: Gatehouse,
  tabs: [
    { feature: 'tower', Page: lazy(async () => (await import('./tower.tsx')).Tower) },
    {
      feature: 'dungeons',
      Page: lazy(async () => (await import('./dungeons.tsx')).Dungeons),
      needsAttention: (game, save) => game.dungeons.all.some(({ id }) => dungeonWinsLeft(game, save, id) > 0),
    },
    {
      feature: 'raid',
      Page: lazy(async () => (await import('./raid.tsx')).Raid),
      needsAttention: (game, save) => raidTriesLeft(game, save) > 0,
    },
  ],
};

export const ARENA: Building = {
  id: 'arena',
  name: { en: 'Arena', ko: '투기장' },
  purpose: {
    en: 'Fight rivals for medals, or a friend for fun.',
    ko: '라이벌과 메달을 걸고, 친구와는 재미로 겨룹니다.',
  },
  Art: Colosseum,
  tabs: [
    {
      feature: 'arena',
      Page: lazy(async () => (await import('./arena.tsx')).Arena),
      needsAttention: (game, save) => game.leagues.some(({ id }) => save.leaguesDue.includes(id)),
    },
  ],
};
