import { Color, Group, type Vector3 } from 'three';
import type { TerrainPatch } from '../../mods/terrain/table.ts';
import { Batch } from '../effects/batch.ts';
import { softDisc, solid } from '../effects/shapes.ts';
import { cellPosition } from './layout.ts';
import { createModelMesh, Model, showModel } from './model.ts';
import { noise, TURN } from './noise.ts';
import { terrainModel } from './terrain-models.ts';

export interface Terrain {
  readonly object: Group;
  set(patches: readonly TerrainPatch[]): void;
  update(time: number): void;
}

type Motion = (at: Vector3, time: number) => void;

const FLAME = new Color('#ff6a1e');
const FLAME_CORE = new Color('#ffd84a');
const MIST = new Color('#f4f7ff');
const VENOM = new Color('#b4f556');
const MARSH_GAS = new Color('#8aa567');

export function createTerrain(): Terrain {
  const ground = createModelMesh();
  const flames = new Batch(solid('cone'), 'glow', 320);
  const bubbles = new Batch(solid('ball'), 'solid', 128);
  const haze = new Batch(softDisc(), 'sprite', 192);
  const batches = [flames, bubbles, haze];
  let moving: { readonly at: Vector3; readonly motion: Motion }[] = [];

  function burn(at: Vector3, time: number): void {
    for (let tongue = 0; tongue < 7; tongue++) {
      const angle = (tongue / 7) * TURN;
      const x = at.x + Math.cos(angle) * 0.48;
      const z = at.z + Math.sin(angle) * 0.48;
      const height = 0.42 + 0.14 * Math.sin(time * 9 + tongue * 2.4 + at.x);
      flames.at(x, height / 2, z).size(0.26, height, 0.26);
      flames.turn(0, time + tongue, 0.14).draw(FLAME, 0.9);
      flames.at(x, height * 0.3, z).size(0.16, height * 0.6, 0.16);
      flames.draw(FLAME_CORE, 1);
      const rise = (time * 0.7 + noise(tongue, at.x)) % 1;
      haze.at(x, 0.4 + rise * 0.8, z).size(0.12);
      haze.draw(FLAME_CORE, 1 - rise);
    }
  }

  function swirl(at: Vector3, time: number): void {
    for (let wisp = 0; wisp < 8; wisp++) {
      const angle = (wisp / 8) * TURN + time * 0.3;
      const y = 0.34 + 0.08 * Math.sin(time + wisp * 2);
      haze.at(at.x + Math.cos(angle) * 0.46, y, at.z + Math.sin(angle) * 0.46);
      haze.size(1.05, 0.68, 1).draw(MIST, 0.6);
    }
  }

  function simmer(color: Color, height: number): Motion {
    return (at, time) => {
      for (let bubble = 0; bubble < 5; bubble++) {
        const age = (time * 0.5 + noise(bubble, at.x + at.z)) % 1;
        const size = 0.2 * Math.min(age * 1.6, 1, (1 - age) * 10);
        bubbles.at(
          at.x + Math.cos(bubble * 1.3) * 0.42,
          0.03 + age * age * height,
          at.z + Math.sin(bubble * 1.3) * 0.42,
        );
        bubbles.size(size).draw(color);
      }
    };
  }

  const motions = new Map<string, Motion>([
    ['fire', burn],
    ['fog', swirl],
    ['poison', simmer(VENOM, 0.6)],
    ['swamp', simmer(MARSH_GAS, 0)],
  ]);

  return {
    object: new Group().add(ground, ...batches.map(({ mesh }) => mesh)),
    set(patches: readonly TerrainPatch[]): void {
      const model = new Model();
      moving = [];
      for (const { side, cell, type } of patches) {
        const at = cellPosition(side, cell);
        terrainModel(type)(model.moveTo(at.toArray()), side);
        const motion = motions.get(type);
        if (motion) moving.push({ at, motion });
      }
      showModel(ground, model);
    },
    update(time: number): void {
      for (const batch of batches) batch.begin();
      for (const { at, motion } of moving) motion(at, time);
      for (const batch of batches) batch.end();
    },
  };
}
