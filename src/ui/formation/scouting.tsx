import { Binoculars } from 'lucide-preact';
import type { JSX } from 'preact';
import { scoutCost } from '../../game/fighting/fights.ts';
import { type Fight, type GameBattle, scout } from '../../game/index.ts';
import { Supplies } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { say } from '../language.ts';
import { lazy } from '../parts/lazy.tsx';
import type { Session } from '../saves/session.ts';

const ScoutReport = lazy(async () => (await import('./scout-report.tsx')).ScoutReport);

interface ScoutingProps {
  readonly session: Session;
  readonly fight: Fight;
  /** What `previewOf` gives, so that the odds know no more than the player may. */
  readonly waves: readonly GameBattle[];
}

export function Scouting({ session, fight, waves }: ScoutingProps): JSX.Element {
  if (fight.isScouted) return <ScoutReport session={session} waves={waves} />;
  const cost = scoutCost(session.game, fight);
  const owned = session.save.value.supplies;
  return (
    <button
      type="button"
      class="button stacked"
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
