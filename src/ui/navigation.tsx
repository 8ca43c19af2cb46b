import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { chooseLanguage, language, say } from './language.ts';
import { depthInHistory } from './parts/back.ts';
import { hrefOf, route } from './route.ts';
import type { Session } from './saves/session.ts';
import { SoundSwitches } from './sound/sound-switches.tsx';

const LINKS = {
  '': { en: 'Adventure', ko: '모험' },
  battle: { en: 'Battle', ko: '전투' },
  sandbox: { en: 'Sandbox', ko: '샌드박스' },
  lab: { en: 'Lab', ko: '실험실' },
  gallery: { en: 'Gallery', ko: '갤러리' },
};

/** Set while the adventure is on screen, when the menu also offers its help and backup. */
export const sessionInPlay = signal<Session | undefined>(undefined);

/** The sandbox as it was left, so that its link comes back to the same board. */
export const sandboxHref = signal(hrefOf('sandbox'));

interface PageLinksProps {
  readonly linkClass?: string;
  /** Leaves out the adventure. */
  readonly onlyExtras?: boolean;
  onFollow?(): void;
}

export function PageLinks({ linkClass, onlyExtras, onFollow }: PageLinksProps): JSX.Element {
  const shown = route.value.page === 'replay' ? 'battle' : route.value.page;
  const current = Object.hasOwn(LINKS, shown) ? shown : '';

  function follow(event: MouseEvent, isCurrent: boolean): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    // The page takes the place of the menu's entry in the history, so that one Back returns.
    if (depthInHistory() > 0) {
      event.preventDefault();
      if (!isCurrent) location.replace((event.currentTarget as HTMLAnchorElement).href);
    }
    onFollow?.();
  }

  return (
    <nav>
      {Object.entries(LINKS)
        .slice(onlyExtras ? 1 : 0)
        .map(([page, name]) => (
          <a
            key={page}
            class={linkClass}
            href={page === 'sandbox' ? sandboxHref.value : hrefOf(page)}
            aria-current={page === current ? 'page' : undefined}
            onClick={(event) => follow(event, page === current)}
          >
            {say(name)}
          </a>
        ))}
    </nav>
  );
}

export function Switches(): JSX.Element {
  const other = language.value === 'en' ? 'ko' : 'en';
  return (
    <>
      <SoundSwitches />
      <button type="button" class="button" lang={other} onClick={() => chooseLanguage(other)}>
        {other === 'ko' ? '한국어' : 'EN'}
      </button>
    </>
  );
}
