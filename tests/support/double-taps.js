/** Runs in the page. Taps every control twice, and lists those that both taps reach. None of the taps has an effect. */
export function controlsTappedTwice() {
  const MEANT_TO_REPEAT = [
    '.block',
    '.sandbox-cell',
    '.cell',
    '.sling-minimap',
    '.lab-stepper *',
    '[aria-keyshortcuts="S"]',
    'button:not(.card-tile):has(.lucide-step-back, .lucide-step-forward, .lucide-undo-2)',
    '.sandbox-seed button',
    // Selling one item after another, which can be bought back.
    '.entry .price[data-repeats]',
    // Blows follow one another quickly. The buttons repeat only while one is coming.
    '.guard-panel [data-repeats]',
  ];
  let reached = 0;
  function count(event) {
    reached++;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  const hush = (event) => event.stopImmediatePropagation();
  addEventListener('click', count, true);
  addEventListener('pointerdown', hush, true);

  let time = performance.now() + 1e7;
  function tap(control, after) {
    time += after;
    const { x: clientX, y: clientY } = control.getBoundingClientRect();
    for (const type of ['pointerdown', 'click']) {
      const event = new PointerEvent(type, { bubbles: true, cancelable: true, detail: 1, clientX, clientY });
      control.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: time }));
    }
  }
  const controls = [...document.querySelectorAll('button:enabled, a[href], summary')];
  const faults = controls.flatMap((control) => {
    reached = 0;
    tap(control, 1000);
    tap(control, 450);
    return reached === (control.matches(MEANT_TO_REPEAT) ? 2 : 1)
      ? []
      : [`${reached} taps reach ${control.outerHTML.slice(0, 80)}`];
  });
  removeEventListener('click', count, true);
  removeEventListener('pointerdown', hush, true);
  return faults;
}
