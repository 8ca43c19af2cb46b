import type { JSX } from 'preact';
import { chestsOwned, patrolHours } from '../../game/long-game.ts';
import { now } from '../adventure/clock.ts';
import { lazy } from '../parts/lazy.tsx';
import type { Building } from '../town/buildings.tsx';

const WOOD = '#7a4a2b';
const LAMPLIGHT = '#ffd766';

function GuildHall(): JSX.Element {
  return (
    <>
      <path d="M30 101V58H130V101Z" fill="#fbe9c6" />
      <path d="M30 90H130V101H30Z" fill="#a7a2c2" />
      <path d="M24 61L38 36H122L136 61Z" fill="#2f8a72" />
      <path d="M72 32V17H88V32Z" fill={WOOD} />
      <path d="M68 18L80 6L92 18Z" fill="#226b5a" />
      <path d="M76 27q0-7 4-7t4 7Z" fill={LAMPLIGHT} />
      <path d="M58 101V52L80 32L102 52V101Z" fill="#fff4da" stroke={WOOD} stroke-width="3" />
      <path d="M53 55L80 30L107 55" fill="none" stroke="#226b5a" stroke-width="6" stroke-linejoin="round" />
      <path d="M71 50H89V60Q89 67 80 71Q71 67 71 60Z" fill="#3b82e0" stroke="#c98d1e" stroke-width="2" />
      {[0, 1, 2, 3, 4, 5, 6, 7, 8].map((dot) => (
        <circle key={dot} cx={76 + (dot % 3) * 4} cy={55 + Math.floor(dot / 3) * 4} r="1.3" fill={LAMPLIGHT} />
      ))}
      <path d="M69 101V86a11 10 0 0 1 22 0v15Z" fill="#4d2e1f" />
      <path
        d="M37 68H51V83H37ZM109 68H123V83H109ZM44 68V83M116 68V83"
        fill={LAMPLIGHT}
        stroke={WOOD}
        stroke-width="2"
      />
    </>
  );
}

export const GUILD: Building = {
  id: 'guild',
  name: { en: 'Guild', ko: '길드' },
  purpose: { en: 'Lasting help for all of your heroes.', ko: '모든 영웅에게 두고두고 힘이 되어 줍니다.' },
  Art: GuildHall,
  tabs: [
    {
      feature: 'patrol',
      Page: lazy(async () => (await import('./patrol.tsx')).Patrol),
      // From half full, so that the mark is not back ten minutes after each visit.
      needsAttention: (game, save) => patrolHours(game, save, now()) >= game.settings.patrolHours / 2,
    },
    { feature: 'training', Page: lazy(async () => (await import('./training.tsx')).Training) },
    { feature: 'research', Page: lazy(async () => (await import('./research.tsx')).ResearchTree) },
    {
      feature: 'treasures',
      Page: lazy(async () => (await import('./treasures.tsx')).Treasures),
      needsAttention: (game, save) => chestsOwned(game, save) > 0,
    },
  ],
};
