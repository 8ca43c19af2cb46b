import { OrthographicCamera } from 'three';
import type { AnimationName, Figure, Look } from '../../render/contracts.ts';
import { createFigure } from '../../render/figures/figure.ts';
import { createStudio, createStudioRenderer } from '../../render/figures/studio.ts';

interface Exhibit {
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

/** How much of the world a frame shows. Variants share a span, so that their sizes can be compared. */
function spanFor({ variant, palette }: Look, { height }: Figure): number {
  if (variant) return 2.8;
  if (palette.emblem) return 2.4;
  return height > 2 ? 3.6 : 2.05;
}

export function createShowcase(canvas: HTMLCanvasElement): Showcase | undefined {
  const renderer = createStudioRenderer(canvas);
  if (!renderer) return undefined;
  // Until it has drawn once, a renderer would clear to opaque black.
  renderer.setClearAlpha(0);
  const studio = createStudio();
  const camera = new OrthographicCamera();
  camera.position.set(0, Math.sin(ELEVATION), Math.cos(ELEVATION)).multiplyScalar(CAMERA_DISTANCE);
  camera.lookAt(0, 0, 0);
  let shown: { frame: Element; figure: Figure; span: number }[] = [];

  function show(exhibits: readonly Exhibit[]): void {
    for (const { figure } of shown) figure.dispose();
    shown = exhibits.map(({ frame, look }) => {
      const figure = createFigure(look);
      return { frame, figure, span: spanFor(look, figure) };
    });
    for (const { figure } of shown) figure.object.rotation.y = TURN;
  }

  function frameCamera(span: number): void {
    camera.left = -span;
    camera.right = span;
    camera.bottom = -span * (GROUND_LINE + 0.5);
    camera.top = span * 2 + camera.bottom;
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
      for (const { frame, figure, span } of shown) {
        const box = frame.getBoundingClientRect();
        if (box.bottom < view.top || box.top > view.bottom) continue;
        figure.pose(animation, progress);
        frameCamera(span);
        // The viewport is twice the frame, so that a lunge or a leap is not cut off.
        const left = box.left - view.left - box.width / 2;
        const bottom = view.bottom - box.bottom - box.height / 2;
        renderer.setViewport(left, bottom, box.width * 2, box.height * 2);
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
