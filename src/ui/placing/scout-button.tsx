import { Binoculars } from 'lucide-preact';
import type { JSX } from 'preact';
import { scoutCost } from '../../game/fighting/fights.ts';
import { type Fight, scout } from '../../game/index.ts';
import { Supplies } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';

export function ScoutButton({ session, fight }: { session: Session; fight: Fight }): JSX.Element {
  const cost = scoutCost(session.game, fight);
  const owned = session.save.value.supplies;
  return (
    <button
      type="button"
      class="button stacked scout-button"
      title={say({ en: 'Shows the odds and the best formation', ko: '승률과 최적 진형을 알려 줍니다' })}
      onClick={() => play(session, scout)}
    >
      <span>
        <Binoculars size={14} aria-hidden="true" /> {say({ en: 'Scout', ko: '정찰' })}
      </span>
      {cost === 0 ? (
        <small>{say({ en: 'free', ko: '무료' })}</small>
      ) : (
        <small>
          <Supplies amount={cost} sign="−" /> {say({ en: 'of {owned}', ko: '(보유 {owned})' }, { owned })}
        </small>
      )}
    </button>
  );
}
