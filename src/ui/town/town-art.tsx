import type { ComponentChildren, JSX } from 'preact';
import type { Game } from '../../game/game.ts';
import { biomeIn } from '../../game/tables/biomes.ts';

const WOOD = '#7a4a2b';
const DARK_WOOD = '#4d2e1f';
const PLASTER = '#fbe9c6';
const LAMPLIGHT = '#ffd766';

/** A stage 160 wide and 120 high, with the ground at 100. Its land and sky run on past every edge. */
export function Scene({
  game,
  biome,
  children,
}: {
  game: Game;
  biome: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <svg
      class="scene"
      data-biome={biomeIn(game.engine.content, biome).land}
      viewBox="0 0 160 120"
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
    >
      <circle cx="136" cy="18" r="10" fill="#fff6d0" />
      <path d="M6 24a7 7 0 0 1 10-6a9 9 0 0 1 17 1a5 5 0 0 1 1 10H10a5 5 0 0 1-4-5" fill="#fff" opacity="0.8" />
      <path d="M-200 100L-40 62L-8 76L26 50L66 78L116 54L158 78L200 60L360 100Z" fill="var(--hills)" />
      <path d="M-200 92Q80 80 360 92V121H-200Z" fill="var(--ground)" />
      <path d="M68 98H92L112 121H48Z" fill="var(--road)" />
      {[8, 152].map((x) => (
        <g key={x} transform={`translate(${x} 97)`}>
          <path d="M-2 0V-10H2V0Z" fill={DARK_WOOD} />
          <g class="scene-pine" fill="var(--plant)">
            <path d="M-12-7L0-28L12-7ZM-9-19L0-38L9-19Z" />
          </g>
          <path class="scene-cactus" d="M0-2V-28M-8-22V-14H0M8-25V-18H0" />
        </g>
      ))}
      <ellipse cx="80" cy="100" rx="56" ry="5" fill="#0003" />
      {children}
    </svg>
  );
}

export function Stall(): JSX.Element {
  return (
    <>
      <path d="M38 46H122V100H38Z" fill={DARK_WOOD} />
      <path d="M35 46H40V100H35ZM120 46H125V100H120Z" fill={WOOD} />
      <path d="M32 80H128V85H124V101H36V85H32Z" fill="#b9793f" />
      <path d="M36 85H124V87H36ZM58 87H60V101H58ZM100 87H102V101H100Z" fill={WOOD} />
      <path d="M51 76V63L53 59L55 63V76Z" fill="#e4edf7" />
      <path d="M48 74H58V76H54V80H52V76H48Z" fill={LAMPLIGHT} />
      <path d="M65 64H81V72Q81 78 73 81Q65 78 65 72Z" fill="#3b82e0" stroke="#e4edf7" stroke-width="1.5" />
      <path d="M92 66H96V70A5.5 5.5 0 1 1 92 70Z" fill="#ff7ab0" />
      <path d="M105 80V76H117V80ZM107 75V71H115V75Z" fill={LAMPLIGHT} />
      {[0, 1, 2, 3, 4, 5].map((stripe) => (
        <path
          key={stripe}
          d={`M${41 + stripe * 13} 26h13L${44 + stripe * 18} 49a9 8 0 0 1-18 0Z`}
          fill={stripe % 2 ? PLASTER : '#e2504a'}
        />
      ))}
      <path d="M39 23H121V28H39Z" fill={WOOD} />
      <circle cx="80" cy="21" r="9" fill={LAMPLIGHT} stroke="#c98d1e" stroke-width="2" />
      <path d="M80 16L84 21L80 26L76 21Z" fill="#c98d1e" />
    </>
  );
}

export function House({ roof }: { roof: string }): JSX.Element {
  return (
    <>
      <path d="M102 20H113V44H102Z" fill="#8a8398" />
      <path d="M108 16a4 4 0 1 1 1 0M114 8a3 3 0 1 1 1 0" fill="#fff" opacity="0.8" />
      <path d="M42 100V52L80 22L118 52V100Z" fill={PLASTER} />
      <path d="M42 52H46V100H42ZM114 52H118V100H114ZM42 62H118V66H42Z" fill={WOOD} />
      <path d="M80 12L130 53L123 60L80 26L37 60L30 53Z" fill={roof} />
      <path d="M70 100V82a10 10 0 0 1 20 0V100Z" fill={DARK_WOOD} />
      <circle cx="86" cy="89" r="1.5" fill={LAMPLIGHT} />
      <g fill={LAMPLIGHT} stroke={WOOD} stroke-width="2">
        <circle cx="80" cy="48" r="8" />
        <path d="M51 74H64V87H51ZM96 74H109V87H96ZM80 40V56M72 48H88M57.5 74V87M102.5 74V87" />
      </g>
    </>
  );
}

export function Wagon(): JSX.Element {
  return (
    <>
      <path d="M112 80L142 88" stroke={DARK_WOOD} stroke-width="3" stroke-linecap="round" />
      <path d="M50 24H74V36H50Z" fill="#b9793f" />
      <path d="M78 28H96V36H78Z" fill="#e2504a" />
      <path d="M59 24H62V36H59Z" fill={DARK_WOOD} />
      <path d="M38 40H112V62H126V70L112 84H50Q38 80 38 66Z" fill="#8558d6" />
      <path d="M33 42Q33 35 41 35H109Q117 35 117 42Z" fill={DARK_WOOD} />
      <path d="M38 68H126V71H39Z" fill={LAMPLIGHT} />
      <path d="M45 48H60V62H45ZM68 48H83V62H68ZM91 48H106V62H91Z" fill="#ffeeb0" stroke={DARK_WOOD} stroke-width="2" />
      <path d="M118 46H124V55H118Z" fill={LAMPLIGHT} stroke={DARK_WOOD} stroke-width="1.5" />
      {[54, 104].map((x) => (
        <g key={x} transform={`translate(${x} 87)`} fill="none" stroke={DARK_WOOD}>
          <path d="M-13 0H13M0-13V13M-9-9L9 9M9-9L-9 9" stroke="#d9a05b" stroke-width="2" />
          <circle r="13" stroke-width="4" />
          <circle r="3" fill={LAMPLIGHT} />
        </g>
      ))}
    </>
  );
}

export function Village(): JSX.Element {
  return (
    <>
      <g transform="translate(2 48) scale(0.5)">
        <House roof="#e2504a" />
      </g>
      <g transform="translate(78 48) scale(0.5)">
        <House roof="#8558d6" />
      </g>
      <g transform="translate(24 32) scale(0.7)">
        <House roof="#3f6fc4" />
      </g>
    </>
  );
}
