import type { Motion } from '../motion.ts';
import { type Part, RIGHT, SIDES } from '../part.ts';
import { FLICKER, SMASH, THROW } from '../styles.ts';
import { addArms, addCheeks, addEyes, addLegs, addMouth, GLANCE, paired } from './anatomy.ts';
import { GOLD, ICE, INK, WHITE } from './colors.ts';

export function yeti(root: Part): Motion {
  const fur = '#f0f4fc';
  const skin = '#6896d4';
  addLegs(root, fur, skin, [0.21, 0.3, 0], 0.13);
  const body = root.joint('body', [0, 0.3, 0]);
  body.ball(fur, [0.48, 0.48, 0.4], [0, 0.36, -0.04]);
  body.ball('#b3cdf0', [0.28, 0.26, 0.14], [0, 0.24, 0.24]);
  const arms = addArms(body, fur, skin, [0.48, 0.6, 0], 0.56, 0.14);
  arms[0].joint('tip', [0, -0.68, 0]);
  const head = body.joint('head', [0, 0.62, 0.12], GLANCE);
  head.block(fur, [0.7, 0.6, 0.54], [0, 0.24, 0], { bevel: 0.13 });
  head.block(skin, [0.52, 0.42, 0.14], [0, 0.2, 0.24]);
  addEyes(head, { at: [0, 0.28, 0.31], apart: 0.12, size: 0.13, brow: WHITE, scowl: 0.4 });
  addMouth(head, [0, 0.16, 0.31], 0.28, 'tusks');
  SIDES.forEach((side, index) => {
    head.curve(
      '#d9a866',
      [
        [side * 0.28, 0.42, 0],
        [side * 0.48, 0.5, 0],
        [side * 0.48, 0.74, 0.08],
      ],
      0.09,
      0.01,
    );
    head.spike(fur, [side * 0.28, 0.1, 0.1], [side * 0.46, -0.08, 0.14], 0.13);
    for (const y of [0, -0.2]) arms[index].spike(fur, [0, y, 0], [side * 0.3, y - 0.1, -0.1], 0.15);
  });
  for (const x of [-0.12, 0, 0.12]) head.spike(fur, [x, 0.48, 0.08], [x * 1.6, 0.74 - Math.abs(x) / 2, 0], 0.11);
  return SMASH;
}

export function penguin(root: Part): Motion {
  const coat = '#33426e';
  const wool = '#ea4a50';
  const beak = '#ffa22e';
  addLegs(root, beak, beak, [0.16, 0.16, 0.08], 0.075);
  const body = root.joint('body', [0, 0.1, 0]);
  body.ball(coat, [0.4, 0.4, 0.36], [0, 0.34, 0]);
  body.ball(WHITE, [0.31, 0.31, 0.25], [-0.04, 0.3, 0.15]);
  body.block(wool, [0.62, 0.13, 0.58], [0, 0.58, 0], { turn: [0, GLANCE[1], 0] });
  body.spike(coat, [0, 0.14, -0.24], [0, 0.1, -0.56], 0.14);
  body.joint('tail', [-0.14, 0.58, -0.26]).slab(wool, [0.04, 0.14, 0.36], [0, -0.05, -0.15], [-0.4, 0, 0]);
  for (const side of SIDES) {
    const flipper = paired(body, 'arm', side, [0.37, 0.5, 0]);
    flipper.ball(coat, [0.06, 0.24, 0.13], [0, -0.17, 0]);
    if (side !== RIGHT) continue;
    flipper.joint('weapon', [-0.04, -0.34, 0.1]).ball(ICE, [0.13, 0.13, 0.13], [0, 0, 0]);
    flipper.joint('tip', [0, -0.38, 0]);
  }
  const head = body.joint('head', [0, 0.6, 0], GLANCE);
  head.block(coat, [0.6, 0.5, 0.52], [0, 0.24, 0], { bevel: 0.11 });
  head.block(WHITE, [0.48, 0.34, 0.1], [0, 0.22, 0.23]);
  addEyes(head, { at: [0, 0.26, 0.28], apart: 0.125, size: 0.14, brow: GOLD, scowl: 0.4 });
  head.gem(beak, [0.11, 0.055, 0.2], [0, 0.16, 0.3]);
  head.joint('jaw', [0, 0.12, 0.24]).gem('#e07a1a', [0.09, 0.04, 0.15], [0, 0, 0.05]);
  head.dome(wool, [0.31, 0.22, 0.29], [0, 0.46, -0.02]);
  head.ball(WHITE, [0.1, 0.1, 0.1], [0, 0.72, -0.04]);
  return THROW;
}

