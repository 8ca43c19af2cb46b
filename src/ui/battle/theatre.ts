import type { Effects, Stage } from '../../render/contracts.ts';
import { createStage } from '../../render/diorama/stage.ts';
import { createEffects } from '../../render/effects/effects.ts';

export interface Theatre {
  readonly canvas: HTMLCanvasElement;
  readonly stage: Stage;
  readonly effects: Effects;
}

let theatre: Theatre | null | undefined;

/** The one renderer that every battle uses, or null in a browser without WebGL. */
export function openTheatre(): Theatre | null {
  if (theatre !== undefined) return theatre;
  const canvas = document.createElement('canvas');
  if (!canvas.getContext('webgl2', { antialias: true })) {
    theatre = null;
    return theatre;
  }
  const stage = createStage(canvas);
  theatre = { canvas, stage, effects: createEffects(stage.scene) };
  return theatre;
}
