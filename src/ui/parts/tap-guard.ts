/**
 * Drops the second half of a double tap, on every screen. It would pay twice, or press whatever the first half has put
 * under the finger. Controls that are meant to be tapped again and again go inside an element with `data-repeats`.
 */

const DOUBLE_TAP_MS = 500;
/** A second tap this near the first is its other half, even beyond the edge of the first one's control. */
const NEAR_PIXELS = 24;
/** How long a finger that is already on its way down takes to land. */
const REACTION_MS = 350;
const CONTROLS = 'button, a, summary, [role=button], [data-repeats]';

interface Press {
  readonly at: number;
  readonly repeating: Element | null;
}

let lastTap: (Press & { readonly x: number; readonly y: number; readonly control?: DOMRect }) | undefined;
let lastKey: Press | undefined;
let heldUntil = Number.NEGATIVE_INFINITY;
let isDropping = false;

const repeatingAround = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest('[data-repeats]') : null;

function follows(first: Press | undefined, event: Event): boolean {
  if (!first || Math.abs(event.timeStamp - first.at) >= DOUBLE_TAP_MS) return false;
  return first.repeating === null || first.repeating !== repeatingAround(event);
}

function isSecondHalf(event: PointerEvent): boolean {
  if (!lastTap || !follows(lastTap, event)) return false;
  const { clientX, clientY } = event;
  const { x, y, control: box } = lastTap;
  const isOnControl = box && clientX >= box.left && clientX <= box.right && clientY >= box.top && clientY <= box.bottom;
  return isOnControl || Math.hypot(clientX - x, clientY - y) <= NEAR_PIXELS;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  isDropping = event.timeStamp < heldUntil || isSecondHalf(event);
  if (isDropping) drop(event);
}

function onClick(event: MouseEvent): void {
  const { target, timeStamp: at, clientX: x, clientY: y } = event;
  // A key's click, and a script's, have no count.
  if (event.detail === 0 || !(target instanceof Element)) return;
  const control = target.closest(CONTROLS);
  const repeating = repeatingAround(event);
  if (isDropping) drop(event);
  else if (control || target.matches('dialog')) {
    lastTap = {
      at,
      x,
      y,
      repeating,
      control: control && control !== repeating ? control.getBoundingClientRect() : undefined,
    };
  }
}

/** Enter twice is a double tap too, and so is holding it. Any other key in between shows that the second was meant. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || !(event.target instanceof Element) || !event.target.closest(CONTROLS)) {
    lastKey = undefined;
    return;
  }
  const repeating = repeatingAround(event);
  if ((event.repeat && !repeating) || event.timeStamp < heldUntil || follows(lastKey, event)) drop(event);
  else lastKey = { at: event.timeStamp, repeating };
}

/** For a screen that has just appeared by itself: a tap that lands at once was meant for the screen before. */
export function holdTaps(): void {
  heldUntil = performance.now() + REACTION_MS;
}

export function guardTaps(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('mousedown', (event) => isDropping && drop(event), true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
}
