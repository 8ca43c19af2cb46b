import type { Motion } from '../motion.ts';
import { type Part, SIDES } from '../part.ts';
import { RATTLE } from '../styles.ts';
import { GLANCE } from './anatomy.ts';
import { BONE, GOLD, INK, IRON, LEATHER, WOOD } from './colors.ts';

export function barricade(root: Part): Motion {
  const cutWood = '#f0cf94';
  const body = root.joint('body', [0, 0, 0], [0, GLANCE[1], 0]);
  [0.62, 0.78, 0.68, 0.8, 0.6].forEach((height, index) => {
    const x = (index - 2) * 0.23;
    body.rod(index % 2 ? WOOD : '#915c30', [x, 0, 0], [x, height, 0], 0.125);
    body.rod(cutWood, [x, height, 0], [x, height + 0.22, 0], 0.125, 0);
  });
  for (const side of SIDES) {
    body.slab(LEATHER, [1.2, 0.12, 0.06], [0, 0.38, 0.14 + side * 0.005], [0, 0, side * 0.26]);
    body.rod(WOOD, [side * 0.35, 0, -0.4], [side * 0.35, 0.36, 0.36], 0.07);
    body.rod(cutWood, [side * 0.35, 0.36, 0.36], [side * 0.35, 0.46, 0.57], 0.07, 0);
  }
  body.gem(IRON, [0.08, 0.08, 0.05], [0, 0.38, 0.18]);
  return RATTLE;
}

export function keg(root: Part): Motion {
  const paint = '#c8402f';
  const body = root.joint('body', [0, 0, 0], [0, -0.94, 0]);
  body.rod(paint, [0, 0, 0], [0, 0.22, 0], 0.31, 0.39, 10);
  body.rod(paint, [0, 0.22, 0], [0, 0.6, 0], 0.39, 0.39, 10);
  body.rod(paint, [0, 0.6, 0], [0, 0.82, 0], 0.39, 0.31, 10);
  body.rod(WOOD, [0, 0.8, 0], [0, 0.83, 0], 0.27, 0.27, 10);
  for (const y of [0.14, 0.62]) body.rod(IRON, [0, y, 0], [0, y + 0.07, 0], 0.4, 0.4, 10);
  body.block(BONE, [0.26, 0.2, 0.08], [0, 0.45, 0.38]);
  body.slab(BONE, [0.14, 0.08, 0.07], [0, 0.32, 0.38]);
  for (const side of SIDES) body.dot(INK, 0.075, 0.085, [side * 0.06, 0.44, 0.424]);
  body.curve(
    BONE,
    [
      [0, 0.8, 0],
      [0.02, 0.96, 0],
      [0.13, 1.03, 0],
    ],
    0.03,
    0.025,
  );
  const spark = body.joint('charm', [0.16, 1.05, 0]);
  spark.gem(GOLD, [0.06, 0.12, 0.06], [0, 0, 0]);
  spark.gem('#ff7a2b', [0.11, 0.05, 0.11], [0, 0, 0]);
  return RATTLE;
}
