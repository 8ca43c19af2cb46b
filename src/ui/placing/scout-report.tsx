import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { activityOf } from '../../game/activities/facing.ts';
import { formationOf } from '../../game/heroes/party.ts';
import { arrange, type GameBattle } from '../../game/index.ts';
import type { Placement } from '../../lab/answers.ts';
import { play } from '../adventure/play.ts';
import { useOdds } from '../lab/odds.ts';
import { BestFormationButton, MOVED, OddsMeter } from '../lab/odds-meter.tsx';
import { say } from '../language.ts';
import { toast } from '../parts/toast.tsx';
import type { Session } from '../saves/session.ts';

/** Said whether or not there is a trap, so that it gives none away. */
const CERTAIN = { en: 'certain, barring traps', ko: '함정이 없다면 확정' };

export function ScoutReport({ session, waves }: { session: Session; waves: readonly GameBattle[] }): JSX.Element {
  const odds = useOdds(waves);

  const { fight } = session.save.value;
  // A fight that counts however it ends has no odds worth showing.
  const isScored = fight && activityOf(session.game, fight).isScored;
  const row = useRef<HTMLDivElement>(null);
  // The Scout button had the focus, and has just gone.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) row.current?.querySelector('button')?.focus();
  }, []);

  async function follow({ cells }: Placement): Promise<void> {
    const formation = formationOf(session.save.value).map(({ hero }) => ({ hero, cell: cells[hero] }));
    if (await play(session, arrange, formation)) toast(say(MOVED));
  }

  return (
    <div class="odds-row" ref={row}>
      {!isScored && <OddsMeter odds={odds} certain={CERTAIN} />}
      <BestFormationButton odds={odds} onFound={follow} />
    </div>
  );
}
