import type { LucideIcon } from 'lucide-preact';
import { CircleHelp, Save, Shapes, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { activitiesIn, isPlaying, menuScreens, openScreen, setPlaying } from './activities/entries.ts';
import { say } from './language.ts';
import { PageLinks, Switches, sessionInPlay } from './navigation.tsx';
import { Dialog } from './parts/dialog.tsx';
import { lazy } from './parts/lazy.tsx';

const Help = lazy(async () => (await import('./adventure/help.tsx')).Help);
const BackupPanel = lazy(async () => (await import('./saves/backup-panel.tsx')).BackupPanel);
const OpenInLab = lazy(async () => (await import('./lab/open-in-lab.tsx')).OpenInLab);
const Settings = lazy(async () => (await import('./settings/settings.tsx')).Settings);

const TITLES = {
  menu: { en: 'Menu', ko: '메뉴' },
  help: { en: 'Help', ko: '도움말' },
  backup: { en: 'Backup', ko: '백업' },
  settings: { en: 'Settings', ko: '설정' },
  extras: { en: 'Extras', ko: '부가 기능' },
};

export type MenuPart = keyof typeof TITLES;

export function MenuDialog({ start = 'menu', onClose }: { start?: MenuPart; onClose(): void }): JSX.Element {
  const [part, setPart] = useState(start);
  const session = sessionInPlay.value;

  const opener = (opened: MenuPart, Icon: LucideIcon): JSX.Element => (
    <button type="button" class="button" onClick={() => setPart(opened)}>
      <Icon size={18} aria-hidden="true" /> {say(TITLES[opened])}
    </button>
  );

  function leaveFor(go: () => void): void {
    onClose();
    go();
  }

  return (
    <Dialog key={part} title={say(TITLES[part])} onClose={onClose} wide={part === 'help'}>
      {part === 'help' && session && <Help game={session.game} />}
      {part === 'backup' && session && <BackupPanel session={session} />}
      {part === 'settings' && <Settings />}
      {part === 'extras' && (
        <div class="menu">
          <PageLinks linkClass="button" onlyExtras onFollow={onClose} />
          {session && (
            <div>
              <OpenInLab session={session} onFollow={onClose} />
            </div>
          )}
        </div>
      )}
      {part === 'menu' && (
        <div class="menu">
          {!session && <PageLinks linkClass="button" onFollow={onClose} />}
          <div>
            {opener('settings', SlidersHorizontal)}
            {session && [opener('help', CircleHelp), opener('backup', Save), opener('extras', Shapes)]}
            {session && isPlaying.value && activitiesIn(session.game, 'title').length > 0 && (
              <button type="button" class="button" onClick={() => leaveFor(() => setPlaying(false))}>
                {say({ en: 'Title screen', ko: '타이틀 화면' })}
              </button>
            )}
            {session &&
              menuScreens().map(({ id, title }) => (
                <button key={id} type="button" class="button" onClick={() => leaveFor(() => openScreen(id))}>
                  {say(title)}
                </button>
              ))}
          </div>
          <div class="menu-switches">
            <Switches />
          </div>
          <a class="menu-notices" href="notices.txt" target="_blank" rel="noopener">
            {say({ en: 'Licences', ko: '오픈 소스 라이선스' })}
          </a>
        </div>
      )}
    </Dialog>
  );
}
