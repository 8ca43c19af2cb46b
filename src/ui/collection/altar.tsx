import type { JSX } from 'preact';
import { milestonesDue } from '../../game/long-game.ts';
import { lazy } from '../parts/lazy.tsx';
import type { FeatureTab } from '../town/feature-building.tsx';

export const ALTAR_TABS: readonly FeatureTab[] = [
  { feature: 'summon', Page: lazy(async () => (await import('./summon-page.tsx')).SummonPage) },
  { feature: 'fusion', Page: lazy(async () => (await import('./fusion-page.tsx')).FusionPage) },
  {
    feature: 'codex',
    Page: lazy(async () => (await import('./codex-page.tsx')).CodexPage),
    needsAttention: (game, save) => milestonesDue(game, save).length > 0,
  },
];

export function Altar(): JSX.Element {
  return (
    <>
      <path d="M50 90V48a30 26 0 0 1 60 0V90Z" fill="#3b2d78" />
      <circle cx="80" cy="54" r="21" fill="#7fe3ff" opacity="0.25" />
      <path d="M46 90V48a34 30 0 0 1 68 0V90" fill="none" stroke="#cfc8e2" stroke-width="11" />
      <path d="M38 46H54V51H38ZM106 46H122V51H106ZM38 83H54V90H38ZM106 83H122V90H106Z" fill="#8a8398" />
      <path d="M73 9H87L85 26H75Z" fill="#ffd766" />
      <path d="M34 89H126V95H34Z" fill="#cfc8e2" />
      <path d="M27 95H133V101H27Z" fill="#8a8398" />
      <path d="M66 75H94V80H89V89H71V80H66Z" fill="#e9e3f5" />
      <path d="M80 36L91 53L80 71L69 53Z" fill="#7fe3ff" />
      <path d="M80 36L91 53L80 71L83 53Z" fill="#3b9fe0" />
      <path d="M61 41l2 4l-2 4l-2-4ZM99 57l2 4l-2 4l-2-4Z" fill="#fff6d0" />
    </>
  );
}
