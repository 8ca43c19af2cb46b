import { Box3, MathUtils, type OrthographicCamera, Vector3 } from 'three';
import { BOARD_HALF_DEPTH, BOARD_HALF_WIDTH, cellPosition, PLACES } from './layout.ts';

const DISTANCE = 40;
/** A boss and its HP bar. */
const HEADROOM = 3;

/** Degrees, and board units of scenery to show beside and below the cells. */
const WIDE = { yaw: 27, pitch: 40, margin: 1.0, cliff: 0.7 };
const UPRIGHT = { yaw: 72, pitch: 49, margin: 0.06, cliff: 0 };

const CORNERS: readonly Vector3[] = [-1, 1].flatMap((x) =>
  [-1, 1].map((z) => new Vector3(x * BOARD_HALF_WIDTH, 0, z * BOARD_HALF_DEPTH)),
);
const MUST_BE_SEEN: readonly Vector3[] = [
  ...CORNERS,
  ...PLACES.map(({ side, cell }) => cellPosition(side, cell).setY(HEADROOM)),
];

/** Aims the camera so that the cells, and whoever stands on them, fill the canvas between `top` and `bottom` pixels. */
export function fitCamera(
  camera: OrthographicCamera,
  width: number,
  height: number,
  top: number,
  bottom: number,
): void {
  const clearHeight = Math.max(height - top - bottom, height / 4);
  const wideness = MathUtils.smoothstep(width / clearHeight, 0.7, 1.35);
  const blend = (key: keyof typeof WIDE): number => MathUtils.lerp(UPRIGHT[key], WIDE[key], wideness);
  const fromZenith = MathUtils.degToRad(90 - blend('pitch'));
  camera.position.setFromSphericalCoords(DISTANCE, fromZenith, -MathUtils.degToRad(blend('yaw')));
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();

  const bounds = new Box3().setFromPoints(
    MUST_BE_SEEN.map((point) => point.clone().applyMatrix4(camera.matrixWorldInverse)),
  );
  // A small screen has no pixels to spare for scenery.
  const spare = MathUtils.smoothstep(Math.min(width, height), 360, 700);
  bounds.min.y -= blend('cliff') * spare;
  const size = bounds.getSize(new Vector3());
  const centre = bounds.getCenter(new Vector3());
  const margin = MathUtils.lerp(UPRIGHT.margin, blend('margin'), spare);
  const unitsPerPixel = Math.max((size.x + 2 * margin) / width, size.y / clearHeight);
  camera.left = centre.x - (width / 2) * unitsPerPixel;
  camera.right = centre.x + (width / 2) * unitsPerPixel;
  camera.top = centre.y + (top + clearHeight / 2) * unitsPerPixel;
  camera.bottom = camera.top - height * unitsPerPixel;
  camera.near = 1;
  camera.far = 2 * DISTANCE;
  camera.updateProjectionMatrix();
}
