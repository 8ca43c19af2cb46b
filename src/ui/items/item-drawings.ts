import { type Drawing, disc, GOLD, IVORY, OLD_GOLD, TIN, WOOD } from '../parts/drawing.tsx';

const sword = (light: string, shade: string, guard: string): Drawing => [
  ['M43 5L41 15L21 33L15 27L33 7Z', light],
  ['M43 5L41 15L21 33L18 30Z', shade],
  ['M15 30L18 33L10 41L7 38Z', WOOD],
  [`M13 21L27 35L24 38L10 24Z${disc(7, 41, 3.2)}`, guard],
];

const bow = (limb: string, head: string): Drawing => [
  ['M9 8L40 39L39 40L8 9Z', IVORY],
  ['M6 6Q50 -2 42 42L38 40Q43 5 8 10Z', limb],
  ['M10 36L36 10L38 12L12 38Z', '#d9b98a'],
  ['M44 4L41 15L33 7ZM5 37L10 32L11 37L16 38L11 43L10 38Z', head],
];

const staff = (shaft: string, gem: string): Drawing => [
  ['M6 41L28 16L32 20L9 44Z', shaft],
  ['M23 9Q20 28 39 25L37 21Q26 22 27 11Z', OLD_GOLD],
  [disc(35, 13, 8), gem],
  [disc(33, 10, 2.5), IVORY],
];

const armour = (plate: string, shade: string, belt: string): Drawing => [
  ['M17 7Q24 14 31 7L43 13L39 23L35 21V42H13V21L9 23L5 13Z', plate],
  ['M24 11Q28 11 31 7L43 13L39 23L35 21V42H24Z', shade],
  ['M13 31H35V36H13Z', belt],
  ['M21 30H27V37H21Z', GOLD],
];

