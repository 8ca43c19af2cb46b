import type { JSX } from 'preact';
import { buyPass, gemsFor, purchasesLeft } from '../../game/entry/buying.ts';
import { capOf, heldOf } from '../../game/entry/costs.ts';
import type { Pass } from '../../game/tables/entry-costs.ts';
import { Gems } from '../adventure/names.tsx';
import { play } from '../adventure/play.ts';
import { ActionButton } from '../challenges/parts.tsx';
import { say } from '../language.ts';
import { Dialog } from '../parts/dialog.tsx';
import type { DialogProps } from '../parts/sheet.tsx';
import { PASS_LOOKS, PassAmount, waitText } from './passes.tsx';

const WORDS = {
  stamina: {
    about: {
      en: 'A point comes back every {staminaMinutes} min, even while you are away.',
      ko: '접속하지 않아도 {staminaMinutes}분마다 1씩 회복됩니다.',
    },
    wait: { en: 'Full in {time}.', ko: '{time} 뒤 가득 찹니다.' },
    buy: { en: 'Fill up', ko: '가득 채우기' },
  },
  tickets: {
    about: {
      en: 'Each day on which you play brings {ticketsDaily}, up to {ticketsCap}.',
      ko: '접속한 날마다 {ticketsDaily}장씩, 최대 {ticketsCap}장까지 받습니다.',
    },
    wait: { en: 'More in {time}.', ko: '{time} 뒤 더 받습니다.' },
    buy: { en: 'Buy one', ko: '1장 구매' },
  },
};

export function RefillDialog({ session, pass, onClose }: DialogProps & { pass: Pass }): JSX.Element {
  const { game } = session;
  const save = session.save.value;
  const { about, wait, buy } = WORDS[pass];
  const [held, cap] = [heldOf(game, save, pass), capOf(game, pass)];
  const [gems, left] = [gemsFor(game, pass), purchasesLeft(game, save, pass)];
  const isSold = game.settings[`${pass}Purchases`] > 0;
  const purchase = isSold && (
    <ActionButton isOff={held === cap || left === 0 || save.gems < gems} onClick={() => play(session, buyPass, pass)}>
      {say(buy)} <Gems amount={gems} />
    </ActionButton>
  );
  return (
    <Dialog title={say(PASS_LOOKS[pass].name)} onClose={onClose} actions={purchase}>
      <div class="prose entry-refill">
        <p class="spread big-figure">
          <PassAmount pass={pass}>{`${held}/${cap}`}</PassAmount>
          {isSold && <Gems amount={save.gems} />}
        </p>
        <p>
          {say(about, game.settings)} {held < cap && say(wait, { time: waitText(session, pass, cap) })}
        </p>
        {isSold && (
          <p class="aside">
            {say({ en: 'Purchases left today: {left}', ko: '오늘 남은 구매 횟수: {left}' }, { left })}
          </p>
        )}
      </div>
    </Dialog>
  );
}
