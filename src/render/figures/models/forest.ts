import type { Motion } from '../motion.ts';
import { type Part, SIDES } from '../part.ts';
import { BITE, BOUNCE, BOW, HEADBUTT } from '../styles.ts';
import { addArms, addCheeks, addEyes, addLegs, addMouth, GLANCE, paired } from './anatomy.ts';
import { BONE, darker, GOLD, INK, LEATHER, MOUTH, PALE_WOOD, WHITE } from './colors.ts';
import { addBow, addQuiver } from './weapons.ts';

export function slime(root: Part): Motion {
  const jelly = '#45c4f5';
  const body = root.joint('body', [0, 0, 0], [0, GLANCE[1], 0]);
  body.ball('#2fa2e0', [0.6, 0.14, 0.54], [0, 0.1, 0]);
  body.ball(jelly, [0.52, 0.42, 0.44], [0, 0.38, -0.02]);
  body.block(jelly, [0.72, 0.54, 0.5], [0, 0.37, 0.18], { bevel: 0.11 });
  body.curve(
    jelly,
    [
      [0, 0.68, 0],
      [0, 0.9, -0.04],
      [0, 1.02, -0.2],
    ],
    0.24,
    0.02,
  );
  body.ball('#e4faff', [0.11, 0.04, 0.07], [-0.24, 0.72, 0.1], [0.2, 0, 0.5]);
  addEyes(body, { at: [0, 0.41, 0.43], size: 0.18, brow: '#1c5fa0', scowl: 0.25 });
  addMouth(body, [0, 0.28, 0.43], 0.15);
  addCheeks(body, '#ff9ec4', [0.21, 0.27, 0.435]);
  body.joint('tip', [0, 0.3, 0.45]);
  body.joint('charm', [0, 0, 0]).ball(jelly, [0.09, 0.07, 0.09], [-0.62, 0.06, 0.2]);
  return BOUNCE;
}

export function sporeling(root: Part): Motion {
  addLegs(root, BONE, '#c99a68', [0.14, 0.18, 0], 0.08);
  const body = root.joint('body', [0, 0.15, 0], [-0.08, GLANCE[1], 0]);
  body.block(BONE, [0.62, 0.68, 0.52], [0, 0.33, 0], { bevel: 0.1 });
  addEyes(body, { at: [0, 0.33, 0.26], apart: 0.125, size: 0.15, iris: LEATHER, brow: LEATHER, scowl: -0.25 });
  addMouth(body, [0, 0.19, 0.26], 0.1);
  addCheeks(body, '#ff9d8a', [0.18, 0.2, 0.264]);
  addArms(body, BONE, BONE, [0.34, 0.3, 0], 0.16, 0.055);
  const cap = body.joint('head', [0, 0.68, -0.06], [-0.3, 0, 0]);
  cap.dome('#ee4545', [0.6, 0.44, 0.56], [0, 0, 0]);
  cap.rod('#e8c9a0', [0, -0.1, 0], [0, 0, 0], 0.3, 0.58, 10);
  for (let spot = 0; spot < 8; spot++) {
    const around = spot * 2.4;
    const down = 0.35 + (spot % 3) * 0.42;
    const out = Math.sin(down) * 0.55;
    cap.ball(
      WHITE,
      [0.12, 0.04, 0.12],
      [Math.sin(around) * out, Math.cos(down) * 0.42, Math.cos(around) * out],
      [down * 0.85, around, 0],
    );
  }
  cap.joint('tip', [0, 0.3, 0.4]);
  return HEADBUTT;
}

