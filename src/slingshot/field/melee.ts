import { fight } from './blows.ts';
import { firstBarrier, legOf } from './course.ts';
import { freeSpotNear, gapBetween, isFoe, type Piece, type Play, raisedBy } from './field.ts';
import { bump, push, ram } from './knocks.ts';
import { ahead, distanceToCircle, type Point, reversed, TOLERANCE } from './shapes.ts';
import { type Contact, put, type Ride, slide } from './slide.ts';

function knockOn(play: Play, { piece, patch, left }: Contact, direction: Point): void {
  const { actor } = play;
  const distance = raisedBy(left, actor.knacks.push);
  if (piece) push(play, piece, direction, distance);
  if (patch) ram(play, patch, direction, distance, actor.troop.shoves);
}

/** Infantry and spears: they stop at the first thing that they meet, send it on, and bounce back. */
export function charge(play: Play, direction: Point, distance: number): void {
  const { actor } = play;
  const first = slide(play, actor, direction, distance, 'flick');
  const onward = first && bump(play, actor, first);
  if (!first || !onward) return;
  if (first.piece && isFoe(actor, first.piece)) fight(play, actor, first.piece);

  const bounce = (first.left * actor.troop.bounce) / 100;
  const second = bounce > TOLERANCE ? slide(play, actor, reversed(onward), bounce, 'bounce') : undefined;
  knockOn(play, first, onward);
  // The first knock may have come round, and moved either of the two.
  const isApart = second?.piece && gapBetween(play.field, actor, second.piece) > play.field.settings.freeAttackGap;
  const backward = second && actor.isStanding && !isApart && bump(play, actor, second);
  if (!backward) return;
  if (second.piece && isFoe(actor, second.piece)) fight(play, actor, second.piece);
  knockOn(play, second, backward);
}

/** How far a ride goes if it is to end clear of every unit. */
function clearLength(play: Play, direction: Point, distance: number): number {
  const { field, actor } = play;
  const barrier = firstBarrier(field, actor, direction, true);
  const leg = legOf(play, actor, direction, distance, barrier.distance, false);
  let length = leg.distance;
  const isUnder = (other: Piece): boolean =>
    other.isStanding && other !== actor && gapBetween(field, ahead(actor, direction, length), other) < -TOLERANCE;
  for (let other = field.pieces.find(isUnder); other && length > 0; other = field.pieces.find(isUnder)) {
    const short = distanceToCircle(actor, direction, other, 2 * field.settings.radius);
    length = short < length ? short : 0;
  }
  return length;
}

/** Cavalry: it goes through units, and comes back if it has struck any. */
export function rideOut(play: Play, direction: Point, distance: number): void {
  const { field, actor } = play;
  const home = { x: actor.x, y: actor.y };
  for (let ridesLeft = actor.knacks.ride; ridesLeft >= 0; ridesLeft--) {
    const ride: Ride = { length: clearLength(play, direction, distance), struck: [] };
    const contact = slide(play, actor, direction, distance, 'flick', ride);
    const onward = contact && bump(play, actor, contact);
    const goal = ride.struck.length > 0 ? home : actor;
    // A trap may have held it on top of someone, or a summon may have taken its place.
    if (actor.isStanding) put(play, actor, freeSpotNear(field, goal, actor) ?? home, 'return');
    if (onward) knockOn(play, contact, onward);
    if (ride.struck.length === 0 || actor.x !== home.x || actor.y !== home.y) return;
  }
}
