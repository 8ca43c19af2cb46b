import { Color, MathUtils, type Object3D } from 'three';
import { Batch } from '../effects/batch.ts';
import type { Weather } from './biomes.ts';
import { Model } from './model.ts';
import { noise, noiseBetween } from './noise.ts';

export interface Drift {
  readonly object: Object3D;
  setWeather(weather: Weather): void;
  update(time: number): void;
}

const MOST_FLAKES = 160;
const SPAN = 20;
const CEILING = 5;

/** Leaves, sand or snow on the wind. */
export function createDrift(initial: Weather): Drift {
  const flakes = new Batch(new Model().add('gem', '#ffffff', [0, 0, 0], [1, 1, 1]).geometry(), 'glow', MOST_FLAKES);
  let weather = initial;
  let colors: Color[] = [];

  function setWeather(next: Weather): void {
    weather = next;
    colors = next.colors.map((color) => new Color(color));
  }

  function update(time: number): void {
    const { count, size, wind, fall, tumble } = weather;
    flakes.begin();
    for (let flake = 0; flake < count; flake++) {
      const own = time * noiseBetween(0.7, 1.3, flake, 1);
      const across = MathUtils.euclideanModulo(noise(flake, 2) + (own * wind) / SPAN, 1);
      const down = MathUtils.euclideanModulo(noise(flake, 3) + (own * fall) / CEILING, 1);
      const z = noiseBetween(-5, 6, flake, 4) + Math.sin(own + flake) * 0.3;
      // Flakes fade at the edges of their box, where they wrap around.
      const alpha = Math.min(0.9, 8 * Math.min(down, 1 - down, across, 1 - across));
      const spin = tumble * (own + flake);
      flakes.at((across - 0.5) * SPAN, (1 - down) * CEILING - 0.3, z).size(size[0], size[1] * 0.7, size[1]);
      flakes.turn(spin, spin * 0.6, 0).draw(colors[flake % colors.length], alpha);
    }
    flakes.end();
  }

  setWeather(initial);
  return { object: flakes.mesh, setWeather, update };
}
