import type { Effects, Stage } from '../../render/contracts.ts';
import { createStage } from '../../render/diorama/stage.ts';
import { createEffects } from '../../render/effects/effects.ts';

export interface SharedRenderer {
  readonly canvas: HTMLCanvasElement;
  readonly stage: Stage;
  readonly effects: Effects;
}

let renderer: SharedRenderer | null | undefined;

/** The one renderer that every battle uses, or null in a browser without WebGL. */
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
