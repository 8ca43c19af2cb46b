import { OrthographicCamera } from 'three';
import type { AnimationName, Figure, Look } from '../../render/contracts.ts';
import { createFigure } from '../../render/figures/figure.ts';
import { createStudio, createStudioRenderer } from '../../render/figures/studio.ts';

export interface Exhibit {
  /** The square on the page that the figure is drawn in. */
  readonly frame: Element;
  readonly look: Look;
}

/** Draws many figures on one canvas, each over its own element. */
export interface Showcase {
  show(exhibits: readonly Exhibit[]): void;
  draw(animation: AnimationName, progress: number): void;
  dispose(): void;
}

/** The angles from which a battle is seen. */
const TURN = -Math.PI / 6;
const ELEVATION = 0.55;
const CAMERA_DISTANCE = 8;
/** How far up its frame a figure's feet are. */
const GROUND_LINE = 0.18;

export function createShowcase(canvas: HTMLCanvasElement): Showcase | undefined {
  const renderer = createStudioRenderer(canvas);
  if (!renderer) return undefined;
  const studio = createStudio();
  const camera = new OrthographicCamera();
  camera.position.set(0, Math.sin(ELEVATION), Math.cos(ELEVATION)).multiplyScalar(CAMERA_DISTANCE);
  camera.lookAt(0, 0, 0);
  let shown: { frame: Element; figure: Figure }[] = [];

  function show(exhibits: readonly Exhibit[]): void {
    for (const { figure } of shown) figure.dispose();
    shown = exhibits.map(({ frame, look }) => ({ frame, figure: createFigure(look) }));
    for (const { figure } of shown) figure.object.rotation.y = TURN;
  }

  function frameCamera({ height }: Figure): void {
    const span = height > 2 ? 3.6 : 2.15;
    camera.left = -span / 2;
    camera.right = span / 2;
    camera.bottom = -span * GROUND_LINE;
    camera.top = span + camera.bottom;
    camera.updateProjectionMatrix();
  }

  return {
    show,
    draw(animation, progress) {
      const view = canvas.getBoundingClientRect();
      const ratio = Math.min(devicePixelRatio, 2);
      if (canvas.width !== Math.floor(view.width * ratio) || canvas.height !== Math.floor(view.height * ratio)) {
        renderer.setDrawingBufferSize(view.width, view.height, ratio);
      }
      renderer.autoClear = false;
      renderer.clear();
      for (const { frame, figure } of shown) {
        const box = frame.getBoundingClientRect();
        if (box.bottom < view.top || box.top > view.bottom) continue;
        figure.pose(animation, progress);
        frameCamera(figure);
        renderer.setViewport(box.left - view.left, view.bottom - box.bottom, box.width, box.height);
        renderer.render(studio.add(figure.object), camera);
        studio.remove(figure.object);
      }
    },
    dispose() {
      show([]);
      renderer.dispose();
      renderer.forceContextLoss();
    },
  };
}
