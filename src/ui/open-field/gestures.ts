import type { FieldCamera } from '../../render/open-field/camera.ts';
import type { Pixel } from '../../render/plain-types.ts';

/** A finger that a scene has taken for itself. */
export interface Drag {
  /** `room` is how far the finger could go from its start, in this direction, before the edge of the screen. */
  move(to: Pixel, room: number): void;
  /** `isMeant` is false if a second finger, Escape or the browser broke it off. */
  end(isMeant: boolean): void;
}

export interface Touches {
  /** Returns a `Drag` to keep this finger from moving the camera. */
  grab?(at: Pixel): Drag | undefined;
  tap?(at: Pixel): void;
}

const TAP_PIXELS = 8;
const WHEEL_GROWTH = 1.0015;

const apart = (a: Pixel, b: Pixel): number => Math.hypot(a.x - b.x, a.y - b.y);
const middleOf = (a: Pixel, b: Pixel): Pixel => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** From a point of the window to its edge, by way of another. */
function roomFrom(start: Pixel, through: Pixel): number {
  const stepsTo = (from: number, to: number, size: number): number =>
    to === from ? Number.POSITIVE_INFINITY : ((to > from ? size : 0) - from) / (to - from);
  const steps = Math.min(stepsTo(start.x, through.x, innerWidth), stepsTo(start.y, through.y, innerHeight));
  return Number.isFinite(steps) ? steps * apart(start, through) : steps;
}

/** One finger pans, two pinch, and the wheel zooms. Returns a function that stops it. */
export function followGestures(element: HTMLElement, camera: FieldCamera, touches: Touches): () => void {
  const fingers = new Map<number, Pixel>();
  const listening = new AbortController();
  let drag: Drag | undefined;
  let tapAt: Pixel | undefined;
  let pressedAt: Pixel = { x: 0, y: 0 };

  function pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function endDrag(isMeant: boolean): void {
    drag?.end(isMeant);
    drag = undefined;
  }

  function onDown(event: PointerEvent): void {
    if (event.button !== 0 || (event.target as Element).closest('button')) return;
    const at = pixelOf(event);
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, at);
    endDrag(false);
    tapAt = fingers.size === 1 ? at : undefined;
    pressedAt = { x: event.clientX, y: event.clientY };
    if (tapAt) drag = touches.grab?.(at);
  }

  function onMove(event: PointerEvent): void {
    const from = fingers.get(event.pointerId);
    const to = pixelOf(event);
    if (!from || (tapAt && apart(tapAt, to) < TAP_PIXELS)) return;
    tapAt = undefined;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, to);
    if (drag) drag.move(to, roomFrom(pressedAt, { x: event.clientX, y: event.clientY }));
    else if (!other) camera.drag(from, to);
    else camera.drag(middleOf(from, other), middleOf(to, other), apart(to, other) / Math.max(1, apart(from, other)));
  }

  function onUp(event: PointerEvent): void {
    if (!fingers.delete(event.pointerId)) return;
    const isLifted = event.type === 'pointerup';
    endDrag(isLifted && !tapAt);
    if (isLifted && tapAt) touches.tap?.(tapAt);
    tapAt = undefined;
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    camera.drag(pixelOf(event), pixelOf(event), WHEEL_GROWTH ** -event.deltaY);
  }

  function onKey(event: KeyboardEvent): void {
    if (!drag || event.code !== 'Escape') return;
    event.stopPropagation();
    fingers.clear();
    endDrag(false);
  }

  const { signal } = listening;
  element.addEventListener('pointerdown', onDown, { signal });
  element.addEventListener('pointermove', onMove, { signal });
  element.addEventListener('pointerup', onUp, { signal });
  element.addEventListener('pointercancel', onUp, { signal });
  element.addEventListener('wheel', onWheel, { signal, passive: false });
  addEventListener('keydown', onKey, { signal, capture: true });
  return () => listening.abort();
}
