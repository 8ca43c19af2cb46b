/** In pixels from the top left of the battlefield. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The upper part of a figure, where its face is. */
const FACE_SHARE = 0.6;
/** What it costs to cover a pixel of each; one of a body costs 1. */
const COSTS = { face: 4, plate: 8, outside: 20 };
/** How far a plate may slide from the middle of its figure, in plate widths. */
const SLIDES = [0, 0.2, -0.2, 0.4, -0.4];
/** Later rounds let the first plates make way for the last. */
const ROUNDS = 3;

function overlap(one: Box, other: Box): number {
  const width = Math.min(one.left + one.width, other.left + other.width) - Math.max(one.left, other.left);
  const height = Math.min(one.top + one.height, other.top + other.height) - Math.max(one.top, other.top);
  return Math.max(0, width) * Math.max(0, height);
}

/** Over the head is best, then under the feet, then at either side. `reluctance` is in plate areas. */
function spotsBy(figure: Box, width: number, height: number): { box: Box; reluctance: number }[] {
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

/** Puts a plate next to each figure, inside `field`, where it hides the least of the figures and the other plates. */
export function placePlates(figures: readonly Box[], width: number, height: number, field: Box): Box[] {
  const faces = figures.map((figure) => ({ ...figure, height: figure.height * FACE_SHARE }));
  const plates: Box[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, figure] of figures.entries()) {
      const others = plates.filter((_, other) => other !== index);
      const spots = spotsBy(figure, width, height);
      const costs = spots.map(({ box, reluctance }) => {
        const covered = (boxes: readonly Box[]): number => boxes.reduce((sum, other) => sum + overlap(box, other), 0);
        const hidden = covered(figures) + COSTS.face * covered(faces) + COSTS.plate * covered(others);
        return reluctance * width * height + hidden - COSTS.outside * covered([field]);
      });
      plates[index] = spots[costs.indexOf(Math.min(...costs))].box;
    }
  }
  return plates;
}