export function wolf(root: Part): Motion {
  const fur = '#7e89a8';
  const pale = '#e9edf7';
  const body = root.joint('body', [0, 0.45, -0.1]);
  body.block(fur, [0.42, 0.38, 0.8], [0, 0.02, -0.05], { bevel: 0.12 });
  body.ball(pale, [0.29, 0.3, 0.24], [0, 0.06, 0.26]);
  for (const z of [0.05, -0.12, -0.28]) body.spike(darker(fur), [0, 0.15, z], [0, 0.36, z - 0.14], 0.12);
  const head = body.joint('head', [0, 0.22, 0.32], GLANCE);
  head.block(fur, [0.6, 0.5, 0.46], [0, 0.17, 0], { bevel: 0.09 });
  head.block(pale, [0.27, 0.15, 0.32], [0, 0.06, 0.33]);
  head.block(INK, [0.11, 0.08, 0.08], [0, 0.12, 0.48]);
  addEyes(head, { at: [0, 0.24, 0.23], size: 0.14, iris: '#e08a00', white: '#ffe98a', scowl: 0.45 });
  head.joint('tip', [0, 0, 0.48]);
  const jaw = head.joint('jaw', [0, -0.03, 0.15], [0.15, 0, 0]);
  jaw.block(pale, [0.22, 0.08, 0.3], [0, -0.02, 0.14]);
  jaw.slab(MOUTH, [0.15, 0.02, 0.24], [0, 0.025, 0.13]);
  for (const side of SIDES) {
    head.spike(fur, [side * 0.18, 0.36, -0.04], [side * 0.27, 0.72, -0.06], 0.15);
    head.spike('#f0a5b0', [side * 0.19, 0.41, 0.04], [side * 0.25, 0.63, 0], 0.075);
    head.spike(pale, [side * 0.24, 0.06, 0.04], [side * 0.47, -0.04, -0.05], 0.13);
    head.spike(WHITE, [side * 0.1, 0.01, 0.42], [side * 0.1, -0.1, 0.42], 0.03);
    for (const leg of [
      paired(body, 'arm', side, [0.17, -0.08, 0.24]),
      paired(body, 'leg', side, [0.18, -0.08, -0.3]),
    ]) {
      leg.rod(fur, [0, 0.08, 0], [0, -0.3, 0], 0.11, 0.06);
      leg.block(pale, [0.16, 0.11, 0.21], [0, -0.315, 0.03]);
    }
  }
  const tail = body.joint('tail', [0, 0.12, -0.4]);
  tail.rod(fur, [0, 0, 0], [0, 0.24, -0.18], 0.06, 0.15);
  tail.rod(pale, [0, 0.24, -0.18], [0, 0.52, -0.26], 0.15, 0);
  return BITE;
}

export function goblin(root: Part): Motion {
  const skin = '#8bc93f';
  const rag = '#cf3f34';
  addLegs(root, skin, LEATHER, [0.11, 0.26, 0], 0.07);
  const body = root.joint('body', [0, 0.26, 0]);
  body.block(LEATHER, [0.44, 0.42, 0.36], [0, 0.13, 0], { taper: 0.8 });
  body.gem(BONE, [0.07, 0.08, 0.04], [0, 0.16, 0.18]);
  const [, leftArm] = addArms(body, skin, skin, [0.24, 0.27, 0], 0.27, 0.06);
  const head = body.joint('head', [0, 0.31, 0.03], GLANCE);
  head.block(skin, [0.68, 0.54, 0.52], [0, 0.26, 0], { bevel: 0.09 });
  head.dome(rag, [0.38, 0.22, 0.33], [0, 0.46, -0.02]);
  head.spike(rag, [0, 0.5, -0.26], [-0.12, 0.62, -0.55], 0.09);
  head.spike(rag, [0, 0.5, -0.26], [-0.05, 0.3, -0.54], 0.09);
  head.spike('#6fae30', [0, 0.23, 0.24], [0, 0.17, 0.46], 0.065);
  addEyes(head, { at: [0, 0.3, 0.26], apart: 0.15, size: 0.15, iris: rag, white: '#fff0a0', scowl: 0.5 });
  addMouth(head, [0, 0.15, 0.26], 0.24, 'fangs');
  for (const side of SIDES) {
    head.gem(skin, [0.3, 0.14, 0.06], [side * 0.48, 0.35, 0], [0, 0, side * 0.35]);
    head.gem('#e59a8a', [0.18, 0.07, 0.04], [side * 0.48, 0.35, 0.035], [0, 0, side * 0.35]);
  }
  head.ring(GOLD, 0.055, 0.018, [-0.5, 0.2, 0]);
  addQuiver(body, rag);
  addBow(leftArm, PALE_WOOD, BONE, 0.34);
  return BOW;
}
