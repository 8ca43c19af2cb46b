import { computed, signal } from '@preact/signals';
import { recall, remember } from '../preferences.ts';

/** Best first. */
export const QUALITIES = {
  high: { mostPixelRatio: 2, hasShadows: true },
  medium: { mostPixelRatio: 1.25, hasShadows: true },
  low: { mostPixelRatio: 0.85, hasShadows: false },
};

export type Quality = keyof typeof QUALITIES;
export type QualityChoice = Quality | 'auto';

const LEVELS = Object.keys(QUALITIES) as Quality[];
/** Well past the 33 ms of a phone that saves power by halving its frame rate. */
const SLOW_FRAME_SECONDS = 0.045;
const FRAMES_JUDGED = 30;

export const qualityChoice = signal<QualityChoice>(LEVELS.find((level) => level === recall('quality')) ?? 'auto');
/** It starts high on every visit, and only ever falls. */
const automatic = signal<Quality>('high');
export const quality = computed(() => (qualityChoice.value === 'auto' ? automatic.value : qualityChoice.value));

let frames = 0;
let slowFrames = 0;

export function chooseQuality(choice: QualityChoice): void {
  qualityChoice.value = choice;
  automatic.value = 'high';
  remember('quality', choice);
}

/** Lowers the automatic quality when most of the latest frames were slow. One long stall does not count for much. */
export function noteFrame(seconds: number): void {
  if (qualityChoice.peek() !== 'auto') return;
  if (seconds > SLOW_FRAME_SECONDS) slowFrames++;
  if (++frames < FRAMES_JUDGED) return;
  if (2 * slowFrames > frames) automatic.value = LEVELS[LEVELS.indexOf(automatic.peek()) + 1] ?? automatic.peek();
  frames = 0;
  slowFrames = 0;
}
