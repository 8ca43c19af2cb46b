import { type Outline, type Part, RIGHT, SIDES, scaled, type Triple } from '../part.ts';
import { INK, MOUTH, WHITE } from './colors.ts';

/** Heads rest turned toward the camera and lifted, so that faces show from the side and above. */
export const GLANCE: Triple = [-0.16, -0.42, 0];
export const QUARTER_TURN = Math.PI / 2;

const SMILE: Outline = [
  [-0.5, 0],
  [0.5, 0],
  [0.28, -0.5],
  [-0.28, -0.5],
];
const FANG: Outline = [
  [-0.5, 0],
  [0.5, 0],
  [0, -1.4],
];

interface EyeStyle {
  /** The middle between the eyes, on the surface of the face. */
  readonly at: Triple;
  readonly apart?: number;
  readonly size?: number;
  readonly iris?: string;
  readonly white?: string;
  readonly brow?: string;
  /** How far the brows slant down toward the nose. */
  readonly scowl?: number;
}

export function addEyes(head: Part, style: EyeStyle): void {
  const { at, apart = 0.14, size = 0.17, iris = INK, white = WHITE, brow = INK, scowl = 0.2 } = style;
  const eyes = head.joint('eyes', at);
  for (const side of SIDES) {
    const x = side * apart;
    const pupilX = x - side * size * 0.06;
    eyes.dot(white, size * 0.95, size * 1.15, [x, 0, 0.006]);
    eyes.dot(iris, size * 0.7, size * 1.02, [pupilX, 0, 0.012]);
    eyes.dot(INK, size * 0.48, size * 0.7, [pupilX, size * 0.1, 0.018]);
    eyes.dot(WHITE, size * 0.27, size * 0.3, [pupilX - size * 0.12, size * 0.22, 0.024]);
    const browAt: Triple = [x, at[1] + size * 0.68, at[2] + 0.012];
    head.slab(brow, [size, size * 0.2, 0.035], browAt, [0, 0, side * scowl]);
  }
}

export function addMouth(head: Part, at: Triple, width: number, teeth?: 'fangs' | 'tusks'): void {
  const jaw = head.joint('jaw', at);
  jaw.plate(MOUTH, scaled(SMILE, width), 0.03, [0, 0, 0]);
  if (!teeth) return;
  const tooth = scaled(FANG, width * 0.2, teeth === 'fangs' ? width * 0.2 : width * -0.3);
  for (const side of SIDES) {
    jaw.plate(WHITE, tooth, 0.02, [side * width * 0.27, teeth === 'fangs' ? 0 : width * -0.35, 0.02]);
  }
}

export function addCheeks(head: Part, color: string, [x, y, z]: Triple): void {
  for (const side of SIDES) head.dot(color, 0.1, 0.06, [side * x, y, z]);
}

/** The joint on one side of a pair. `at` is where the left one is. */
export function paired(parent: Part, limb: 'arm' | 'leg' | 'wing', side: number, [x, y, z]: Triple): Part {
  // Wings turn with the head, or the far one would be seen edge-on.
  const yaw = limb === 'wing' ? GLANCE[1] : 0;
  return parent.joint(`${limb}${side === RIGHT ? 'R' : 'L'}`, [side * x, y, z], [0, yaw, 0]);
}

export function addLegs(root: Part, color: string, footColor: string, hip: Triple, radius: number): void {
  for (const side of SIDES) {
    const leg = paired(root, 'leg', side, hip);
    leg.rod(color, [0, 0.04, 0], [0, radius - hip[1], 0], radius, radius * 0.9);
    leg.block(footColor, [radius * 2.3, radius * 1.7, radius * 3.2], [0, radius * 0.85 - hip[1], radius * 0.5]);
  }
}

/** Returns the right arm, then the left. */
export function addArms(
  body: Part,
  color: string,
  handColor: string,
  shoulder: Triple,
  length: number,
  radius: number,
): Part[] {
  return SIDES.map((side) => {
    const arm = paired(body, 'arm', side, shoulder);
    const fist = radius * 2.2;
    arm.rod(color, [0, radius * 0.5, 0], [0, radius - length, 0], radius * 0.9, radius * 1.1);
    arm.block(handColor, [fist, fist, fist], [0, -length, 0]);
    return arm;
  });
}

const BAT_WING: Outline = [
  [0, 0],
  [0.2, 0.55],
  [0.5, 0.85],
  [1.05, 0.55],
  [0.8, 0.4],
  [0.85, 0.05],
  [0.55, 0.12],
  [0.42, -0.2],
  [0.25, -0.02],
];

export function addBatWings(body: Part, skin: string, rib: string, at: Triple, span: number): void {
  const sweep = 0.2;
  for (const side of SIDES) {
    const wing = paired(body, 'wing', side, at);
    const onWing = (out: number, up: number): Triple => [
      side * out * span * Math.cos(sweep),
      up * span,
      -out * span * Math.sin(sweep),
    ];
    wing.plate(skin, scaled(BAT_WING, side * span), 0.03, [0, 0, 0], [0, side * sweep, 0]);
    wing.curve(
      rib,
      [onWing(0, 0), onWing(0.2, 0.55), onWing(0.5, 0.85), onWing(1.08, 0.55)],
      span * 0.065,
      span * 0.02,
    );
    wing.spike(rib, onWing(0.5, 0.85), onWing(0.85, 0.05), span * 0.04);
    wing.spike(rib, onWing(0.5, 0.85), onWing(0.42, -0.2), span * 0.04);
  }
}
