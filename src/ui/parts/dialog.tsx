import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useBackCloses } from './back.ts';
import './dialog.css';
import { say } from '../language.ts';
import { layers, Toasts } from './toast.tsx';

interface DialogProps {
  readonly title: string;
  onClose(): void;
  readonly children: ComponentChildren;
  readonly wide?: boolean;
  /** Buttons that stay in view, beside Close. */
  readonly actions?: ComponentChildren;
}

/** A modal that is open for as long as it is rendered: a sheet at the bottom of a phone, a card on a desktop. */
export function Dialog({ title, onClose, children, wide = false, actions }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useBackCloses(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    layers.value = [...layers.value, id];
    return () => {
      layers.value = layers.value.filter((layer) => layer !== id);
      // Closing, unlike removal, hands the focus back to what opened it.
      element?.close();
    };
  }, [id]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={id}
      onCancel={(event) => event.target === event.currentTarget && onClose()}
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      <h2 id={id}>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      <div class="dialog-actions">
        <button type="button" class="button" onClick={onClose}>
          {say({ en: 'Close', ko: '닫기' })}
        </button>
        {actions}
      </div>
      <Toasts layer={id} />
    </dialog>
  );
}
