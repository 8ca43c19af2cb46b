import type { JSX } from 'preact';
import type { Fight } from '../../game/state/save.ts';
import { isInField, screensOfFight } from '../activities/screens.ts';
import { gamePropsOf } from '../clients/game-props.ts';
import { Guarded, ModParts } from '../clients/guarded.tsx';
import { Entry } from '../entry/index.tsx';
import { lazy } from '../parts/lazy.tsx';
import type { Session } from '../saves/session.ts';

const Terms = lazy(async () => (await import('../activities/terms.tsx')).Terms);

/** What there is to win and to lose, in the activity's own words. */
export function Briefing({ session, fight }: { session: Session; fight: Fight }): JSX.Element {
  const found = screensOfFight(session.game, fight);
  const props = gamePropsOf(session);
  return (
    <div class="briefing prose">
      {fight.wave === 0 && <Entry session={session} activity={fight.activity} />}
      {found?.part.briefing && (
        <Guarded mod={found.mod}>
          <found.part.briefing {...props} plan={fight.plan} />
        </Guarded>
      )}
      {!isInField(session.game, fight) && <Terms session={session} fight={fight} />}
      <ModParts pick={(client) => client.panels?.placing} props={props} />
    </div>
  );
}
