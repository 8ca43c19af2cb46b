import { OrthographicCamera, Vector3, type WebGLRenderer } from 'three';
import type { Look } from '../contracts.ts';
import { createFigure } from './figure.ts';
import { createStudio, createStudioRenderer } from './studio.ts';

const PIXELS = 160;
const CAMERA_OFFSET = new Vector3(3, 1.2, 3.4);

const studio = createStudio();
let renderer: WebGLRenderer | undefined;

/** A head-and-shoulders picture as a data URL, or nothing where WebGL is missing. */
export function snapshotOf(look: Look): string | undefined {
  if (!renderer || renderer.getContext().isContextLost()) {
    renderer = createStudioRenderer(document.createElement('canvas'));
    renderer?.setSize(PIXELS, PIXELS, false);
  }
  if (!renderer) return undefined;

  const figure = createFigure(look);
  const focus = new Vector3(0, figure.height / 2, 0);
  const { emblem } = look.palette;
  const isCrowned = look.variant === 'boss' || emblem;
  const eyes = figure.object.getObjectByName('eyes');
  // The middle of the head is a little behind the eyes.
  eyes?.localToWorld(focus.set(0, isCrowned ? 0.2 : 0.06, -0.2));
  const reach = Math.max(emblem ? 0.76 : 0.6, figure.height * (look.variant ? 0.42 : 0.33));
  const camera = new OrthographicCamera(-reach, reach, reach, -reach, 0.1, 10);
  camera.position.copy(focus).add(CAMERA_OFFSET);
  camera.lookAt(focus);

  renderer.render(studio.add(figure.object), camera);
  const picture = renderer.domElement.toDataURL();
  studio.remove(figure.object);
  figure.dispose();
  return picture;
}
