import type { Knack, Settings, Terrain, Troop } from '../tables.ts';
import { contains, distanceBetween, NEVER, overlaps, type Point, type Shape, TOLERANCE } from './shapes.ts';

export type Knacks = Readonly<Record<Knack, number>>;

/** A unit, as the rules of motion see it. */
export interface Piece {
  readonly unit: number;
  readonly side: number;
  readonly troop: Troop;
  knacks: Knacks;
  x: number;
  y: number;
  isStanding: boolean;
  /** Whether it may still strike, in this round, a foe that comes within its reach. */
  isOnGuard: boolean;
}

/** An obstacle or a zone. */
export interface Patch {
  readonly index: number;
  /** Nothing once it is gone. */
  terrain: Terrain | undefined;
  shape: Shape;
  durability: number;
}

export interface Field {
  readonly settings: Settings;
  readonly terrains: readonly Terrain[];
  readonly pieces: Piece[];
  readonly patches: readonly Patch[];
}

export const MOTIONS = ['flick', 'bounce', 'push', 'return'] as const;
export type Motion = (typeof MOTIONS)[number];

export const BLOWS = ['attack', 'aimed', 'counter', 'reach', 'free', 'stray', 'crash'] as const;
export type Blow = (typeof BLOWS)[number];

/**
 * Carries out what a flick does to health, and is told of all that moves. The battle's umpire deals real hits, and the
 * AI's only estimates them, so both go through the same rules. Each keeps `isStanding` up to date.
 */
export interface Umpire {
  hit(source: Piece, target: Piece, power: number, blow: Blow): void;
  /** Gives a unit the harm, healing and status of a terrain. */
  touch(piece: Piece, terrain: Terrain): void;
  sink(piece: Piece, terrain: Terrain, at: Point): void;
  /** `left` is the distance that it still had in it. */
  moved?(piece: Piece, motion: Motion, left: number): void;
  bumped?(piece: Piece, at: Point, force: number): void;
  shot?(piece: Piece, to: Point): void;
  splashed?(piece: Piece, at: Point, radius: number): void;
  changed?(patch: Patch, before: Terrain): void;
}

/** One flick, while it is being worked out. */
export interface Play {
  readonly field: Field;
  readonly umpire: Umpire;
  readonly actor: Piece;
  /** A trial does not know of hidden traps. */
  readonly isTrial: boolean;
  /** The zones that have acted, each on one unit. A kind of zone acts once in a flick. */
  readonly touched: { readonly piece: Piece; readonly terrain: Terrain }[];
  readonly attackedFreely: Piece[];
  pushesLeft: number;
}

/** Between their edges. */
export const gapBetween = ({ settings }: Field, a: Point, b: Point): number =>
  distanceBetween(a, b) - 2 * settings.radius;

export const isFoe = (piece: Piece, other: Piece): boolean => other.isStanding && other.side !== piece.side;
export const isMelee = ({ troop }: Piece): boolean => troop.style === 'bump' || troop.style === 'ride';
export const raisedBy = (amount: number, percent: number): number => (amount * (100 + percent)) / 100;

/** 1 with the advantage, -1 at a disadvantage, else 0. */
export const edgeOver = (troop: Troop, other: Troop): number =>
  Number(troop.beats.includes(other.id)) - Number(other.beats.includes(troop.id));

export function nearestFoe({ pieces }: Field, piece: Piece): Piece | undefined {
  let nearest: Piece | undefined;
  let least = NEVER;
  for (const other of pieces) {
    if (!isFoe(piece, other) || distanceBetween(piece, other) >= least) continue;
    least = distanceBetween(piece, other);
    nearest = other;
  }
  return nearest;
}

/** The highest of a column among the zones under a point. */
export function zoneValueAt({ patches }: Field, point: Point, column: 'range' | 'cover' | 'hides'): number {
  let value = 0;
  for (const { terrain, shape } of patches) {
    if (terrain?.[column] && contains(shape, point)) value = Math.max(value, Number(terrain[column]));
  }
  return value;
}

export const reachOf = ({ troop, knacks }: Piece): number => raisedBy(troop.reach, knacks.reach);
export const splashOf = ({ troop, knacks }: Piece): number => raisedBy(troop.splash, knacks.splash);
export const rangeOf = (field: Field, piece: Piece): number =>
  raisedBy(piece.troop.range, piece.knacks.range + zoneValueAt(field, piece, 'range'));

/** The water at a point, unless a bridge is over it. */
export function waterAt({ patches }: Pick<Field, 'patches'>, point: Point): Terrain | undefined {
  let water: Terrain | undefined;
  for (const { terrain, shape } of patches) {
    if (terrain?.kind === 'bridge' && contains(shape, point)) return undefined;
    if (terrain?.kind === 'water' && contains(shape, point)) water = terrain;
  }
  return water;
}

export function isOnField({ width, length, radius }: Settings, { x, y }: Point): boolean {
  const margin = radius - TOLERANCE;
  return x >= margin && y >= margin && x <= width - margin && y <= length - margin;
}

/** The obstacle that keeps a unit from standing at a point. */
export function obstacleAt(field: Pick<Field, 'settings' | 'patches'>, point: Point): Terrain | undefined {
  const { patches, settings } = field;
  const solid = patches.find(
    ({ terrain, shape }) => terrain?.kind === 'solid' && overlaps(shape, point, settings.radius),
  );
  return solid?.terrain ?? waterAt(field, point);
}

function isFree(field: Field, point: Point, mover?: Piece): boolean {
  const isInWay = (other: Piece): boolean =>
    other.isStanding && other !== mover && gapBetween(field, point, other) < -TOLERANCE;
  return isOnField(field.settings, point) && !field.pieces.some(isInWay) && !obstacleAt(field, point);
}

/** The point itself if a unit can stand there, or else the nearest in the first square ring around it that has room. */
export function freeSpotNear(field: Field, point: Point, mover?: Piece): Point | undefined {
  const { radius, width, length } = field.settings;
  if (isFree(field, point, mover)) return { x: point.x, y: point.y };
  for (let ring = 1; ring * radius <= Math.max(width, length); ring++) {
    for (let step = 0; step <= 2 * ring; step++) {
      // From the middle of each side out to its corners.
      const along = Math.ceil(step / 2) * (step % 2 === 0 ? 1 : -1);
      const spot = [
        [along, ring],
        [along, -ring],
        [ring, along],
        [-ring, along],
      ]
        .map(([x, y]) => ({ x: point.x + x * radius, y: point.y + y * radius }))
        .find((each) => isFree(field, each, mover));
      if (spot) return spot;
    }
  }
  return undefined;
}
