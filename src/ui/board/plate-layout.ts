import type { Box } from '../../render/contracts.ts';

/** The upper part of a figure, where its face is. */
const FACE_SHARE = 0.6;
/** What it costs to cover a pixel of each; one of a body costs 1. */
const COSTS = { face: 7, outside: 20 };
/** How far a plate may slide from the middle of its figure, in plate widths. */
const SLIDES = [0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6];
/** Later rounds let the first plates make way for the last. */
const ROUNDS = 3;

function overlap(one: Box, other: Box): number {
  const width = Math.min(one.left + one.width, other.left + other.width) - Math.max(one.left, other.left);
  const height = Math.min(one.top + one.height, other.top + other.height) - Math.max(one.top, other.top);
  return Math.max(0, width) * Math.max(0, height);
}

export const covered = (box: Box, others: readonly Box[]): number =>
  others.reduce((sum, other) => sum + overlap(box, other), 0);

interface Spot {
  readonly box: Box;
  /** What it costs for being away from the best spot, in plate areas. */
  readonly reluctance: number;
}

/** Over the head is best, then under the feet, then at either side. */
function spotsBy(figure: Box, width: number, height: number): Spot[] {
  const spot = (left: number, top: number, reluctance: number) => ({ box: { left, top, width, height }, reluctance });
  const centred = figure.left + (figure.width - width) / 2;
  const waist = figure.top + (figure.height - height) / 2;
  return [
    ...SLIDES.map((slide) => spot(centred + slide * width, figure.top - height, Math.abs(slide) / 2)),
    ...SLIDES.map((slide) => spot(centred + slide * width, figure.top + figure.height, 0.25 + Math.abs(slide) / 2)),
    spot(figure.left + figure.width, waist, 0.4),
    spot(figure.left - width, waist, 0.4),
  ];
}

/** Every spot of a lattice over the field and one plate beyond it, for a plate that has no room beside its figure. */
function spotsAnywhere(figure: Box, width: number, height: number, field: Box): Spot[] {
  const spots: Spot[] = [];
  const [x, y] = [figure.left + (figure.width - width) / 2, figure.top - height];
  for (let top = field.top - height; top <= field.top + field.height; top += height / 2) {
    for (let left = field.left; left + width <= field.left + field.width; left += width / 4) {
      spots.push({ box: { left, top, width, height }, reluctance: (3 * Math.hypot(left - x, top - y)) / height });
    }
  }
  return spots;
}

/** Puts a plate next to each figure, inside `field`, where it hides the least of the figures. No two plates overlap. */
export function placePlates(figures: readonly Box[], width: number, height: number, field: Box): Box[] {
  const faces = figures.map((figure) => ({ ...figure, height: figure.height * FACE_SHARE }));
  const plates: Box[] = [];

  function costOf({ box, reluctance }: Spot): number {
    const hidden = covered(box, figures) + COSTS.face * covered(box, faces);
    return reluctance * width * height + hidden - COSTS.outside * overlap(box, field);
  }

  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, figure] of figures.entries()) {
      const others = plates.filter((_, other) => other !== index);
      const isFree = ({ box }: Spot): boolean => covered(box, others) === 0;
      const isOnField = ({ box }: Spot): boolean =>
        box.left >= field.left && box.left + width <= field.left + field.width;
      const near = spotsBy(figure, width, height).filter(isOnField);
      const free = near.some(isFree) ? near.filter(isFree) : spotsAnywhere(figure, width, height, field).filter(isFree);
      const costs = free.map(costOf);
      plates[index] = (free[costs.indexOf(Math.min(...costs))] ?? spotsBy(figure, width, height)[0]).box;
    }
  }
  return plates;
}
