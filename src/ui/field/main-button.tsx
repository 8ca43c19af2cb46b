import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { playSound } from '../sound/sound.ts';

/** A screen's one big button. It takes a focus that nothing holds, so Enter alone plays the game. */
export function MainButton({ onClick, children }: { onClick(): unknown; children: ComponentChildren }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const holder = document.activeElement;
    if (holder === document.body || holder?.closest('.controls')) button.current?.focus({ preventScroll: true });
  }, []);
  function press(): void {
    playSound('click');
    onClick();
  }
  return (
    <button type="button" class="button primary main-button" ref={button} onClick={press}>
      {children}
    </button>
  );
}
