import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Content } from '../../content/content.ts';
import { biomeIn } from '../../game/tables/biomes.ts';
import type { Place } from '../../render/battle-state.ts';
import type { Biome, BoardScene, Box, SceneParts } from '../../render/contracts.ts';
import type { Fit } from './fit.ts';
import { flatFit } from './fit.ts';
import { quality } from './quality.ts';
import { eachFrame, fillElement, openSharedRenderer, prefersCalm } from './shared-renderer.ts';
import './board.css';

interface Props<Scene extends BoardScene> {
  readonly content: Content;
  readonly biome: Biome;
  /** The scene is made anew whenever this is another value. */
  readonly sceneKey: unknown;
  createScene(parts: SceneParts): Scene;
  /** The cells of a close-up. */
  readonly posed?: readonly Place[];
  /** Stands in for the scene's frames where there is no WebGL. */
  onFlatFrame?(seconds: number): void;
  /** What lies over the picture. */
  children?(fit: Fit, scene: Scene | undefined): ComponentChildren;
}

/** When a board was last on screen, and at what size. One that follows at once takes over its camera. */
let lastShown = { at: Number.NEGATIVE_INFINITY, size: '' };
const HANDOVER_MS = 100;

const sizeOf = ({ clientWidth, clientHeight }: Element): string => `${clientWidth}×${clientHeight}`;

export function boxWithin(outer: Element, inner: Element): Box {
  const [frame, { left, top, width, height }] = [outer.getBoundingClientRect(), inner.getBoundingClientRect()];
  return { left: left - frame.left, top: top - frame.top, width, height };
}

/**
 * The board, behind a screen's panels. Its cells fill the screen's grid area `view`. It is drawn before the page is
 * painted, so one screen follows another with no cut.
 */
export function Board<Scene extends BoardScene>(props: Props<Scene>): JSX.Element {
  const { content, biome, sceneKey, posed, children } = props;
  const renderer = openSharedRenderer();
  const holder = useRef<HTMLDivElement>(null);
  const clearing = useRef<HTMLDivElement>(null);
  const refit = useRef<() => void>(undefined);
  const [shown, show] = useState<{ sceneKey: unknown; fit: Fit; scene?: Scene }>();

  useLayoutEffect(() => {
    const [element, open] = [holder.current as Element, clearing.current as Element];
    const isCalm = prefersCalm();
    const scene = renderer ? props.createScene({ ...renderer, content, isCalm }) : undefined;
    let size = performance.now() - lastShown.at < HANDOVER_MS ? lastShown.size : '';
    renderer?.stage.setBiome(biomeIn(content, biome));
    if (renderer) element.append(renderer.canvas);

    function fitToPage(): void {
      const box = boxWithin(element, open);
      if (!renderer || !scene) {
        show({ sceneKey, fit: flatFit(box) });
        return;
      }
      fillElement(renderer, element);
      renderer.stage.frame(box, !isCalm && size === sizeOf(element), posed);
      size = sizeOf(element);
      scene.faceCamera();
      // Resizing clears the canvas.
      scene.draw(0);
      const fit = { isFlat: false, clearing: box, project: renderer.stage.project, heightOf: scene.heightOf };
      show({ sceneKey, fit, scene });
    }

    fitToPage();
    refit.current = fitToPage;
    const observer = new ResizeObserver(fitToPage);
    observer.observe(element);
    observer.observe(open);
    const stop = eachFrame((seconds) => (scene ? scene.draw(seconds) : props.onFlatFrame?.(seconds)));

    return () => {
      stop();
      observer.disconnect();
      scene?.dispose();
      lastShown = { at: performance.now(), size };
      if (renderer?.canvas.parentNode === element) renderer.canvas.remove();
    };
  }, [renderer, content, biome, sceneKey]);

  useLayoutEffect(() => quality.subscribe(() => refit.current?.()), []);

  return (
    <>
      <div class={renderer ? 'battlefield' : 'battlefield flat'} data-biome={biomeIn(content, biome).land}>
        <div class="canvas-holder" ref={holder} />
        {shown && shown.sceneKey === sceneKey && children?.(shown.fit, shown.scene)}
      </div>
      <div class="clearing" ref={clearing} />
    </>
  );
}
