import { signal } from '@preact/signals';
import type { Vector3 } from 'three';
import type { Place } from '../../render/battle-state.ts';
import { CELL_SIZE, cellPosition, PLACES } from '../../render/diorama/layout.ts';
import type { Fit } from '../board/fit.ts';
import { axesOf } from '../board/fit.ts';

/** What the player is looking at and holding. */
export class Hand {
  /** The hero who has been picked up, and the cell that they would land on. */
  readonly held = signal<{ readonly heroId: string; readonly cell: number } | undefined>(undefined);
  /** The cell that was last tapped, or that has the keys. */
  readonly selected = signal<Place | undefined>(undefined);
  readonly hovered = signal<Place | undefined>(undefined);

  /** The one cell whose unit's lines and card are shown. */
  get focus(): Place | undefined {
    const held = this.held.value;
    return held ? { side: 'heroes', cell: held.cell } : (this.hovered.value ?? this.selected.value);
  }

  hold(heroId: string, cell: number): void {
    const held = this.held.peek();
    if (held?.heroId !== heroId || held.cell !== cell) this.held.value = { heroId, cell };
  }
}

const HERO_PLACES = PLACES.filter(({ side }) => side === 'heroes');
/** A hero who is let go further than this from every cell goes back. */
const REACH = 1.1 * CELL_SIZE;

export function heroCellNear(ground: Vector3): number | undefined {
  const distances = HERO_PLACES.map(({ side, cell }) => cellPosition(side, cell).distanceTo(ground));
  const least = Math.min(...distances);
  return least <= REACH ? HERO_PLACES[distances.indexOf(least)].cell : undefined;
}

/** Steps along and across the board, when the heroes are on the left and when they are at the bottom. */
const STEPS: Readonly<Record<string, Readonly<Record<'wide' | 'upright', readonly [number, number]>> | undefined>> = {
  ArrowRight: { wide: [1, 0], upright: [0, 1] },
  ArrowLeft: { wide: [-1, 0], upright: [0, -1] },
  ArrowUp: { wide: [0, -1], upright: [1, 0] },
  ArrowDown: { wide: [0, 1], upright: [-1, 0] },
};

/** The next cell in an arrow's direction, as the board lies on the page. */
export function placeToward(fit: Fit, from: Place, key: string): Place | undefined {
  const { along, across } = axesOf(fit);
  const step = STEPS[key]?.[Math.abs(along.x) >= Math.abs(across.x) ? 'wide' : 'upright'];
  if (!step) return undefined;
  const start = cellPosition(from.side, from.cell);
  const offsetOf = ({ side, cell }: Place): Vector3 => cellPosition(side, cell).sub(start);
  return PLACES.filter((place) => {
    const { x, z } = offsetOf(place);
    return Math.sign(x) === step[0] && Math.sign(z) === step[1];
  }).sort((a, b) => offsetOf(a).length() - offsetOf(b).length())[0];
}
