import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';
import { useBackCloses } from './back.ts';
import { Dialog } from './dialog.tsx';
import './entries.css';
import './panels.css';
import './short-panels.css';

export interface DialogProps {
  readonly session: Session;
  readonly onClose: () => void;
}

interface PanelProps {
  readonly title: string;
  readonly onClose: () => void;
  /** Only as tall as what it holds. */
  readonly isShort?: boolean;
  readonly children: ComponentChildren;
}

/** A dialog of a steady size, whose lists scroll by themselves and whose sheets cover it. */
export function PanelDialog({ title, onClose, isShort, children }: PanelProps): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose} wide>
      <div class="panel-root sheet-host" data-short={isShort || undefined} tabIndex={-1}>
        {children}
      </div>
    </Dialog>
  );
}

interface Props {
  readonly title: string;
  /** For a sheet whose content already says what it is. */
  readonly isTitleHidden?: boolean;
  /** Beside the title. */
  readonly aside?: ComponentChildren;
  /** Beside the way back, within reach of a thumb. */
  readonly actions?: ComponentChildren;
  readonly backLabel?: string;
  readonly onBack: () => void;
  readonly children: ComponentChildren;
}

/** A page laid over the nearest `.sheet-host`. What it covers keeps its scroll position, and gets the focus back. */
export function Sheet({ title, isTitleHidden, aside, actions, backLabel, onBack, children }: Props): JSX.Element {
  const sheet = useRef<HTMLElement>(null);
  useBackCloses(onBack);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const host = sheet.current?.parentElement?.closest<HTMLElement>('.sheet-host');
    host?.toggleAttribute('data-covered', true);
    sheet.current?.focus();
    return () => {
      host?.toggleAttribute('data-covered', false);
      (opener && host?.contains(opener) ? opener : host)?.focus({ preventScroll: true });
    };
  }, []);

  function goBackOnEscape(event: KeyboardEvent): void {
    // A dialog that was opened from the sheet lies inside it, and closes by itself.
    if (event.key !== 'Escape' || sheet.current?.querySelector('dialog:modal')) return;
    event.preventDefault();
    event.stopPropagation();
    onBack();
  }

  return (
    <section ref={sheet} class="sheet sheet-host" aria-label={title} tabIndex={-1} onKeyDown={goBackOnEscape}>
      <div class={isTitleHidden ? 'visually-hidden' : 'sheet-head'}>
        <h3>{title}</h3>
        {aside}
      </div>
      {children}
      <div class="panel-actions">
        <button type="button" class="button sheet-back" onClick={onBack}>
          <ChevronLeft size="1.2em" aria-hidden="true" />
          {backLabel ?? say({ en: 'Back', ko: '뒤로' })}
        </button>
        {actions}
      </div>
    </section>
  );
}
