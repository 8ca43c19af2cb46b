import type { Motion } from '../motion.ts';
import { type Part, RIGHT, SIDES, type Triple } from '../part.ts';
import { BRISTLE, FLYING_STAFF, SHAMBLE, STING } from '../styles.ts';
import { addArms, addBatWings, addEyes, addLegs, addMouth, GLANCE, paired } from './anatomy.ts';
import { BONE, darker, GOLD, INK, IRON } from './colors.ts';
import { GRIP } from './weapons.ts';

const STING_BEADS: readonly Triple[] = [
  [0, 0.04, -0.06],
  [0, 0.25, -0.19],
  [0, 0.49, -0.2],
  [0, 0.7, -0.08],
];

export function scorpion(root: Part): Motion {
  const shell = '#c9532e';
  const plate = '#f08a42';
  const body = root.joint('body', [0, 0.26, 0]);
  body.block(shell, [0.56, 0.3, 0.7], [0, 0.02, -0.1]);
  for (const z of [-0.06, -0.27]) body.block(plate, [0.58, 0.16, 0.2], [0, 0.16, z], { turn: [0.2, 0, 0] });
  const head = body.joint('head', [0, 0.02, 0.22], GLANCE);
  head.block(plate, [0.54, 0.44, 0.38], [0, 0.14, 0], { bevel: 0.07 });
  addEyes(head, { at: [0, 0.19, 0.19], apart: 0.115, size: 0.14, iris: '#5b2a8c', scowl: 0.45 });
  addMouth(head, [0, 0.07, 0.19], 0.17, 'fangs');
  for (const side of SIDES) {
    const claw = paired(body, 'arm', side, [0.26, -0.02, 0.12]);
    claw.rod(shell, [0, 0, 0], [side * 0.22, -0.02, 0.14], 0.06);
    claw.block(shell, [0.27, 0.22, 0.27], [side * 0.24, 0, 0.24]);
    claw.spike(plate, [side * 0.24, 0.07, 0.32], [side * 0.2, 0.1, 0.62], 0.1);
    claw.spike(BONE, [side * 0.24, -0.06, 0.32], [side * 0.2, -0.1, 0.54], 0.065);
    const legs = paired(body, 'leg', side, [0.24, 0, -0.2]);
    for (const z of [-0.16, 0, 0.16]) {
      legs.curve(
        darker(shell),
        [
          [0, 0, z],
          [side * 0.22, 0.06, z * 1.3],
          [side * 0.32, -0.26, z * 1.6],
        ],
        0.06,
        0.02,
      );
    }
  }
  const tail = body.joint('tail', [0, 0.08, -0.42]);
  STING_BEADS.forEach((at, index) => {
    tail.block(index % 2 ? plate : shell, [0.23, 0.28, 0.23], at, { turn: [index * 0.45 - 0.7, 0, 0] });
  });
  tail.ball('#8d4bd1', [0.16, 0.15, 0.19], [0, 0.84, 0.12]);
  tail.spike(BONE, [0, 0.84, 0.24], [0, 0.7, 0.5], 0.07);
  tail.joint('tip', [0, 0.7, 0.5]);
  return STING;
}

export function cactus(root: Part): Motion {
  const green = '#45ad5a';
  addLegs(root, green, '#b8683a', [0.15, 0.2, 0], 0.09);
  const body = root.joint('body', [0, 0.16, 0], [-0.06, GLANCE[1], 0]);
  body.block(green, [0.62, 1.02, 0.54], [0, 0.5, 0], { bevel: 0.12 });
  addEyes(body, { at: [0, 0.66, 0.27], apart: 0.115, size: 0.15, scowl: 0.45 });
  addMouth(body, [0, 0.5, 0.27], 0.16);
  body.block('#e9533f', [0.68, 0.12, 0.6], [0, 0.3, 0]);
  body.gem('#e9533f', [0.2, 0.2, 0.05], [0, 0.24, 0.29]);
  for (const side of SIDES) {
    const arm = paired(body, 'arm', side, [0.28, side === RIGHT ? 0.44 : 0.54, 0]);
    arm.rod(green, [0, 0, 0], [side * 0.24, 0, 0], 0.1);
    arm.block(green, [0.23, 0.46, 0.23], [side * 0.26, 0.13, 0], { bevel: 0.07 });
    arm.spike(BONE, [side * 0.26, 0.34, 0], [side * 0.28, 0.5, 0], 0.03);
    for (const y of [0.02, 0.22]) arm.spike(BONE, [side * 0.35, y, 0], [side * 0.5, y + 0.05, 0], 0.028);
    if (side === RIGHT) arm.joint('tip', [-0.26, 0.4, 0]);
    for (const z of [-0.1, 0.1]) body.slab('#2f8a48', [0.03, 0.76, 0.04], [side * 0.31, 0.5, z]);
    for (const y of [0.15, 0.65, 0.88]) {
      body.spike(BONE, [side * 0.24, y, -0.2], [side * 0.38, y + 0.06, -0.33], 0.028);
      body.spike(BONE, [side * 0.24, y, 0.18], [side * 0.38, y + 0.06, 0.28], 0.028);
    }
  }
  const flower = body.joint('head', [-0.06, 1.04, 0.04], [0.25, 0, 0.25]);
  for (let petal = 0; petal < 6; petal++) {
    const around = (petal * Math.PI) / 3;
    flower.gem(
      '#ff7fb5',
      [0.11, 0.05, 0.16],
      [Math.sin(around) * 0.15, 0.05, Math.cos(around) * 0.15],
      [-0.45, around, 0],
    );
  }
  flower.ball(GOLD, [0.08, 0.07, 0.08], [0, 0.07, 0]);
  return BRISTLE;
}

