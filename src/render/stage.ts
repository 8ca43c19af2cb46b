import {
  DirectionalLight,
  HemisphereLight,
  type Material,
  Mesh,
  type Object3D,
  OrthographicCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { BOARD_SIZE, createBoard } from './board.ts';

/** The renderer, camera, lights and board, which outlive any one battle. */
export interface Stage {
  readonly scene: Scene;
  resize(width: number, height: number): void;
  /** Where a point of the scene is on the canvas, as fractions from the top left. */
  project(point: Vector3): { x: number; y: number };
  render(): void;
}

const HEADROOM = 2.4;

/** Takes an object out of the scene and frees its GPU memory. */
export function discard(object: Object3D): void {
  object.removeFromParent();
  object.traverse((child) => {
    if (!(child instanceof Mesh)) return;
    child.geometry.dispose();
    (child.material as Material).dispose();
  });
}

function createSun(): DirectionalLight {
  const sun = new DirectionalLight('#fff4dd', 2);
  sun.position.set(-4, 10, 6);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(1024);
  sun.shadow.normalBias = 0.04;
  Object.assign(sun.shadow.camera, { left: -8, right: 8, top: 8, bottom: -8 });
  return sun;
}

export function createStage(canvas: HTMLCanvasElement): Stage {
  const renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
  renderer.shadowMap.enabled = true;
  const scene = new Scene().add(createBoard(), createSun(), new HemisphereLight('#dfeeff', '#5a6b4a', 1.4));
  const camera = new OrthographicCamera();

  function resize(width: number, height: number): void {
    renderer.setPixelRatio(Math.min(2, window.devicePixelRatio));
    renderer.setSize(width, height, false);
    // An upright screen looks more along the board, to use its height.
    camera.position.set(width < height ? -26 : -11, width < height ? 34 : 18, 20);
    camera.lookAt(0, 0.5, 0);
    camera.updateMatrixWorld();
    const corners = [-0.5, 0.5].flatMap((x) =>
      [-0.5, 0.5].map((z) => new Vector3(x, 0, z).multiply(BOARD_SIZE).applyMatrix4(camera.matrixWorldInverse)),
    );
    const halfWidth = Math.max(...corners.map(({ x }) => Math.abs(x))) + 0.2;
    const halfHeight = Math.max(...corners.map(({ y }) => Math.abs(y))) + HEADROOM / 4;
    const scale = Math.max(halfWidth / width, halfHeight / height);
    Object.assign(camera, { left: -width * scale, right: width * scale, top: height * scale, bottom: -height * scale });
    camera.updateProjectionMatrix();
  }

  return {
    scene,
    resize,
    project(point) {
      const { x, y } = point.clone().project(camera);
      return { x: (1 + x) / 2, y: (1 - y) / 2 };
    },
    render: () => renderer.render(scene, camera),
  };
}
