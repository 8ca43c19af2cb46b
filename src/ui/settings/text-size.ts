import { signal } from '@preact/signals';
import { recall, remember } from '../preferences.ts';

const TEXT_SIZES = { usual: 1, large: 1.12, largest: 1.25 };

export type TextSize = keyof typeof TEXT_SIZES;

export const textSize = signal(
  (Object.keys(TEXT_SIZES) as TextSize[]).find((size) => size === recall('textSize')) ?? 'usual',
);

export function applyTextSize(): void {
  document.documentElement.style.setProperty('--text-size', String(TEXT_SIZES[textSize.peek()]));
}

export function chooseTextSize(size: TextSize): void {
  textSize.value = size;
  remember('textSize', size);
  applyTextSize();
}

const USUAL_ROOT_PIXELS = 16;

/** How much larger than usual text really is on this screen. */
export const textScale = (): number =>
  Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_ROOT_PIXELS;
