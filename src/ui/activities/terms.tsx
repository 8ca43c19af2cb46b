import type { JSX } from 'preact';
import { activityOf } from '../../game/activities/facing.ts';
import type { Fight } from '../../game/state/save.ts';
import { PrizeChips } from '../challenges/parts.tsx';
import { gamePropsOf } from '../clients/game-props.ts';
import { askMod } from '../clients/guarded.tsx';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';

const SAFE = {
  en: 'Nothing is at stake, and all wounds heal afterwards.',
  ko: '져도 잃는 것이 없고, 끝나면 모두 회복합니다.',
};

/** For a fight outside the field: what it pays, and that the party has nothing to lose. */
export function Terms({ session, fight }: { session: Session; fight: Fight }): JSX.Element {
  const { game } = session;
  const prize = askMod(fight.activity, () =>
    activityOf(game, fight).prize?.(gamePropsOf(session).progress, fight.plan),
  );
  return (
    <>
      {prize && (
        <p class="aside">
          <b>{say({ en: 'A win pays', ko: '승리 보상' })}</b> <PrizeChips game={game} prize={prize} />
        </p>
      )}
      {!fight.heroes && <p class="aside">{say(SAFE)}</p>}
    </>
  );
}
