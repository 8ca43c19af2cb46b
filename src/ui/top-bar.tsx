import { Menu } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say } from './language.ts';
import { GAME_TITLE } from './load-engine.ts';
import { PageLinks, Switches } from './navigation.tsx';
import { lazy } from './parts/lazy.tsx';

const MenuDialog = lazy(async () => (await import('./menu-dialog.tsx')).MenuDialog);

export function TopBar(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <header class="top-bar">
      <h1>{GAME_TITLE}</h1>
      <PageLinks />
      <div class="top-switches">
        <Switches />
      </div>
      <button type="button" class="button" aria-label={say({ en: 'Menu', ko: '메뉴' })} onClick={() => setOpen(true)}>
        <Menu size={20} aria-hidden="true" />
      </button>
      {isOpen && <MenuDialog onClose={() => setOpen(false)} />}
    </header>
  );
}
