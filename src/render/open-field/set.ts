/** What a mode's scene can do on an open field. Nothing here needs three.js. */

import type { AnimationName, EffectName } from '../plain-types.ts';
import type { FieldCamera, FieldPoint } from './camera.ts';

export type Solid = 'box' | 'cone' | 'spike' | 'post' | 'disc' | 'ball' | 'lump' | 'rock' | 'gem' | 'hoop';

/** Builds a prop around its own origin, in the field's units. */
export interface Sculptor {
  /** `height` is that of its middle, and `size` is across, along and up. `turn` is in radians. */
  add(
    shape: Solid,
    color: string,
    at: FieldPoint,
    height: number,
    size: readonly [number, number, number],
    turn?: number,
  ): void;
  /** Any outline, raised from one height to another. */
  prism(color: string, outline: readonly FieldPoint[], bottom: number, top: number): void;
}

export interface Prop {
  /** `stretch` multiplies its height. */
  place(at: FieldPoint, stretch?: number): void;
  remove(): void;
}

export interface Props {
  /** One that lies flat, or is seen through, casts no shadow. */
  prop(build: (sculptor: Sculptor) => void, look?: { readonly isFlat?: boolean; readonly opacity?: number }): Prop;
  /** Turns a unit's figure. With no direction, it goes back to its resting stance. */
  face(unit: string, direction?: FieldPoint): void;
  perform(unit: string, animation: AnimationName, seconds: number): void;
  trail(unit: string, seconds: number, color?: string): void;
  /** Projectiles fly from `from` to `to`, and the rest happen at `to`. */
  play(effect: EffectName, from: FieldPoint, to: FieldPoint, seconds: number, color?: string, size?: number): void;
}

export interface FieldSet {
  readonly camera: FieldCamera;
  /** Whether the player has asked for less motion. */
  readonly isCalm: boolean;
  /** Missing in a browser without WebGL, where the scene's overlay is all that is seen. */
  readonly props?: Props;
  /** Says where a unit is now. Its figure, effects and numbers follow. */
  place(unit: string, at: FieldPoint, height?: number): void;
}
