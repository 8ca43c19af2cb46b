import fc from 'fast-check';
import { OrthographicCamera } from 'three';
import { expect, test } from 'vitest';
import { unitStateOf } from '../../src/render/battle-state.ts';
import { fitCamera } from '../../src/render/diorama/camera.ts';
import { PLACES } from '../../src/render/diorama/layout.ts';
import { footprintsOf } from '../../src/ui/board/fit.ts';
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

test('on any screen and in any formation, no two plates overlap', () => {
  const screen = fc.constantFrom([360, 230], [375, 270], [390, 500], [470, 225], [1100, 770]);
  const camera = new OrthographicCamera();
  fc.assert(
    fc.property(screen, fc.subarray([...PLACES], { minLength: 2, size: 'max' }), ([width, height], places) => {
      const clearing = { left: 0, top: 0, width, height };
      fitCamera(camera, clearing, clearing);
      const project = (point) => {
        const { x, y } = point.clone().project(camera);
        return { x: ((1 + x) / 2) * width, y: ((1 - y) / 2) * height };
      };
      const units = places.map((place, id) => unitStateOf({ ...place, id, kind: 'listed', hp: 1, fields: {} }));
      const footprints = footprintsOf({ isFlat: false, clearing, project, heightOf: () => 1.3 }, units);
      const plates = [...footprints.values()].map(({ plate }) => plate);
      expect(plates.filter((plate) => plates.some((other) => other !== plate && touches(plate, other)))).toEqual([]);
    }),
    { seed: 9, numRuns: 150, examples: [[[360, 230], PLACES]] },
  );
});
