import { Color } from 'three';
import { noise, noiseBetween, TURN } from '../diorama/noise.ts';
import type { Painter } from './brushes.ts';
import {
  CHEST,
  during,
  easeOut,
  FLOOR,
  paintBang,
  paintDebris,
  paintRays,
  paintRipple,
  pop,
  WHITE,
} from './strokes.ts';

const HOT = new Color('#fff3a0');
const SMOKE = new Color('#564c52');
const mixed = new Color();

export const impact: Painter = (brushes, effect, progress) => {
  paintBang(brushes, effect, during(progress, 0, 0.6), 1.05);
  paintRays(brushes, effect, progress, 7, 1);
  paintDebris(brushes, effect, progress, 5, 0.9);
};

export const critical: Painter = (brushes, effect, progress) => {
  const { halo, sparkle } = brushes;
  paintBang(brushes, effect, during(progress, 0, 0.6), 1.8);
  paintRays(brushes, effect, progress, 14, 1.9);
  paintDebris(brushes, effect, progress, 12, 1.6);
  paintRipple(brushes, effect, progress, 2.8);
  halo.on(effect.to, CHEST).size(0.8 + 2 * easeOut(progress));
  halo.draw(WHITE, 1 - progress * 1.6);
  sparkle.on(effect.to, CHEST).size(3.6, 0.7 * (1 - progress), 1);
  sparkle.turn(0, 0, 0.5).draw(WHITE, 1 - progress * 2);
};

export const slash: Painter = (brushes, effect, progress) => {
  const { crescent } = brushes;
  const facing = effect.to.x < 0 ? -1 : 1;
  const angle = facing * (0.1 - 1.5 * easeOut(progress));
  const width = 1.5 + 0.7 * easeOut(progress);
  const alpha = 2.2 * (1 - progress);
  crescent.on(effect.to, CHEST).size(width, width * 0.75, 1);
  crescent.turn(0, 0, angle + facing * 0.4).draw(effect.color, alpha * 0.25);
  crescent.on(effect.to, CHEST).size(width * 1.12, width * 0.95, 1);
  crescent.turn(0, 0, angle).draw(effect.color, alpha);
  crescent.on(effect.to, CHEST).size(width, width * 0.62, 1);
  crescent.turn(0, 0, angle).draw(WHITE, alpha);
  paintRays(brushes, effect, progress, 4, 1);
};

export const trap: Painter = (brushes, effect, progress) => {
  const shut = during(progress, 0.1, 0.3) ** 2;
  const afterSnap = during(progress, 0.3, 1);
  const rattle = Math.sin(afterSnap * 26) * 0.12 * (1 - afterSnap);
  const gape = 0.28 + (1 - shut) * 1.27 + rattle;
  for (let half = 0; half < 2; half++) {
    brushes.jaw.on(effect.to, FLOOR).size(1.55 * (1 - during(progress, 0.85, 1)));
    brushes.jaw.turn(-gape, -0.45 + half * Math.PI, 0).draw(WHITE);
  }
  if (afterSnap === 0) return;
  paintRays(brushes, effect, afterSnap, 8, 1.2);
  paintRipple(brushes, effect, afterSnap, 2);
};

export const explosion: Painter = (brushes, effect, progress) => {
  const { to, color, seed } = effect;
  for (let index = 0; index < 16; index++) {
    const angle = index * 2.4 + seed;
    const radius = noiseBetween(0.2, 1.1, index, seed) * easeOut(progress);
    const y = to.y + 0.35 + noise(index, seed + 1) * (easeOut(progress) + progress * 0.9);
    const cooling = progress + noiseBetween(-0.2, 0.2, index, seed + 2);
    mixed.lerpColors(HOT, color, during(cooling, 0, 0.3)).multiplyScalar(1.3);
    mixed.lerp(SMOKE, during(cooling, 0.4, 0.7));
    brushes.puff.at(to.x + Math.cos(angle) * radius, y, to.z + Math.sin(angle) * radius);
    brushes.puff.size(noiseBetween(0.6, 1.15, index, seed + 3) * pop(progress)).draw(mixed);
  }
  paintBang(brushes, effect, during(progress, 0, 0.3), 2.6);
  paintRays(brushes, effect, progress, 10, 2.2);
  paintDebris(brushes, effect, progress, 14, 2.3);
  paintRipple(brushes, effect, progress, 4.2);
};

export const dust: Painter = ({ puff }, { to, color, seed }, progress) => {
  for (let index = 0; index < 11; index++) {
    const angle = (index / 11) * TURN + seed;
    const radius = 0.15 + noiseBetween(0.3, 0.75, index, seed) * easeOut(progress);
    const y = to.y + 0.14 + noise(index, seed + 1) * progress * 0.7;
    puff.at(to.x + Math.cos(angle) * radius, y, to.z + Math.sin(angle) * radius);
    puff.size(noiseBetween(0.3, 0.58, index, seed + 2) * pop(progress)).draw(color);
  }
};
