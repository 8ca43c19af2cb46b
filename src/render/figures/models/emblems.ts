import type { Palette } from '../../contracts.ts';
import { type Outline, SIDES, scaled, type Triple } from '../part.ts';
import { paired, QUARTER_TURN } from './anatomy.ts';
import { BONE, darker, GOLD, ICE, mix, WHITE, WOOD } from './colors.ts';
import type { HeroBody } from './hero-body.ts';

type Emblem = NonNullable<Palette['emblem']>;

const PINION: Outline = [
  [0, -0.1],
  [0, 0.1],
  [0.6, 0.16],
  [1, 0],
  [0.65, -0.13],
];
const STREAMER: Outline = [
  [0, -0.08],
  [0, 0.08],
  [0.3, 0.26],
  [0.55, 0.24],
  [0.95, 0.52],
  [0.84, 0.3],
  [1.02, 0.22],
  [0.6, 0],
  [0.34, 0.04],
];
const FLAG: Outline = [
  [0, 0],
  [0.8, 0],
  [0.58, -0.27],
  [0.8, -0.54],
  [0, -0.54],
];

/** A point of a circle that stands around the face. Angle 0 is straight up. */
function aroundFace(angle: number, radius: number, z: number): Triple {
  return [Math.sin(angle) * radius, 0.36 + Math.cos(angle) * radius, z];
}

function mane({ head }: HeroBody, { hair, trim, main }: Palette): void {
  for (let lock = -5; lock <= 5; lock++) {
    const angle = lock * 0.43;
    head.spike(hair, aroundFace(angle, 0.24, 0), aroundFace(angle, 0.8 - Math.abs(lock) * 0.025, -0.12), 0.2);
    head.spike(main, aroundFace(angle + 0.2, 0.2, -0.22), aroundFace(angle + 0.2, 0.74, -0.48), 0.2);
    if (Math.abs(lock) < 4) head.spike(trim, aroundFace(angle, 0.24, 0.2), aroundFace(angle, 0.58, 0.2), 0.11);
  }
  head.spike(hair, [0, 0.06, 0.22], [0, -0.18, 0.36], 0.15);
}

function wings({ body, head }: HeroBody, { hair, trim }: Palette): void {
  for (const side of SIDES) {
    const wing = paired(body, 'wing', side, [0.2, 0.36, -0.3]);
    for (let feather = 0; feather < 5; feather++) {
      const turn: Triple = [0, 0, side * (1.05 - feather * 0.3)];
      const length = 1.15 - feather * 0.11;
      wing.plate(trim, scaled(PINION, side * length, 1), 0.03, [0, 0, 0], turn);
      wing.plate(WHITE, scaled(PINION, side * length * 0.8, 1), 0.07, [0, 0, 0], turn);
    }
    head.ball(hair, [0.13, 0.36, 0.16], [side * 0.38, 0.1, -0.06]);
    head.spike(WHITE, [side * 0.2, 0.64, 0.27], [side * 0.27, 0.84, 0.27], 0.07);
  }
  head.block(GOLD, [0.78, 0.09, 0.72], [0, 0.61, 0.01]);
  head.gem(trim, [0.1, 0.19, 0.06], [0, 0.72, 0.36]);
}

function scarf({ body, head }: HeroBody, { trim, hair, main }: Palette): void {
  head.block(trim, [0.82, 0.24, 0.76], [0, 0.05, 0], { bevel: 0.09 });
  head.gem(trim, [0.24, 0.24, 0.07], [0, -0.06, 0.36]);
  const ends = body.joint('tail', [-0.15, 0.42, -0.25], [0, -0.75, 0]);
  ends.plate(trim, scaled(STREAMER, -1.05, 1.5), 0.05, [0, 0, 0]);
  ends.plate(mix(trim, GOLD, 0.45), scaled(STREAMER, -0.9), 0.04, [0, -0.04, -0.05], [0, 0, 0.25]);
  head.block(main, [0.79, 0.1, 0.74], [0, 0.57, 0]);
  for (const x of [-0.2, 0, 0.2]) head.spike(hair, [x, 0.6, 0.12], [x * 1.4, 0.92, -0.22], 0.19);
  for (const side of SIDES) {
    head.ring(GOLD, 0.1, 0.035, [side * 0.14, 0.61, 0.39]);
    head.dot(ICE, 0.18, 0.18, [side * 0.14, 0.61, 0.385]);
  }
}

function horns({ head }: HeroBody, { trim, main, hair }: Palette): void {
  for (const side of SIDES) {
    const bend: Triple = [side * 0.66, 0.74, 0];
    head.curve(mix(main, trim, 0.3), [[side * 0.22, 0.54, 0.06], [side * 0.48, 0.58, 0.02], bend], 0.17, 0.14);
    head.curve(trim, [bend, [side * 0.66, 0.98, 0.04], [side * 0.42, 1.2, 0.12]], 0.14, 0.01);
    head.spike(hair, [side * 0.34, 0.3, -0.05], [side * 0.46, -0.2, -0.05], 0.15);
    head.slab(trim, [0.04, 0.1, 0.02], [side * 0.22, 0.12, 0.3]);
  }
  head.gem(trim, [0.06, 0.1, 0.05], [0, 0.54, 0.37]);
}

