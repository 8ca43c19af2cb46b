import { Color, Group, MathUtils } from 'three';
import { createModelMesh, Model, showModel } from './diorama/model.ts';
import { noise, TURN } from './diorama/noise.ts';
import { Batch } from './effects/batch.ts';
import { softDisc, solid, star } from './effects/shapes.ts';

const BOWL_HEIGHT = 1.3;
const KINDLING_RATE = 3;
const TONGUES = 6;
const SPARKS = 12;
/** From the outside in. Each is painted over the one before. */
const LAYERS = [
  { color: new Color('#f0481c'), size: 1 },
  { color: new Color('#ff9a1f'), size: 0.76 },
  { color: new Color('#ffe066'), size: 0.52 },
  { color: new Color('#fffbe0'), size: 0.28 },
];
const LIGHT = new Color('#ffb23e');
const SPARK = new Color('#fff0a8');

function buildTower(): Model {
  const model = new Model()
    .slab('#a9a69c', 1.3, 0.16, 0)
    .slab('#bdb9ad', 1, 0.32, 0.16)
    .add('trunk', '#cfcabb', [0, 0.66, 0], [0.8, 0.7, 0.8])
    .add('disc', '#d9a441', [0, 0.98, 0], [0.72, 0.1, 0.72])
    .add('trunk', '#4a4458', [0, BOWL_HEIGHT - 0.14, 0], [1.15, 0.3, 1.15], [Math.PI, 0, 0]);
  for (let index = 0; index < 6; index++) {
    model
      .moveTo([0, BOWL_HEIGHT, 0], 1, (index * TURN) / 6)
      .add('spike', '#d9a441', [0, 0.12, 0.56], [0.16, 0.34, 0.16], [0.3, 0, 0])
      .add('post', '#5b3a22', [0, 0.1, 0.2], [0.14, 0.55, 0.14], [-1.05, 0, 0]);
  }
  return model;
}

/** A fire bowl on a stone pillar, standing on its origin. */
export class Beacon {
  isLit = false;
  private readonly tower = createModelMesh();
  private readonly halo = new Batch(softDisc(), 'flash', 1);
  private readonly flames = new Batch(solid('gem'), 'glow', LAYERS.length * (TONGUES + 1));
  private readonly sparks = new Batch(star(4, 0.4), 'sprite', SPARKS);
  private readonly batches = [this.halo, this.flames, this.sparks];
  readonly object = new Group().add(this.tower, ...this.batches.map(({ mesh }) => mesh));
  /** From 0, for cold, to 1. */
  private blaze = 0;
  private time = 0;

  constructor() {
    showModel(this.tower, buildTower());
    this.batches.forEach(({ mesh }, index) => {
      // After the board's own translucent things.
      mesh.renderOrder = 10 + index;
    });
  }

  /** A calm fire is at its full height at once, and does not flicker. */
  advance(seconds: number, isCalm: boolean): void {
    const goal = Number(this.isLit);
    this.blaze = isCalm ? goal : MathUtils.damp(this.blaze, goal, KINDLING_RATE, seconds);
    if (!isCalm) this.time += seconds;
    for (const batch of this.batches) batch.begin();
    if (this.blaze > 0.01) this.drawFire();
    for (const batch of this.batches) batch.end();
  }

  dispose(): void {
    this.object.removeFromParent();
    for (const { geometry, material } of [this.tower, ...this.batches.map(({ mesh }) => mesh)]) {
      geometry.dispose();
      for (const each of [material].flat()) each.dispose();
    }
    for (const { mesh } of this.batches) mesh.dispose();
  }

  private drawFire(): void {
    const { blaze, time, flames } = this;
    this.halo
      .at(0, BOWL_HEIGHT + 0.5, 0)
      .size(blaze * (3.8 + 0.2 * Math.sin(time * 9)))
      .draw(LIGHT, 0.55);

    for (const { color, size } of LAYERS) {
      const [width, height] = [0.95 * size * blaze, size * blaze * (1.5 + 0.12 * Math.sin(time * 11))];
      flames
        .at(0, BOWL_HEIGHT + 0.05 + 0.4 * height, 0)
        .size(width, height, width)
        .turn(0, time * 2, 0.08 * Math.sin(time * 7))
        .draw(color);
      // Tongues start at the rim, and lean in as they rise and shrink.
      for (let index = 0; index < TONGUES; index++) {
        const age = (time * 1.3 + noise(index)) % 1;
        const [angle, reach] = [(index * TURN) / TONGUES, 0.4 * size * blaze * (1 - 0.5 * age)];
        const swell = size * blaze * Math.sin(Math.sqrt(age) * Math.PI);
        flames
          .at(Math.cos(angle) * reach, BOWL_HEIGHT + 0.25 + age * size * blaze, Math.sin(angle) * reach)
          .size(0.42 * swell, 0.85 * swell, 0.42 * swell)
          .draw(color);
      }
    }

    for (let index = 0; index < SPARKS; index++) {
      const age = (time * 0.45 + index / SPARKS) % 1;
      const [angle, reach] = [noise(index, 1) * TURN + age * 2, 0.3 + 0.7 * age];
      this.sparks
        .at(Math.cos(angle) * reach, BOWL_HEIGHT + 0.4 + 1.6 * age, Math.sin(angle) * reach)
        .size(0.2 * blaze * (1 - age))
        .draw(SPARK);
    }
  }
}
