/** The types that client halves see. They must not reach three.js, whose types a modder does not have. */

import type { ANIMATIONS, EFFECTS } from '../mods/presentation.ts';

export type AnimationName = (typeof ANIMATIONS)[number];
export type EffectName = (typeof EFFECTS)[number];

/** The id of a row of the biomes table. */
export type Biome = string;

/** In CSS pixels from the top left of the canvas. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}