export function imp(root: Part): Motion {
  const skin = '#ec4a4a';
  const dark = '#5a2450';
  const body = root.joint('body', [0, 0.42, 0]);
  body.block(skin, [0.38, 0.36, 0.32], [0, 0.12, 0], { taper: 0.8 });
  body.ball('#ffb98a', [0.12, 0.13, 0.06], [0, 0.1, 0.14]);
  const [, leftArm] = addArms(body, skin, skin, [0.22, 0.24, 0], 0.27, 0.055);
  const head = body.joint('head', [0, 0.28, 0], GLANCE);
  head.block(skin, [0.62, 0.5, 0.5], [0, 0.24, 0], { bevel: 0.09 });
  addEyes(head, { at: [0, 0.28, 0.25], apart: 0.13, size: 0.15, iris: dark, white: '#ffe45e', scowl: 0.5 });
  addMouth(head, [0, 0.15, 0.25], 0.22, 'fangs');
  for (const side of SIDES) {
    head.curve(
      BONE,
      [
        [side * 0.17, 0.44, 0.05],
        [side * 0.29, 0.62, 0.05],
        [side * 0.22, 0.8, 0.08],
      ],
      0.09,
      0.01,
    );
    head.spike(skin, [side * 0.28, 0.24, 0], [side * 0.52, 0.36, -0.05], 0.09);
    paired(body, 'leg', side, [0.1, 0, 0]).curve(
      dark,
      [
        [0, 0, 0],
        [0, -0.13, 0.07],
        [0, -0.26, -0.03],
      ],
      0.085,
      0.045,
    );
  }
  addBatWings(body, '#9a45a0', dark, [0.08, 0.15, -0.16], 0.65);
  const tail = body.joint('tail', [0, 0, -0.14]);
  tail.curve(
    skin,
    [
      [0, 0, 0],
      [0, -0.14, -0.22],
      [0, -0.04, -0.44],
    ],
    0.04,
    0.025,
  );
  tail.gem(dark, [0.04, 0.13, 0.09], [0, 0.03, -0.49], [-0.6, 0, 0]);
  const fork = leftArm.joint('weapon', GRIP);
  fork.rod(IRON, [0, -0.25, 0], [0, 0.55, 0], 0.025);
  fork.slab(GOLD, [0.05, 0.05, 0.28], [0, 0.55, 0]);
  for (const z of [-0.12, 0, 0.12]) fork.spike(GOLD, [0, 0.55, z], [0, 0.84 - Math.abs(z) / 2, z * 1.2], 0.045);
  fork.joint('tip', [0, 0.8, 0]);
  return FLYING_STAFF;
}

export function mummy(root: Part): Motion {
  const linen = '#efe4c6';
  const stained = '#c4b088';
  addLegs(root, stained, linen, [0.13, 0.3, 0], 0.09);
  const body = root.joint('body', [0, 0.3, 0]);
  body.block(stained, [0.46, 0.48, 0.36], [0, 0.18, 0]);
  for (const wrap of [0, 1, 2])
    body.block(linen, [0.5, 0.1, 0.4], [0, 0.03 + wrap * 0.13, 0], { turn: [0, 0, wrap % 2 ? 0.18 : -0.14] });
  const arms = addArms(body, linen, stained, [0.29, 0.33, 0], 0.38, 0.075);
  for (const arm of arms) arm.slab(linen, [0.02, 0.09, 0.32], [-0.06, -0.2, -0.18]);
  arms[0].joint('tip', [0, -0.45, 0]);
  const head = body.joint('head', [0, 0.4, 0], GLANCE);
  head.block(stained, [0.66, 0.64, 0.56], [0, 0.31, 0], { bevel: 0.1 });
  head.slab(INK, [0.5, 0.26, 0.02], [0, 0.3, 0.275]);
  addEyes(head, { at: [0, 0.3, 0.286], size: 0.14, iris: '#18b89a', white: '#b5ffe0', brow: linen, scowl: 0.4 });
  head.block(linen, [0.7, 0.14, 0.62], [0, 0.11, 0], { turn: [0, 0, 0.1] });
  head.block(linen, [0.7, 0.14, 0.62], [0, 0.49, 0], { turn: [0, 0, -0.14] });
  head.block(linen, [0.6, 0.12, 0.54], [0, 0.61, 0], { turn: [0, 0, 0.14] });
  addMouth(head, [0.03, 0.14, 0.31], 0.14);
  head.gem(GOLD, [0.11, 0.16, 0.05], [0, 0.6, 0.3]);
  head.gem('#22c2b0', [0.055, 0.08, 0.05], [0, 0.6, 0.33]);
  const looseEnd = head.joint('tail', [-0.1, 0.52, -0.3]);
  looseEnd.slab(linen, [0.03, 0.11, 0.32], [0, -0.04, -0.13], [-0.35, 0, 0]);
  looseEnd.slab(stained, [0.03, 0.32, 0.1], [0, -0.22, -0.31], [0.3, 0, 0]);
  return SHAMBLE;
}
