import type { JSX } from 'preact';
import { activityOf } from '../../game/activities/facing.ts';
import { setChainMode } from '../../game/fighting/steering.ts';
import type { Fight } from '../../game/index.ts';
import { play } from '../adventure/play.ts';
import { say } from '../language.ts';
import { toast } from '../parts/toast.tsx';
import type { Session } from '../saves/session.ts';
import './chain-switch.css';

const ABOUT = {
  en: 'Tap blocks to cast skills, against tougher enemies.',
  ko: '블록을 눌러 직접 스킬을 씁니다. 적도 더 강해집니다.',
};

/** Shown only before a fight that the setting applies to. */
export function ChainSwitch({ session, fight }: { session: Session; fight: Fight }): JSX.Element | null {
  const save = session.save.value;
  if (!activityOf(session.game, fight).allowsChain) return null;

  async function toggle(): Promise<void> {
    if ((await play(session, setChainMode, !save.isChainMode))?.isChainMode) toast(say(ABOUT));
  }

  return (
    <button
      type="button"
      class="button stacked chain-switch"
      role="switch"
      aria-checked={save.isChainMode}
      title={say(ABOUT)}
      onClick={toggle}
    >
      <i />
      <small>{say({ en: 'Chain mode', ko: '체인 모드' })}</small>
    </button>
  );
}
