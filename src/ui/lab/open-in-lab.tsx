import { FlaskConical } from 'lucide-preact';
import type { JSX } from 'preact';
import { facingAgain } from '../../game/fighting/rematch.ts';
import { encodeBackup } from '../../save/backup.ts';
import { reportFailure } from '../adventure/play.ts';
import { say } from '../language.ts';
import { depthInHistory } from '../parts/back.ts';
import { hrefOf } from '../route.ts';
import type { Session } from '../saves/session.ts';

interface Props {
  readonly session: Session;
  /** The lab then opens on its advice. */
  readonly isAfterDefeat?: boolean;
  onFollow?(): void;
}

/** The save goes in the address, so the lab has a copy that a reload keeps and that can change nothing in the game. */
export function OpenInLab({ session, isAfterDefeat, onFollow }: Props): JSX.Element {
  function open(): void {
    try {
      const now = session.save.value;
      const save = now.fight ? now : facingAgain(now);
      const href = hrefOf('lab', { ...(isAfterDefeat && { ask: 'advise' }), save: encodeBackup(save) });
      // The page takes the place of a dialog's entry in the history, so that one Back returns.
      if (depthInHistory() > 0) location.replace(href);
      else location.assign(href);
      onFollow?.();
    } catch (error) {
      reportFailure(error);
    }
  }

  return (
    <button type="button" class={isAfterDefeat ? 'button small' : 'button'} onClick={open}>
      <FlaskConical size={18} aria-hidden="true" /> {say({ en: 'Open in the lab', ko: '실험실에서 열기' })}
    </button>
  );
}
