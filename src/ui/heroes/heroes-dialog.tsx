import type { JSX } from 'preact';
import { say } from '../language.ts';
import { type DialogProps, PanelDialog } from '../parts/sheet.tsx';
import { HeroesPanel } from './heroes-panel.tsx';

export function HeroesDialog({ session, onClose, heroId }: DialogProps & { heroId?: string }): JSX.Element {
  return (
    <PanelDialog title={say({ en: 'Heroes', ko: '영웅' })} onClose={onClose}>
      <HeroesPanel session={session} heroId={heroId} />
    </PanelDialog>
  );
}
