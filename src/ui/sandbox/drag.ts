import { signal } from '@preact/signals';
import type { SideName } from '../../combat/sides.ts';
import { followDrag } from '../parts/press.ts';
import type { Spot } from './edits.ts';
import { isSameSpot } from './edits.ts';
import type { Piece, Sandbox } from './sandbox.ts';

/** Where the pointer is, during a drag. */
export const dragPoint = signal<{ readonly x: number; readonly y: number } | undefined>(undefined);

function under({ clientX, clientY }: PointerEvent, selector: string): HTMLElement | null | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(selector);
}

function spotUnder(event: PointerEvent): Spot | undefined {
  const data = under(event, '.sandbox-cell')?.dataset;
  return data && { side: data.side as SideName, cell: Number(data.cell) };
}

/** Follows a press on a piece. It is put on the cell where it is let go, or removed over the shelf. */
export function followPress(sandbox: Sandbox, piece: Piece, press: PointerEvent): void {
  followDrag(press, {
    start: () => sandbox.pickUp(piece),
    move(event) {
      dragPoint.value = { x: event.clientX, y: event.clientY };
      const spot = spotUnder(event);
      if (!isSameSpot(spot, sandbox.over.value)) sandbox.over.value = spot;
    },
    drop(event) {
      // Escape may have put the piece back already.
      if (!sandbox.held.value) return;
      const spot = spotUnder(event);
      if (spot) sandbox.activate(spot);
      else if (under(event, '.sandbox-shelf')) sandbox.remove(piece);
    },
    end() {
      dragPoint.value = undefined;
      sandbox.over.value = undefined;
      sandbox.putBack();
    },
  });
}