/** By the item's id. An item without one, such as a mod's, has the icon of its kind. */
export const ITEM_DRAWINGS: ReadonlyMap<string, Drawing> = new Map<string, Drawing>([
  [
    'hourglass',
    [
      ['M14 8H34Q34 20 26 24Q34 28 34 40H14Q14 28 22 24Q14 20 14 8Z', '#cfeeff'],
      ['M17 14H31Q29 21 24 23Q19 21 17 14ZM16 40Q18 32 24 30Q30 32 32 40Z', GOLD],
      ['M10 4H38V8H10ZM10 40H38V44H10Z', WOOD],
    ],
  ],
  [
    'herb',
    [
      ['M22 44Q22 30 23 18H26Q25 30 26 44Z', '#3f8a3c'],
      ['M23 35Q7 37 5 19Q21 19 23 35ZM25 32Q41 34 43 16Q27 16 25 32Z', '#5cbf4e'],
      ['M24 24Q13 14 24 3Q35 14 24 24Z', '#8fe06a'],
    ],
  ],
  [
    'jelly',
    [
      ['M5 35Q5 20 19 14Q24 12 25 6Q44 18 43 35Q42 42 24 42T5 35Z', '#4fb4f0'],
      ['M5 35Q24 41 43 33Q43 42 24 42T5 35Z', '#2f83c9'],
      [`M11 29Q12 21 20 18L21 21Q15 24 14 30Z${disc(33, 28, 2)}`, '#e2f6ff'],
    ],
  ],
  [
    'fang',
    [
      ['M13 9Q24 3 34 10Q38 30 17 45Q23 26 13 9Z', IVORY],
      ['M27 7L34 10Q38 30 17 45Q31 28 27 7Z', '#d9c8a5'],
      ['M13 9Q24 3 34 10L35 15Q25 9 15 14Z', '#c9786a'],
    ],
  ],
  [
    'pelt',
    [
      [
        'M19 5H29L31 11L42 8L41 17L35 20V29L43 35L39 42L29 37L24 46L19 37L9 42L5 35L13 29V20L7 17L6 8L17 11Z',
        '#a9713f',
      ],
      ['M21 11H27L30 22L27 34H21L18 22Z', '#e2b887'],
    ],
  ],
  [
    'amber',
    [
      ['M20 5L35 9L42 25L33 42L14 41L6 24Z', '#f29a1f'],
      ['M20 5L35 9L31 17L18 16L13 26L6 24Z', '#ffd067'],
      [`${disc(26, 29, 4)}${disc(23, 24, 2.3)}M19 30L33 25V27L19 32Z`, '#7a3f12'],
    ],
  ],
  [
    'ice-shard',
    [
      ['M9 21L18 27L21 43L12 39ZM41 23L38 38L29 43L31 29Z', '#62c4e8'],
      ['M26 3L33 17L29 44H20L17 18Z', '#d5f6ff'],
      ['M26 3L33 17L29 44H25Z', '#8fdcf5'],
    ],
  ],
  [
    'lucky-clover',
    [
      ['M23 24H26Q26 38 34 43L31 45Q23 39 23 24Z', '#3f8a3c'],
      [disc(16, 14, 8) + disc(32, 14, 8) + disc(16, 29, 8) + disc(32, 29, 8), '#5cbf4e'],
      ['M24 11L27 19L35 22L27 25L24 33L21 25L13 22L21 19Z', '#a9ec86'],
    ],
  ],
  [
    'ember-ring',
    [
      [`${disc(24, 30, 14)}M15 30a9 9 0 1 1 18 0a9 9 0 1 1 -18 0`, GOLD],
      ['M18 5H30L34 12L24 22L14 12Z', '#e2504a'],
      ['M18 5H24L21 12H14Z', '#ffb08a'],
    ],
  ],
  [
    'scarab-charm',
    [
      ['M5 16L24 24L43 16V20L34 26L43 38L40 40L24 28L8 40L5 38L14 26L5 20Z', OLD_GOLD],
      [disc(24, 12, 6), GOLD],
      ['M12 26Q12 15 23 15V43Q12 40 12 26ZM36 26Q36 15 25 15V43Q36 40 36 26Z', '#2fb5a5'],
    ],
  ],
  [
    'dragon-scale',
    [
      ['M8 9Q24 2 40 9Q42 32 24 45Q6 32 8 9Z', '#7fd0ee'],
      ['M24 5.5Q32 5.5 40 9Q42 32 24 45Z', '#4a95d0'],
      ['M14 14L24 22L34 14V18L24 26L14 18ZM17 26L24 32L31 26V30L24 36L17 30Z', '#e2f6ff'],
    ],
  ],
  [
    'skill-book',
    [
      ['M9 9Q9 5 14 5H39V43H14Q9 43 9 39Z', '#c9478f'],
      ['M14 35H39V40H14Q11 37.5 14 35Z', IVORY],
      ['M25 10L27.5 17.5L35 20L27.5 22.5L25 30L22.5 22.5L15 20L22.5 17.5Z', GOLD],
    ],
  ],
  ['iron-sword', sword('#e6ecf5', TIN, OLD_GOLD)],
  ['dune-blade', sword('#ffe6a8', '#e0a84a', '#b22f3c')],
  ['glacier-sword', sword('#d5f6ff', '#62c4e8', '#6f55d6')],
  ['short-bow', bow('#b5763f', TIN)],
  ['horn-bow', bow('#e8d7b0', '#e2504a')],
  ['frost-bow', bow('#62c4e8', '#d5f6ff')],
  ['ash-staff', staff('#b8a58c', '#e2504a')],
  ['oak-staff', staff(WOOD, '#5cbf4e')],
  ['sun-staff', staff(OLD_GOLD, '#ffb01e')],
  ['aurora-staff', staff(TIN, '#b783ff')],
  ['leather-vest', armour('#b5763f', WOOD, '#4d2f1a')],
  ['scale-mail', armour('#e0b85a', '#b98b2f', '#b22f3c')],
  ['frost-plate', armour('#d5f6ff', '#8fc4e8', '#6f55d6')],
]);
