import { OrthographicCamera, Scene, Vector3, WebGLRenderer } from 'three';
import type { TerrainPatch } from '../../mods/terrain/table.ts';
import type { Place } from '../battle-state.ts';
import type { BiomeParts, Box, Pixel, Stage } from '../contracts.ts';
import { STYLES, styleOf } from './biomes.ts';
import { fitCamera, glideCamera } from './camera.ts';
import { createLighting } from './lighting.ts';
import { createMarks } from './marks.ts';
import { createModelMesh, showModel } from './model.ts';
import { buildScenery } from './scenery.ts';
import { createSky } from './sky.ts';
import { createTerrain } from './terrain.ts';
import { createDrift } from './weather.ts';

/** The camera covers all but a twentieth of its way in this long. */
const GLIDE_SECONDS = 0.35;
const SHADOW_REACH = 10;

/** Throws if there is no WebGL. Nothing lives only on the GPU, so a restored context redraws by itself. */
export function createStage(canvas: HTMLCanvasElement): Stage {
  const renderer = new WebGLRenderer({ canvas, antialias: true });
  renderer.shadowMap.enabled = true;
  const camera = new OrthographicCamera();
  const lighting = createLighting(SHADOW_REACH);
  const sky = createSky();
  const scenery = createModelMesh();
  const terrain = createTerrain();
  const marks = createMarks();
  const drift = createDrift(STYLES.forest.weather);
  const scene = new Scene().add(lighting.object, sky.object, scenery, terrain.object, marks.object, drift.object);
  const goal = new OrthographicCamera();
  const restingPosition = new Vector3();
  const size = { width: 0, height: 0, pixelRatio: 0 };
  let shownBiome: string | undefined;
  let shownTerrain = '';
  let time = 0;

  function setBiome(biome: BiomeParts): void {
    if (JSON.stringify(biome) === shownBiome) return;
    shownBiome = JSON.stringify(biome);
    const style = styleOf(biome);
    showModel(scenery, buildScenery(style));
    sky.setStyle(style);
    drift.setWeather(style.weather);
    lighting.setStyle(style);
  }

  function setTerrain(patches: readonly TerrainPatch[]): void {
    const wanted = JSON.stringify(patches);
    if (wanted !== shownTerrain) terrain.set(patches);
    shownTerrain = wanted;
  }

  function resize(width: number, height: number, pixelRatio: number): void {
    // A hidden canvas measures zero, which would leave the camera with no valid projection.
    const wanted = { width: Math.max(1, width), height: Math.max(1, height), pixelRatio };
    if (wanted.width === size.width && wanted.height === size.height && pixelRatio === size.pixelRatio) return;
    Object.assign(size, wanted);
    renderer.setDrawingBufferSize(size.width, size.height, pixelRatio);
  }

  function moveCamera(share: number): void {
    camera.position.copy(restingPosition);
    glideCamera(camera, goal, share);
    restingPosition.copy(camera.position);
  }

  function frame(clearing: Box, isGliding: boolean, posed?: readonly Place[]): void {
    fitCamera(goal, size, clearing, posed);
    if (!isGliding) moveCamera(1);
  }

  function project(point: Vector3): Pixel {
    const { x, y } = point.clone().project(goal);
    return { x: ((1 + x) / 2) * size.width, y: ((1 - y) / 2) * size.height };
  }

  function render(seconds: number, shake: number): void {
    time += seconds;
    sky.update(time);
    terrain.update(time);
    marks.update(time);
    drift.update(time);
    lighting.follow(renderer);
    moveCamera(1 - 0.05 ** (seconds / GLIDE_SECONDS));
    camera.translateX(Math.sin(time * 71) * shake).translateY(Math.cos(time * 89) * shake);
    renderer.render(scene, camera);
  }

  return { scene, renderer, setBiome, setTerrain, setMarks: marks.set, resize, frame, project, render };
}
