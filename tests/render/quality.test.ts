import { expect, test } from 'vitest';
import { chooseQuality, noteFrame, quality } from '../../src/ui/board/quality.ts';

function after(choice, frames) {
  chooseQuality(choice);
  for (const seconds of frames) noteFrame(seconds);
  return quality.value;
}

const frames = (count, seconds) => Array(count).fill(seconds);

test('automatic quality falls a step for each run of slow frames, and a chosen one stays', () => {
  expect([30, 60, 300].map((count) => after('auto', frames(count, 0.08)))).toEqual(['medium', 'low', 'low']);
  expect(after('high', frames(300, 0.08))).toBe('high');
});

test('a few stalls, or a steady 30 frames a second, lower nothing', () => {
  expect(after('auto', [...frames(5, 0.25), ...frames(295, 1 / 30)])).toBe('high');
});
