import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capOf, costOf, heldOf } from '../../game/entry/costs.ts';
import { PASSES, type Pass } from '../../game/tables/entry-costs.ts';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';
import { PassAmount, waitText } from './passes.tsx';
import { RefillDialog } from './refill-dialog.tsx';
import './entry.css';

export interface EntryProps {
  readonly session: Session;
  /** With one, it shows only what that activity takes, and the price of a fight. */
  readonly activity?: string;
}

const WORDS = {
  more: { en: '+{gain} in {time}', ko: '{time} 뒤 +{gain}' },
  cost: { en: 'A fight takes {cost}, win or lose.', ko: '승패와 상관없이 전투마다 {cost} 소모' },
  short: { en: 'Too little: a fight takes {cost}.', ko: '부족합니다. 전투마다 {cost} 소모' },
};

function Meter({ session, pass, onOpen }: { session: Session; pass: Pass; onOpen(): void }): JSX.Element {
  const { game } = session;
  const [held, cap] = [heldOf(game, session.save.value, pass), capOf(game, pass)];
  const gain = pass === 'stamina' ? 1 : Math.min(cap - held, game.settings.ticketsDaily);
  return (
    <button type="button" class="entry-meter" data-pass={pass} onClick={onOpen}>
      <PassAmount pass={pass}>{`${held}/${cap}`}</PassAmount>
      {held < cap && <small>{say(WORDS.more, { gain, time: waitText(session, pass, held + 1) })}</small>}
      {held < cap && <Plus size="1em" role="img" aria-label={say({ en: 'Get more', ko: '충전' })} />}
    </button>
  );
}

export function EntryBar({ session, activity }: EntryProps): JSX.Element {
  const { game } = session;
  const [opened, open] = useState<Pass>();

  function shown(pass: Pass): JSX.Element | false {
    const meter = <Meter key={pass} session={session} pass={pass} onOpen={() => open(pass)} />;
    if (activity === undefined) return capOf(game, pass) > 0 && meter;
    const cost = costOf(game, activity, pass);
    const isShort = heldOf(game, session.save.value, pass) < cost;
    return (
      cost > 0 && (
        <div key={pass} class="entry-terms" data-short={isShort || undefined}>
          {meter}
          <span>{say(isShort ? WORDS.short : WORDS.cost, { cost })}</span>
        </div>
      )
    );
  }

  return (
    <>
      {PASSES.map(shown)}
      {opened && <RefillDialog session={session} pass={opened} onClose={() => open(undefined)} />}
    </>
  );
}
