import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { biomeIn } from '../../game/tables/biomes.ts';
import type { UnitState } from '../../render/battle-state.ts';
import { type Extent, FieldCamera } from '../../render/open-field/camera.ts';
import { createOpenScene, type Placing } from '../../render/open-field/scene.ts';
import type { FieldSet } from '../../render/open-field/set.ts';
import { createOpenStage, type OpenStage } from '../../render/open-field/stage.ts';
import type { Biome, Pixel } from '../../render/plain-types.ts';
import { FloatingNumbers } from '../battle/floating-numbers.tsx';
import type { BattleView } from '../battle/view.ts';
import { quality } from '../board/quality.ts';
import { eachFrame, fillElement, openSharedRenderer, prefersCalm } from '../board/shared-renderer.ts';
import { followGestures, type Touches } from './gestures.ts';
import './open-field.css';

/** Moves the figures and the camera as a battle's events land. */
export interface Director extends Touches {
  /** Called in each frame, with the seconds that have passed in the battle. */
  advance(seconds: number): void;
  dispose(): void;
}

export interface FieldOverlay {
  readonly camera: FieldCamera;
  /** The pixel above a unit's head, or at its feet. Nothing for a unit that has not been placed. */
  pixelOf(unit: string, isAbove?: boolean): Pixel | undefined;
}

export interface OpenFieldProps extends Extent {
  readonly view: BattleView;
  readonly biome: Biome;
  /** Called once for each battle. */
  direct(set: FieldSet): Director;
  /** Laid over the picture, in pixels. It is redrawn whenever the camera or a unit moves. */
  children?(overlay: FieldOverlay): ComponentChildren;
}

/** The size of a figure where none is drawn. */
const FLAT_HEIGHT = 0.5;

/** The window decides how the field lies, so that it does not turn when a panel opens beside it. */
const WIDE = 1.4;

let stage: OpenStage | undefined;

/** Our figures on open land, under a camera that the player can pan and pinch. It plays the battle on. */
export function OpenField({ view, biome, width, length, direct, children }: OpenFieldProps): JSX.Element {
  const { content, replay, playback } = view;
  const root = useRef<HTMLDivElement>(null);
  const [overlay, show] = useState<FieldOverlay>();

  useLayoutEffect(() => {
    const element = root.current as HTMLElement;
    const shared = openSharedRenderer();
    const camera = new FieldCamera({ width, length }, !shared);
    const placings = new Map<string, Placing>();
    const isCalm = prefersCalm();
    const advance = (seconds: number): void => director.advance(seconds);
    if (shared) stage ??= createOpenStage();
    const parts = shared &&
      stage && { stage, renderer: shared.stage.renderer, camera, content, isCalm, placings, advance };
    const scene = parts ? createOpenScene(parts, replay, playback) : undefined;
    stage?.setGround(biomeIn(content, biome), camera.extent);
    if (shared) element.prepend(shared.canvas);
    let drawn = '';

    function pixelOf(unit: string, isAbove = false): Pixel | undefined {
      const placing = placings.get(unit);
      const height = isAbove ? (scene?.heightOf(unit) ?? FLAT_HEIGHT) : 0;
      return placing && camera.pixelOf(placing, placing.height + height);
    }

    function draw(seconds: number): void {
      if (isCalm) camera.arrive();
      else camera.glide(seconds);
      if (scene) scene.draw(seconds);
      else advance(playback.advance(seconds));
      const picture = JSON.stringify([camera.transform, camera.size, ...placings.values()]);
      if (picture !== drawn) show({ camera, pixelOf });
      drawn = picture;
    }

    function fit(): void {
      camera.resize(element.clientWidth, element.clientHeight, innerWidth > innerHeight * WIDE);
      if (shared) fillElement(shared, element);
      draw(0);
    }

    const director = direct({
      camera,
      isCalm,
      props: scene?.props,
      place: (unit, { x, y }, height = 0) => void placings.set(unit, { x, y, height }),
    });
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    const stops = [quality.subscribe(fit), eachFrame(draw), followGestures(element, camera, director)];
    return () => {
      for (const stop of stops) stop();
      observer.disconnect();
      director.dispose();
      scene?.dispose();
      if (shared?.canvas.parentNode === element) shared.canvas.remove();
    };
  }, [playback, biome, width, length]);

  function spotOf({ combatant }: UnitState): CSSProperties {
    const { x = 0, y = 0 } = overlay?.pixelOf(combatant.id, true) ?? {};
    return { left: `${x}px`, top: `${y}px` };
  }

  return (
    <div class="open-field" ref={root} data-repeats>
      <div class="open-field-overlay">
        {overlay && children?.(overlay)}
        <FloatingNumbers view={view} spotOf={spotOf} />
      </div>
    </div>
  );
}
