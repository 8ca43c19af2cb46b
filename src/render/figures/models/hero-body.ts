import type { Look } from '../../contracts.ts';
import { type Outline, Part, SIDES, scaled } from '../part.ts';
import { wardrobe } from '../wardrobe.ts';
import { addArms, addCheeks, addEyes, addLegs, addMouth, GLANCE, paired, QUARTER_TURN } from './anatomy.ts';
import { darker, GOLD, ICE, LEATHER, mix, WHITE } from './colors.ts';

export interface HeroBody {
  readonly body: Part;
  readonly head: Part;
  readonly rightArm: Part;
  readonly leftArm: Part;
}

interface Outfit {
  readonly chest: string;
  readonly boots: string;
  readonly isRobed?: boolean;
  readonly scowl: number;
}

const CAPE: Outline = [
  [-0.18, 0],
  [0.18, 0],
  [0.38, -0.52],
  [0.14, -0.58],
  [0, -0.52],
  [-0.14, -0.58],
  [-0.38, -0.52],
];
const FEATHERS: Outline = [
  [0, 0],
  [0.25, 0.6],
  [1, 1],
  [0.8, 0.55],
  [0.55, 0.45],
  [0.8, 0.35],
  [0.4, 0.15],
  [0.55, 0.02],
  [0.15, -0.1],
];

function addHead(body: Part, { palette }: Look, scowl: number): Part {
  const { skin, hair, main } = palette;
  const head = body.joint('head', [0, 0.36, 0], GLANCE);
  head.block(skin, [0.7, 0.6, 0.6], [0, 0.29, 0], { bevel: 0.1 });
  addEyes(head, { at: [0, 0.27, 0.3], iris: darker(main), brow: darker(hair), scowl });
  addMouth(head, [0, 0.145, 0.295], 0.1);
  addCheeks(head, mix(skin, '#ff4f6a', 0.45), [0.2, 0.14, 0.303]);
  head.block(hair, [0.76, 0.54, 0.42], [0, 0.37, -0.14], { bevel: 0.12 });
  head.block(hair, [0.73, 0.17, 0.4], [0, 0.56, 0.14]);
  for (const side of SIDES) {
    head.gem(hair, [0.07, 0.22, 0.1], [side * 0.335, 0.38, 0.18]);
    head.gem(hair, [0.14, 0.11, 0.06], [side * 0.1 + 0.02, 0.51, 0.31], [0, 0, side * 0.3]);
    head.gem(skin, [0.07, 0.08, 0.06], [side * 0.37, 0.24, 0.09]);
  }
  return head;
}

/** Each grade keeps what the ones before it earned. */
function addOrnament({ body, head, rightArm, leftArm }: HeroBody, { palette, grade }: Look): void {
  const metal = grade >= 4 ? GOLD : palette.trim;
  [rightArm, leftArm].forEach((arm, index) => {
    const side = SIDES[index];
    if (grade >= 2) arm.block(metal, [0.21, 0.13, 0.24], [side * 0.04, 0.01, 0], { turn: [0, 0, side * -0.4] });
    if (grade >= 4) arm.spike(WHITE, [side * 0.08, 0.03, 0], [side * 0.26, 0.14, 0], 0.055);
    if (grade >= 5)
      head.plate(GOLD, scaled(FEATHERS, 0.32), 0.04, [side * 0.41, 0.4, 0.05], [0, QUARTER_TURN - side * 0.5, 0]);
    if (grade >= 6)
      paired(body, 'wing', side, [0.1, 0.2, -0.26]).plate(
        WHITE,
        scaled(FEATHERS, side * 0.85),
        0.04,
        [0, 0, 0],
        [0, side * 0.15, 0],
      );
  });
  if (grade >= 3) {
    const cape = body.joint('tail', [0, 0.36, -0.19], [0.42, 0, 0]);
    cape.plate(palette.main, CAPE, 0.05, [0, 0, 0]);
    cape.plate(metal, scaled(CAPE, 1.12), 0.025, [0, 0, 0]);
  }
  if (grade >= 4) body.gem(ICE, [0.07, 0.085, 0.05], [0, 0.22, 0.19]);
}

export function addHeroBody(root: Part, look: Look, { chest, boots, isRobed, scowl }: Outfit): HeroBody {
  const { main, trim, skin } = look.palette;
  const hem = isRobed ? -0.18 : -0.08;
  const flare = isRobed ? 0.33 : 0.28;
  addLegs(root, darker(main), boots, [0.12, 0.3, 0], 0.08);
  const body = root.joint('body', [0, 0.3, 0]);
  body.block(chest, [0.46, 0.36, 0.36], [0, 0.2, 0], { taper: 0.92 });
  body.rod(main, [0, hem, 0], [0, 0.08, 0], flare, 0.22, 8);
  body.rod(trim, [0, hem - 0.04, 0], [0, hem, 0], flare + 0.015, flare + 0.005, 8);
  body.rod(isRobed ? trim : LEATHER, [0, 0.05, 0], [0, 0.12, 0], 0.245, 0.24, 8);
  body.slab(GOLD, [0.1, 0.09, 0.04], [0, 0.085, 0.235]);
  const [rightArm, leftArm] = addArms(body, main, skin, [0.27, 0.3, 0], 0.27, 0.07);
  const hero = { body, head: addHead(body, look, scowl), rightArm, leftArm };
  addOrnament(hero, look);
  // Headgear that an emblem replaces is sculpted onto a head that belongs to no body.
  return wardrobe.addEmblem?.(hero, look.palette) ? { ...hero, head: new Part('head') } : hero;
}
