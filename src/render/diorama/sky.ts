import { Color, Group, Mesh, MeshLambertMaterial, PlaneGeometry, ShaderMaterial, type Vector3Tuple } from 'three';
import type { BiomeStyle } from './biomes.ts';
import { Model } from './model.ts';
import { noiseBetween } from './noise.ts';

export interface Sky {
  readonly object: Group;
  setStyle(style: BiomeStyle): void;
  update(time: number): void;
}

const VERTEX_SHADER = `
varying vec2 screen;
void main() {
  screen = position.xy;
  gl_Position = vec4(position.xy, 1.0, 1.0);
}`;

const FRAGMENT_SHADER = `
uniform vec3 top;
uniform vec3 bottom;
varying vec2 screen;
void main() {
  vec3 color = mix(bottom, top, smoothstep(-1.2, 0.9, screen.y));
  gl_FragColor = vec4(color * (1.0 - 0.1 * dot(screen, screen)), 1.0);
  #include <colorspace_fragment>
}`;

const CLOUDS: readonly Vector3Tuple[] = [
  [-7.8, -3.4, 1.2],
  [-7, -3, -8.5],
  [-2, -4.6, 3.8],
  [7.6, -3.6, 3.6],
  [10.5, -3.4, -6],
  [0.5, -4, -10],
  [14.5, -3, -1.5],
  [-10.5, -4, 4],
];

function buildClouds(): Model {
  const model = new Model();
  CLOUDS.forEach((at, cloud) => {
    model.moveTo(at, noiseBetween(0.8, 1.2, cloud), -0.5);
    for (let puff = -2; puff <= 2; puff++) {
      const size = 1.7 - Math.abs(puff) * 0.42;
      const z = noiseBetween(-0.35, 0.35, cloud, puff);
      model.add('ball', '#ffffff', [puff * 0.68, size * 0.2, z], [size * 1.1, size * 0.72, size], [0, puff, 0]);
    }
  });
  return model;
}

export function createSky(): Sky {
  const top = new Color();
  const bottom = new Color();
  const gradient = new ShaderMaterial({
    uniforms: { top: { value: top }, bottom: { value: bottom } },
    vertexShader: VERTEX_SHADER,
    fragmentShader: FRAGMENT_SHADER,
    depthWrite: false,
  });
  const backdrop = new Mesh(new PlaneGeometry(2, 2), gradient);
  backdrop.frustumCulled = false;
  // Drawn after the solid things, so that only the pixels they leave are shaded.
  backdrop.renderOrder = 1;
  const vapour = new MeshLambertMaterial();
  const clouds = new Mesh(buildClouds().geometry(), vapour);

  return {
    object: new Group().add(backdrop, clouds),
    setStyle(style: BiomeStyle): void {
      top.set(style.sky[0]);
      bottom.set(style.sky[1]);
      vapour.color.set(style.cloud).multiplyScalar(0.4);
      vapour.emissive.set(style.cloud).lerp(bottom, 0.6).multiplyScalar(0.62);
    },
    update(time: number): void {
      clouds.position.x = Math.sin(time * 0.09) * 0.7;
    },
  };
}
