import { expect, test } from 'vitest';
import { placePlates } from '../../src/ui/board/plate-layout.ts';

const FIELD = { left: 0, top: 0, width: 600, height: 600 };
const figureAt = (left, top) => ({ left, top, width: 80, height: 100 });
const touches = (a, b) =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;

test('a plate stands over its figure’s head when there is room', () => {
  expect(placePlates([figureAt(200, 200)], 90, 26, FIELD)).toEqual([{ left: 195, top: 174, width: 90, height: 26 }]);
});

test('in a file of figures, no plate hides a figure or another plate', () => {
  const figures = [figureAt(200, 100), figureAt(200, 180), figureAt(200, 260)];
  const plates = placePlates(figures, 90, 26, FIELD);
  const hidden = plates.flatMap((plate) =>
    [...figures, ...plates].filter((box) => box !== plate && touches(plate, box)),
  );
  expect(hidden).toEqual([]);
});

test('a plate stays on the field', () => {
  const [plate] = placePlates([figureAt(0, 0)], 90, 26, FIELD);
  expect(Math.min(plate.left, plate.top)).toBeGreaterThanOrEqual(0);
});
