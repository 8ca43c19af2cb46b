import type { Motion } from '../motion.ts';
import { type Part, RIGHT, SIDES, type Triple } from '../part.ts';
import { BREATHE, BURROW, SMASH } from '../styles.ts';
import { addBatWings, addEyes, addLegs, addMouth, GLANCE, paired } from './anatomy.ts';
import { BONE, darker, GOLD, ICE, INK, MOUTH, WHITE } from './colors.ts';

const CANOPY: readonly (readonly [color: string, radius: number, at: Triple])[] = [
  ['#4fae45', 0.6, [0, 0.55, -0.2]],
  ['#3a9140', 0.44, [-0.56, 0.3, -0.16]],
  ['#3a9140', 0.44, [0.56, 0.34, -0.16]],
  ['#2f7d3c', 0.45, [0, 0.22, -0.55]],
  ['#7ccb4f', 0.32, [-0.3, 0.58, 0.18]],
  ['#68be4a', 0.3, [0.32, 0.48, 0.2]],
];

export function treant(root: Part): Motion {
  const bark = '#94613a';
  const grain = darker(bark);
  addLegs(root, bark, grain, [0.3, 0.42, 0], 0.19);
  const body = root.joint('body', [0, 0.36, 0], [-0.05, GLANCE[1], 0]);
  body.block(bark, [0.98, 1.35, 0.8], [0, 0.64, 0], { bevel: 0.17 });
  addEyes(body, {
    at: [0, 0.86, 0.4],
    apart: 0.2,
    size: 0.22,
    iris: '#e07b12',
    white: '#fff08a',
    brow: '#3a9140',
    scowl: 0.38,
  });
  body.block(grain, [0.14, 0.26, 0.2], [0, 0.7, 0.45], { taper: 0.6 });
  addMouth(body, [0, 0.52, 0.4], 0.42, 'fangs');
  for (const x of [-0.26, -0.09, 0.09, 0.26])
    body.gem('#68be4a', [0.13, 0.28 - Math.abs(x) / 3, 0.08], [x, 0.13, 0.41]);
  const crown = body.joint('head', [0, 1.25, 0]);
  for (const [color, radius, at] of CANOPY) crown.ball(color, [radius, radius * 0.75, radius], at);
  for (const side of SIDES) {
    crown.ball('#ff5a4a', [0.08, 0.08, 0.08], [side * 0.55, 0.36, 0.28]);
    crown.curve(
      bark,
      [
        [side * 0.4, 0.5, -0.1],
        [side * 0.7, 0.8, -0.1],
        [side * 0.68, 1.1, -0.05],
      ],
      0.09,
      0.02,
    );
    for (const z of [-0.14, 0.12]) body.slab(grain, [0.03, 0.7, 0.05], [side * 0.49, 0.5 + z, z]);
    body.curve(
      bark,
      [
        [side * 0.3, 0.2, -0.25],
        [side * 0.52, -0.1, -0.45],
        [side * 0.7, -0.33, -0.55],
      ],
      0.17,
      0.04,
    );
    const arm = paired(body, 'arm', side, [0.52, 0.95, 0]);
    arm.curve(
      bark,
      [
        [0, 0, 0],
        [side * 0.22, -0.3, 0],
        [side * 0.18, -0.66, 0.12],
      ],
      0.15,
      0.17,
    );
    arm.ball('#4fae45', [0.24, 0.15, 0.24], [side * 0.08, 0.08, 0]);
    for (const spread of [-0.13, 0, 0.13]) {
      arm.spike(grain, [side * 0.18, -0.66, 0.12 + spread * 0.7], [side * 0.14, -1.02, 0.2 + spread * 1.8], 0.09);
    }
    if (side === RIGHT) arm.joint('tip', [-0.15, -0.95, 0.2]);
  }
  body.dome('#ee4545', [0.17, 0.11, 0.17], [-0.48, 0.22, 0.22]);
  return SMASH;
}

const WORM_HIDE = '#c9683f';

