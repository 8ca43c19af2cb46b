import type { Effects, Stage } from '../../render/contracts.ts';
import { createStage } from '../../render/diorama/stage.ts';
import { createEffects } from '../../render/effects/effects.ts';
import { noteFrame, QUALITIES, quality } from './quality.ts';

export interface SharedRenderer {
  readonly canvas: HTMLCanvasElement;
  readonly stage: Stage;
  readonly effects: Effects;
}

let renderer: SharedRenderer | null | undefined;

/** The one renderer that every screen uses, or null in a browser without WebGL. */
export function openSharedRenderer(): SharedRenderer | null {
  if (renderer !== undefined) return renderer;
  const canvas = document.createElement('canvas');
  if (!canvas.getContext('webgl2', { antialias: true })) {
    renderer = null;
    return renderer;
  }
  const stage = createStage(canvas);
  renderer = { canvas, stage, effects: createEffects(stage.scene) };
  return renderer;
}

/** After a hidden tab comes back, things go on from where they were. */
const LONGEST_FRAME_SECONDS = 0.25;

export const prefersCalm = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Sizes the canvas to an element, at the present quality. */
export function fillElement({ stage }: SharedRenderer, { clientWidth, clientHeight }: Element): void {
  const { mostPixelRatio, hasShadows } = QUALITIES[quality.peek()];
  stage.renderer.shadowMap.enabled = hasShadows;
  stage.resize(clientWidth, clientHeight, Math.min(mostPixelRatio, devicePixelRatio));
}

/** Calls `draw` with the seconds since the last frame, while the page is seen. Returns a function that stops it. */
export function eachFrame(draw: (seconds: number) => void): () => void {
  let last = performance.now();
  let request = requestAnimationFrame(function onFrame(now: number): void {
    request = requestAnimationFrame(onFrame);
    const seconds = Math.min(LONGEST_FRAME_SECONDS, Math.max(1, now - last) / 1000);
    last = now;
    if (document.hidden) return;
    if (renderer) noteFrame(seconds);
    draw(seconds);
  });
  return () => cancelAnimationFrame(request);
}
