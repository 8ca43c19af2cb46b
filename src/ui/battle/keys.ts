import { useLayoutEffect } from 'preact/hooks';

/** Actions by `KeyboardEvent.code`, so that they work while a Korean layout is on. */
export type Keys = Readonly<Record<string, (() => void) | undefined>>;

function belongsToFocus({ target, code }: KeyboardEvent, within: Element | null | undefined): boolean {
  if (!(target instanceof HTMLElement)) return false;
  const dialog = target.closest('dialog');
  if (dialog) return dialog !== within?.closest('dialog') || target.matches('input, textarea');
  if (code === 'Escape' && target.closest('.inspector')) return true;
  // Space pauses whichever button was last used, and Enter presses it.
  return code.startsWith('Arrow') && target.matches('input, select');
}

/** Inside a dialog, only the keys of what lies `within` that dialog work. */
export function useKeys(keys: Keys, within?: { readonly current: Element | null }): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const act = keys[event.code.replace('Numpad', 'Digit')];
      if (!act || belongsToFocus(event, within?.current) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat || event.code.startsWith('Arrow')) act();
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  });
}
