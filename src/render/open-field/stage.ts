import { Group, OrthographicCamera, Scene, Vector3, type WebGLRenderer } from 'three';
import type { BiomeParts, Effects } from '../contracts.ts';
import { STYLES, styleOf } from '../diorama/biomes.ts';
import { createLighting } from '../diorama/lighting.ts';
import { createModelMesh, showModel } from '../diorama/model.ts';
import { createSky } from '../diorama/sky.ts';
import { createDrift } from '../diorama/weather.ts';
import { createEffects } from '../effects/effects.ts';
import { type Extent, type FieldCamera, PITCH } from './camera.ts';
import { buildGround } from './ground.ts';
import { inScene } from './sculptor.ts';

const DISTANCE = 80;
const SHADOW_REACH = 17;

/** The lights, land and effects of an open field, which outlive any one battle. */
export interface OpenStage {
  readonly scene: Scene;
  readonly effects: Effects;
  setGround(biome: BiomeParts, extent: Extent): void;
  render(renderer: WebGLRenderer, view: FieldCamera, seconds: number, shake: number): void;
}

export function createOpenStage(): OpenStage {
  const camera = new OrthographicCamera();
  const lighting = createLighting(SHADOW_REACH);
  const sky = createSky();
  const ground = createModelMesh();
  const drift = createDrift(STYLES.forest.weather);
  const weather = new Group().add(drift.object);
  const scene = new Scene().add(lighting.object, sky.object, ground, weather);
  const centre = new Vector3();
  let shown = '';
  let time = 0;

  function aim(view: FieldCamera): void {
    inScene(view, 0, centre);
    camera.position
      .setFromSphericalCoords(DISTANCE, Math.PI / 2 - PITCH, view.isSideways ? Math.PI / 2 : 0)
      .add(centre);
    camera.lookAt(centre);
    const [right, top] = [view.size.width / 2 / view.scale, view.size.height / 2 / view.scale];
    Object.assign(camera, { left: -right, right, top, bottom: -top, near: 1, far: 2 * DISTANCE });
    camera.updateProjectionMatrix();
    // In whole steps, so that shadows do not shimmer as the camera glides.
    lighting.object.position.copy(centre).round();
  }

  return {
    scene,
    effects: createEffects(scene),

    setGround(biome, extent) {
      const wanted = JSON.stringify([biome, extent.width, extent.length]);
      if (wanted === shown) return;
      shown = wanted;
      const style = styleOf(biome);
      showModel(ground, buildGround(style, extent));
      sky.setStyle(style);
      lighting.setStyle(style);
      drift.setWeather(style.weather);
      inScene({ x: extent.width / 2, y: extent.length / 2 }, 0, weather.position);
      weather.scale.set(1.3, 1.3, 3);
    },

    render(renderer, view, seconds, shake) {
      time += seconds;
      drift.update(time);
      lighting.follow(renderer);
      aim(view);
      camera.translateX(Math.sin(time * 71) * shake).translateY(Math.cos(time * 89) * shake);
      renderer.render(scene, camera);
    },
  };
}
