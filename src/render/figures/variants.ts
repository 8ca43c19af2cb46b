import { Box3, Color, Vector3 } from 'three';
import type { Variant } from '../contracts.ts';
import { GOLD, WHITE } from './models/colors.ts';
import { Part, type Triple } from './part.ts';

/** What sets a figure apart from others of its kind. */
interface Distinction {
  readonly scale: number;
  /** Changes a colour of the body, in place. */
  dye?(color: Color): Color;
  /** Adds pieces to the body, and returns those that hover about it. */
  adorn(parts: readonly Part[]): Hovering[];
}

interface Hovering {
  readonly part: Part;
  /** Loops seamlessly as `turn` goes once round. */
  move(turn: number): void;
}

const FULL_TURN = Math.PI * 2;
const BLOOD = new Color('#4a0630');
const DUSK = new Color('#d873b8');
const OLD_GOLD = new Color('#c46a00');
const BRIGHT_GOLD = new Color('#ffe45c');
const FLAMES = 9;
const CROWN_POINTS = 6;
/** Narrower pieces, such as ears and horns, poke through a crown instead of carrying it. */
const NARROWEST_SEAT = 0.2;
const GLINTS: readonly Triple[] = [
  [-0.55, 1.05, 0.05],
  [0.2, 0.85, 0.62],
  [-0.62, 0.4, 0.3],
  [0.1, 1.25, -0.3],
];

function around(share: number, radius: number, y: number): Triple {
  return [Math.sin(share * FULL_TURN) * radius, y, Math.cos(share * FULL_TURN) * radius];
}

function aura(): Hovering[] {
  const part = new Part('root');
  part.ring('#ff2a55', 0.52, 0.04, [0, 0.04, 0], [Math.PI / 2, 0, 0]);
  for (let flame = 0; flame < FLAMES; flame++) {
    const share = flame / FLAMES;
    part.spike(
      flame % 3 ? '#b01ee0' : '#ff2a55',
      around(share, 0.52, 0),
      around(share, 0.62, flame % 3 ? 0.24 : 0.4),
      0.08,
    );
  }
  function move(turn: number): void {
    part.bone.rotation.y = turn / 3;
    part.bone.scale.y = 1 + 0.25 * Math.sin(turn * 2);
  }
  return [{ part, move }];
}

function glints(): Hovering[] {
  return GLINTS.map((at, index) => {
    const part = new Part('root', at);
    part.gem(WHITE, [0.035, 0.19, 0.035], [0, 0, 0]);
    part.gem(WHITE, [0.15, 0.035, 0.035], [0, 0, 0], [0, -0.8, 0]);
    return { part, move: (turn) => part.bone.scale.setScalar(0.55 + 0.5 * Math.cos(turn + index * 2.2)) };
  });
}

function crown(parts: readonly Part[]): Hovering[] {
  const head = parts.find(({ children }) => children.some(({ name }) => name === 'eyes')) ?? parts[0];
  const seats = head.pieces
    .map(({ geometry }) => new Box3().setFromArray(geometry.getAttribute('position').array))
    .filter(({ min, max }) => min.x < 0 && max.x > 0 && Math.min(max.x - min.x, max.z - min.z) > NARROWEST_SEAT);
  const [seat = new Box3()] = seats.sort((one, other) => other.max.y - one.max.y);
  const y = Math.max(0, seat.max.y) - 0.06;
  const { z } = seat.getCenter(new Vector3());
  const onCrown = (share: number, radius: number, up: number): Triple =>
    new Vector3(...around(share, radius, y + up)).add({ x: 0, y: 0, z }).toArray();
  head.rod(GOLD, [0, y, z], [0, y + 0.14, z], 0.19, 0.23, 12);
  head.dome('#c2203a', [0.18, 0.1, 0.18], [0, y + 0.13, z]);
  for (let point = 0; point < CROWN_POINTS; point++) {
    const share = point / CROWN_POINTS;
    head.spike(GOLD, onCrown(share, 0.18, 0.12), onCrown(share, 0.26, 0.33), 0.08);
    head.gem('#ff3b5c', [0.04, 0.05, 0.04], onCrown(share, 0.215, 0.08));
  }
  return [];
}

function gild(color: Color): Color {
  const lightness = Math.sqrt((color.r + color.g + color.b) / 3);
  return color.lerpColors(OLD_GOLD, BRIGHT_GOLD, lightness).multiplyScalar(0.35 + 1.2 * lightness);
}

export const DISTINCTIONS: Readonly<Record<Variant, Distinction>> = {
  elite: { scale: 1.2, dye: (color) => color.multiply(DUSK).add(BLOOD), adorn: aura },
  shiny: { scale: 1, dye: gild, adorn: glints },
  boss: { scale: 1.55, adorn: crown },
};