function addWormRing(part: Part, from: Triple, to: Triple, radius: number): void {
  const middle: Triple = [0, (from[1] + to[1]) / 2, (from[2] + to[2]) / 2];
  part.ball(WORM_HIDE, [radius, 0.32, radius], middle);
  part.rod('#8c3f34', from, to, radius * 0.8, radius * 0.8, 10);
  part.ball('#ffd9a0', [radius * 0.65, 0.2, 0.22], [-0.1, middle[1], middle[2] + radius - 0.19], [0, -0.3, 0]);
  part.spike(BONE, middle, [0, middle[1] + 0.25, middle[2] - radius - 0.35], 0.24);
  for (const side of SIDES) part.spike(BONE, middle, [side * (radius + 0.22), middle[1] + 0.08, middle[2] - 0.1], 0.18);
}

export function sandworm(root: Part): Motion {
  root.dome('#e3bd78', [0.85, 0.26, 0.85], [0, 0, -0.05]);
  for (let rock = 0; rock < 7; rock++) {
    root.gem(
      '#b8905a',
      [0.17, 0.16, 0.14],
      [Math.sin(rock * 0.9) * 0.74, 0.08, Math.cos(rock * 0.9) * 0.74],
      [0.4, rock, 0],
    );
  }
  root.joint('tail', [-0.45, 0.05, -0.6]).curve(
    WORM_HIDE,
    [
      [0, 0, 0],
      [-0.05, 0.35, -0.2],
      [-0.05, 0.72, -0.1],
    ],
    0.2,
    0.02,
  );
  const body = root.joint('body', [0, 0.1, 0]);
  addWormRing(body, [0, 0, 0], [0, 0.45, -0.12], 0.52);
  addWormRing(body, [0, 0.45, -0.12], [0, 0.9, -0.24], 0.49);
  const neck = body.joint('neck', [0, 0.85, -0.24]);
  addWormRing(neck, [0, 0, 0], [0, 0.45, 0.03], 0.46);
  addWormRing(neck, [0, 0.4, 0.03], [0, 0.8, 0.15], 0.44);
  const head = neck.joint('head', [0, 0.85, 0.25], [-0.08, GLANCE[1], 0]);
  head.block(WORM_HIDE, [1, 0.58, 0.95], [0, 0.22, 0.12], { bevel: 0.14 });
  head.block(MOUTH, [0.78, 0.4, 0.6], [0, -0.15, 0.14]);
  addEyes(head, { at: [0, 0.24, 0.595], apart: 0.22, size: 0.21, iris: '#c2182f', white: GOLD, scowl: 0.5 });
  head.joint('tip', [0, -0.15, 0.65]);
  const jaw = head.joint('jaw', [0, -0.2, -0.15], [0.3, 0, 0]);
  jaw.block('#ffd9a0', [0.92, 0.22, 0.86], [0, -0.06, 0.38]);
  jaw.slab(MOUTH, [0.68, 0.03, 0.62], [0, 0.05, 0.38]);
  for (const x of [-0.3, -0.1, 0.1, 0.3]) {
    head.spike(WHITE, [x, 0, 0.5], [x, -0.24, 0.56], 0.075);
    jaw.spike(WHITE, [x, 0.03, 0.72], [x, 0.22, 0.76], 0.065);
    head.spike('#8c3f34', [x, 0.44, 0.1], [x * 1.8, 0.88 - Math.abs(x) / 2, -0.2], 0.16);
  }
  for (const side of SIDES) {
    head.curve(
      BONE,
      [
        [side * 0.44, 0, 0.15],
        [side * 0.68, -0.1, 0.45],
        [side * 0.52, -0.14, 0.85],
      ],
      0.13,
      0.01,
    );
  }
  return BURROW;
}

