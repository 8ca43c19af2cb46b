import type { Model } from './model.ts';
import { noise, noiseBetween, TURN } from './noise.ts';

/** Adds one piece of scenery, standing on the model's origin. `seed` makes each one a little different. */
export type Prop = (model: Model, seed: number) => void;

const BARK = '#7a5137';
const SNOW = '#f6faff';

export function pick<Item>(items: readonly Item[], seed: number): Item {
  return items[Math.floor(noise(seed, 91) * items.length)];
}

export function pine(needles: readonly string[], snowy = false): Prop {
  return (model, seed) => {
    const color = pick(needles, seed);
    model.add('trunk', BARK, [0, 0.3, 0], [0.36, 0.6, 0.36]);
    for (let tier = 0; tier < 4; tier++) {
      const width = 1.6 - tier * 0.33;
      const y = 0.9 + tier * 0.45;
      model.add('cone', color, [0, y, 0], [width, 0.9, width], [0, tier, 0]);
      if (snowy) model.add('cone', SNOW, [0, y + 0.17, 0], [width * 0.78, 0.62, width * 0.78], [0, tier, 0]);
    }
  };
}

export function oak(leaves: readonly string[]): Prop {
  return (model, seed) => {
    const color = pick(leaves, seed);
    model.add('trunk', BARK, [0, 0.6, 0], [0.42, 1.2, 0.42]);
    model.add('trunk', BARK, [0.25, 1, 0], [0.18, 0.7, 0.18], [0, 0, -0.8]);
    model.add('rock', color, [0, 1.85, 0], [1.5, 1.3, 1.5], [seed, seed, 0]);
    for (let bough = 0; bough < 3; bough++) {
      const angle = (bough / 3) * TURN;
      model.add(
        'rock',
        color,
        [Math.cos(angle) * 0.55, 1.4, Math.sin(angle) * 0.55],
        [0.95, 0.8, 0.95],
        [0, angle, 0.4],
      );
    }
  };
}

export function boulder(color: string, cap?: string): Prop {
  return (model, seed) => {
    model.add('rock', color, [0, 0.14, 0], [0.75, 0.6, 0.62], [0, seed, 0]);
    model.add('rock', color, [0.4, 0.06, 0.18], [0.34, 0.3, 0.34], [seed, 0, 0]);
    if (cap) model.add('rock', cap, [0, 0.33, 0], [0.58, 0.26, 0.5], [0, seed, 0]);
  };
}

export function bush(color: string, berry?: string): Prop {
  return (model, seed) => {
    model.add('rock', color, [0, 0.2, 0], [0.68, 0.56, 0.68], [0, seed, 0.3]);
    model.add('rock', color, [0.34, 0.12, 0.1], [0.46, 0.4, 0.46], [seed, 0, 0]);
    if (!berry) return;
    for (let index = 0; index < 5; index++) {
      const at: [number, number, number] = [Math.cos(index * 1.3) * 0.24, 0.39, Math.sin(index * 1.3) * 0.24];
      model.add('lump', berry, at, [0.1, 0.1, 0.1]);
    }
  };
}

export function tuft(color: string): Prop {
  return (model, seed) => {
    for (let blade = 0; blade < 4; blade++) {
      const height = noiseBetween(0.2, 0.36, seed, blade);
      const x = (blade - 1.5) * 0.055;
      model.add('spike', color, [x, height / 2 - 0.02, 0], [0.09, height, 0.09], [0, 0, -x * 4]);
    }
  };
}

export function pebbles(color: string): Prop {
  return (model, seed) => {
    model.add('rock', color, [0, 0.02, 0], [0.22, 0.14, 0.18], [0, seed, 0]);
    model.add('rock', color, [0.18, 0.01, 0.08], [0.12, 0.09, 0.12]);
  };
}

export const flower: Prop = (model, seed) => {
  const color = pick(['#fff6e8', '#ff9db8', '#ffd95a', '#b9a4ff'], seed);
  model.add('post', '#4c9a42', [0, 0.09, 0], [0.03, 0.18, 0.03]);
  for (let petal = 0; petal < 5; petal++) {
    const angle = (petal / 5) * TURN;
    model.add('gem', color, [Math.cos(angle) * 0.065, 0.19, Math.sin(angle) * 0.065], [0.11, 0.04, 0.11]);
  }
  model.add('gem', '#f5a623', [0, 0.21, 0], [0.07, 0.05, 0.07]);
};

export const mushrooms: Prop = (model) => {
  for (const [x, size] of [
    [0, 0.42],
    [0.28, 0.26],
  ]) {
    model.add('trunk', '#f7ecd4', [x, size * 0.35, 0], [size * 0.4, size * 0.7, size * 0.4]);
    model.add('ball', '#e2493b', [x, size * 0.75, 0], [size, size * 0.55, size]);
    for (let spot = 0; spot < 4; spot++) {
      const dx = Math.cos(spot * 1.6) * size * 0.26;
      const dz = Math.sin(spot * 1.6) * size * 0.26;
      model.add('lump', '#fff8ea', [x + dx, size * 0.96, dz], [size * 0.2, size * 0.1, size * 0.2]);
    }
  }
};

export const stump: Prop = (model) => {
  model.add('trunk', BARK, [0, 0.15, 0], [0.6, 0.3, 0.6]);
  model.add('post', '#e3bd82', [0, 0.3, 0], [0.33, 0.02, 0.33]);
};

