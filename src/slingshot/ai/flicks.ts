import { type Field, isFoe, isMelee, type Piece } from '../field/field.ts';
import type { Flick } from '../field/flick.ts';
import { directionFrom, distanceBetween, lengthOf, type Point } from '../field/shapes.ts';

export const HOLD: Flick = { dx: 0, dy: 0, march: false };

const STRENGTHS = [1, 2 / 3, 1 / 3];
/** Foes are aimed at up to this many full flicks away. */
const SIGHT = 1.6;

/** A direction `share` of the way round, starting from `first`. It goes round a square, which needs no sine. */
function turned(first: Point, share: number): Point {
  const eighths = share * 8;
  const along = Math.min(1, Math.max(-1, Math.abs(eighths - 4) - 2));
  const across = Math.min(1, Math.max(-1, Math.abs(((eighths + 6) % 8) - 4) - 2));
  const length = lengthOf(along, across);
  return { x: (first.x * along - first.y * across) / length, y: (first.y * along + first.x * across) / length };
}

const flickOf = ({ x, y }: Point, distance: number, march = false): Flick => ({
  dx: x * distance,
  dy: y * distance,
  march,
});

/** Straight at a foe: as hard as can be hand to hand, and otherwise with the aim point on it. */
export function flickAt({ settings }: Field, piece: Piece, foe: Point): Flick {
  const distance = distanceBetween(piece, foe);
  const isOutOfReach = piece.troop.style === 'cast' && distance > settings.longestFlick + piece.troop.splash;
  const pull = isMelee(piece) ? settings.longestFlick : Math.min(distance, settings.longestFlick);
  return flickOf(directionFrom(piece, foe), pull, isOutOfReach);
}

/** The flicks to try: holding, one at each foe in sight, and three strengths in each of several directions. */
export function flicksToTry(field: Field, piece: Piece, nearest: Point, directions: number): Flick[] {
  const { longestFlick } = field.settings;
  const isInSight = (other: Piece): boolean =>
    isFoe(piece, other) && distanceBetween(piece, other) <= SIGHT * longestFlick;
  const flicks = [HOLD, ...field.pieces.filter(isInSight).map((foe) => flickAt(field, piece, foe))];
  const first = directionFrom(piece, nearest);
  for (let step = 0; step < directions; step++) {
    const direction = turned(first, step / directions);
    for (const strength of STRENGTHS) {
      flicks.push(flickOf(direction, longestFlick * strength));
      if (piece.troop.style === 'cast') flicks.push(flickOf(direction, longestFlick * strength, true));
    }
  }
  return flicks;
}

/** Turned aside by about `share` of its length. */
export const wobbled = ({ dx, dy, march }: Flick, share: number): Flick => ({
  dx: dx - dy * share,
  dy: dy + dx * share,
  march,
});
