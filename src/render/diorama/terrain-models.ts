import type { SideName } from '../../combat/sides.ts';
import type { Model } from './model.ts';
import { noise, noiseBetween, TURN } from './noise.ts';
import { SIDE_COLORS } from './tiles.ts';

/** Adds the still part of a terrain, on the cell whose top centre is the model's origin. */
type TerrainModel = (model: Model, side: SideName) => void;

const GOLD = '#f2c14e';

function around(count: number, radius: number, place: (x: number, z: number, index: number) => void): void {
  for (let index = 0; index < count; index++) {
    const angle = ((index + 0.5) / count) * TURN;
    place(Math.cos(angle) * radius, Math.sin(angle) * radius, index);
  }
}

function addPool(model: Model, bank: string, liquid: string): void {
  model.add('disc', bank, [0, 0.006, 0], [1.22, 0.02, 1.22]).add('disc', liquid, [0, 0.016, 0], [1.04, 0.02, 1.04]);
  around(5, 0.42, (x, z, index) => {
    const size = noiseBetween(0.42, 0.6, index);
    model.add('disc', bank, [x, 0.006, z], [size, 0.02, size]);
    model.add('disc', liquid, [x, 0.016, z], [size - 0.14, 0.02, size - 0.14]);
  });
}

const highGround: TerrainModel = (model) => {
  model.slab('#b98d4a', 1.5, 0.02, -0.14, 0.03).slab('#f5e8c6', 1.3, 0.05, 0, 0.03);
  around(4, 0.88, (x, z) => {
    model.add('box', '#e6d4a8', [x, 0.08, z], [0.22, 0.24, 0.22]).add('gem', GOLD, [x, 0.27, z], [0.2, 0.22, 0.2]);
  });
  for (const z of [-0.2, 0.08, 0.36]) {
    model.add('box', GOLD, [-0.17, 0.053, z], [0.48, 0.012, 0.1], [0, 0.6, 0]);
    model.add('box', GOLD, [0.17, 0.053, z], [0.48, 0.012, 0.1], [0, -0.6, 0]);
  }
};

const fog: TerrainModel = (model) => addPool(model, '#a3adc0', '#bec7d8');

const swamp: TerrainModel = (model) => {
  addPool(model, '#54432c', '#4c6b43');
  around(3, 0.4, (x, z) => model.add('post', '#86bd52', [x, 0.03, z], [0.22, 0.015, 0.22]));
  for (let reed = 0; reed < 6; reed++) {
    const x = (reed % 2 ? 1 : -1) * noiseBetween(0.42, 0.62, reed);
    const z = noiseBetween(-0.62, -0.3, reed, 1);
    const height = noiseBetween(0.3, 0.55, reed, 2);
    model.add('post', '#6f9a3e', [x, height / 2, z], [0.035, height, 0.035]);
    model.add('post', '#6a4026', [x, height, z], [0.08, 0.16, 0.08]);
  }
};

const ice: TerrainModel = (model) => {
  model.slab('#8fdcf7', 1.42, 0.03, -0.08, 0.04);
  model.add('box', '#effcff', [-0.12, 0.03, -0.1], [0.95, 0.006, 0.1], [0, 0.8, 0]);
  model.add('box', '#effcff', [0.14, 0.03, 0.1], [0.7, 0.006, 0.04], [0, 0.8, 0]);
  around(4, 0.8, (x, z) => {
    const height = z < 0 ? 0.8 : 0.42;
    model.add('gem', '#c9f3ff', [x, 0.08, z], [0.22, height, 0.22], [z * 0.4, 0, -x * 0.4]);
    model.add('gem', '#6fc3f2', [x * 0.72, 0.04, z], [0.16, height * 0.6, 0.16]);
  });
};

const fire: TerrainModel = (model) => {
  addPool(model, '#33262a', '#d9481c');
  around(9, 0.54, (x, z, index) => model.add('rock', '#3b2c2e', [x, 0.03, z], [0.24, 0.14, 0.2], [0, index, 0]));
  around(4, 0.22, (x, z, index) => model.add('post', '#5a2a22', [x, 0.025, z], [0.28, 0.02, 0.22], [0, index, 0]));
};

