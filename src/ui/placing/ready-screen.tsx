import type { JSX } from 'preact';
import type { Fight } from '../../game/state/save.ts';
import { FightHeading } from '../fight/fight-heading.tsx';
import type { Session } from '../saves/session.ts';
import { Briefing } from './briefing.tsx';
import { FightOrRetreat } from './placing-tools.tsx';
import '../fight/report.css';

/** Before a battle that is not on the grid, where there is nothing to place. */
export function ReadyScreen({ session, fight }: { session: Session; fight: Fight }): JSX.Element {
  return (
    <div class="adventure fight-screen">
      <FightHeading session={session} fight={fight} />
      <main class="result-alone">
        <section class="result panel">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div class="result-body" tabIndex={0}>
            <Briefing session={session} fight={fight} />
          </div>
          <FightOrRetreat session={session} fight={fight} />
        </section>
      </main>
    </div>
  );
}