export const cactus: Prop = (model, seed) => {
  const color = pick(['#4e9e5a', '#63ad5c'], seed);
  model.add('post', color, [0, 0.8, 0], [0.42, 1.6, 0.42]).add('ball', color, [0, 1.6, 0], [0.42, 0.42, 0.42]);
  model.add('lump', '#ff7fa3', [0, 1.84, 0], [0.17, 0.13, 0.17]);
  for (const side of [-1, 1]) {
    const y = 0.8 + side * 0.16;
    model.add('post', color, [side * 0.28, y, 0], [0.25, 0.42, 0.25], [0, 0, Math.PI / 2]);
    model.add('ball', color, [side * 0.48, y, 0], [0.28, 0.28, 0.28]);
    model.add('post', color, [side * 0.48, y + 0.22, 0], [0.27, 0.44, 0.27]);
    model.add('ball', color, [side * 0.48, y + 0.44, 0], [0.27, 0.27, 0.27]);
  }
};

export const palm: Prop = (model) => {
  for (let joint = 0; joint < 6; joint++) {
    const color = joint % 2 ? '#a9774a' : '#94633c';
    model.add('trunk', color, [joint * joint * 0.012, 0.18 + joint * 0.35, 0], [0.3, 0.4, 0.3], [Math.PI, 0, 0]);
  }
  for (let frond = 0; frond < 7; frond++) {
    const angle = (frond / 7) * TURN;
    const color = frond % 2 ? '#58b058' : '#3f9a52';
    const x = Math.cos(angle);
    const z = -Math.sin(angle);
    model.add('gem', color, [0.3 + x * 0.36, 2.22, z * 0.36], [0.95, 0.12, 0.42], [0, angle, 0.2]);
    model.add('gem', color, [0.3 + x * 0.78, 2.1, z * 0.78], [0.85, 0.1, 0.42], [0, angle, -0.6]);
  }
  model.add('lump', '#5d3d28', [0.36, 1.98, 0.16], [0.24, 0.24, 0.24]);
};

export const mesa: Prop = (model, seed) => {
  ['#c9683f', '#e08e55', '#b95a3a', '#eaa869'].forEach((color, layer) => {
    const width = 1.45 - layer * 0.2 + noise(seed, layer) * 0.2;
    model.add('trunk', color, [0, 0.22 + layer * 0.44, 0], [width, 0.45, width * 0.85], [0, layer * 0.25, 0]);
  });
};

export const urn: Prop = (model) => {
  model.add('ball', '#c2613b', [0, 0.2, 0], [0.44, 0.46, 0.44]);
  model.add('disc', '#2f9fa5', [0, 0.23, 0], [0.46, 0.07, 0.46]);
  model.add('post', '#d97a4c', [0, 0.44, 0], [0.26, 0.1, 0.26]);
  model.add('post', '#4a2618', [0, 0.49, 0], [0.17, 0.01, 0.17]);
};

export const ribs: Prop = (model) => {
  for (let rib = 0; rib < 4; rib++) {
    const size = 0.7 - rib * 0.1;
    model.add('arch', '#fff4dc', [0, 0, rib * 0.17 - 0.25], [size, size, 0.7]);
  }
  model.add('rock', '#fff4dc', [0, 0.1, -0.48], [0.3, 0.26, 0.36]);
};

export function crystals(height: number): Prop {
  return (model, seed) => {
    model.add('gem', '#8fdcff', [0, height * 0.3, 0], [height * 0.42, height * 1.4, height * 0.42]);
    for (let shard = 0; shard < 4; shard++) {
      const angle = seed + shard * 1.6;
      const color = shard % 2 ? '#6db8f5' : '#c2efff';
      const at: [number, number, number] = [
        Math.cos(angle) * height * 0.22,
        height * 0.15,
        -Math.sin(angle) * height * 0.22,
      ];
      model.add('gem', color, at, [height * 0.26, height * 0.8, height * 0.26], [0, angle, -0.45]);
    }
  };
}

export const snowman: Prop = (model) => {
  model.add('ball', SNOW, [0, 0.36, 0], [0.9, 0.82, 0.9]).add('ball', SNOW, [0, 0.98, 0], [0.62, 0.6, 0.62]);
  model.add('disc', '#dd4444', [0, 0.75, 0], [0.62, 0.12, 0.62]);
  model.add('disc', '#343a52', [0, 1.25, 0], [0.6, 0.05, 0.6]).add('disc', '#343a52', [0, 1.4, 0], [0.38, 0.3, 0.38]);
  model.add('cone', '#ff8a2a', [0, 0.98, 0.42], [0.1, 0.28, 0.1], [Math.PI / 2, 0, 0]);
  for (const side of [-1, 1]) {
    model.add('lump', '#222638', [side * 0.11, 1.07, 0.27], [0.07, 0.07, 0.07]);
    model.add('post', BARK, [side * 0.58, 0.7, 0], [0.05, 0.55, 0.05], [0, 0, -side]);
  }
};

/** A broken gateway, the landmark behind the gap between the grids. */
export function ruin(stone: string, cap: string, jewel: string): Prop {
  return (model) => {
    model.add('box', stone, [0, 0.05, 0], [2.5, 0.16, 1.1]);
    for (const side of [-1, 1]) {
      model.add('box', stone, [side * 0.8, 0.24, 0], [0.64, 0.24, 0.64]);
      for (let block = 0; block < 3; block++) {
        const twist = noiseBetween(-0.16, 0.16, block, side);
        model.add('box', stone, [side * 0.8, 0.58 + block * 0.44, 0], [0.46, 0.41, 0.46], [0, twist, 0]);
      }
      model.add('box', stone, [side * 0.8, 1.74, 0], [0.62, 0.14, 0.6]);
    }
    model.add('box', stone, [0, 1.95, 0], [2.35, 0.28, 0.54]).add('box', cap, [-0.2, 2.11, 0], [1.99, 0.09, 0.58]);
    model.add('trunk', stone, [0, 0.3, 0], [0.55, 0.36, 0.55]).add('gem', jewel, [0, 1, 0], [0.45, 0.8, 0.45]);
  };
}