function orbs({ body, head }: HeroBody, { trim, hair }: Palette): void {
  const colors = [hair, trim, '#ff8ad8'];
  SIDES.forEach((side, index) => {
    const orbit = paired(body, 'wing', side, [0.1, 0.5, 0]);
    const spots: Triple[] = [
      [side * 0.62, 0.1, 0.05],
      [side * 0.56, 0.8, -0.05],
    ];
    spots.forEach((at, place) => {
      orbit.ball(colors[(index + 2 * place) % colors.length], [0.16, 0.16, 0.16], at);
      orbit.ring(WHITE, 0.22, 0.02, at, [1.2, side * 0.6, 0]);
    });
  });
  head.gem(trim, [0.07, 0.16, 0.05], [0, 0.78, 0.3]);
  head.gem(trim, [0.16, 0.07, 0.05], [0, 0.78, 0.3]);
}

function halo({ head }: HeroBody, { trim, hair }: Palette): void {
  head.ring(GOLD, 0.6, 0.06, [0, 0.36, -0.3]);
  for (let ray = -4; ray <= 4; ray++) {
    const [from, to] = [0.62, ray % 2 ? 0.8 : 0.92].map((radius) => aroundFace(ray * 0.5, radius, -0.3));
    head.spike(ray % 2 ? GOLD : trim, from, to, 0.09);
  }
  for (const side of SIDES) head.ball(hair, [0.14, 0.26, 0.15], [side * 0.37, 0.12, -0.04]);
  head.gem(trim, [0.06, 0.08, 0.04], [0, 0.55, 0.36]);
}

function banner({ body, head }: HeroBody, { trim, main }: Palette): void {
  body.rod(WOOD, [0, 0, -0.2], [-0.1, 1.56, -0.44], 0.035);
  body.gem(GOLD, [0.07, 0.1, 0.07], [-0.1, 1.58, -0.44]);
  const turn: Triple = [0, -0.75, 0];
  body.plate(main, scaled(FLAG, -0.9, 1.2), 0.03, [-0.1, 1.52, -0.44], turn);
  body.plate(trim, scaled(FLAG, -0.78, 1), 0.06, [-0.1, 1.465, -0.44], turn);
  body.gem(GOLD, [0.13, 0.17, 0.06], [-0.28, 1.2, -0.61], turn);
  for (const side of SIDES) {
    for (let leaf = 0; leaf < 5; leaf++) {
      const angle = side * (0.3 + leaf * 0.42);
      const at: Triple = [Math.sin(angle) * 0.43, 0.62, Math.cos(angle) * 0.39];
      head.gem(leaf % 2 ? GOLD : '#8fcf4f', [0.08, 0.15, 0.04], at, [0, angle, side * 0.7]);
    }
  }
}

function antlers({ body, head }: HeroBody, { trim, hair, skin }: Palette): void {
  const ice = mix(trim, ICE, 0.25);
  for (const side of SIDES) {
    const fork: Triple = [side * 0.42, 0.8, 0];
    const crown: Triple = [side * 0.62, 0.95, -0.04];
    head.curve(trim, [[side * 0.2, 0.58, 0.04], fork, crown, [side * 0.7, 1.24, 0]], 0.08, 0.03);
    head.spike(ice, fork, [side * 0.24, 1.16, 0.1], 0.07);
    head.spike(ice, crown, [side * 0.48, 1.24, 0], 0.06);
    head.spike(ice, crown, [side * 0.9, 1.02, 0], 0.06);
    head.spike(skin, [side * 0.34, 0.27, 0.1], [side * 0.62, 0.38, 0.02], 0.08);
    head.spike(hair, [side * 0.3, 0.3, -0.16], [side * 0.44, -0.34, -0.16], 0.17);
  }
  head.gem(darker(trim), [0.06, 0.1, 0.05], [0, 0.55, 0.37]);
  body.ring(BONE, 0.26, 0.08, [0, 0.35, 0], [QUARTER_TURN, 0, 0]);
}

const EMBLEMS: Readonly<Record<Emblem, (hero: HeroBody, palette: Palette) => void>> = {
  mane,
  wings,
  scarf,
  horns,
  orbs,
  halo,
  banner,
  antlers,
};

/** Sculpts a named hero's emblem, and says whether it takes the place of the class's headgear. */
export function addEmblem(hero: HeroBody, palette: Palette): boolean {
  if (!palette.emblem) return false;
  EMBLEMS[palette.emblem](hero, palette);
  return palette.emblem !== 'orbs';
}
