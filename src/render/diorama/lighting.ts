import { DirectionalLight, Group, HemisphereLight, type WebGLRenderer } from 'three';
import type { BiomeStyle } from './biomes.ts';

export interface Lighting {
  /** Moving it moves the patch of ground that has shadows. */
  readonly object: Group;
  setStyle(style: BiomeStyle): void;
  /** Casts shadows while the renderer has them on. Materials notice a change of lights, and not one of the renderer. */
  follow(renderer: WebGLRenderer): void;
}

/** Shadows fall within `reach` units of the object. */
export function createLighting(reach: number): Lighting {
  const sun = new DirectionalLight('#ffffff', 2.5);
  // From the side, so that shadows fall where the camera can see them.
  sun.position.set(8, 13, 7);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(2048);
  sun.shadow.radius = 3;
  sun.shadow.bias = -0.0006;
  sun.shadow.normalBias = 0.03;
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, near: 2, far: 34 });
  const fill = new HemisphereLight('#ffffff', '#c4ac98', 1.15);
  // Its position is its direction, which has to stay upright wherever the group goes.
  fill.position.y = 1e4;
  const skylight = new DirectionalLight('#e6edff', 1.25);
  skylight.position.set(-10, 3, 4);
  skylight.target = sun.target;

  return {
    object: new Group().add(sun, sun.target, fill, skylight),
    follow(renderer: WebGLRenderer): void {
      sun.castShadow = renderer.shadowMap.enabled;
    },
    setStyle(style: BiomeStyle): void {
      sun.color.set(style.sun);
      fill.color.set(style.fill);
    },
  };
}
