import type { CSSProperties } from 'preact';
import { Vector3 } from 'three';
import type { Place, UnitState } from '../../render/battle-state.ts';
import type { Box, Pixel } from '../../render/contracts.ts';
import { BOARD_HALF_DEPTH, BOARD_HALF_WIDTH, cellPosition, cornersOf } from '../../render/diorama/layout.ts';
import { placePlates } from './plate-layout.ts';

/** The board as it lies on the page. The 3D board and the flat one differ only in this. */
export interface Fit {
  readonly isFlat: boolean;
  /** The part of the canvas that no panel covers. */
  readonly clearing: Box;
  project(point: Vector3): Pixel;
  heightOf(id: string): number;
}

/** Where a unit's figure and its plate are. */
export interface Footprint {
  readonly figure: Box;
  readonly plate: Box;
  /** The size of the plate's letters, in pixels. */
  readonly em: number;
}

const PLATE_EMS = { width: 6.6, height: 2.15 };
/** A plate's letters follow the size of the figures, within these sizes in pixels. */
const LETTERS = { least: 9.5, most: 14, perUnit: 0.205 };
/** A figure's width on screen, and how far its toes reach below its feet, as shares of its height. */
const FIGURE = { girth: 0.75, toes: 0.2 };
/** The foot of a flat cell is left to the name of its terrain. */
const FLAT_PLATE_SHARE = 0.72;

/** Under the flat board, a line says why it is flat. */
export const FLAT_NOTICE_PIXELS = 14;

/** The board from above, with the heroes on the left or, on an upright screen, at the bottom. */
export function flatFit(clearing: Box): Fit {
  const { left, top, width } = clearing;
  const height = clearing.height - FLAT_NOTICE_PIXELS;
  const isUpright = height > width;

  function project({ x, z }: Vector3): Pixel {
    const [along, across] = [0.5 + (0.49 * x) / BOARD_HALF_WIDTH, 0.5 + (0.48 * z) / BOARD_HALF_DEPTH];
    const shares = isUpright ? [across, 1 - along] : [along, across];
    return { x: left + shares[0] * width, y: top + shares[1] * height };
  }

  return { isFlat: true, clearing, project, heightOf: () => 0 };
}

export const centreOf = (fit: Fit, { side, cell }: Place): Pixel => fit.project(cellPosition(side, cell));

export function boxAround(points: readonly Pixel[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

export const floorOf = (fit: Fit, place: Place): Pixel[] => cornersOf(place).map(fit.project);

/** How far a step along the board, and one across it, goes on the page. */
export function axesOf(fit: Fit): { along: Pixel; across: Pixel } {
  const origin = fit.project(new Vector3());
  const [along, across] = [new Vector3(1, 0, 0), new Vector3(0, 0, 1)]
    .map(fit.project)
    .map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
  return { along, across };
}

/** The point of the ground that is shown at a pixel. */
export function groundAt(fit: Fit, pixel: Pixel): Vector3 {
  const origin = fit.project(new Vector3());
  const { along, across } = axesOf(fit);
  const [x, y] = [pixel.x - origin.x, pixel.y - origin.y];
  const area = along.x * across.y - along.y * across.x;
  return new Vector3((x * across.y - y * across.x) / area, 0, (y * along.x - x * along.y) / area);
}

export const placeOfUnit = ({ combatant, cell }: UnitState): Place => ({ side: combatant.side, cell });

export function figureBox(fit: Fit, unit: UnitState): Box {
  const place = placeOfUnit(unit);
  if (fit.isFlat) return boxAround(floorOf(fit, place));
  const feet = centreOf(fit, place);
  const head = fit.project(cellPosition(place.side, place.cell).setY(fit.heightOf(unit.combatant.id)));
  const height = feet.y - head.y;
  const width = height * FIGURE.girth;
  // Seen from above, the top of the head and the toes reach past those two points.
  return { left: head.x - width / 2, top: head.y - height * 0.05, width, height: height * (1.05 + FIGURE.toes) };
}

/** By the unit's id. The fallen keep their room, so that a death does not shuffle the other plates. */
export function footprintsOf(fit: Fit, all: readonly UnitState[], textScale = 1): Map<string, Footprint> {
  const units = all.filter(
    ({ isStanding, combatant }) => isStanding || (combatant.kind !== 'summon' && combatant.hp > 0),
  );
  const figures = units.map((unit) => figureBox(fit, unit));
  const { along, across } = axesOf(fit);
  const unitPixels = fit.isFlat
    ? Math.min(Math.hypot(along.x, along.y), Math.hypot(across.x, across.y))
    : Math.hypot(along.x, across.x);
  const em = textScale * Math.min(LETTERS.most, Math.max(LETTERS.least, unitPixels * LETTERS.perUnit));
  const plates = fit.isFlat
    ? figures.map(({ left, top, width, height }) => ({
        left: left + 4,
        top: top + 4,
        width: width - 8,
        height: height * FLAT_PLATE_SHARE - 4,
      }))
    : placePlates(figures, PLATE_EMS.width * em, PLATE_EMS.height * em, fit.clearing);
  return new Map(
    units.map(({ combatant }, index) => [combatant.id, { figure: figures[index], plate: plates[index], em }]),
  );
}

/** A box's place inside an element whose top left is `origin`. */
export function styleOf({ left, top, width, height }: Box, origin = { left: 0, top: 0 }): CSSProperties {
  return { left: `${left - origin.left}px`, top: `${top - origin.top}px`, width: `${width}px`, height: `${height}px` };
}
