import { DirectionalLight, HemisphereLight, Scene, WebGLRenderer } from 'three';

/** An empty scene, lit for showing figures away from the board. */
export function createStudio(): Scene {
  const keyLight = new DirectionalLight('#fff4dd', 2);
  keyLight.position.set(2, 4, 5);
  return new Scene().add(keyLight, new HemisphereLight('#ffffff', '#9a8fb8', 1.6));
}

/** A renderer with a transparent background, or nothing where WebGL is missing. */
export function createStudioRenderer(canvas: HTMLCanvasElement): WebGLRenderer | undefined {
  const context = canvas.getContext('webgl2', { alpha: true, antialias: true });
  return context ? new WebGLRenderer({ canvas, context, alpha: true }) : undefined;
}
