import type { Look } from '../../contracts.ts';
import type { Motion } from '../motion.ts';
import { type Outline, type Part, SIDES } from '../part.ts';
import { BOW, STAFF, SWORD } from '../styles.ts';
import { QUARTER_TURN } from './anatomy.ts';
import { BONE, darker, GOLD, ICE, IRON, LEATHER, PALE_WOOD, STEEL, WHITE, WOOD } from './colors.ts';
import { addHeroBody } from './hero-body.ts';
import { addBow, addKiteShield, addQuiver, addRoundShield, addStaff, addSword } from './weapons.ts';

const PLUME: Outline = [
  [-0.2, 0],
  [-0.24, 0.2],
  [0, 0.32],
  [0.3, 0.24],
  [0.5, 0],
  [0.52, -0.32],
  [0.3, -0.1],
];
const MITRE: Outline = [
  [-0.27, 0],
  [0.27, 0],
  [0.32, 0.22],
  [0, 0.52],
  [-0.32, 0.22],
];

export function warrior(root: Part, look: Look): Motion {
  const { main, trim } = look.palette;
  const { body, head, rightArm, leftArm } = addHeroBody(root, look, { chest: main, boots: LEATHER, scowl: 0.38 });
  head.dome(STEEL, [0.41, 0.27, 0.39], [0, 0.57, -0.02]);
  head.block(main, [0.84, 0.12, 0.79], [0, 0.58, -0.02], { bevel: 0.04 });
  head.gem(trim, [0.07, 0.1, 0.04], [0, 0.59, 0.38]);
  for (const side of SIDES) {
    head.curve(
      BONE,
      [
        [side * 0.3, 0.66, 0],
        [side * 0.52, 0.74, 0],
        [side * 0.56, 1, 0.05],
      ],
      0.1,
      0.01,
    );
  }
  body.slab(LEATHER, [0.07, 0.42, 0.38], [0, 0.21, 0], [0, 0, 0.7]);
  addSword(rightArm, look, 0.2);
  addRoundShield(leftArm, look);
  return SWORD;
}

export function paladin(root: Part, look: Look): Motion {
  const { main } = look.palette;
  const { body, head, rightArm, leftArm } = addHeroBody(root, look, { chest: STEEL, boots: STEEL, scowl: 0.15 });
  head.block(STEEL, [0.82, 0.68, 0.56], [0, 0.4, -0.1], { bevel: 0.15 });
  head.block(STEEL, [0.8, 0.18, 0.36], [0, 0.62, 0.2], { turn: [-0.25, 0, 0] });
  for (const x of [-0.18, -0.06, 0.06, 0.18]) head.slab(IRON, [0.04, 0.1, 0.03], [x, 0.665, 0.37], [-0.25, 0, 0]);
  for (const side of SIDES) head.gem(GOLD, [0.06, 0.1, 0.1], [side * 0.42, 0.52, 0.05]);
  head.plate(main, PLUME, 0.15, [0, 0.7, -0.05], [0, QUARTER_TURN, 0]);
  body.slab(main, [0.2, 0.28, 0.03], [0, 0.22, 0.18]);
  addSword(rightArm, look, 0.13);
  addKiteShield(leftArm, look);
  return SWORD;
}

export function archer(root: Part, look: Look): Motion {
  const { main, trim, hair, skin } = look.palette;
  const { body, head, leftArm } = addHeroBody(root, look, { chest: main, boots: LEATHER, scowl: 0.15 });
  head.block(main, [0.72, 0.3, 0.68], [0, 0.73, -0.04], { taper: 0.45, turn: [-0.15, 0, 0] });
  head.gem(darker(main), [0.5, 0.09, 0.58], [0, 0.63, 0.02], [-0.15, 0, 0]);
  head.gem(trim, [0.04, 0.32, 0.11], [-0.3, 0.86, -0.14], [-0.6, 0, 0.25]);
  head.curve(
    hair,
    [
      [0, 0.46, -0.3],
      [0, 0.42, -0.52],
      [0, 0.02, -0.6],
    ],
    0.16,
    0.03,
  );
  for (const side of SIDES) head.spike(skin, [side * 0.34, 0.25, 0.1], [side * 0.58, 0.36, 0.02], 0.07);
  addQuiver(body, trim);
  addBow(leftArm, look.grade >= 4 ? GOLD : PALE_WOOD, trim, 0.48);
  return BOW;
}

