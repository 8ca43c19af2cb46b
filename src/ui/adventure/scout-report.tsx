import type { JSX } from 'preact';
import { arrange, type GameBattle } from '../../game/index.ts';
import type { Placement } from '../../lab/index.ts';
import { useOdds } from '../lab/odds.ts';
import { BestFormationButton, OddsMeter } from '../lab/odds-meter.tsx';
import type { Session } from '../saves/session.ts';
import { play } from './play.ts';

/** Said whether or not there is a trap, so that it gives none away. */
const CERTAIN = { en: 'certain, barring traps', ko: '함정이 없다면 확정' };

export function ScoutReport({ session, waves }: { session: Session; waves: readonly GameBattle[] }): JSX.Element {
  const odds = useOdds(waves);

  function follow({ cells }: Placement): void {
    const formation = session.save.value.party.map(({ hero }) => ({ hero, cell: cells[hero] }));
    void play(session, arrange, formation);
  }

  return (
    <div class="odds-row">
      <OddsMeter odds={odds} certain={CERTAIN} />
      <BestFormationButton odds={odds} onFound={follow} />
    </div>
  );
}
