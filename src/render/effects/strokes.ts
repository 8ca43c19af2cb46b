import { Color, MathUtils } from 'three';
import { noise, noiseBetween, TURN } from '../diorama/noise.ts';
import type { Brushes, Playing } from './brushes.ts';

export const WHITE = new Color('#ffffff');
/** How far above the ground a blow lands. */
export const CHEST = 0.8;
/** Clear of the tallest terrain floor. */
export const FLOOR = 0.08;

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/** How far `progress` is through the part of an effect from `start` to `end`. */
export function during(progress: number, start: number, end: number): number {
  return MathUtils.clamp((progress - start) / (end - start), 0, 1);
}

/** Leaps from 0 to 1, then falls back slowly. */
export function pop(progress: number): number {
  return Math.min(1, progress * 8) * (1 - progress ** 2);
}

/** A comic-book star with a white heart. It is large from its first frame, which a hit-stop may hold. */
export function paintBang({ bang, glow }: Brushes, { to, color, seed }: Playing, progress: number, size: number): void {
  const width = size * Math.min(1, 0.7 + progress * 2) * (1 - progress ** 3);
  glow.on(to, CHEST).size(size * 1.6);
  glow.draw(color, 0.7 * (1 - progress));
  bang.on(to, CHEST).size(width).turn(0, 0, seed).draw(color);
  bang.on(to, CHEST).size(width * 0.62);
  bang.turn(0, 0, seed).draw(WHITE);
}

export function paintRays({ ray }: Brushes, effect: Playing, progress: number, count: number, reach: number): void {
  for (let index = 0; index < count; index++) {
    const angle = ((index + noise(index, effect.seed) * 0.6) / count) * TURN;
    const length = reach * (0.4 + 0.6 * easeOut(progress)) * noiseBetween(0.7, 1.1, index, effect.seed + 1);
    ray.on(effect.to, CHEST).size(length, 0.13 * (1 - progress), 1);
    ray.turn(0, 0, angle).draw(index % 2 ? WHITE : effect.color);
  }
}

/** Chips that fly from the chest and fall. */
export function paintDebris({ chunk }: Brushes, effect: Playing, progress: number, count: number, reach: number): void {
  const { to, color, seed } = effect;
  for (let index = 0; index < count; index++) {
    const angle = noise(index, seed + 2) * TURN;
    const distance = reach * noiseBetween(0.5, 1, index, seed + 3) * progress ** 0.7;
    const lift = noiseBetween(1.2, 3.4, index, seed + 4) * progress - 2.6 * progress ** 2;
    chunk.at(
      to.x + Math.cos(angle) * distance,
      to.y + Math.max(FLOOR, CHEST + lift),
      to.z + Math.sin(angle) * distance,
    );
    chunk.size(0.2 * (1 - progress ** 2)).turn(progress * 9, index, progress * 5);
    chunk.draw(color);
  }
}

/** A wave that spreads over the ground. */
export function paintRipple({ ripple }: Brushes, { to, color }: Playing, progress: number, width: number): void {
  ripple.on(to, FLOOR).size(width * easeOut(progress));
  ripple.draw(color, 1.6 * (1 - progress));
}

/** Sparkles that spiral upwards, one after another. */
export function paintMotes(
  { sparkle }: Brushes,
  effect: Playing,
  progress: number,
  count: number,
  height: number,
): void {
  const { to, color, seed } = effect;
  for (let index = 0; index < count; index++) {
    const start = (index / count) * 0.4;
    const age = during(progress, start, start + 0.6);
    const angle = index * 2.4 + seed + age * 1.5;
    const y = to.y + 0.15 + age * height * noiseBetween(0.6, 1, index, seed);
    sparkle.at(to.x + Math.cos(angle) * 0.55, y, to.z + Math.sin(angle) * 0.55);
    sparkle.size(noiseBetween(0.26, 0.48, index, seed + 1) * pop(age)).draw(index % 3 ? color : WHITE);
  }
}