export function hunter(root: Part, look: Look): Motion {
  const { main, trim } = look.palette;
  const { body, head, leftArm } = addHeroBody(root, look, { chest: LEATHER, boots: IRON, scowl: 0.32 });
  head.block(main, [0.86, 0.74, 0.62], [0, 0.39, -0.11], { bevel: 0.18 });
  head.block(main, [0.72, 0.17, 0.3], [0, 0.64, 0.22]);
  for (const side of SIDES) {
    head.rod(main, [side * 0.24, 0.66, 0], [side * 0.35, 1.02, 0], 0.17, 0, 4);
    head.spike(trim, [side * 0.25, 0.72, 0.08], [side * 0.33, 0.95, 0.04], 0.09);
    head.spike(BONE, [side * 0.24, 0.6, 0.35], [side * 0.24, 0.45, 0.36], 0.04);
  }
  body.ring(BONE, 0.25, 0.085, [0, 0.35, 0], [QUARTER_TURN, 0, 0]);
  addQuiver(body, main);
  addBow(leftArm, look.grade >= 4 ? GOLD : BONE, main, 0.42);
  return BOW;
}

export function mage(root: Part, look: Look): Motion {
  const { main, trim } = look.palette;
  const { head, leftArm } = addHeroBody(root, look, { chest: main, boots: LEATHER, isRobed: true, scowl: 0.1 });
  head.rod(main, [0, 0.6, -0.04], [0, 0.66, -0.055], 0.56, 0.42, 10);
  head.rod(trim, [0, 0.64, -0.05], [0, 0.75, -0.07], 0.35, 0.3, 8);
  head.curve(
    main,
    [
      [0, 0.72, -0.07],
      [0, 0.9, -0.13],
      [0, 1, -0.32],
      [0, 0.9, -0.54],
    ],
    0.3,
    0.02,
  );
  head.gem(GOLD, [0.07, 0.09, 0.07], [0, 0.84, -0.57]);
  const staff = addStaff(leftArm, WOOD, ICE, look.grade);
  staff.curve(
    WOOD,
    [
      [0, 0.58, 0],
      [0, 0.72, 0.17],
      [0, 0.94, 0.16],
      [0, 1.03, -0.04],
    ],
    0.05,
    0.02,
  );
  return STAFF;
}

export function priest(root: Part, look: Look): Motion {
  const { main, hair } = look.palette;
  const { body, head, leftArm } = addHeroBody(root, look, { chest: WHITE, boots: BONE, isRobed: true, scowl: -0.2 });
  head.plate(WHITE, MITRE, 0.36, [0, 0.58, 0.02]);
  head.block(main, [0.66, 0.12, 0.5], [0, 0.65, 0.02]);
  head.slab(GOLD, [0.07, 0.27, 0.39], [0, 0.86, 0.02]);
  head.slab(GOLD, [0.22, 0.07, 0.385], [0, 0.88, 0.02]);
  for (const side of SIDES) {
    head.ball(hair, [0.11, 0.19, 0.12], [side * 0.37, 0.1, -0.08]);
    body.slab(main, [0.08, 0.26, 0.03], [side * 0.11, 0.23, 0.18]);
  }
  const staff = addStaff(leftArm, BONE, main, look.grade);
  staff.ring(GOLD, 0.19, 0.035, [0, 0.8, 0], [0, -QUARTER_TURN, 0]);
  staff.spike(GOLD, [0, 0.98, 0], [0, 1.12, 0], 0.05);
  return STAFF;
}