export function dragon(root: Part): Motion {
  const scales = '#4f8fe6';
  const belly = '#e3f4ff';
  const deep = '#2f4fa8';
  const body = root.joint('body', [0, 0.5, -0.1]);
  body.ball(scales, [0.55, 0.62, 0.56], [0, 0.3, 0]);
  body.ball(belly, [0.41, 0.5, 0.34], [-0.04, 0.26, 0.28]);
  addBatWings(body, '#a8dcff', deep, [0.25, 0.65, -0.3], 1.25);
  const neck = body.joint('neck', [0, 0.72, 0.08]);
  neck.rod(scales, [0, -0.1, 0], [0, 0.55, 0.12], 0.34, 0.24, 8);
  neck.rod(belly, [-0.03, -0.15, 0.17], [-0.03, 0.45, 0.23], 0.23, 0.16);
  const head = neck.joint('head', [0, 0.5, 0.14], [-0.06, GLANCE[1], 0]);
  head.block(scales, [0.8, 0.64, 0.66], [0, 0.22, 0], { bevel: 0.11 });
  head.block(scales, [0.52, 0.24, 0.5], [0, 0.06, 0.48]);
  addEyes(head, {
    at: [0, 0.31, 0.33],
    apart: 0.19,
    size: 0.18,
    iris: '#e08a00',
    white: '#fff3a8',
    brow: deep,
    scowl: 0.5,
  });
  head.spike(ICE, [0, 0.15, 0.6], [0, 0.36, 0.68], 0.07);
  head.gem(ICE, [0.1, 0.26, 0.14], [0, 0.6, 0], [-0.3, 0, 0]);
  head.joint('tip', [0, -0.06, 0.75]);
  const jaw = head.joint('jaw', [0, -0.08, 0.12], [0.16, 0, 0]);
  jaw.block(belly, [0.46, 0.14, 0.58], [0, -0.05, 0.27]);
  jaw.slab(MOUTH, [0.34, 0.02, 0.46], [0, 0.025, 0.27]);
  for (const side of SIDES) {
    head.curve(
      WHITE,
      [
        [side * 0.25, 0.46, -0.1],
        [side * 0.4, 0.7, -0.28],
        [side * 0.38, 0.98, -0.32],
      ],
      0.12,
      0.01,
    );
    head.spike(ICE, [side * 0.35, 0.15, -0.05], [side * 0.68, 0.26, -0.28], 0.15);
    head.dot(INK, 0.06, 0.05, [side * 0.11, 0.08, 0.733]);
    for (const z of [0.46, 0.64]) head.spike(WHITE, [side * 0.2, -0.03, z], [side * 0.21, -0.18, z], 0.045);
    const arm = paired(body, 'arm', side, [0.44, 0.55, 0.24]);
    arm.curve(
      scales,
      [
        [0, 0, 0],
        [side * 0.08, -0.2, 0.12],
        [side * 0.04, -0.16, 0.36],
      ],
      0.13,
      0.09,
    );
    const leg = paired(root, 'leg', side, [0.42, 0.5, -0.08]);
    leg.ball(scales, [0.24, 0.34, 0.32], [0, -0.08, 0]);
    leg.block(deep, [0.34, 0.2, 0.5], [0, -0.4, 0.14]);
    for (const toe of [-0.1, 0, 0.1]) {
      leg.spike(WHITE, [toe, -0.41, 0.36], [toe, -0.48, 0.55], 0.06);
      arm.spike(WHITE, [side * 0.04 + toe / 2, -0.16, 0.37], [side * 0.04 + toe, -0.26, 0.52], 0.04);
    }
  }
  const tail = body.joint('tail', [0, 0, -0.35]);
  tail.curve(
    scales,
    [
      [0, 0, 0],
      [-0.1, -0.22, -0.35],
      [-0.35, -0.22, -0.6],
      [-0.6, 0.05, -0.66],
    ],
    0.3,
    0.06,
  );
  tail.gem(ICE, [0.16, 0.28, 0.14], [-0.68, 0.2, -0.67], [0, 0, 0.5]);
  tail.gem(ICE, [0.08, 0.22, 0.12], [-0.12, 0.06, -0.42], [-0.5, 0, 0]);
  for (const y of [0.35, 0.7]) body.gem(ICE, [0.08, 0.25, 0.13], [0, y, y * 0.4 - 0.76], [-1, 0, 0]);
  return BREATHE;
}
