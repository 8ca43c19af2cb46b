import { isAnythingOpen } from '../parts/back.ts';
import { focusNext, focusToward, topLayer } from './focus-moves.ts';

/** A gamepad speaks to the page as a keyboard would, so every screen that works with keys works with it. */

const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] } as const;

type Arrow = keyof typeof ARROWS;

/** By their numbers in the standard mapping. */
const PAD: Readonly<Record<Arrow, number>> = { ArrowUp: 12, ArrowDown: 13, ArrowLeft: 14, ArrowRight: 15 };
const STICK_THRESHOLD = 0.55;
const REPEAT_MS = { first: 380, later: 130 };
const SCROLL_PIXELS = 14;

/** Returns whether a screen took the key. */
function sendKey(type: 'keydown' | 'keyup', key: string, repeat = false): boolean {
  const event = new KeyboardEvent(type, { key, code: key, repeat, bubbles: true, cancelable: true });
  return !(document.activeElement ?? document.body).dispatchEvent(event);
}

/** Sliders and lists answer only to real keys, so they are moved here. */
function adjust(control: Element | null, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = Math.min(control.length - 1, Math.max(0, control.selectedIndex + step));
  } else if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(step);
  else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function move(arrow: Arrow, isRepeat: boolean): void {
  const [dx, dy] = ARROWS[arrow];
  if (dx !== 0 && adjust(document.activeElement, dx)) return;
  if (!sendKey('keydown', arrow, isRepeat)) focusToward(dx, dy);
}

const click = (selector: string): void => topLayer().querySelector<HTMLElement>(selector)?.click();

/** Enter goes first, so that the guard against double presses has its say. */
function pressFocused(): void {
  const control = document.activeElement;
  if (control === document.body) focusNext(1);
  else if (!sendKey('keydown', 'Enter') && control instanceof HTMLElement) control.click();
}

function pressMainButton(): void {
  topLayer().querySelector<HTMLElement>('.main-button, .dialog-actions .primary')?.focus();
  if (document.activeElement?.matches('.main-button, .primary')) pressFocused();
}

const BUTTONS = new Map<number, () => void>([
  [0, pressFocused],
  [1, () => (isAnythingOpen() ? history.back() : sendKey('keydown', 'Escape'))],
  [2, pressMainButton],
  [4, () => focusNext(-1)],
  [5, () => focusNext(1)],
  [9, () => click('.top-bar > button')],
]);

function isPointing({ buttons, axes: [x = 0, y = 0] }: Gamepad, arrow: Arrow): boolean {
  const [dx, dy] = ARROWS[arrow];
  const tilt = dx * x + dy * y;
  return (
    buttons[PAD[arrow]]?.pressed === true || (tilt > STICK_THRESHOLD && tilt >= Math.max(Math.abs(x), Math.abs(y)))
  );
}

/** The right stick scrolls the innermost list that has more to show. */
function scroll(tilt: number): void {
  const lists = [...topLayer().querySelectorAll('.dialog-body, .panel-scroll, .board-notes, .result-body')];
  lists.findLast((list) => list.scrollHeight > list.clientHeight)?.scrollBy(0, tilt * SCROLL_PIXELS);
}

export function followGamepads(): void {
  const heldButtons = new Set<number>();
  const repeatsAt = new Map<Arrow, number>();
  // A browser shows no focus ring for a script's keys.
  document.documentElement.dataset.gamepad = '';

  requestAnimationFrame(function poll(now: number): void {
    requestAnimationFrame(poll);
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const [button, act] of BUTTONS) {
      const isDown = pads.some(({ buttons }) => buttons[button]?.pressed);
      if (isDown && !heldButtons.has(button)) act();
      if (isDown) heldButtons.add(button);
      else heldButtons.delete(button);
    }
    for (const arrow of Object.keys(ARROWS) as Arrow[]) {
      const due = repeatsAt.get(arrow);
      if (!pads.some((pad) => isPointing(pad, arrow))) {
        if (repeatsAt.delete(arrow)) sendKey('keyup', arrow);
      } else if (due === undefined || now >= due) {
        move(arrow, due !== undefined);
        repeatsAt.set(arrow, now + (due === undefined ? REPEAT_MS.first : REPEAT_MS.later));
      }
    }
    const tilt = pads.map(({ axes }) => axes[3] ?? 0).find((each) => Math.abs(each) > STICK_THRESHOLD / 2);
    if (tilt) scroll(tilt);
  });
}
