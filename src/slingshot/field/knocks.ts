/** How a blow travels on: from unit to unit, into obstacles, and out of a keg. */

import type { Terrain } from '../tables.ts';
import { deal } from './blows.ts';
import { distanceToEdge } from './course.ts';
import { freeSpotNear, gapBetween, nearestFoe, type Patch, type Piece, type Play, raisedBy, waterAt } from './field.ts';
import {
  ahead,
  circleAt,
  directionFrom,
  distanceBetween,
  movedTo,
  nearestOn,
  overlaps,
  type Point,
  reversed,
  sweepCircle,
  sweepShape,
  TOLERANCE,
} from './shapes.ts';
import { type Contact, put, slide } from './slide.ts';

const passedOn = ({ field }: Play, left: number): number => (left * field.settings.chainPercent) / 100;

/** Tells the umpire of a contact, and returns the direction from the mover into what it met. */
export function bump(play: Play, mover: Piece, { piece, patch, left }: Contact): Point | undefined {
  const met = piece ?? (patch && nearestOn(patch.shape, mover));
  const direction = met && directionFrom(mover, met);
  if (direction) play.umpire.bumped?.(mover, ahead(mover, direction, play.field.settings.radius), left);
  return direction;
}

function attackFreely(play: Play, piece: Piece): void {
  const { field, actor, attackedFreely } = play;
  if (piece.side !== actor.side || piece === actor || attackedFreely.includes(piece)) return;
  const foe = nearestFoe(field, piece);
  if (!foe || gapBetween(field, piece, foe) > field.settings.freeAttackGap + TOLERANCE) return;
  attackedFreely.push(piece);
  deal(play, piece, foe, 'free');
}

/** A flick has only so many pushes in it, so every chain ends. */
export function push(play: Play, piece: Piece, direction: Point, distance: number): void {
  if (!piece.isStanding || distance <= TOLERANCE || play.pushesLeft <= 0) return;
  play.pushesLeft--;
  const { actor } = play;
  const isOurs = piece.side === actor.side;
  const force = isOurs ? distance : raisedBy(distance, -Math.min(100, piece.knacks.steady));
  const contact = slide(play, piece, direction, force, 'push');
  const onward = contact && bump(play, piece, contact);
  attackFreely(play, piece);
  if (!contact || !onward) return;
  for (const crashed of [piece, contact.piece]) {
    if (crashed && !isOurs && crashed.side !== actor.side) deal(play, actor, crashed, 'crash', actor.knacks.crash);
  }
  if (contact.piece) push(play, contact.piece, onward, passedOn(play, contact.left));
  if (contact.patch) ram(play, contact.patch, onward, passedOn(play, contact.left), false);
}

/** A unit or an obstacle has run into this one. */
export function ram(play: Play, patch: Patch, direction: Point, distance: number, isShove: boolean): void {
  const movedBy = patch.terrain?.movedBy;
  if (movedBy === 'anyone' || (movedBy && isShove)) roll(play, patch, direction, distance);
  wear(play, patch);
}

function roll(play: Play, patch: Patch, direction: Point, distance: number): void {
  const { field, umpire } = play;
  const { terrain, shape } = patch;
  if (!terrain || distance <= TOLERANCE || play.pushesLeft <= 0) return;
  play.pushesLeft--;
  const toEdges = shape.corners.map((corner) => distanceToEdge(field.settings, corner, direction, shape.radius));
  let gone = Math.min(distance, ...toEdges);
  let met: Piece | Patch | undefined;

  function stopAt(other: Piece | Patch, at: number): void {
    if (at > gone) return;
    gone = at;
    met = other;
  }

  for (const piece of field.pieces) {
    if (piece.isStanding) stopAt(piece, sweepCircle(piece, reversed(direction), field.settings.radius, shape));
  }
  for (const other of field.patches) {
    if (other !== patch && other.terrain?.kind === 'solid') stopAt(other, sweepShape(shape, direction, other.shape));
  }
  patch.shape = movedTo(shape, ahead(shape, direction, gone));
  umpire.changed?.(patch, terrain);

  const left = passedOn(play, distance - gone);
  if (met && 'unit' in met) {
    umpire.touch(met, terrain);
    push(play, met, directionFrom(nearestOn(patch.shape, met), met), left);
  } else if (met) ram(play, met, direction, left, false);
  if (patch.terrain === terrain && waterAt(field, patch.shape)) demolish(play, patch, terrain);
}

/** Takes one from an obstacle's durability, or all of it. */
export function wear(play: Play, patch: Patch, isWhole = false): void {
  const { terrain } = patch;
  if (!terrain || terrain.durability === 0) return;
  patch.durability = isWhole ? 0 : patch.durability - 1;
  if (patch.durability > 0) play.umpire.changed?.(patch, terrain);
  else demolish(play, patch, terrain);
}

/** A splash or a blast wears every obstacle that it reaches, and clears the flimsy ones. */
export function wearAround(play: Play, centre: Point, radius: number): void {
  for (const patch of play.field.patches) {
    if (patch.terrain?.durability && overlaps(patch.shape, centre, radius)) wear(play, patch, patch.terrain.flimsy);
  }
}

/** The nearest comes first. */
export function piecesAround({ field }: Play, centre: Point, radius: number): Piece[] {
  return field.pieces
    .filter((piece) => piece.isStanding && distanceBetween(piece, centre) < radius + field.settings.radius)
    .sort((a, b) => distanceBetween(a, centre) - distanceBetween(b, centre));
}

function explode(play: Play, centre: Point, terrain: Terrain): void {
  const near = piecesAround(play, centre, terrain.blast);
  for (const piece of near) if (piece.isStanding) play.umpire.touch(piece, terrain);
  // The farthest goes first, and so makes room for the others.
  for (const piece of near.reverse()) push(play, piece, directionFrom(centre, piece), terrain.push);
  wearAround(play, centre, terrain.blast);
}

function dropIntoWater(play: Play): void {
  const { field, umpire } = play;
  for (const piece of [...field.pieces]) {
    const water = piece.isStanding && waterAt(field, piece);
    if (!water) continue;
    umpire.sink(piece, water, piece);
    // A skill may have raised it again.
    if (piece.isStanding) put(play, piece, freeSpotNear(field, piece, piece) ?? piece, 'return');
  }
}

/** What an obstacle leaves behind lies within half of its blast. */
export const remainsOf = (terrain: Terrain, shape: Patch['shape']): Patch['shape'] =>
  terrain.blast > 0 ? circleAt(shape, terrain.blast / 2) : shape;

function demolish(play: Play, patch: Patch, terrain: Terrain): void {
  const remains = play.field.terrains.find(({ id }) => id === terrain.leaves);
  patch.terrain = remains;
  patch.durability = remains?.durability ?? 0;
  patch.shape = remainsOf(terrain, patch.shape);
  play.umpire.changed?.(patch, terrain);
  if (terrain.blast > 0) {
    // Those whom the blast throws out of its own fire are not burnt as well.
    const thrown = piecesAround(play, patch.shape, terrain.blast);
    if (remains) play.touched.push(...thrown.map((piece) => ({ piece, terrain: remains })));
    explode(play, patch.shape, terrain);
  }
  if (terrain.kind === 'bridge') dropIntoWater(play);
}
