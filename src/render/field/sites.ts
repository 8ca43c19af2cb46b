import type { BiomeParts } from '../contracts.ts';
import { styleOf } from '../diorama/biomes.ts';
import { Model } from '../diorama/model.ts';
import { TURN } from '../diorama/noise.ts';
import type { FieldMarker } from './contracts.ts';
import { TIMBER } from './pieces.ts';
import { YAW } from './view.ts';

const GOLD = '#ffcf4d';
const CHEST = '#b5602f';
const BANNERS = { locked: '#6d6786', open: '#e2493b', done: '#3d86e8' };

/** The top of a site's floor. */
export const DAIS_HEIGHT = 0.06;
/** Where a chest's lid turns. */
export const HINGE = { back: 0.19, height: 0.3 };

function addBanner(model: Model, color: string, x: number): void {
  model.add('post', TIMBER, [x, 0.55, -0.25], [0.05, 1.1, 0.05]).add('gem', GOLD, [x, 1.14, -0.25], [0.11, 0.16, 0.11]);
  model.add('box', GOLD, [x, 1.02, -0.22], [0.38, 0.04, 0.04]).add('box', color, [x, 0.83, -0.21], [0.3, 0.36, 0.02]);
  model.add('gem', color, [x, 0.65, -0.21], [0.3, 0.24, 0.03]).add('gem', GOLD, [x, 0.82, -0.19], [0.14, 0.19, 0.03]);
}

function addChest(model: Model, isFull: boolean): void {
  model.add('box', CHEST, [0, 0.15, 0], [0.56, 0.3, 0.38]).add('box', '#3a2418', [0, 0.3, 0], [0.48, 0.02, 0.3]);
  for (const x of [-0.2, 0.2]) model.add('box', GOLD, [x, 0.15, 0], [0.07, 0.29, 0.41]);
  if (isFull) model.add('disc', GOLD, [0, 0, 0], [0.85, 0.03, 0.85]);
}

/** A chest's lid, with its hinge on the origin. */
export function addLid(model: Model): void {
  const lying = [0, 0, Math.PI / 2] as [number, number, number];
  model.add('disc', CHEST, [0, 0.03, HINGE.back], [0.28, 0.56, 0.4], lying);
  for (const x of [-0.2, 0.2]) model.add('disc', GOLD, [x, 0.03, HINGE.back], [0.32, 0.07, 0.44], lying);
  model.add('box', GOLD, [0, 0, 0.4], [0.1, 0.14, 0.04]);
}

/** Everything about the markers that stands still. */
export function buildSites(markers: readonly FieldMarker[], biome: BiomeParts): Model {
  const { stone, landmark } = styleOf(biome);
  const model = new Model();
  for (const { x, y, kind, state } of markers) {
    if (kind === 'chest') {
      addChest(model.moveTo([x, 0, y]), state !== 'done');
      continue;
    }
    const color = BANNERS[kind === 'town' ? 'done' : state];
    model.moveTo([x, 0, y], kind === 'boss' ? 1.25 : 1, -YAW);
    model.add('disc', stone, [0, 0, 0], [1.04, 0.09, 1.04]).add('disc', color, [0, 0, 0], [0.8, 0.1, 0.8]);
    model.add('disc', kind === 'town' ? GOLD : stone, [0, 0, 0], [0.62, 0.11, 0.62]);
    if (kind === 'town') continue;
    for (let index = 0; index < 8; index++) {
      const angle = ((index + 0.5) / 8) * TURN;
      const height = 0.28 - Math.sin(angle) * 0.12;
      model.add('rock', '#9a9aa8', [Math.cos(angle) * 0.5, 0.08, Math.sin(angle) * 0.5], [0.18, height, 0.18]);
    }
    addBanner(model, color, 0.48);
    if (kind !== 'boss') continue;
    addBanner(model, color, -0.48);
    landmark(model.moveTo([x + 0.35, 0, y - 0.55], 0.68, -YAW), 0);
  }
  return model;
}
