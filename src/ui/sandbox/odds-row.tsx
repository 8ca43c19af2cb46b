import { FlaskConical } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Placement } from '../../lab/index.ts';
import { useOdds } from '../lab/odds.ts';
import { BestFormationButton, MOVED, OddsMeter } from '../lab/odds-meter.tsx';
import { say } from '../language.ts';
import { problemWith } from './openings.ts';
import type { Sandbox } from './sandbox.ts';

/** While a piece is dragged, the odds are those of the board as it would be if it were let go. */
export function OddsRow({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const battle = sandbox.battle.value;
  const shown = sandbox.shown.value;
  const problem = useMemo(() => problemWith(sandbox.engine, shown), [shown]);
  const odds = useOdds(problem === undefined ? [shown] : []);

  function arrange({ formation }: Placement): void {
    sandbox.change({ ...battle, heroes: battle.heroes.map((hero, index) => ({ ...hero, cell: formation[index] })) });
    sandbox.announce(MOVED);
  }

  const toLab = say({ en: 'Open in the lab', ko: '실험실에서 열기' });
  return (
    <div class="odds-row">
      <OddsMeter odds={odds} />
      <BestFormationButton odds={odds} disabled={problem !== undefined} onFound={arrange} />
      <a class="button" href={sandbox.hrefTo('lab')} aria-label={toLab} title={toLab}>
        <FlaskConical size="1.2em" aria-hidden="true" />
      </a>
    </div>
  );
}
