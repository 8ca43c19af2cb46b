/** What lies ahead of something that slides. Nothing here changes the field. */

import type { Settings } from '../tables.ts';
import { type Field, type Patch, type Piece, type Play, waterAt } from './field.ts';
import {
  addCrossings,
  ahead,
  contains,
  distanceToCircle,
  mayMeet,
  NEVER,
  type Point,
  sweepCircle,
  TOLERANCE,
} from './shapes.ts';

/** The first thing in the way. With neither a piece nor a patch, it is the field's edge. */
export interface Barrier {
  readonly distance: number;
  readonly piece?: Piece;
  readonly patch?: Patch;
}

/** A stretch of a slide, up to its end or to the first zone that is about to act. */
export interface Leg {
  readonly distance: number;
  /** How much of the flick is left at its end. */
  readonly left: number;
  readonly zone?: Patch;
  /** Where the water begins, if that is what ends it. */
  readonly shore?: Point;
}

/** A unit stops this far short of water, so that it is seen to stand on the bank. */
const BANK = 0.25;
/** A shorter stretch between two outlines is only rounding. */
const SLIVER = 1e-7;

function distanceToBound(at: number, speed: number, least: number, most: number): number {
  if (Math.abs(speed) <= TOLERANCE) return NEVER;
  return Math.max(0, ((speed > 0 ? most : least) - at) / speed);
}

export function distanceToEdge({ width, length }: Settings, from: Point, direction: Point, radius: number): number {
  return Math.min(
    distanceToBound(from.x, direction.x, radius, width - radius),
    distanceToBound(from.y, direction.y, radius, length - radius),
  );
}

export function firstBarrier(field: Field, mover: Piece, direction: Point, passesUnits: boolean): Barrier {
  const { settings, pieces, patches } = field;
  let distance = distanceToEdge(settings, mover, direction, settings.radius);
  let piece: Piece | undefined;
  let patch: Patch | undefined;
  for (let index = 0; !passesUnits && index < pieces.length; index++) {
    const other = pieces[index];
    const met = other.isStanding ? distanceToCircle(mover, direction, other, 2 * settings.radius) : NEVER;
    if (met >= distance) continue;
    distance = met;
    piece = other;
  }
  for (const other of patches) {
    if (other.terrain?.kind !== 'solid' || !mayMeet(mover, direction, settings.radius, other.shape, distance)) continue;
    const met = sweepCircle(mover, direction, settings.radius, other.shape);
    if (met >= distance) continue;
    distance = met;
    piece = undefined;
    patch = other;
  }
  return { distance, piece, patch };
}

/** Whether a zone has yet to do something to this unit in this flick. */
export function isAboutToAct({ isTrial, touched }: Play, piece: Piece, { terrain }: Patch): boolean {
  if (terrain?.kind !== 'zone' || (terrain.trap && isTrial)) return false;
  if (!terrain.trap && terrain.harm + terrain.heal === 0 && !terrain.status) return false;
  return !touched.some((each) => each.piece === piece && each.terrain === terrain);
}

/** Of several zones on one spot, the dearest counts. */
function costAmong(zones: readonly Patch[]): number {
  const costs = zones.map(({ terrain }) => terrain?.cost ?? 100).filter((cost) => cost !== 100);
  return costs.length === 0 ? 100 : Math.max(...costs);
}

/** Follows a unit's centre through the zones, for at most `limit`. Without `minds`, none of them ends the leg. */
export function legOf(play: Play, piece: Piece, direction: Point, budget: number, limit: number, minds = true): Leg {
  let near: Patch[] | undefined;
  for (const patch of play.field.patches) {
    if (!patch.terrain || patch.terrain.kind === 'solid' || !mayMeet(piece, direction, 0, patch.shape, limit)) continue;
    near ??= [];
    near.push(patch);
  }
  if (!near) return { distance: Math.min(budget, limit), left: Math.max(0, budget - limit) };

  const crossings: number[] = [];
  for (const { shape } of near) addCrossings(piece, direction, shape, crossings);
  const ends = crossings.filter((end) => end > SLIVER && end < limit).sort((a, b) => a - b);
  ends.push(limit);
  let distance = 0;
  let left = budget;
  for (const end of ends) {
    if (end - distance < SLIVER && end < limit) continue;
    const middle = ahead(piece, direction, (distance + end) / 2);
    const under = near.filter(({ shape }) => contains(shape, middle));
    if (waterAt({ patches: under }, middle)) return { distance: Math.max(0, distance - BANK), left, shore: middle };
    const zone = minds ? under.find((patch) => isAboutToAct(play, piece, patch)) : undefined;
    if (zone) return { distance, left, zone };
    const cost = costAmong(under);
    const price = ((end - distance) * cost) / 100;
    if (price >= left && cost > 0) {
      const stop = distance + (left * 100) / cost;
      // It is not left on the very brink, where rounding could put it in the water.
      const isOnBrink = waterAt({ patches: near }, ahead(piece, direction, stop + SLIVER));
      return { distance: isOnBrink ? Math.max(0, stop - BANK) : stop, left: 0 };
    }
    left -= price;
    distance = end;
  }
  return { distance, left };
}
