import type { Pixel } from '../plain-types.ts';

/** On the field: `x` goes across it, and `y` along it, away from the heroes. */
export interface FieldPoint {
  readonly x: number;
  readonly y: number;
}

export interface Extent {
  readonly width: number;
  readonly length: number;
}

/** The camera looks down at this angle. */
export const PITCH = (52 * Math.PI) / 180;

/** About how much of the field is across the narrow side of the view at first. */
const USUAL_SPAN = 12.5;
const SCALES = { least: 10, usualLeast: 23, usualMost: 44, most: 80 };
/** What it follows is kept this far inside the view, and it may look this far past the field's edge. */
const MARGIN = 1.9;
/** It covers all but a twentieth of its way in this long. */
const GLIDE_SECONDS = 0.5;

const clamp = (value: number, least: number, most: number): number =>
  least > most ? (least + most) / 2 : Math.min(most, Math.max(least, value));

/** Where an open field lies on the screen. In a wide window it lies sideways, with the heroes on the left. */
export class FieldCamera {
  /** The point in the middle of the view, and the pixels to one unit of distance. */
  x: number;
  y: number;
  scale = SCALES.usualLeast;
  size = { width: 1, height: 1 };
  isSideways = false;
  private readonly goal: { x: number; y: number; scale: number };
  /** What the player has made of the usual scale. */
  private zoom = 1;
  private followed: readonly FieldPoint[] = [];
  private readonly squash: number;

  constructor(
    readonly extent: Extent,
    /** A flat field is seen from straight above. */
    readonly isFlat: boolean,
  ) {
    this.x = extent.width / 2;
    this.y = extent.length / 2;
    this.goal = { x: this.x, y: this.y, scale: this.scale };
    this.squash = isFlat ? 1 : Math.sin(PITCH);
  }

  /** How a step on the field looks on the screen, at a scale of 1. */
  private toScreen({ x, y }: FieldPoint): Pixel {
    return this.isSideways ? { x: y, y: x * this.squash } : { x, y: -y * this.squash };
  }

  /** The step on the field that a step of so many pixels stands for. */
  stepOf({ x, y }: Pixel, scale = this.scale): FieldPoint {
    const [across, down] = [x / scale, y / scale / this.squash];
    return this.isSideways ? { x: down, y: across } : { x: across, y: -down };
  }

  pixelOf({ x, y }: FieldPoint, height = 0): Pixel {
    const step = this.toScreen({ x: x - this.x, y: y - this.y });
    const lift = this.isFlat ? Math.min(height, 0.5) : height * Math.cos(PITCH);
    return { x: this.size.width / 2 + step.x * this.scale, y: this.size.height / 2 + (step.y - lift) * this.scale };
  }

  pointAt({ x, y }: Pixel): FieldPoint {
    const step = this.stepOf({ x: x - this.size.width / 2, y: y - this.size.height / 2 });
    return { x: this.x + step.x, y: this.y + step.y };
  }

  /** For an SVG group whose contents are in the field's own units. */
  get transform(): string {
    const { x, y } = this.pixelOf({ x: 0, y: 0 });
    const [across, along] = [this.toScreen({ x: this.scale, y: 0 }), this.toScreen({ x: 0, y: this.scale })];
    return `matrix(${[across.x, across.y, along.x, along.y, x, y].join(' ')})`;
  }

  /** Half of what is in view, across the field and along it. */
  private reachAt(scale: number): FieldPoint {
    const { x, y } = this.stepOf({ x: this.size.width / 2, y: this.size.height / 2 }, scale);
    return { x: Math.abs(x), y: Math.abs(y) };
  }

  private get usualScale(): number {
    const narrow = Math.min(this.size.width, this.size.height / this.squash);
    return clamp(narrow / USUAL_SPAN, SCALES.usualLeast, SCALES.usualMost);
  }

  private aimAt({ x, y }: FieldPoint, scale: number): void {
    const reach = this.reachAt(scale);
    const { width, length } = this.extent;
    this.goal.x = clamp(x, reach.x - MARGIN, width + MARGIN - reach.x);
    this.goal.y = clamp(y, reach.y - MARGIN, length + MARGIN - reach.y);
    this.goal.scale = scale;
  }

  resize(width: number, height: number, isSideways: boolean): void {
    this.size = { width: Math.max(1, width), height: Math.max(1, height) };
    this.isSideways = isSideways;
    this.follow(this.followed);
    this.arrive();
  }

  /** Glides no farther than it must to show these points, and draws back if they do not fit. */
  follow(points: readonly FieldPoint[]): void {
    this.followed = points;
    const wanted = this.usualScale * this.zoom;
    if (points.length === 0) {
      this.aimAt(this.goal, wanted);
      return;
    }
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const low = { x: Math.min(...xs) - MARGIN, y: Math.min(...ys) - MARGIN };
    const high = { x: Math.max(...xs) + MARGIN, y: Math.max(...ys) + MARGIN };
    const whole = this.reachAt(2);
    const fitting = 4 * Math.min(whole.x / (high.x - low.x), whole.y / (high.y - low.y));
    const scale = Math.max(SCALES.least, Math.min(wanted, fitting));
    const reach = this.reachAt(scale);
    const x = clamp(this.goal.x, high.x - reach.x, low.x + reach.x);
    this.aimAt({ x, y: clamp(this.goal.y, high.y - reach.y, low.y + reach.y) }, scale);
  }

  lookAt(point: FieldPoint): void {
    this.followed = [];
    this.aimAt(point, this.goal.scale);
  }

  /** The point under one pixel comes to lie under another, while the scale is multiplied by `growth`. */
  drag(from: Pixel, to: Pixel, growth = 1): void {
    const held = this.pointAt(from);
    const scale = clamp(this.scale * growth, SCALES.least, SCALES.most);
    const step = this.stepOf({ x: to.x - this.size.width / 2, y: to.y - this.size.height / 2 }, scale);
    if (growth !== 1) this.zoom = scale / this.usualScale;
    this.followed = [];
    this.aimAt({ x: held.x - step.x, y: held.y - step.y }, scale);
    this.arrive();
  }

  arrive(): void {
    Object.assign(this, this.goal);
  }

  glide(seconds: number): void {
    const share = 1 - 0.05 ** (seconds / GLIDE_SECONDS);
    for (const key of ['x', 'y', 'scale'] as const) {
      const left = this.goal[key] - this[key];
      this[key] = Math.abs(left) < 0.002 ? this.goal[key] : this[key] + left * share;
    }
  }
}
