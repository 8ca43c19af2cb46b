import { noise, noiseBetween, TURN } from '../diorama/noise.ts';
import type { Painter } from './brushes.ts';
import { CHEST, during, easeOut, FLOOR, paintMotes, paintRays, paintRipple, pop, WHITE } from './strokes.ts';

/** Light gathers to a point, then crystals erupt around it. */
export const magicBurst: Painter = (brushes, effect, progress) => {
  const { chunk, glow, halo, sparkle } = brushes;
  const { to, color, seed } = effect;
  const gather = during(progress, 0, 0.28);
  const release = during(progress, 0.28, 1);
  glow.on(to, CHEST).size(2.8 * gather);
  glow.draw(color, 0.8 * (1 - release));
  sparkle.on(to, CHEST).size(1.9 * gather * (1 - easeOut(release)));
  sparkle.turn(0, 0, progress * 3).draw(WHITE);
  halo.on(to, CHEST).size(2 * (1 - gather) + 2.6 * easeOut(release));
  halo.draw(color, gather - release * 1.3);
  if (release === 0) return;
  for (let index = 0; index < 8; index++) {
    const angle = (index / 8) * TURN + seed;
    const height = noiseBetween(1.1, 1.9, index, seed) * pop(release);
    chunk.at(to.x + Math.cos(angle) * 0.62, to.y + 0.2, to.z - Math.sin(angle) * 0.62);
    chunk.size(height * 0.22, height, height * 0.22);
    chunk.turn(0, angle, -0.45).draw(color);
  }
  paintRays(brushes, effect, release, 10, 1.6);
  paintRipple(brushes, effect, release, 2.8);
};

export const heal: Painter = (brushes, effect, progress) => {
  brushes.beam.on(effect.to).size(1.15, 1.5 * easeOut(progress), 1.15);
  brushes.beam.draw(effect.color, 0.4 * pop(progress));
  paintRipple(brushes, effect, progress, 1.6);
  paintMotes(brushes, effect, progress, 14, 2);
};

/** Blobs of colour that boil up off the target. */
export const burst: Painter = ({ glow, orb }, { to, color, seed }, progress) => {
  glow.on(to, CHEST).size(2);
  glow.draw(color, 0.75 * pop(progress));
  for (let index = 0; index < 12; index++) {
    const angle = index * 2.4 + seed;
    const radius = noiseBetween(0.3, 0.8, index, seed) * easeOut(progress);
    const x = to.x + Math.cos(angle) * radius;
    const y = to.y + 0.4 + noise(index, seed + 1) * (0.6 + progress * 1.2);
    const z = to.z + Math.sin(angle) * radius;
    const size = noiseBetween(0.2, 0.4, index, seed + 2) * pop(progress);
    orb.at(x, y, z).size(size).draw(color);
    orb.at(x, y + size * 0.25, z).size(size * 0.35);
    orb.draw(WHITE, 0.8);
  }
};

export const ring: Painter = (brushes, effect, progress) => {
  const { beam, ripple, sparkle } = brushes;
  const { to, color } = effect;
  const width = 0.5 + 1.3 * easeOut(progress);
  paintRipple(brushes, effect, progress, 2.3);
  beam.on(to, FLOOR).size(width, 0.7 * pop(progress), width);
  beam.draw(color, 0.7 * (1 - progress));
  ripple.on(to, FLOOR + 1.3 * easeOut(progress)).size(1.4 - 0.4 * progress);
  ripple.draw(color, pop(progress));
  for (let index = 0; index < 6; index++) {
    const angle = (index / 6) * TURN + progress * 2.5;
    sparkle.at(to.x + (Math.cos(angle) * width) / 2, to.y + 0.25, to.z + (Math.sin(angle) * width) / 2);
    sparkle.size(0.34 * pop(progress)).draw(WHITE);
  }
};

export const pillar: Painter = (brushes, effect, progress) => {
  const { beam, glow } = brushes;
  const { to, color } = effect;
  const strength = pop(progress);
  beam.on(to).size(1.4 * strength, 5.5, 1.4 * strength);
  beam.draw(color, 0.45);
  beam.on(to).size(0.7 * strength, 6.5, 0.7 * strength);
  beam.draw(WHITE, 0.55);
  glow.on(to, 0.4).size(2.6);
  glow.draw(color, 0.45 * strength);
  paintRipple(brushes, effect, progress, 2.8);
  paintRipple(brushes, effect, during(progress, 0.3, 1), 2);
  paintMotes(brushes, effect, progress, 12, 3.6);
};
