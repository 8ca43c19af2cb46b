import type { Sculptor } from '../../client-api.ts';
import { contains, type Point, type Shape } from '../../slingshot/field/shapes.ts';
import type { Terrain } from '../../slingshot/tables.ts';

/** Builds a patch whose shape is centred on the origin. */
type Build = (sculptor: Sculptor, shape: Shape) => void;

export interface Look {
  /** On the minimap, and wherever the field is flat. */
  readonly color: string;
  readonly build: Build;
  /** Stands over the rest, and moves: flames flicker, and fog is seen through. */
  readonly above?: { readonly build: Build; readonly opacity: number; readonly flicker: number };
}

const ORIGIN = { x: 0, y: 0 };
const MOST_SCATTERED = 60;

const jitter = (seed: number): number => (Math.abs(Math.sin(seed * 12.9898)) * 43758.5453) % 1;

export function outlineOf({ corners, radius }: Shape, shrink = 0): readonly Point[] {
  if (corners.length > 1) return corners;
  return Array.from({ length: 24 }, (_, step) => ({
    x: corners[0].x + Math.cos((step * Math.PI) / 12) * (radius - shrink),
    y: corners[0].y + Math.sin((step * Math.PI) / 12) * (radius - shrink),
  }));
}

/** Points inside a shape, about so far apart. */
function scatter(shape: Shape, spacing: number): Point[] {
  const steps = Math.floor(shape.extent / spacing);
  const points = Array.from({ length: (2 * steps + 1) ** 2 }, (_, index) => ({
    x: ((index % (2 * steps + 1)) - steps + (jitter(index + 1) - 0.5) * 0.6) * spacing,
    y: (Math.floor(index / (2 * steps + 1)) - steps + (jitter(index + 0.5) - 0.5) * 0.6) * spacing,
  })).filter((point) => contains(shape, point));
  return points.length > MOST_SCATTERED ? scatter(shape, spacing * 1.3) : points;
}

/** Points along a shape's outline. */
function along(shape: Shape, spacing: number): Point[] {
  const outline = outlineOf(shape);
  const points = outline.flatMap((from, index) => {
    const to = outline[(index + 1) % outline.length];
    const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / spacing);
    return Array.from({ length: count }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / count,
      y: from.y + ((to.y - from.y) * step) / count,
    }));
  });
  const every = shape.corners.length > 1 ? 1 : Math.max(1, Math.round((spacing * 24) / (2 * Math.PI * shape.radius)));
  return points.filter((_, index) => index % every === 0);
}

/** A flat patch with a rim of stones, and something scattered over it. */
function pool(
  color: string,
  rim: string,
  height: number,
  decorate?: (sculptor: Sculptor, at: Point, seed: number) => void,
): Look {
  return {
    color,
    build(sculptor, shape) {
      sculptor.prism(color, outlineOf(shape), 0, height);
      for (const [index, at] of along(shape, 0.7).entries())
        sculptor.add('lump', rim, at, 0.02, [0.45, 0.3, 0.16], index);
      if (decorate) for (const [index, at] of scatter(shape, 1).entries()) decorate(sculptor, at, index);
    },
  };
}

const wall: Build = (sculptor, shape) => {
  sculptor.prism('#9fa3ad', outlineOf(shape), 0, 0.85);
  for (const at of scatter(shape, 0.9)) sculptor.add('box', '#b9bdc6', at, 0.9, [0.5, 0.4, 0.3]);
};

const palisade: Build = (sculptor, shape) => {
  sculptor.prism('#6b4423', outlineOf(shape), 0, 0.15);
  for (const [index, at] of along(shape, 0.42).entries()) {
    const height = 0.6 + 0.25 * jitter(index + 1);
    sculptor.add('post', index % 2 ? '#a06a36' : '#8a5a2e', at, height / 2, [0.26, 0.26, height]);
    sculptor.add('cone', '#f0cf94', at, height + 0.12, [0.26, 0.26, 0.25]);
  }
};

const boulder: Build = (sculptor, shape) => {
  const size = 2.15 * shape.radius;
  if (size > 0) sculptor.add('rock', '#8f929c', ORIGIN, size * 0.42, [size, size, size], 0.5);
  else sculptor.prism('#8f929c', shape.corners, 0, 1);
};

const brush: Build = (sculptor, shape) => {
  sculptor.prism('#2f6b35', outlineOf(shape), 0, 0.12);
  for (const [index, at] of scatter(shape, 0.6).entries()) {
    const size = 0.7 + 0.35 * jitter(index + 2);
    sculptor.add('rock', index % 2 ? '#2f8a45' : '#3fa04c', at, 0.35, [size, size, size], index);
  }
};

