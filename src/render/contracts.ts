import type { Object3D, Scene, Vector3, WebGLRenderer } from 'three';
import type { SideName } from '../combat/sides.ts';
import type { RecordOf } from '../content/values.ts';
import { BIOMES } from '../game/tables/field-tables.ts';
import type { ANIMATIONS, EFFECTS, palettesTable, VARIANTS } from '../mods/presentation.ts';
import type { TerrainPatch } from '../mods/terrain/table.ts';

export type AnimationName = (typeof ANIMATIONS)[number];
export type EffectName = (typeof EFFECTS)[number];
export type Variant = (typeof VARIANTS)[number];
export type Palette = RecordOf<typeof palettesTable.columns>;

export { BIOMES };
export type Biome = (typeof BIOMES)[number];

export interface Look {
  /** A hero class, a monster, a boss or an obstacle. */
  readonly model: string;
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

/** The renderer, camera, lights and diorama, which outlive any one battle. */
export interface Stage {
  readonly scene: Scene;
  readonly renderer: WebGLRenderer;
  setBiome(biome: Biome): void;
  setTerrain(patches: readonly TerrainPatch[]): void;
  /** Cells that a boss is about to hit. */
  setMarkedCells(cells: readonly { readonly side: SideName; readonly cell: number }[]): void;
  /** Fits the board into the canvas, clear of `top` and `bottom` pixels. */
  resize(width: number, height: number, top: number, bottom: number): void;
  /** Writes where a point is on the canvas, in CSS pixels from the top left. */
  project(point: Vector3, out: { x: number; y: number }): void;
  /** `time` in seconds drives the scenery; `shake` is how far, in board units, the camera is jolted. */
  render(time: number, shake: number): void;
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
