import { useLayoutEffect } from 'preact/hooks';

/** Actions by `KeyboardEvent.code`, so that they work while a Korean layout is on. */
export type Keys = Readonly<Record<string, (() => void) | undefined>>;

function belongsToFocus({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest('dialog') || (code === 'Escape' && target.closest('.inspector'))) return true;
  // Space pauses whichever button was last used, and Enter presses it.
  return code.startsWith('Arrow') && target.matches('input, select');
}

export function useKeys(keys: Keys): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const act = keys[event.code.replace('Numpad', 'Digit')];
      if (!act || belongsToFocus(event) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat || event.code.startsWith('Arrow')) act();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  });
}
