import type { BiomeParts, Scenery } from '../../game/tables/biomes.ts';
import { styleOf } from '../diorama/biomes.ts';
import { Model } from '../diorama/model.ts';
import { noiseBetween } from '../diorama/noise.ts';
import { type Prop, tuft } from '../diorama/props.ts';
import type { TileLook } from './contracts.ts';

type Paint = Readonly<Record<Exclude<TileLook, 'void'> | 'cobble' | 'grass' | 'thorn' | 'roof' | 'fog', string>>;

const PAINTS: Readonly<Record<Scenery, Paint>> = {
  forest: {
    road: '#dcbb80',
    wilds: '#7cbd50',
    danger: '#74567f',
    town: '#d3cdbd',
    thicket: '#529545',
    water: '#3fb0e0',
    cobble: '#f0dcae',
    grass: '#58a843',
    thorn: '#e2486a',
    roof: '#dd5a45',
    fog: '#cfe4fb',
  },
  desert: {
    road: '#b98b68',
    wilds: '#efc87f',
    danger: '#8c4350',
    town: '#eadfc8',
    thicket: '#d9a05e',
    water: '#2fc2c4',
    cobble: '#dcbd9a',
    grass: '#a5a043',
    thorn: '#ff7440',
    roof: '#2f9fa5',
    fog: '#ffd2c0',
  },
  snow: {
    road: '#a3988f',
    wilds: '#eaf3fa',
    danger: '#5d5596',
    town: '#c4c3cc',
    thicket: '#c3d9ec',
    water: '#86d2f5',
    cobble: '#cfc7bf',
    grass: '#7fb0b8',
    thorn: '#e56be0',
    roof: '#f6faff',
    fog: '#97a5e6',
  },
};

export function paintOf({ land, groundColor }: BiomeParts): Paint {
  return { ...PAINTS[land], ...(groundColor && { wilds: groundColor }) };
}

export const TIMBER = '#7a5137';
const WHITE = '#ffffff';
const BONE = '#fff4dc';
const DARK = '#35283f';

/** Calls `add` with the model moved to each of `count` places spread over a tile. */
function scatter(model: Model, count: number, add: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    const radius = 0.4 * Math.sqrt((index + 0.6) / count);
    model.moveTo([Math.cos(index * 2.4) * radius, 0, Math.sin(index * 2.4) * radius], 1, index * 1.7);
    add(index);
  }
}

/** Its door faces +z. */
function addHouse(model: Model, houses: Scenery): void {
  const { roof } = PAINTS[houses];
  const wall = houses === 'snow' ? '#b07a4f' : '#fbeed2';
  model.add('box', wall, [0, 0.25, 0], [0.66, 0.6, 0.56]).add('box', TIMBER, [-0.12, 0.17, 0.28], [0.18, 0.34, 0.04]);
  model
    .add('box', '#ffc94a', [0.16, 0.32, 0], [0.15, 0.15, 0.59])
    .add('box', '#ffc94a', [0, 0.32, 0], [0.69, 0.15, 0.18]);
  if (houses === 'desert') {
    model.add('box', '#e0a468', [0, 0.57, 0], [0.74, 0.08, 0.64]).add('ball', roof, [0, 0.66, 0], [0.54, 0.56, 0.54]);
    model.add('gem', '#ffcf4d', [0, 1, 0], [0.1, 0.2, 0.1]);
    return;
  }
  model.add('box', wall, [0, 0.55, 0], [0.46, 0.46, 0.55], [0, 0, Math.PI / 4]);
  model.add('box', '#9a9aa2', [0.2, 0.85, -0.1], [0.13, 0.3, 0.13]);
  for (const side of [-1, 1]) model.add('box', roof, [side * 0.2, 0.71, 0], [0.63, 0.08, 0.7], [0, 0, -side * 0.76]);
}

/** The shapes that a map is assembled from. Those in white are tinted tile by tile. */
export function piecesOf(biome: BiomeParts) {
  const { strata, tall, low, litter } = styleOf(biome);
  const paint = paintOf(biome);
  const grove =
    (tree: Prop, seed: number) =>
    (model: Model): void => {
      tree(model.moveTo([0.05, 0, -0.05], 0.6), seed);
      low[seed % 2](model.moveTo([-0.28, 0, 0.26], 0.55, seed), seed);
    };
  const meadow =
    (extra: number) =>
    (model: Model): void =>
      scatter(model, 4, (index) => (index < extra ? litter[2] : tuft(paint.grass))(model, index));

  return {
    ground(model: Model): void {
      model.slab(WHITE, 1, 0, -0.26, 0.035).add('box', '#c4c4c4', [0, -0.17, 0], [0.98, 0.2, 0.98]);
    },
    cliff(model: Model): void {
      strata.slice(0, 4).forEach((color, layer) => {
        const width = 1 - layer * 0.05;
        model.add('box', color, [0, -0.44 - layer * 0.36, 0], [width, 0.36, width], [0, Math.sin(layer * 2) * 0.12, 0]);
      });
      model.add('rock', strata[1], [0.3, -0.9, 0.3], [0.6, 0.45, 0.6]);
      model.add('cone', strata[4], [0, -2.3, 0], [1.1, 1.3, 1.1], [Math.PI, 0, 0]);
    },
    cobbles(model: Model): void {
      scatter(model, 5, (index) => {
        model.add('post', paint.cobble, [0, 0, 0], [noiseBetween(0.16, 0.3, index), 0.04, 0.19]);
      });
    },
    paving(model: Model): void {
      for (const x of [-0.24, 0.24]) {
        for (const z of [-0.24, 0.24]) model.moveTo([x, 0, z]).slab(paint.town, 0.46, 0.02, 0, 0.02);
      }
    },
    grass: meadow(0),
    flowers: meadow(2),
    thorns(model: Model): void {
      scatter(model, 4, () => {
        model.add('spike', DARK, [0, 0.1, 0], [0.17, 0.26, 0.17], [0, 0, 0.45]);
        model.add('spike', paint.thorn, [0.08, 0.16, 0], [0.16, 0.38, 0.16], [0, 0, -0.25]);
      });
    },
    skull(model: Model): void {
      model.add('rock', BONE, [0, 0.15, 0], [0.32, 0.28, 0.3]).add('box', BONE, [0, 0.04, 0.07], [0.17, 0.1, 0.16]);
      for (const x of [-0.065, 0.065]) model.add('lump', DARK, [x, 0.17, 0.11], [0.1, 0.1, 0.1]);
    },
    tree0: grove(tall[0], 0),
    tree1: grove(tall[1], 1),
    tree2: grove(tall[2], 2),
    tree3: grove(tall[3], 5),
    house: (model: Model): void => addHouse(model, biome.houses),
    fog(model: Model): void {
      model.add('ball', WHITE, [0, 0.1, 0], [1.35, 0.85, 1.35]).add('ball', WHITE, [0.4, 0.3, 0.2], [0.7, 0.62, 0.7]);
    },
  };
}

export type Piece = keyof ReturnType<typeof piecesOf>;

export function geometryOf(build: (model: Model) => void): ReturnType<Model['geometry']> {
  const model = new Model();
  build(model);
  return model.geometry();
}
