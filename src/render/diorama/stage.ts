import { OrthographicCamera, Scene, Vector3, WebGLRenderer } from 'three';
import type { Biome, Stage } from '../contracts.ts';
import { BIOME_STYLES } from './biomes.ts';
import { fitCamera } from './camera.ts';
import { createLighting } from './lighting.ts';
import { createMarks } from './marks.ts';
import { createModelMesh, showModel } from './model.ts';
import { buildScenery } from './scenery.ts';
import { createSky } from './sky.ts';
import { createTerrain } from './terrain.ts';
import { createDrift } from './weather.ts';

const MOST_PIXEL_RATIO = 2;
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
  const drift = createDrift(BIOME_STYLES.forest.weather);
  const scene = new Scene().add(lighting.object, sky.object, scenery, terrain.object, marks.object, drift.object);
  const restingPosition = new Vector3();
  const projected = new Vector3();
  const canvasSize = { width: 1, height: 1 };
  let shownBiome: Biome | undefined;

  function setBiome(biome: Biome): void {
    if (biome === shownBiome) return;
    shownBiome = biome;
    const style = BIOME_STYLES[biome];
    showModel(scenery, buildScenery(style));
    sky.setStyle(style);
    drift.setWeather(style.weather);
    lighting.setStyle(style);
  }

  function resize(width: number, height: number, top: number, bottom: number): void {
    // A hidden canvas measures zero, which would leave the camera with no valid projection.
    canvasSize.width = Math.max(1, width);
    canvasSize.height = Math.max(1, height);
    renderer.setPixelRatio(Math.min(MOST_PIXEL_RATIO, window.devicePixelRatio));
    renderer.setSize(canvasSize.width, canvasSize.height, false);
    fitCamera(camera, canvasSize.width, canvasSize.height, top, bottom);
    restingPosition.copy(camera.position);
  }

  function project(point: Vector3, out: { x: number; y: number }): void {
    projected.copy(point).project(camera);
    out.x = ((1 + projected.x) / 2) * canvasSize.width;
    out.y = ((1 - projected.y) / 2) * canvasSize.height;
  }

  function render(time: number, shake: number): void {
    if (!shownBiome) setBiome('forest');
    sky.update(time);
    terrain.update(time);
    marks.update(time);
    drift.update(time);
    camera.position.copy(restingPosition);
    camera.translateX(Math.sin(time * 71) * shake).translateY(Math.cos(time * 89) * shake);
    renderer.render(scene, camera);
  }

  resize(canvas.clientWidth, canvas.clientHeight, 0, 0);
  return { scene, renderer, setBiome, setTerrain: terrain.set, setMarkedCells: marks.set, resize, project, render };
}
