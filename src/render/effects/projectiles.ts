import { Vector3 } from 'three';
import { noise, noiseBetween } from '../diorama/noise.ts';
import type { Painter, Playing } from './brushes.ts';
import { CHEST, during, FLOOR, paintRipple, pop, WHITE } from './strokes.ts';

const point = new Vector3();
const heading = new Vector3();

/** `arc` is the height of the curve for each unit of distance. */
function flightPoint({ from, to }: Playing, progress: number, arc: number, out: Vector3): Vector3 {
  out.lerpVectors(from, to, progress);
  out.y += CHEST * progress + 4 * arc * from.distanceTo(to) * progress * (1 - progress);
  return out;
}

const ARROW_ARC = 0.15;
const BOLT_ARC = 0.04;
const RAIN_ARROWS = 10;

export const arrow: Painter = (brushes, effect, progress) => {
  for (let step = 0; step < 8; step++) {
    const moment = progress - step * 0.035;
    if (moment < 0) break;
    flightPoint(effect, moment, ARROW_ARC, point);
    flightPoint(effect, moment + 0.01, ARROW_ARC, heading)
      .sub(point)
      .normalize();
    if (step === 0) brushes.arrow.on(point).size(1.1).aim(heading).draw(WHITE);
    if (step < 3) continue;
    const thickness = 0.13 - step * 0.013;
    brushes.chunk.on(point).size(0.55, thickness, thickness).aim(heading).draw(effect.color);
  }
};

export const bolt: Painter = ({ glow, orb, sparkle }, effect, progress) => {
  for (let step = 15; step >= 0; step--) {
    const moment = progress - step * 0.018;
    if (moment < 0) continue;
    const strength = 1 - step / 16;
    flightPoint(effect, moment, BOLT_ARC, point);
    orb.on(point).size(0.46 * strength);
    orb.draw(effect.color, strength);
    if (step % 3) continue;
    glow.on(point).size(1.4 * strength);
    glow.draw(effect.color, 0.5);
    sparkle.on(point, Math.sin(moment * 22 + step) * 0.3).size(0.3 * strength);
    sparkle.draw(WHITE);
  }
  orb.on(point).size(0.3).draw(WHITE);
  sparkle.on(point).size(0.8);
  sparkle.turn(0, 0, progress * 7).draw(WHITE);
};

export const arrowRain: Painter = (brushes, effect, progress) => {
  const { to, color, seed } = effect;
  heading.set(to.x < 0 ? -0.35 : 0.35, -1, 0).normalize();
  paintRipple(brushes, effect, progress, 1.8);
  for (let index = 0; index < RAIN_ARROWS; index++) {
    const start = (index / RAIN_ARROWS) * 0.45;
    if (progress < start) break;
    const fall = during(progress, start, start + 0.3);
    const radius = noiseBetween(0.2, 0.7, index, seed);
    point.set(to.x + Math.cos(index * 2.4) * radius, to.y + FLOOR, to.z + Math.sin(index * 2.4) * radius);
    brushes.sparkle.on(point, 0.1).size(0.6 * pop(during(progress, start + 0.3, start + 0.55)));
    brushes.sparkle.turn(0, 0, noise(index)).draw(color);
    point.addScaledVector(heading, 0.15 - 4 * (1 - fall));
    brushes.arrow.on(point).size(0.9 * (1 - during(progress, 0.88, 1)));
    brushes.arrow.aim(heading).draw(WHITE);
  }
};
