import type { Color, Vector3 } from 'three';
import { Batch } from './batch.ts';
import * as shapes from './shapes.ts';

type BrushName =
  | ('chunk' | 'puff' | 'arrow' | 'jaw')
  | ('ripple' | 'beam')
  | ('glow' | 'halo' | 'ray' | 'crescent' | 'bang' | 'orb' | 'sparkle');

/** One batch for each shape that effects are made of, so the draw calls do not grow with the action. */
export type Brushes = Readonly<Record<BrushName, Batch>>;

/** One effect in progress. */
export interface Playing {
  readonly from: Vector3;
  readonly to: Vector3;
  readonly color: Color;
  readonly seed: number;
}

/** Draws an effect from its progress alone, 0 to 1, so it looks the same at any frame rate. */
export type Painter = (brushes: Brushes, effect: Playing, progress: number) => void;

/** Later brushes are drawn over earlier ones. */
export function createBrushes(): Brushes {
  return {
    chunk: new Batch(shapes.solid('gem'), 'solid', 384),
    puff: new Batch(shapes.solid('ball'), 'solid', 256),
    arrow: new Batch(shapes.arrow(), 'solid', 96),
    jaw: new Batch(shapes.jaw(), 'solid', 36),
    ripple: new Batch(shapes.shockwave().rotateX(-Math.PI / 2), 'glow', 96),
    beam: new Batch(shapes.beam(), 'glow', 72),
    glow: new Batch(shapes.softDisc(), 'flash', 192),
    halo: new Batch(shapes.shockwave(), 'flash', 48),
    ray: new Batch(shapes.ray(), 'flash', 320),
    crescent: new Batch(shapes.crescent(), 'flash', 64),
    bang: new Batch(shapes.star(7, 0.48), 'flash', 64),
    orb: new Batch(shapes.disc(), 'flash', 256),
    sparkle: new Batch(shapes.star(4, 0.3), 'flash', 384),
  };
}