const keg: Build = (sculptor, { extent }) => {
  const size = 1.9 * extent;
  sculptor.add('disc', '#c8402f', ORIGIN, 0.5, [size, size, 1]);
  for (const height of [0.2, 0.8]) sculptor.add('disc', '#3d4150', ORIGIN, height, [size * 1.07, size * 1.07, 0.12]);
  sculptor.add('disc', '#a06a36', ORIGIN, 1, [size * 0.75, size * 0.75, 0.05]);
  sculptor.add('post', '#f4ecd8', ORIGIN, 1.15, [0.08, 0.08, 0.3]);
  sculptor.add('gem', '#ffd23e', ORIGIN, 1.38, [0.28, 0.28, 0.34]);
};

const bridge: Build = (sculptor, shape) => {
  sculptor.prism('#b98449', outlineOf(shape), 0, 0.09);
  for (const [index, at] of scatter(shape, 0.55).entries()) {
    sculptor.add('box', index % 2 ? '#a5723c' : '#c99558', at, 0.09, [0.6, 0.14, 0.012]);
  }
  for (const at of along(shape, 1.6)) sculptor.add('post', '#6b4423', at, 0.2, [0.22, 0.22, 0.45]);
};

const banner: Build = (sculptor, shape) => {
  pool('#e8c765', '#b98d2c', 0.035).build(sculptor, shape);
  sculptor.add('post', '#6d4830', ORIGIN, 1.1, [0.1, 0.1, 2.2]);
  sculptor.add('box', '#d6403a', { x: 0.3, y: 0.3 }, 1.75, [0.85, 0.05, 0.65], Math.PI / 4);
  sculptor.add('gem', '#ffd23e', ORIGIN, 2.3, [0.22, 0.22, 0.32]);
};

const flames: Build = (sculptor, shape) => {
  for (const [index, at] of scatter(shape, 0.7).entries()) {
    const height = 0.5 + 0.5 * jitter(index + 3);
    sculptor.add('spike', index % 2 ? '#ffb52e' : '#ff7a1f', at, height / 2, [0.45, 0.45, height], index);
  }
};

const mist: Build = (sculptor, shape) => {
  for (const [index, at] of scatter(shape, 1).entries())
    sculptor.add('ball', '#ffffff', at, 0.5, [1.6, 1.6, 0.9], index);
};

const LOOKS: Readonly<Record<string, Look | undefined>> = {
  wall: { color: '#9fa3ad', build: wall },
  palisade: { color: '#8a5a2e', build: palisade },
  boulder: { color: '#6f727c', build: boulder },
  brush: { color: '#24692f', build: brush },
  keg: { color: '#c8402f', build: keg },
  bridge: { color: '#b98449', build: bridge },
  banner: { color: '#e8c765', build: banner },
  river: pool(
    '#2f8fd8',
    '#cdbf9a',
    0.05,
    ({ add }, at, seed) => seed % 2 && add('box', '#9fdcff', at, 0.05, [0.6, 0.07, 0.01]),
  ),
  poison: pool('#9a4fd6', '#4b2a68', 0.03, ({ add }, at) => add('ball', '#a6ec4a', at, 0.03, [0.26, 0.26, 0.2])),
  swamp: pool('#55653a', '#54432c', 0.025, ({ add }, at, seed) =>
    seed % 2 ? add('post', '#86a84a', at, 0.25, [0.06, 0.06, 0.5]) : add('disc', '#7fb050', at, 0.03, [0.4, 0.4, 0.02]),
  ),
  ice: pool(
    '#8fdcf7',
    '#e6faff',
    0.02,
    ({ add }, at, seed) => seed % 2 && add('box', '#effcff', at, 0.02, [0.8, 0.07, 0.01], 0.8),
  ),
  'high-ground': pool('#ad8c58', '#6f5634', 0.1, ({ add }, at) => add('spike', '#d6b878', at, 0.14, [0.4, 0.4, 0.12])),
  spring: pool('#62e8c8', '#f2f6ee', 0.04, ({ add }, at) => add('gem', '#ffffff', at, 0.2, [0.16, 0.16, 0.26])),
  fire: { ...pool('#d9481c', '#3b2c2e', 0.045), above: { build: flames, opacity: 0.9, flicker: 0.2 } },
  fog: { ...pool('#bec7d8', '#a3adc0', 0.015), above: { build: mist, opacity: 0.3, flicker: 0.02 } },
  trap: pool('#454a57', '#7e8696', 0.03),
};

/** A designer's own terrain looks like one of ours of its kind. */
const LIKE = { solid: 'wall', water: 'river', bridge: 'bridge', zone: 'poison' };

export const lookOf = ({ id, kind }: Terrain): Look => LOOKS[Object.hasOwn(LOOKS, id) ? id : LIKE[kind]] as Look;
