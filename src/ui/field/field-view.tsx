import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { FieldMarker, Point } from '../../render/field/contracts.ts';
import { FieldScene } from '../../render/field/field-scene.ts';
import { distance, knownMarkers, labelSpot, pickTile } from '../../render/field/layout.ts';
import { boxWithin } from '../board/board.tsx';
import { quality } from '../board/quality.ts';
import { eachFrame, fillElement, openSharedRenderer, type SharedRenderer } from '../board/shared-renderer.ts';
import { lazy } from '../parts/lazy.tsx';
import { useWalkingKeys } from './field-keys.ts';
import { FieldLabel, type MapProps } from './field-label.tsx';
import './field-view.css';

const FlatField = lazy(async () => (await import('./flat-field.tsx')).FlatField);

/** What may lie over the map. */
const PANELS = '.top-bar > button, .hud-top > *, .toasts:not(dialog *) > *, .dock, .above-dock > *';
/** A press that moves further than this is a drag. */
const TAP_PIXELS = 10;

/** Kept between visits, so that coming back from a battle builds nothing. */
let keptScene: FieldScene | undefined;

function placeLabels(scene: FieldScene, markers: readonly FieldMarker[], labels: HTMLCollection): void {
  markers.forEach((marker, index) => {
    const { style } = labels[index] as HTMLElement;
    const spot = labelSpot(scene.view, marker, scene.panels);
    style.visibility = spot ? 'visible' : 'hidden';
    if (spot) style.translate = `${Math.round(spot.x)}px ${Math.round(spot.y)}px`;
  });
}

function Diorama({ picture, onPick, renderer }: MapProps & { renderer: SharedRenderer }): JSX.Element {
  keptScene ??= new FieldScene();
  const scene = keptScene;
  const holder = useRef<HTMLDivElement>(null);
  const labels = useRef<HTMLDivElement>(null);
  const press = useRef<{ from: Point; isDrag: boolean } | undefined>(undefined);
  const markers = useRef<FieldMarker[]>([]);
  markers.current = knownMarkers(picture);

  useLayoutEffect(() => scene.show(picture), [scene, picture]);

  useEffect(() => {
    const { canvas, stage } = renderer;
    const element = holder.current as HTMLDivElement;
    const labelList = (labels.current as HTMLDivElement).children;
    const calm = matchMedia('(prefers-reduced-motion: reduce)');
    let isFitted = false;
    const observer = new ResizeObserver(() => {
      isFitted = false;
    });
    observer.observe(element);

    const stop = eachFrame((seconds) => {
      // A battle may have the canvas; the field takes it back once it is free.
      if (!canvas.isConnected && element.isConnected) {
        element.append(canvas);
        isFitted = false;
      }
      if (canvas.parentNode !== element) return;
      if (!isFitted) {
        fillElement(renderer, element);
        scene.resize(element.clientWidth, element.clientHeight);
        isFitted = true;
      }
      // A field under `display: none` measures nothing.
      if (scene.view.width <= 1) return;
      scene.panels = [...document.querySelectorAll(PANELS)]
        .map((panel) => boxWithin(element, panel))
        .filter(({ height }) => height > 0);
      scene.draw(stage.renderer, seconds, calm.matches);
      placeLabels(scene, markers.current, labelList);
    });
    return () => {
      stop();
      observer.disconnect();
      scene.hovered = undefined;
    };
  }, [scene, renderer, quality.value]);

  function begin(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    holder.current?.setPointerCapture(event.pointerId);
    press.current = { from: pixelOf(event), isDrag: false };
  }

  function move(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const pixel = pixelOf(event);
    const held = press.current;
    scene.hovered = held || event.pointerType === 'touch' ? undefined : pickTile(scene.view, picture, pixel);
    if (!held || (!held.isDrag && distance(held.from, pixel) < TAP_PIXELS)) return;
    scene.pan(held.from, pixel);
    press.current = { from: pixel, isDrag: true };
  }

  function end(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const isTap = event.type === 'pointerup' && press.current?.isDrag === false;
    const tile = isTap && pickTile(scene.view, picture, pixelOf(event));
    press.current = undefined;
    scene.hovered = undefined;
    if (tile) onPick(tile);
  }

  return (
    <div class="field-view">
      <div
        class="field-canvas"
        data-repeats
        ref={holder}
        onPointerDown={begin}
        onPointerMove={move}
        onPointerUp={end}
        onPointerCancel={end}
        onPointerLeave={end}
      />
      <div class="field-labels" ref={labels}>
        {markers.current.map((marker) => (
          <FieldLabel key={marker.id} marker={marker} onPick={onPick} />
        ))}
      </div>
    </div>
  );
}

function pixelOf({ offsetX, offsetY }: PointerEvent): Point {
  return { x: offsetX, y: offsetY };
}

/** The map of a region. It fills its parent, and decides nothing. */
export function FieldView({ onStep, ...map }: MapProps & { onStep(dx: number, dy: number): void }): JSX.Element {
  useWalkingKeys(onStep);
  const renderer = openSharedRenderer();
  return renderer ? <Diorama {...map} renderer={renderer} /> : <FlatField {...map} />;
}
