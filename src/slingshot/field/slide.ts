import { deal, fight } from './blows.ts';
import { type Barrier, firstBarrier, isAboutToAct, legOf } from './course.ts';
import { gapBetween, isFoe, type Motion, type Patch, type Piece, type Play, reachOf, waterAt } from './field.ts';
import { ahead, contains, distanceToCircle, NEVER, type Point, TOLERANCE } from './shapes.ts';

/** What a slide ran into, with the distance that it had left. */
export interface Contact extends Omit<Barrier, 'distance'> {
  readonly left: number;
}

/** A slide that goes through units. */
export interface Ride {
  /** It goes no farther, so that it ends clear of them all. */
  length: number;
  readonly struck: Piece[];
}

/** A foe that has a blow to deal or to take, some way along a slide. */
interface Meeting {
  readonly distance: number;
  readonly foe: Piece;
  readonly isGuard: boolean;
}

function firstMeeting({ field }: Play, mover: Piece, direction: Point, ride?: Ride): Meeting | undefined {
  const contact = 2 * field.settings.radius;
  let first: Meeting | undefined;
  for (const foe of field.pieces) {
    if (!isFoe(mover, foe)) continue;
    // One that starts within reach has not come into it.
    const isGuard = foe.isOnGuard && gapBetween(field, mover, foe) > reachOf(foe) + TOLERANCE;
    if (!isGuard && (!ride || ride.struck.includes(foe))) continue;
    const distance = distanceToCircle(mover, direction, foe, isGuard ? contact + reachOf(foe) : contact);
    if (distance < (first?.distance ?? NEVER)) first = { distance, foe, isGuard };
  }
  return first;
}

/** Returns whether the zone holds the unit fast. */
function enter({ umpire, touched }: Play, piece: Piece, zone: Patch): boolean {
  const { terrain } = zone;
  if (!terrain) return false;
  touched.push({ piece, terrain });
  if (terrain.trap) {
    zone.terrain = undefined;
    umpire.changed?.(zone, terrain);
  }
  umpire.touch(piece, terrain);
  return terrain.trap;
}

/** The zones under a unit act on it, whether it moves or not. */
export function stand(play: Play, piece: Piece): void {
  for (const patch of play.field.patches) {
    if (piece.isStanding && isAboutToAct(play, piece, patch) && contains(patch.shape, piece)) enter(play, piece, patch);
  }
}

export function put({ umpire }: Play, piece: Piece, { x, y }: Point, motion: Motion, left = 0): void {
  if (x === piece.x && y === piece.y) return;
  piece.x = x;
  piece.y = y;
  umpire.moved?.(piece, motion, left);
}

function meet(play: Play, mover: Piece, { foe, isGuard }: Meeting, ride?: Ride): void {
  if (isGuard) {
    foe.isOnGuard = false;
    deal(play, foe, mover, 'reach');
  } else {
    ride?.struck.push(foe);
    fight(play, mover, foe);
  }
}

/**
 * Slides a unit until its distance is spent or something stops it, and returns what it ran into. Whatever happens on the
 * way may change the field, so it looks ahead again after each.
 */
export function slide(
  play: Play,
  piece: Piece,
  direction: Point,
  distance: number,
  motion: Motion,
  ride?: Ride,
): Contact | undefined {
  const { field, umpire } = play;
  let budget = distance;
  while (piece.isStanding) {
    const barrier = firstBarrier(field, piece, direction, ride !== undefined);
    const meeting = firstMeeting(play, piece, direction, ride);
    const end = Math.min(barrier.distance, ride?.length ?? NEVER);
    // A ride that stops short of a foe ends just where it would have met it.
    const isMeeting = meeting !== undefined && meeting.distance < end - TOLERANCE;
    const limit = isMeeting ? meeting.distance : end;
    const leg = legOf(play, piece, direction, budget, limit);
    put(play, piece, ahead(piece, direction, leg.distance), motion, leg.left);
    budget = leg.left;
    if (ride) ride.length -= leg.distance;

    if (leg.shore) {
      const water = motion === 'push' && waterAt(field, leg.shore);
      if (water) umpire.sink(piece, water, leg.shore);
      return undefined;
    }
    if (leg.zone) {
      if (enter(play, piece, leg.zone)) return undefined;
    } else if (leg.distance < limit - TOLERANCE) return undefined;
    else if (isMeeting) meet(play, piece, meeting, ride);
    else
      return barrier.distance > end + TOLERANCE
        ? undefined
        : { piece: barrier.piece, patch: barrier.patch, left: budget };
  }
  return undefined;
}
