/** A press that moves less than this many pixels is a tap. */
const DRAG_THRESHOLD = 8;

interface Drag {
  start(): void;
  move(event: PointerEvent): void;
  drop(event: PointerEvent): void;
  /** After a drop, or in place of one. */
  end(): void;
}

/** A drag that ends where it began is followed by a click, which would pick the piece up again. */
function ignoreClickAfterDrag(): void {
  const ignore = (click: MouseEvent): void => click.stopPropagation();
  window.addEventListener('click', ignore, { capture: true, once: true });
  setTimeout(() => window.removeEventListener('click', ignore, { capture: true }));
}

/** Tells `drag` about a press, once it has moved too far to be a tap. */
export function followDrag(press: PointerEvent, drag: Drag): void {
  if (!press.isPrimary || press.button !== 0) return;
  const listening = new AbortController();
  let isDragging = false;

  function move(event: PointerEvent): void {
    if (!isDragging) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < DRAG_THRESHOLD) return;
      isDragging = true;
      drag.start();
    }
    drag.move(event);
  }

  function stop(): void {
    listening.abort();
    if (isDragging) drag.end();
  }

  function release(event: PointerEvent): void {
    if (isDragging) {
      ignoreClickAfterDrag();
      drag.drop(event);
    }
    stop();
  }

  const handlers = { pointermove: move, pointerup: release, pointercancel: stop };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, (event) => event.pointerId === press.pointerId && handlers[type](event), {
      signal: listening.signal,
    });
  }
}
