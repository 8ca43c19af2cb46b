import type { Point, Tile } from '../../game/tables/field-tables.ts';
import type { BiomeParts, Look } from '../contracts.ts';

/** How long the party takes over one tile. */
export const STEP_SECONDS = 0.15;

export type { Point };
export type TileLook = Tile['look'];

export interface FieldMarker extends Point {
  readonly id: string;
  readonly kind: 'town' | 'stage' | 'boss' | 'chest';
  /** An `open` chest is still waiting to be emptied, and an `open` stage is the next to clear. */
  readonly state: 'locked' | 'open' | 'done';
  /** Short and already translated, such as "1-3". Empty for a chest. */
  readonly label: string;
  /** Its accessible name. */
  readonly description: string;
  /** 0 to 3, for a cleared stage. */
  readonly stars?: number;
  /** The monster that stands on a stage's site until it is cleared. */
  readonly look?: Look;
}

export interface FieldPicture {
  readonly biome: BiomeParts;
  /** By row, then column. The same array for as long as the region stays. */
  readonly tiles: readonly (readonly TileLook[])[];
  /** The fog of war. A new function whenever more is revealed. */
  readonly isSeen: (x: number, y: number) => boolean;
  readonly markers: readonly FieldMarker[];
  /** The leader first; the others follow in a line. */
  readonly party: readonly Look[];
  /** For each of the party. */
  readonly isFallen?: readonly boolean[];
  /** Moves a tile at a time. A longer jump, or a new map, is a cut. */
  readonly at: Point;
  /** The way still to walk. */
  readonly path: readonly Point[];
}
