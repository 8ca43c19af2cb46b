/** Runs in the page. Lists each control that a player could not reach and press whole, even by scrolling. */
export function layoutFaults() {
  const CONTROLS = 'button, a[href], select, input, textarea, summary';
  const BARS = [
    '.run-buttons',
    '.main-actions, .dock-actions, .dialog-actions, .controls',
    '.panel-actions:not(.panel-scroll *), .panel-root .panel-tabs',
    '.panel-choices, .fusion-filter, .tiers, .chosen-study',
  ];
  const ALWAYS_IN_VIEW = `:is(${BARS}) *, .sandbox-fight`;
  // These move with the picture, and may lie under one another or under a card.
  const ON_THE_PICTURE = '.field-label, .plate, .cell';
  const LEAST_LIST_HEIGHT = 44;
  const layer =
    [...document.querySelectorAll('dialog:modal')].findLast((dialog) => dialog.contains(document.activeElement)) ??
    [...document.querySelectorAll('dialog:modal')].at(-1) ??
    document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('[inert], .visually-hidden');
  const scrolls = (element, axis) => /auto|scroll/.test(getComputedStyle(element)[`overflow${axis}`]);
  const nameOf = (element) =>
    (element.ariaLabel || element.textContent.trim() || element.className || element.tagName).slice(0, 30);

  /** As a finger would: `scrollIntoView` also moves what has `overflow: hidden`. */
  function scrollTo(control) {
    for (let outer = control.parentElement; outer; outer = outer.parentElement) {
      const isPage = outer === document.documentElement;
      const frame = isPage ? new DOMRect(0, 0, innerWidth, innerHeight) : outer.getBoundingClientRect();
      const box = control.getBoundingClientRect();
      if (isPage || scrolls(outer, 'Y')) outer.scrollTop += box.top + box.height / 2 - frame.top - frame.height / 2;
      if (!isPage && scrolls(outer, 'X')) outer.scrollLeft += box.left + box.width / 2 - frame.left - frame.width / 2;
    }
  }

  function faultOf(control) {
    if (!control.matches(ALWAYS_IN_VIEW)) scrollTo(control);
    const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) return 'is off the screen';
    // A minimap lets taps through on purpose while a unit is under it.
    if (control.matches('[data-in-way]')) return undefined;
    const [x, y] = [left + width / 2, top + height / 2];
    for (const point of [
      [x, y],
      [x, top + 3],
      [x, bottom - 3],
      [left + 3, y],
      [right - 3, y],
    ]) {
      const found = document.elementFromPoint(...point);
      // A result is laid over its battle on purpose.
      const isUnderResult = found?.closest('.result') && !control.closest('.result');
      if (!control.contains(found) && !isUnderResult)
        return `is covered or clipped by ${found?.className || found?.tagName}`;
    }
    return undefined;
  }

  const controls = [...layer.querySelectorAll(CONTROLS)].filter(
    (control) => isShown(control) && !control.matches(ON_THE_PICTURE),
  );
  const fixedFirst = controls.toSorted((a, b) => b.matches(ALWAYS_IN_VIEW) - a.matches(ALWAYS_IN_VIEW));
  const scrollers = [document.documentElement, ...layer.querySelectorAll('*')].filter(
    (each) => each.scrollHeight > each.clientHeight + 1,
  );
  for (const scroller of scrollers) scroller.scrollTop = 0;
  const faults = fixedFirst.flatMap((control) =>
    [faultOf(control)].filter(Boolean).map((fault) => `"${nameOf(control)}" ${fault}`),
  );
  for (const list of scrollers.filter((each) => scrolls(each, 'Y') && isShown(each))) {
    if (list.clientHeight < LEAST_LIST_HEIGHT)
      faults.push(`the list ${list.className} is ${list.clientHeight} px high`);
  }
  if (document.documentElement.scrollWidth > innerWidth + 1) faults.push('the page spills sideways');
  for (const scroller of scrollers) scroller.scrollTop = 0;
  return faults;
}
