import { CircleHelp, Save } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { say } from './language.ts';
import { PageLinks, Switches, sessionInPlay } from './navigation.tsx';
import { Dialog } from './parts/dialog.tsx';
import { lazy } from './parts/lazy.tsx';

const Help = lazy(async () => (await import('./adventure/help.tsx')).Help);
const BackupPanel = lazy(async () => (await import('./saves/backup-panel.tsx')).BackupPanel);

const TITLES = {
  menu: { en: 'Menu', ko: '메뉴' },
  help: { en: 'Help', ko: '도움말' },
  backup: { en: 'Backup', ko: '백업' },
};

export function MenuDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [part, setPart] = useState<keyof typeof TITLES>('menu');
  const session = sessionInPlay.value;
  if (session && part !== 'menu') {
    return (
      <Dialog key={part} title={say(TITLES[part])} onClose={onClose} wide={part === 'help'}>
        {part === 'help' ? <Help game={session.game} /> : <BackupPanel session={session} />}
      </Dialog>
    );
  }
  return (
    <Dialog key="menu" title={say(TITLES.menu)} onClose={onClose}>
      <div class="menu">
        <PageLinks linkClass="button" onFollow={onClose} />
        <div class="menu-switches">
          <Switches />
        </div>
        {session && (
          <div>
            <button type="button" class="button" onClick={() => setPart('help')}>
              <CircleHelp size={18} aria-hidden="true" /> {say(TITLES.help)}
            </button>
            <button type="button" class="button" onClick={() => setPart('backup')}>
              <Save size={18} aria-hidden="true" /> {say(TITLES.backup)}
            </button>
          </div>
        )}
        <a class="menu-notices" href="notices.txt" target="_blank" rel="noopener">
          {say({ en: 'Licences', ko: '오픈 소스 라이선스' })}
        </a>
      </div>
    </Dialog>
  );
}
