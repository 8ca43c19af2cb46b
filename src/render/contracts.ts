import type { Object3D, Scene, Vector3, WebGLRenderer } from 'three';
import type { Content } from '../content/content.ts';
import type { RecordOf } from '../content/values.ts';
import type { BiomeParts } from '../game/tables/biomes.ts';
import type { palettesTable, VARIANTS } from '../mods/presentation.ts';
import type { TerrainPatch } from '../mods/terrain/table.ts';
import type { Place } from './battle-state.ts';
import type { AnimationName, Biome, EffectName, Pixel } from './plain-types.ts';

export type Variant = (typeof VARIANTS)[number];
export type Palette = RecordOf<typeof palettesTable.columns>;

export type { AnimationName, Biome, BiomeParts, EffectName, Pixel };

export interface Look {
  /** A hero class, a monster, a boss or an obstacle. */
  readonly model: string;
  /** A row of the models table. `model` stands in for it until its file has come, or if that is broken. */
  readonly fromFile?: string;
  readonly palette: Palette;
  /** 1 to 6: how much ornament a hero wears. */
  readonly grade: number;
  readonly variant?: Variant;
}

/** A jointed character. It stands on its origin and faces +x. */
export interface Figure {
  readonly object: Object3D;
  /** Where its HP bar goes. */
  readonly height: number;
  /** Sets every joint from `progress` alone, 0 to 1. `idle`, `run` and `victory` loop seamlessly. */
  pose(animation: AnimationName, progress: number): void;
  /** 0 is its own colours, and 1 is white. */
  flash(amount: number): void;
  /** Writes the world position of its weapon's tip, or of its jaws or fist. */
  weaponTip(out: Vector3): Vector3;
  dispose(): void;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A cell whose floor is lit. A `warning` pulses, because a boss is about to hit it. */
export interface Mark extends Place {
  readonly kind: 'warning' | 'threat' | 'target' | 'splash' | 'focus' | 'free';
}

/** The renderer, camera, lights and diorama, which outlive any one battle. */
export interface Stage {
  readonly scene: Scene;
  readonly renderer: WebGLRenderer;
  setBiome(biome: BiomeParts): void;
  setTerrain(patches: readonly TerrainPatch[]): void;
  setMarks(marks: readonly Mark[]): void;
  /** `pixelRatio` is the canvas's pixels to one of CSS. */
  resize(width: number, height: number, pixelRatio: number): void;
  /** Aims the camera so that the board, or in a close-up the `posed` cells, fill a part of the canvas. */
  frame(clearing: Box, isGliding: boolean, posed?: readonly Place[]): void;
  /** Where a point is once the camera has arrived. */
  project(point: Vector3): Pixel;
  /** `seconds` move the scenery and the camera on; `shake` is how far, in board units, the camera is jolted. */
  render(seconds: number, shake: number): void;
}

export interface SceneParts {
  readonly stage: Stage;
  readonly effects: Effects;
  readonly content: Content;
  /** No shake, flash, afterimage or drifting scenery. */
  readonly isCalm: boolean;
}

/** What is acted out on the stage. */
export interface BoardScene {
  heightOf(id: string): number;
  /** Call it after the camera has been aimed. */
  faceCamera(): void;
  draw(realSeconds: number): void;
  dispose(): void;
}

/** Short-lived sights, drawn from pools. */
export interface Effects {
  /** Projectiles fly from `from` to `to`; the rest happen at `to`, which is on the ground. */
  play(name: EffectName, from: Vector3, to: Vector3, seconds: number, color?: string, size?: number): void;
  /** Leaves a ribbon behind a moving point for this long. */
  trail(pointAt: (out: Vector3) => Vector3, seconds: number, color?: string): void;
  advance(seconds: number): void;
  clear(): void;
}
