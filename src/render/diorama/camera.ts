import { Box3, MathUtils, type OrthographicCamera, Vector3 } from 'three';
import type { Place } from '../battle-state.ts';
import type { Box } from '../contracts.ts';
import { cellPosition, cornersOf, PLACES } from './layout.ts';

const DISTANCE = 40;
/** A large figure and its plate. */
const HEADROOM = 2.3;
/** Degrees, and board units of scenery to show beside and below the cells. */
const WIDE = { yaw: 27, pitch: 40, margin: 0.6, cliff: 0.7 };
const UPRIGHT = { yaw: 76, pitch: 49, margin: 0.06, cliff: 0 };
/** From low down, so that faces, trees and sky are seen. */
const SCENIC = { yaw: 27, pitch: 21, margin: 0, cliff: 0 };
const EDGES = ['left', 'right', 'top', 'bottom'] as const;

/** Aims the camera so that the cells, and whoever stands on them, fill the clearing. With `posed`, it is a close-up of those. */
export function fitCamera(
  camera: OrthographicCamera,
  canvas: { readonly width: number; readonly height: number },
  clearing: Box,
  posed?: readonly Place[],
): void {
  const [width, height] = [Math.max(1, clearing.width), Math.max(1, clearing.height)];
  const wideness = MathUtils.smoothstep(width / height, 0.8, 1.6);
  const blend = (key: keyof typeof WIDE): number =>
    posed ? SCENIC[key] : MathUtils.lerp(UPRIGHT[key], WIDE[key], wideness);
  const fromZenith = MathUtils.degToRad(90 - blend('pitch'));
  camera.position.setFromSphericalCoords(DISTANCE, fromZenith, -MathUtils.degToRad(blend('yaw')));
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();

  const seen = (posed ?? PLACES).flatMap((place) => [
    ...cornersOf(place),
    cellPosition(place.side, place.cell).setY(HEADROOM),
  ]);
  const bounds = new Box3().setFromPoints(seen.map((point) => point.applyMatrix4(camera.matrixWorldInverse)));
  // A small screen has no pixels to spare for scenery.
  const spare = MathUtils.smoothstep(Math.min(width, height), 360, 700);
  bounds.min.y -= blend('cliff') * spare;
  const size = bounds.getSize(new Vector3());
  const centre = bounds.getCenter(new Vector3());
  const margin = MathUtils.lerp(UPRIGHT.margin, blend('margin'), spare);
  const unitsPerPixel = Math.max((size.x + 2 * margin) / width, size.y / height);

  camera.left = centre.x - (clearing.left + width / 2) * unitsPerPixel;
  camera.right = camera.left + canvas.width * unitsPerPixel;
  camera.top = centre.y + (clearing.top + height / 2) * unitsPerPixel;
  camera.bottom = camera.top - canvas.height * unitsPerPixel;
  camera.near = 1;
  camera.far = 2 * DISTANCE;
  camera.updateProjectionMatrix();
}

/** Takes a camera this share of the way to another. */
export function glideCamera(camera: OrthographicCamera, goal: OrthographicCamera, share: number): void {
  for (const edge of EDGES) camera[edge] = MathUtils.lerp(camera[edge], goal[edge], share);
  camera.position.lerp(goal.position, share);
  camera.lookAt(0, 0, 0);
  Object.assign(camera, { near: goal.near, far: goal.far }).updateProjectionMatrix();
}
