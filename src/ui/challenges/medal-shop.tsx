import type { JSX } from 'preact';
import { buyWithMedals, stockLeft } from '../../game/long-game.ts';
import { Medals } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { say } from '../language.ts';
import type { Session } from '../saves/session.ts';
import { ActionButton, Countdown, Pips, PrizeChips } from './parts.tsx';

export function MedalShop({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  return (
    <>
      <p class="spread">
        <span class="panel-note">{say({ en: 'Restocked every week.', ko: '매주 다시 입고됩니다.' })}</span>
        <Countdown session={session} to="week" />
      </p>
      <div class="panel-scroll">
        <ul class="entries in-columns medal-offers">
          {game.medalShop.all.map((offer) => {
            const left = stockLeft(game, save, offer.id);
            return (
              <li key={offer.id} class="entry medal-offer">
                <span class="entry-text">
                  <PrizeChips game={game} prize={offer} />
                  <span class="entry-line">
                    <Pips lit={left} of={offer.weekly} />
                    {say({ en: '{left} left', ko: '{left}개 남음' }, { left })}
                    {offer.legend && <span class="label">{say({ en: 'Limited hero', ko: '한정 영웅' })}</span>}
                  </span>
                </span>
                <ActionButton
                  class="price"
                  label={say({ en: 'Buy', ko: '구매' })}
                  isOff={left === 0 || save.medals < offer.price}
                  onClick={() => play(session, buyWithMedals, offer.id)}
                >
                  {left > 0 ? <Medals amount={offer.price} /> : say({ en: 'Sold out', ko: '품절' })}
                </ActionButton>
              </li>
            );
          })}
        </ul>
      </div>
    </>
  );
}
