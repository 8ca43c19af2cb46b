import { signal } from '@preact/signals';
import type { SideName } from '../../ecs/grid.ts';
import { isSameSpot, type Spot } from './edits.ts';
import type { Piece, Sandbox } from './sandbox.ts';

/** A press that moves less than this many pixels is a tap. */
const DRAG_THRESHOLD = 8;

/** Where the pointer is, during a drag. */
export const dragPoint = signal<{ readonly x: number; readonly y: number } | undefined>(undefined);

function under({ clientX, clientY }: PointerEvent, selector: string): HTMLElement | null | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(selector);
}

function spotUnder(event: PointerEvent): Spot | undefined {
  const data = under(event, '.sandbox-cell')?.dataset;
  return data && { side: data.side as SideName, cell: Number(data.cell) };
}

/** A drag that ends where it began is followed by a click, which would pick the piece up again. */
function ignoreClickAfterDrag(): void {
  const ignore = (click: MouseEvent): void => click.stopPropagation();
  window.addEventListener('click', ignore, { capture: true, once: true });
  setTimeout(() => window.removeEventListener('click', ignore, { capture: true }));
}

/** Follows a press on a piece. It is put on the cell where it is let go, or removed over the shelf. */
export function followPress(sandbox: Sandbox, piece: Piece, press: PointerEvent): void {
  if (!press.isPrimary || press.button !== 0) return;
  const listening = new AbortController();
  let isDragging = false;

  function move(event: PointerEvent): void {
    if (!isDragging) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < DRAG_THRESHOLD) return;
      isDragging = true;
      sandbox.pickUp(piece);
    }
    dragPoint.value = { x: event.clientX, y: event.clientY };
    const spot = spotUnder(event);
    if (!isSameSpot(spot, sandbox.over.value)) sandbox.over.value = spot;
  }

  function stop(): void {
    listening.abort();
    dragPoint.value = undefined;
    sandbox.over.value = undefined;
    if (isDragging) sandbox.putBack();
  }

  function release(event: PointerEvent): void {
    if (isDragging) ignoreClickAfterDrag();
    // Escape may have put the piece back already.
    if (isDragging && sandbox.held.value) {
      const spot = spotUnder(event);
      if (spot) sandbox.activate(spot);
      else if (under(event, '.sandbox-shelf')) sandbox.remove(piece);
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
