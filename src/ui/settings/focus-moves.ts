const CONTROLS = 'button:enabled, a[href], input, select, summary, [tabindex="0"]';

/** The open dialog on top, or else the page. */
export const topLayer = (): Element => [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;

function reachable(): HTMLElement[] {
  return [...topLayer().querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) =>
      control.tabIndex >= 0 &&
      control.getClientRects().length > 0 &&
      getComputedStyle(control).visibility === 'visible' &&
      !control.closest('[inert]'),
  );
}

function focusOn(control: HTMLElement | undefined): void {
  control?.focus();
  control?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** As Tab and Shift+Tab do, going round at the ends. */
export function focusNext(step: 1 | -1): void {
  const controls = reachable();
  const present = controls.indexOf(document.activeElement as HTMLElement);
  focusOn(controls.at((Math.max(present, step > 0 ? -1 : 0) + step) % controls.length));
}

/** The nearest control in a direction. One that is off to the side counts as further. */
export function focusToward(dx: number, dy: number): void {
  const controls = reachable();
  const present = document.activeElement as HTMLElement;
  const from = present.getBoundingClientRect();

  function distanceTo(control: HTMLElement): number {
    const to = control.getBoundingClientRect();
    const ahead =
      dx * (to.x + to.width / 2 - from.x - from.width / 2) + dy * (to.y + to.height / 2 - from.y - from.height / 2);
    const aside =
      dx === 0
        ? Math.max(0, to.left - from.right, from.left - to.right)
        : Math.max(0, to.top - from.bottom, from.top - to.bottom);
    return ahead > 1 ? ahead + 3 * aside : Number.POSITIVE_INFINITY;
  }

  const distances = controls.map(distanceTo);
  const least = Math.min(...distances);
  if (!controls.includes(present)) focusOn(controls[0]);
  else if (Number.isFinite(least)) focusOn(controls[distances.indexOf(least)]);
}
