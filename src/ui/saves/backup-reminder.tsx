import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { markHintSeen } from '../../game/activities/draft.ts';
import { play } from '../adventure/play.ts';
import { say } from '../language.ts';
import { Dialog } from '../parts/dialog.tsx';
import { lazy } from '../parts/lazy.tsx';
import { riskToSave, startsEmptyWhenInstalled } from './persistence.ts';
import type { Session } from './session.ts';

const BackupPanel = lazy(async () => (await import('./backup-panel.tsx')).BackupPanel);

/** The reminder comes back after this many more stages, which is about once for each boss. */
const STAGES_BETWEEN_REMINDERS = 5;

const CARRY_OVER = {
  en: 'Played in Safari before? This app has a save of its own. Copy your backup code there, and import it here.',
  ko: 'Safari에서 플레이한 적이 있나요? 이 앱은 기록을 따로 저장합니다. Safari에서 백업 코드를 복사해 여기서 불러오세요.',
};

/** In town, after a stretch of progress that the browser might lose, or at the first start of an installed app. */
export function BackupReminder({ session }: { session: Session }): JSX.Element | null {
  const save = session.save.value;
  const [isOpen, setOpen] = useState(false);
  const stretch = Math.floor(Object.keys(save.stars).length / STAGES_BETWEEN_REMINDERS);
  const isArrival = startsEmptyWhenInstalled && save.battles === 0;
  const hint = isArrival ? 'backup:installed' : `backup:${stretch}`;
  const text = isArrival ? CARRY_OVER : stretch > 0 && riskToSave();

  function dismiss(): void {
    setOpen(false);
    void play(session, markHintSeen, hint);
  }

  if (isOpen) {
    return (
      <Dialog title={say({ en: 'Backup', ko: '백업' })} onClose={dismiss}>
        <BackupPanel session={session} />
      </Dialog>
    );
  }
  if (!text || save.hintsSeen.includes(hint)) return null;
  return (
    <div class="notice panel backup-reminder" role="status">
      <p>{say(text)}</p>
      <div>
        <button type="button" class="button" onClick={dismiss}>
          {say({ en: 'Later', ko: '나중에' })}
        </button>
        <button type="button" class="button primary" onClick={() => setOpen(true)}>
          {say(isArrival ? { en: 'Import', ko: '불러오기' } : { en: 'Back up', ko: '백업하기' })}
        </button>
      </div>
    </div>
  );
}
