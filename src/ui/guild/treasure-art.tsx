import type { JSX } from 'preact';
import type { Drawing } from '../parts/drawing.tsx';
import { disc, GOLD, IVORY, OLD_GOLD, Picture, TIN, WOOD } from '../parts/drawing.tsx';

const CHEST: Drawing = [
  ['M7 22Q7 10 17 10H31Q41 10 41 22V39H7Z', WOOD],
  ['M7 22H41V26H7ZM12 11H16V39H12ZM32 11H36V39H32Z', OLD_GOLD],
  ['M20 20H28V31H20Z', GOLD],
];

const DRAWINGS = new Map<string, Drawing>([
  [
    'golden-acorn',
    [
      ['M12 20H36Q37 37 24 44Q11 37 12 20Z', GOLD],
      ['M28 20H36Q37 37 24 44Q30 34 28 20Z', '#eaa92f'],
      ['M8 22Q8 10 22 9Q22 4 27 3L28 6Q25 6 26 9Q40 10 40 22Q24 26 8 22Z', WOOD],
      ['M16 27H19Q19 32 21 36Q16 33 16 27Z', IVORY],
    ],
  ],
  [
    'wolf-whistle',
    [
      ['M27 20L28 7L35 16L41 10L42 26Z', '#7d8aa5'],
      [`M4 19H31V29H4Z${disc(31, 30, 12)}`, TIN],
      ['M4 19H24V29H4Z', TIN],
      ['M4 26H20V29H4ZM17 19H22V23H17Z', '#5d6883'],
      ['M26 27L35 24L33 30Z', GOLD],
      [disc(36, 35, 2.5), '#5d6883'],
    ],
  ],
  [
    'tin-kettle',
    [
      ['M13 22Q12 6 26 6T39 22H36Q37 9 26 9T16 22Z', WOOD],
      ['M14 36L2 20H7L16 28Z', '#93a0b8'],
      ['M10 41Q9 19 26 18Q43 19 42 41Z', TIN],
      [`M10 37H42V42H10Z${disc(26, 16, 3)}`, '#7d8aa5'],
      ['M16 32Q17 25 22 23L23 25Q19 28 19 32Z', '#fff'],
    ],
  ],
  [
    'sun-dial',
    [
      ['M4 28V33Q6 43 24 43T44 33V28Z', '#b98b57'],
      ['M4 28a20 10 0 1 0 40 0a20 10 0 1 0-40 0', '#f0d5a0'],
      ['M18 30L33 27L36 34Z', '#b98b57'],
      ['M16 30L32 7V28Z', OLD_GOLD],
      [disc(11, 10, 5), GOLD],
      [disc(9, 28, 1.3) + disc(14, 33, 1.3) + disc(24, 35, 1.3) + disc(39, 28, 1.3), WOOD],
    ],
  ],
  [
    'royal-seal',
    [
      ['M14 28L9 45L16 42L20 46L24 30L28 46L32 42L39 45L34 28Z', '#6f55d6'],
      [disc(24, 20, 16), '#b22f3c'],
      [disc(24, 20, 12), '#e2504a'],
      ['M16 26L15 14L20 19L24 12L28 19L33 14L32 26Z', GOLD],
    ],
  ],
  [
    'glass-dagger',
    [
      ['M43 4L39 19L23 31L16 24L28 8Z', '#bff3ff'],
      ['M43 4L39 19L23 31L19.5 27.5Z', '#62c4e8'],
      ['M16 28L19 31L10 41L6 37Z', '#6f55d6'],
      [`M13 19L28 34L25 37L10 22Z${disc(7, 40, 3.5)}`, GOLD],
    ],
  ],
  [
    'snow-globe',
    [
      [disc(24, 21, 17), '#5d8fe0'],
      ['M24 10L32 28H16Z', '#2f7d5f'],
      [
        `M9 29Q24 24 39 29Q35 38 24 38T9 29Z${disc(14, 18, 1.4)}${disc(33, 15, 1.4)}${disc(19, 10, 1.2)}${disc(35, 23, 1.2)}`,
        '#fff',
      ],
      ['M13 35H35L39 44H9Z', WOOD],
      ['M11.5 38H36.5L37.5 40.5H10.5Z', GOLD],
    ],
  ],
  [
    'dragon-tooth',
    [
      ['M17 13H37Q39 36 11 45Q21 30 17 13Z', IVORY],
      ['M30 13H37Q39 36 11 45Q32 32 30 13Z', '#d9c8a5'],
      ['M15 9H39V17H15ZM23 9Q23 2 27 2T31 9H29Q29 4 27 4T25 9Z', OLD_GOLD],
      [disc(27, 13, 3), '#e2504a'],
    ],
  ],
  [
    'north-star',
    [
      ['M11 11L24 19L37 11L29 24L37 37L24 29L11 37L19 24Z', '#6cc4ff'],
      ['M24 2L28 20L46 24L28 28L24 46L20 28L2 24L20 20Z', IVORY],
      ['M24 2L28 20L24 24L46 24L28 28L24 24V46L20 28L24 24H2L20 20L24 24Z', GOLD],
    ],
  ],
]);

/** A treasure without a drawing of its own, such as a mod's, is shown in its chest. */
export function TreasureArt({ id = '' }: { id?: string }): JSX.Element {
  return <Picture drawing={DRAWINGS.get(id) ?? CHEST} class="treasure-art" width="2.4em" />;
}
