import { deal } from './blows.ts';
import {
  gapBetween,
  isFoe,
  type Patch,
  type Piece,
  type Play,
  raisedBy,
  rangeOf,
  splashOf,
  zoneValueAt,
} from './field.ts';
import { piecesAround, wear, wearAround } from './knocks.ts';
import {
  ahead,
  distanceBetween,
  distanceToCircle,
  mayMeet,
  NEVER,
  type Point,
  sweepCircle,
  TOLERANCE,
} from './shapes.ts';
import { slide } from './slide.ts';

/** Something that an arrow would meet, this far along its way. */
interface Mark {
  readonly distance: number;
  readonly foe?: Piece;
  readonly patch?: Patch;
}

/** In order, up to the first obstacle that stops arrows. Allies and those in fog are passed over. */
function marksAlong({ field, actor }: Play, direction: Point): Mark[] {
  const marks: Mark[] = [];
  let stop: Mark = { distance: NEVER };
  for (const patch of field.patches) {
    const { terrain, shape } = patch;
    if (!terrain || terrain.arrows === 'pass' || !mayMeet(actor, direction, 0, shape, stop.distance)) continue;
    const distance = sweepCircle(actor, direction, 0, shape);
    if (distance < stop.distance) stop = { distance, patch };
  }
  for (const foe of field.pieces) {
    const distance = isFoe(actor, foe) ? distanceToCircle(actor, direction, foe, field.settings.radius) : NEVER;
    if (distance < stop.distance && !zoneValueAt(field, foe, 'hides')) marks.push({ distance, foe });
  }
  marks.sort((a, b) => a.distance - b.distance);
  if (stop.patch?.terrain?.arrows === 'break') marks.push(stop);
  return marks;
}

function gapTo({ field, actor }: Play, { distance, foe }: Mark): number {
  return foe ? gapBetween(field, actor, foe) : distance - field.settings.radius;
}

/** Archers. Returns false if there is nothing to shoot at. */
export function shoot(play: Play, direction: Point, aim: Point): boolean {
  const { field, actor, umpire } = play;
  const { radius } = field.settings;
  const range = rangeOf(field, actor);
  const isInRange = (mark: Mark): boolean => gapTo(play, mark) <= range + TOLERANCE;
  let marks = marksAlong(play, direction);
  const [first] = marks;
  if (!first) return false;
  if (!isInRange(first)) {
    if (!first.foe || gapTo(play, first) > raisedBy(range, actor.troop.stretch) + TOLERANCE) return false;
    slide(play, actor, direction, distanceToCircle(actor, direction, first.foe, range + 2 * radius), 'flick');
    marks = marksAlong(play, direction);
  }

  const reached = actor.isStanding ? marks.slice(0, 1 + actor.knacks.pierce).filter(isInRange) : [];
  const last = reached.at(-1);
  if (last) umpire.shot?.(actor, ahead(actor, direction, last.distance + (last.foe ? radius : 0)));
  for (const { foe, patch } of reached) {
    if (foe) deal(play, actor, foe, distanceBetween(aim, foe) <= radius ? 'aimed' : 'attack');
    if (patch) wear(play, patch, true);
  }
  return true;
}

/** Strategists. */
export function cast(play: Play, aim: Point): void {
  const { actor, umpire } = play;
  const radius = splashOf(actor);
  umpire.splashed?.(actor, aim, radius);
  for (const piece of piecesAround(play, aim, radius)) {
    if (piece.side !== actor.side) deal(play, actor, piece, 'attack');
    else if (piece !== actor) deal(play, actor, piece, 'stray', actor.troop.allyDamage);
  }
  wearAround(play, aim, radius);
}