export function wisp(root: Part): Motion {
  const flame = '#ff7a2b';
  const core = '#ffdf6b';
  const body = root.joint('body', [0, 0.62, 0], GLANCE);
  body.ball(flame, [0.42, 0.38, 0.36], [0, 0, -0.02]);
  body.block(core, [0.54, 0.46, 0.3], [0, -0.01, 0.21], { bevel: 0.08 });
  addEyes(body, { at: [0, 0.02, 0.36], apart: 0.115, size: 0.15, iris: '#b8321e', brow: '#b8321e', scowl: 0.3 });
  addMouth(body, [0, -0.1, 0.36], 0.12);
  addCheeks(body, flame, [0.16, -0.11, 0.364]);
  body.joint('tip', [0, 0, 0.42]);
  const crest = body.joint('head', [0, 0.15, 0]);
  crest.curve(
    flame,
    [
      [0, 0, 0],
      [0.04, 0.3, -0.06],
      [-0.06, 0.5, -0.1],
      [0.04, 0.74, -0.14],
    ],
    0.32,
    0,
  );
  crest.curve(
    core,
    [
      [0, 0.04, 0.2],
      [0.03, 0.26, 0.17],
      [-0.03, 0.46, 0.08],
    ],
    0.15,
    0,
  );
  const sparks = body.joint('charm', [0, 0, 0]);
  for (const side of SIDES) {
    crest.curve(
      '#f2452e',
      [
        [side * 0.24, -0.08, -0.05],
        [side * 0.4, 0.16, -0.1],
        [side * 0.34, 0.44, -0.14],
      ],
      0.17,
      0,
    );
    paired(body, 'arm', side, [0.4, -0.05, 0.08]).ball(core, [0.07, 0.11, 0.07], [side * 0.06, -0.1, 0]);
    sparks.gem(core, [0.06, 0.11, 0.06], [side * 0.6, 0.35 + side * 0.12, 0]);
  }
  body.joint('tail', [0, -0.24, -0.04]).curve(
    flame,
    [
      [0, 0, 0],
      [0, -0.2, -0.14],
      [0, -0.16, -0.44],
    ],
    0.22,
    0,
  );
  return FLICKER;
}

export function golem(root: Part): Motion {
  const stone = '#5a8fc9';
  const deep = '#3a5a96';
  addLegs(root, deep, stone, [0.23, 0.36, 0], 0.14);
  const body = root.joint('body', [0, 0.36, 0]);
  body.block(stone, [0.62, 0.7, 0.46], [0, 0.33, -0.03], { taper: 1.4 });
  body.gem(INK, [0.19, 0.22, 0.06], [0, 0.32, 0.25]);
  body.gem('#6dfff0', [0.13, 0.16, 0.11], [0, 0.32, 0.26]);
  const head = body.joint('head', [0, 0.64, 0.1], GLANCE);
  head.block('#86bce8', [0.54, 0.44, 0.46], [0, 0.2, 0], { bevel: 0.06 });
  addEyes(head, {
    at: [0, 0.23, 0.23],
    apart: 0.12,
    size: 0.13,
    iris: '#12b5c9',
    white: '#d6fffb',
    brow: deep,
    scowl: 0.3,
  });
  head.joint('jaw', [0, 0.06, 0.1]).block(deep, [0.48, 0.13, 0.34], [0, -0.01, 0.04]);
  head.gem(ICE, [0.12, 0.26, 0.12], [0, 0.47, -0.04]);
  for (const side of SIDES) {
    const arm = paired(body, 'arm', side, [0.52, 0.56, -0.03]);
    arm.block(stone, [0.34, 0.3, 0.38], [0, 0, 0]);
    arm.block(WHITE, [0.32, 0.09, 0.36], [0, 0.15, 0]);
    arm.rod(deep, [0, 0, 0], [0, -0.36, 0], 0.11);
    arm.block('#86bce8', [0.38, 0.42, 0.4], [0, -0.52, 0.02], { taper: 0.75 });
    arm.gem(ICE, [0.1, 0.28, 0.1], [side * 0.1, 0.27, -0.04], [0, 0, side * -0.4]);
    body.gem(ICE, [0.14, 0.38, 0.14], [side * 0.18, 0.72, -0.34], [-0.55, 0, side * -0.25]);
    if (side === RIGHT) arm.joint('tip', [0, -0.7, 0]);
  }
  return SMASH;
}
