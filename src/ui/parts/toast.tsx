import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const SECONDS_SHOWN = 4;

const message = signal<{ text: string; serial: number } | undefined>(undefined);
let serial = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Open dialogs, the topmost last. All that is behind a dialog is inert, so a toast has to be inside it to be heard. */
export const layers = signal<readonly string[]>([]);

export function clearToast(): void {
  message.value = undefined;
}

export function toast(text: string): void {
  message.value = { text, serial: serial++ };
  clearTimeout(timer);
  timer = setTimeout(clearToast, SECONDS_SHOWN * 1000);
}

/** The page has one of these, with no `layer`, and each dialog has its own. */
export function Toasts({ layer }: { layer?: string }): JSX.Element {
  const shown = layers.value.at(-1) === layer ? message.value : undefined;
  return (
    <div class="toasts" aria-live="polite">
      {shown && <p key={shown.serial}>{shown.text}</p>}
    </div>
  );
}