const poison: TerrainModel = (model) => {
  addPool(model, '#4b2a68', '#9a4fd6');
  around(5, 0.34, (x, z) => model.add('disc', '#a6ec4a', [x, 0.026, z], [0.15, 0.012, 0.15]));
};

const banner: TerrainModel = (model, side) => {
  const x = side === 'heroes' ? -0.58 : 0.58;
  const z = -0.6;
  // The cloth hangs halfway between the wide and the upright view, so that neither sees it edge on.
  const heading = -Math.PI / 4;
  const clothX = x - 0.04;
  const clothZ = z + 0.04;
  model.add('hoop', GOLD, [0, 0, 0], [1.05, 0.4, 1.05]);
  model.add('trunk', '#8c8a86', [x, 0.07, z], [0.3, 0.16, 0.3]);
  model.add('post', '#6d4830', [x, 0.92, z], [0.06, 1.8, 0.06]);
  model.add('gem', GOLD, [x, 1.9, z], [0.14, 0.26, 0.14]);
  model.add('box', GOLD, [clothX, 1.72, clothZ], [0.6, 0.05, 0.06], [0, heading, 0]);
  model.add('box', SIDE_COLORS[side], [clothX, 1.42, clothZ], [0.48, 0.56, 0.03], [0, heading, 0]);
  model.add('box', SIDE_COLORS[side], [clothX, 1.14, clothZ], [0.34, 0.34, 0.028], [0, heading, Math.PI / 4]);
  model.add('gem', GOLD, [clothX, 1.36, clothZ], [0.28, 0.38, 0.12], [0, heading, 0]);
};

const trap: TerrainModel = (model) => {
  model.add('disc', '#454a57', [0, 0.01, 0], [1.1, 0.03, 1.1]).add('hoop', '#7e8696', [0, 0.04, 0], [1.08, 1, 1.08]);
  model
    .add('box', '#7e8696', [0, 0.03, 0], [1.3, 0.04, 0.09])
    .add('disc', '#c2452f', [0, 0.035, 0], [0.36, 0.04, 0.36]);
  around(12, 0.52, (x, z) => model.add('spike', '#e4e9f2', [x, 0.15, z], [0.15, 0.22, 0.15], [-z * 0.5, 0, x * 0.5]));
};

const scuffs: TerrainModel = (model) => {
  model.add('disc', '#a08a6c', [0, 0.004, 0], [1.05, 0.012, 0.92]);
  around(7, 0.5, (x, z, index) => {
    model.add('post', '#a08a6c', [x * 0.8, 0.004, z * 0.8], [0.36, 0.012, 0.26], [0, index, 0]);
    model.add('box', '#75573a', [x * 1.1, 0.015, z * 1.1], [0.16, 0.03, 0.04], [0, noise(index) * TURN, 0]);
  });
};

const rune: TerrainModel = (model) => {
  model.add('disc', '#5d5f78', [0, 0.004, 0], [1.15, 0.014, 1.15]).add('hoop', '#e6e2ff', [0, 0.012, 0], [1, 0.3, 1]);
  around(4, 0.22, (x, z) => {
    model.add('box', '#e6e2ff', [x, 0.012, z], [0.5, 0.012, 0.05], [0, Math.atan2(x, z), 0]);
  });
};

const TERRAIN_MODELS: ReadonlyMap<string, TerrainModel> = new Map(
  Object.entries({
    'high-ground': highGround,
    fog,
    swamp,
    ice,
    fire,
    poison,
    banner,
    trap,
    barricade: scuffs,
    keg: scuffs,
  }),
);

/** Mods can add terrain types, which show as a rune. */
export function terrainModel(type: string): TerrainModel {
  return TERRAIN_MODELS.get(type) ?? rune;
}
