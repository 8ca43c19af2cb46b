import { signal } from '@preact/signals';
import { isSameSpot } from './edits.ts';
import { followDrag, spotUnder, under } from './press.ts';
import type { Piece, Sandbox } from './sandbox.ts';

/** Where the pointer is, during a drag. */
export const dragPoint = signal<{ readonly x: number; readonly y: number } | undefined>(undefined);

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
