import type { Look } from '../../contracts.ts';
import { type Outline, type Part, SIDES, scaled, type Triple } from '../part.ts';
import { QUARTER_TURN } from './anatomy.ts';
import { BONE, GOLD, LEATHER, STEEL, WHITE } from './colors.ts';

export const GRIP: Triple = [0, -0.27, 0];

const BLADE: Outline = [
  [-0.4, 0],
  [0.4, 0],
  [0.5, 0.8],
  [0, 1],
  [-0.5, 0.8],
];
const KITE: Outline = [
  [0, 0.3],
  [0.24, 0.24],
  [0.23, -0.08],
  [0, -0.35],
  [-0.23, -0.08],
  [-0.24, 0.24],
];

export function addSword(arm: Part, { palette, grade }: Look, width: number): void {
  const sword = arm.joint('weapon', GRIP);
  const length = 0.58 + grade * 0.035;
  sword.rod(LEATHER, [0, -0.13, 0], [0, 0.1, 0], 0.03, 0.03, 4);
  sword.gem(GOLD, [0.055, 0.055, 0.055], [0, -0.14, 0]);
  sword.slab(GOLD, [0.08, 0.06, width + 0.15], [0, 0.11, 0]);
  sword.plate('#f1f6ff', scaled(BLADE, width, length), 0.035, [0, 0.13, 0], [0, QUARTER_TURN, 0]);
  sword.slab(grade >= 4 ? palette.main : STEEL, [0.05, length * 0.68, width * 0.28], [0, 0.13 + length * 0.34, 0]);
  sword.joint('tip', [0, 0.13 + length, 0]);
}

function shieldOn(arm: Part): Part {
  return arm.joint('shield', [0, -0.36, 0.04]);
}

export function addRoundShield(arm: Part, { palette }: Look): void {
  const shield = shieldOn(arm);
  shield.rod(STEEL, [0, 0, 0], [-0.025, 0, 0.05], 0.27, 0.27, 10);
  shield.rod(palette.main, [0, 0, -0.01], [-0.035, 0, 0.06], 0.21, 0.21, 10);
  shield.rod(palette.trim, [-0.025, 0, 0.05], [-0.065, 0, 0.13], 0.09, 0.035);
}

export function addKiteShield(arm: Part, { palette }: Look): void {
  const shield = shieldOn(arm);
  const turn: Triple = [0, -0.5, 0];
  shield.plate(GOLD, scaled(KITE, 1.15), 0.05, [0, 0, 0.04], turn);
  shield.plate(palette.main, scaled(KITE, 0.92), 0.075, [0, 0, 0.04], turn);
  shield.slab(palette.trim, [0.07, 0.4, 0.1], [0, 0, 0.04], turn);
  shield.slab(palette.trim, [0.28, 0.07, 0.095], [0, 0.06, 0.04], turn);
}

export function addBow(arm: Part, wood: string, trim: string, reach: number): void {
  const bow = arm.joint('weapon', GRIP);
  const string = bow.joint('string', [0, 0, -0.13]);
  for (const end of SIDES) {
    const nock: Triple = [0, end * reach, -0.13];
    bow.curve(wood, [[0, 0, 0.08], [0, end * reach * 0.55, 0.08], nock], 0.058, 0.032);
    bow.spike(trim, nock, [0, end * (reach + 0.13), -0.05], 0.045);
    bow.cord(BONE, nock, string);
  }
  const arrow = string.joint('arrow', [0, 0, 0]);
  arrow.rod(BONE, [0, 0, 0], [0, 0, 0.48], 0.015, 0.015, 3);
  arrow.gem(STEEL, [0.03, 0.05, 0.08], [0, 0, 0.5]);
  arrow.gem(trim, [0.015, 0.05, 0.07], [0, 0, 0.05]);
  bow.joint('tip', [0, 0, 0.2]);
}

export function addQuiver(body: Part, feathers: string): void {
  body.rod(LEATHER, [0.05, 0, -0.26], [-0.24, 0.4, -0.32], 0.08, 0.1);
  for (const spread of [-0.06, 0, 0.06]) {
    body.gem(
      spread === 0 ? WHITE : feathers,
      [0.05, 0.14, 0.05],
      [-0.31 + spread, 0.5 + spread * 0.5, -0.34 - spread],
      [0, 0, 0.6],
    );
  }
}

/** Returns the staff, whose head is at a height of 0.8. */
export function addStaff(arm: Part, shaft: string, stone: string, grade: number): Part {
  const staff = arm.joint('weapon', GRIP);
  const size = 0.09 + grade * 0.008;
  staff.rod(shaft, [0, -0.32, 0], [0, 0.62, 0], 0.026, 0.04);
  staff.joint('tip', [0, 0.8, 0]).gem(stone, [size, size * 1.4, size], [0, 0, 0]);
  return staff;
}
