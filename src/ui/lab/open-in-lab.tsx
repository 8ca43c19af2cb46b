import { FlaskConical } from 'lucide-preact';
import type { JSX } from 'preact';
import { encodeBackup } from '../../save/backup.ts';
import { reportFailure } from '../adventure/play.ts';
import { say } from '../language.ts';
import { depthInHistory } from '../parts/back.ts';
import { hrefOf } from '../route.ts';
import type { Session } from '../saves/session.ts';

interface Props {
  readonly session: Session;
  /** A stage that has just been lost, about which the lab then offers its advice. By default, the one at hand. */
  readonly stage?: string;
  onFollow?(): void;
}

/** The save goes in the address, so the lab has a copy that a reload keeps and that can change nothing in the game. */
export function OpenInLab({ session, stage, onFollow }: Props): JSX.Element {
  function open(): void {
    try {
      const { report: _report, ...save } = session.save.value;
      const href = hrefOf('lab', { ...(stage && { ask: 'advise', stage }), save: encodeBackup(save) });
      // The page takes the place of a dialog's entry in the history, so that one Back returns.
      if (depthInHistory() > 0) location.replace(href);
      else location.assign(href);
      onFollow?.();
    } catch (error) {
      reportFailure(error);
    }
  }

  return (
    <button type="button" class={stage ? 'button small' : 'button'} onClick={open}>
      <FlaskConical size={18} aria-hidden="true" /> {say({ en: 'Open in the lab', ko: '실험실에서 열기' })}
    </button>
  );
}
